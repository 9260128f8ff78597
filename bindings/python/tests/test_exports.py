"""It runs last: each export has been reached by another test, or is left out for a reason."""

import importlib.metadata
import re
import subprocess

import pytest

import thimble
from thimble import _library

LEFT_OUT = {
    r"thimble_(sha\d+|blake2[bs])_\w+": "hashlib has these",
    r"thimble_expander_begin_custom": "from_bytes_reduce and map_to_curve_unchecked take any hash's output",
    r"thimble_r1cs_curve": "each curve has its own class",
    r"thimble_\w+_(from|constant)_u64": "an int of any size goes through from_bytes",
    r"thimble_\w+_add_affine": "Python has one type of point, and + takes it",
    r"thimble_curve_(group|type|encoded_size)": "each curve's module has the classes, which know their sizes",
    r"thimble_(wipe|status_message)": "the native module calls these itself",
}


def test_version() -> None:
    assert thimble.version() == importlib.metadata.version("libthimble")


def test_every_export_is_bound(request: pytest.FixtureRequest) -> None:
    library = request.config.getoption("--library")
    if not library:
        pytest.skip("needs --library, and all of the other tests")
    listing = subprocess.check_output(["nm", "--dynamic", "--defined-only", library], text=True)
    unbound = set(re.findall(r" T (thimble_\w+)", listing)) - _library.found
    for pattern in LEFT_OUT:
        excused = set(filter(re.compile(pattern).fullmatch, unbound))
        assert excused, f"nothing is left out by {pattern}"
        unbound -= excused
    assert not unbound
