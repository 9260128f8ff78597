import json
import os
from pathlib import Path

import pytest

from thimble_gen import curve_file
from thimble_gen.curve import Curve

ROOT = Path(__file__).resolve().parents[2]
SHIPPED = sorted((ROOT / "curves").glob("*.toml"))
TOYS = sorted((ROOT / "test/toy/curves").glob("*.toml"))


def load(request):
    return Curve(curve_file.read(request.param))


@pytest.fixture(scope="session", params=SHIPPED, ids=lambda path: path.stem)
def shipped(request):
    return load(request)


@pytest.fixture(scope="session", params=TOYS, ids=lambda path: path.stem)
def toy(request):
    return load(request)


@pytest.fixture(scope="session")
def all_curves():
    path = Path(os.environ.get("THIMBLE_SPECIFICATION", ROOT.parent / "shared/spec/curves.json"))
    if not path.exists():
        pytest.skip(f"left out: {path} does not exist")
    return json.loads(path.read_text())


@pytest.fixture(scope="session")
def specification(all_curves):
    return all_curves["pairing"]


@pytest.fixture
def tree(tmp_path):
    """A tree with one small curve file."""
    (tmp_path / "curves").mkdir()
    (tmp_path / "curves/small.toml").write_text((ROOT / "test/toy/curves/toy_bls.toml").read_text())
    return tmp_path
