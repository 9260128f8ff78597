import random

import pytest

from thimble_gen import chains, points
from thimble_gen.errors import CurveError
from thimble_gen.families import at_seed
from thimble_gen.fields import coefficients
from thimble_gen.soundness import evaluate, prove_gt_test, prove_point_test


def number(text):
    return int(text, 16)


def test_constants_match_the_specification(shipped, specification):
    expected = specification[shipped.name]
    assert (shipped.fp.modulus, shipped.fr.modulus) == (number(expected["p"]), number(expected["r"]))
    assert shipped.trace == number(expected["trace"])
    assert shipped.twist == expected["twist"]["type"]
    twist_b = expected["twist"]["b"]
    assert coefficients(shipped.g2.b) == [
        number(c) for c in (twist_b if isinstance(twist_b, list) else [twist_b])
    ]
    assert shipped.g1.endomorphism.eigenvalue == number(expected["glv"]["lambda"])
    assert int(shipped.g1.endomorphism.factors[0][0]) == number(expected["glv"]["beta"])
    for field in shipped.fields:
        assert field.two_adicity == expected[field.name]["two_adicity"]
        assert (field.shape.spare >= 1) == expected[field.name]["no_carry_mul"]
        assert field.shape.lazy == expected[field.name]["no_carry_sqr"]
    for group in shipped.groups:
        clearing = expected[group.name]["clear_cofactor"]
        wanted = [number(c) for c in clearing.get("psi") or clearing.get("phi") or [clearing["scalar"]]]
        assert group.cofactor == number(expected[group.name]["cofactor"])
        assert at_seed(group.clearing.rows, shipped.seed) == wanted
        if "subgroup_test" in expected[group.name]:
            assert at_seed(group.test, shipped.seed) == [
                number(c) for c in expected[group.name]["subgroup_test"]["phi"]
            ]


def test_the_root_of_unity_matches_the_specification(shipped, specification):
    expected = specification[shipped.name]["fr"]
    assert shipped.fr.primitive_root == expected["generator"]
    assert shipped.fr.root_of_unity == number(expected["root_of_unity"])


def check_split(group, scalars):
    lattice, r = group.lattice, group.fr.modulus
    for k in scalars:
        parts = lattice.split(k)
        assert evaluate(parts, group.endomorphism.eigenvalue) % r == k
        assert all(abs(part) < 1 << lattice.part_bits - 1 for part in parts)


def test_split_scalars_are_right_and_short(shipped):
    r, draw = shipped.fr.modulus, random.Random(1)
    for group in shipped.groups:
        check_split(group, [0, 1, r // 2, r // 2 + 1, r - 1, *(draw.randrange(r) for _ in range(2000))])
        assert group.lattice.part_bits <= shipped.fr.bits // group.parts + 3


def test_every_toy_scalar_splits(toy):
    for group in toy.groups:
        check_split(group, range(toy.fr.modulus))


def test_the_g1_test_is_exact_on_every_toy_point(toy):
    g1 = toy.g1
    for x in map(g1.field, range(toy.fp.modulus)):
        if (x**3 + g1.b).is_square():
            p = x, (x**3 + g1.b).sqrt()
            accepted = g1.endomorphism.apply(at_seed(g1.test, toy.seed), p) is None
            assert accepted == (points.multiply(p, toy.fr.modulus) is None)


def test_unsound_tests_are_refused(toy):
    g2, r = toy.g2, toy.fr.modulus
    e, test = g2.endomorphism, at_seed(g2.test, toy.seed)
    with pytest.raises(CurveError, match="could accept"):
        prove_point_test([c * g2.cofactor for c in test], e.trace, e.degree, e.eigenvalue, r, g2.cofactor)
    with pytest.raises(CurveError, match="refuse the subgroup"):
        prove_point_test([test[0] + 1, *test[1:]], e.trace, e.degree, e.eigenvalue, r, g2.cofactor)
    with pytest.raises(CurveError, match="GT"):
        prove_gt_test([1, 0, -1, 0, 1], toy.fp.modulus, toy.fp.modulus**2, r)


@pytest.mark.parametrize("n", [*range(-40, 0), *range(1, 40), -0xD201000000010000, 0x44E992B44A6909F1])
def test_chains_reach_their_exponent(n):
    chain = chains.chain_of(n, degree=2)
    assert evaluate(chain.digits, 2) == n
    assert chain.usable
    assert chain.digits[-1] != 0
    reached = 0
    for step in chains.miller_steps([n]):
        reached += step[0] if step else reached
    assert reached == n


def test_a_miller_loop_that_meets_an_exception_is_refused():
    with pytest.raises(CurveError, match="to itself"):
        chains.check_miller_steps([(1, 0), None, (1, 1)], p=2, r=7)
    with pytest.raises(CurveError, match="identity"):
        chains.check_miller_steps([(1, 0), None, (-1, 1), None], p=2, r=7)
