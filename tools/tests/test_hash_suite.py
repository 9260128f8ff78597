import tomllib
from pathlib import Path

import pytest

from thimble_gen import curve_file
from thimble_gen.curve import Curve
from thimble_gen.errors import CurveError
from thimble_gen.fields import coefficients
from thimble_gen.hash_suite import suite_of

TOY = Path(__file__).resolve().parents[2] / "test/toy/curves/toy_bls_even.toml"
TABLE = tomllib.loads(TOY.read_text())["g1"]["hash"]


@pytest.fixture(scope="module")
def group():
    return Curve(curve_file.read(TOY)).g1


def numbers(value):
    return [int(c, 16) for c in (value if isinstance(value, list) else [value])]


def test_suites_match_the_specification(shipped, specification):
    for group in shipped.groups:
        expected = specification[shipped.name][group.name]["hash_to_curve"][0]
        suite = shipped.hash_suites[group.name]
        assert suite.method == expected["method"]
        assert coefficients(suite.fe_constants["Z"]) == numbers(expected["Z"])
        if suite.method == "svdw":
            assert suite_of(group, None) == suite


def test_a_kernel_of_odd_order(group):
    table = {"method": "sswu", "Z": 5, "A": 5584, "B": 750, "kernel": [6378, 6397, 1761, 1], "scale": 5148}
    assert suite_of(group, table).isogeny.n.degree == 7


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ("sswu", "the method must be"),
        (TABLE | {"method": "elligator2"}, "the method must be"),
        (TABLE | {"L": 64}, "unknown keys: L"),
        ({"method": "svdw"}, "unknown keys: Z"),
        ({"method": "svdw", "Z": -1}, "section 6.6.1"),
        ({"method": "sswu", "Z": 3}, "needs A B != 0"),
        (TABLE | {"Z": "three"}, "neither an integer"),
        (TABLE | {"Z": [3, 0]}, "1 coefficient"),
        (TABLE | {"Z": 4}, "non-square"),
        (TABLE | {"Z": -1}, "non-square other than -1"),
        (TABLE | {"Z": -9}, "Z breaks the criteria"),
        (TABLE | {"waived": [3]}, "but waives"),
        (TABLE | {"A": -3, "B": 2}, "singular"),
        (TABLE | {"kernel": 1}, "a list"),
        (TABLE | {"kernel": []}, "monic"),
        (TABLE | {"kernel": [-4, 2]}, "monic"),
        (TABLE | {"kernel": [1]}, "no isogeny"),
        (TABLE | {"kernel": [-3, 1]}, "no isogeny"),
        (TABLE | {"scale": 2}, "no isogeny"),
        (TABLE | {"scale": 0}, "no isogeny"),
    ],
)
def test_a_bad_suite_is_refused_with_the_reason(group, table, reason):
    with pytest.raises(CurveError, match=rf"\[g1.hash\]: .*{reason}"):
        suite_of(group, table)
