import json
import os
from pathlib import Path

import pytest

from thimble_gen import curve_file
from thimble_gen.__main__ import derive

ROOT = Path(__file__).resolve().parents[2]


def files(folder, kind):
    return [
        path for path in sorted((ROOT / folder).glob("*.toml")) if isinstance(curve_file.read(path), kind)
    ]


SHIPPED, TOYS = files("curves", curve_file.Definition), files("test/toy/curves", curve_file.Definition)
PLAIN = files("curves", curve_file.PlainDefinition)


@pytest.fixture(scope="session", params=PLAIN, ids=lambda path: path.stem)
def plain(request):
    return derive(request.param)


@pytest.fixture(scope="session", params=SHIPPED, ids=lambda path: path.stem)
def shipped(request):
    return derive(request.param)


@pytest.fixture(scope="session", params=TOYS, ids=lambda path: path.stem)
def toy(request):
    return derive(request.param)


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
