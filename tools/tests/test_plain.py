import random
import re
from pathlib import Path

import pytest

from thimble_gen import points
from thimble_gen.__main__ import derive
from thimble_gen.errors import CurveError
from thimble_gen.fields import coefficients
from thimble_gen.soundness import evaluate

CURVES = Path(__file__).resolve().parents[2] / "curves"


def number(value):
    return value if isinstance(value, int) else int(value, 16)


@pytest.fixture
def expected(plain, all_curves):
    return (all_curves["twisted_edwards"] | all_curves["weierstrass"])[plain.name]


def test_constants_match_the_specification(plain, expected):
    group, p = plain.group, plain.fp.modulus
    assert (p, plain.fr.modulus, group.cofactor) == tuple(number(expected[k]) for k in ("p", "r", "cofactor"))
    given = (group.forms.a, group.forms.d) if group.is_edwards else (group.a, group.b)
    assert [int(c) for c in given] == [number(expected[k]) % p for k in ("ad" if group.is_edwards else "ab")]
    assert [int(c) for c in group.as_stored(group.generator)] == [number(expected[k]) for k in "xy"]
    assert plain.encoding == expected["encoding"]["point"]
    assert group.parts == 1 + ("glv" in expected)
    if "glv" in expected:
        assert group.endomorphism.eigenvalue == number(expected["glv"]["lambda"])
    if group.is_edwards:
        assert group.forms.is_complete == expected["complete"]
        assert group.descent is not None
    assert plain.fr.has_fft == ("root_of_unity" in expected["fr"])
    if plain.fr.has_fft:
        assert plain.fr.root_of_unity == number(expected["fr"]["root_of_unity"])


def test_suites_match_the_specification(plain, expected):
    wanted, suite = expected["hash_to_curve"][0], plain.hash_suites["point"]
    assert (suite.method, suite.hash, plain.fp.hash_bytes) == (wanted["method"], wanted["hash"], wanted["L"])
    assert coefficients(suite.fe_constants["Z"]) == [number(wanted["Z"])]


def test_bandersnatch_has_the_forms_and_the_endomorphism_of_its_paper(all_curves):
    expected, group = (
        all_curves["twisted_edwards"]["bandersnatch"],
        derive(CURVES / "bandersnatch.toml").group,
    )
    element, constants, form = group.field, group.endomorphism_constants, expected["weierstrass"]
    assert group.forms.montgomery == tuple(element(number(expected["montgomery"][k])) for k in "AB")
    assert (group.a, group.b, *group.generator) == tuple(element(number(form[k])) for k in "abxy")
    assert [int(constants[f"ENDOMORPHISM_{k.upper()}"]) for k in "bc"] == [
        number(expected["glv"][k]) for k in "bc"
    ]
    assert (int(-group.forms.shift), int(constants["ISOGENY_SCALE"])) == (44800, number(form["endo_u"]))


def test_split_scalars_are_right_and_short(plain):
    group, r, draw = plain.group, plain.fr.modulus, random.Random(1)
    assert group.lattice.part_bits <= plain.fr.bits // group.parts + 2
    for k in [0, 1, r - 1, *(draw.randrange(r) for _ in range(500))]:
        parts = group.lattice.split(k)
        assert evaluate(parts, group.endomorphism.eigenvalue) % r == k
        assert all(abs(part) < 1 << group.lattice.part_bits - 1 for part in parts)


def test_the_table_holds_what_the_header_says(plain):
    group = plain.group
    table, last = group.generator_table, len(group.table_starts) - 1
    for i, j in ((0, 0), (1, 6), (last, 15)):
        assert table[i][j] == group.as_stored(points.multiply(group.generator, (j + 1) << 20 * i, group.a))


@pytest.mark.parametrize(
    ("curve", "line", "reason"),
    [
        ("jubjub", "cofactor = 4", "no curve has"),
        ("jubjub", "cofactor = -8", "no curve has"),
        ("jubjub", "d = -1", "must not be zero"),
        ("jubjub", "d = 3", "not on the curve"),
        ("jubjub", "r = 101", "4 sqrt"),
        ("jubjub", "r = 100", "not prime"),
        ("jubjub", 'p = "absent.fr"', "No such file"),
        ("jubjub", 'p = "jubjub.fp"', "neither an integer"),
        ("jubjub", 'encoding = "sec1"', "encoding must be"),
        ("bandersnatch", "lambda = 5", "not the eigenvalue"),
        ("bandersnatch", "lambda = 0", "lambda is zero"),
        ("bandersnatch", "weierstrass_scale = 0", "must not be zero"),
        ("pallas", "b = 0", "singular"),
        ("pallas", "b = 6", "not on its curve"),
        ("pallas", 'fft = "yes"', "true or false"),
        ("pallas", 'method = "elligator2"', "sswu or svdw"),
        ("pallas", 'hash = "md5"', "hash must be"),
        ("pallas", "L = 32", "L must be"),
        ("pallas", "scale = 1", "no isogeny"),
        ("p256", "Z = 4", "non-square"),
        ("p256", "y = 1", "not on its curve"),
    ],
)
def test_a_bad_curve_is_refused_with_its_reason(tmp_path, curve, line, reason):
    (tmp_path / "bls12_381.toml").write_text((CURVES / "bls12_381.toml").read_text())
    text, changes = re.subn(rf"(?m)^{line.split()[0]} = .*$", line, (CURVES / f"{curve}.toml").read_text())
    (path := tmp_path / f"{curve}.toml").write_text(text)
    assert changes == 1
    with pytest.raises(CurveError, match=reason):
        derive(path)
