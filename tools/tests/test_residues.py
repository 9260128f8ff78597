"""The residue engine's constants, the proofs of its bounds, and the checks around it."""

import random
from itertools import combinations, count
from math import gcd, prod
from unittest import mock

import flint
import pytest
from conftest import ROOT

from thimble_gen import chains, curve_file
from thimble_gen.asm import leaks, residue_choices, residue_kernels, residue_routines, source
from thimble_gen.curve import Curve
from thimble_gen.errors import CurveError
from thimble_gen.residues import twin
from thimble_gen.residues.bases import Bases, W, bases_of
from thimble_gen.residues.engine import Engine, Kernel, Type
from thimble_gen.residues.plan import Input, Planner, Sum, Table, operands
from thimble_gen.residues.symbols import Atom, Field, Value
from thimble_gen.soundness import clears_despite_exceptions

BITS = (7, 49, 50, 64, 100, 254, 381, 400, 511, 633, 761, 850, 1024)


def prime_below(bits):
    return next(n for n in count((1 << bits) - 1, -2) if flint.fmpz(n).is_probable_prime())


def bases_for(bits):
    """With a brief search for a short correction: for the largest, the whole one is slow, and in vain."""
    with mock.patch("thimble_gen.residues.bases.TRIALS", 200):
        return bases_of(prime_below(bits), (bits + 24) // 50 + 1)


@pytest.fixture(params=BITS)
def bases(request):
    return bases_for(request.param)


def factor(size, high):
    return Input(size, high, 0, (1, 0))


def reduce(bases, products):
    return Planner(Table(bases), 1, {}).reduce(products)


# The constants, against a reduction as the multipliers do it.


def divided(products, m, folds):
    """One lane: the sum of the products, over W, modulo m."""
    assert all(0 <= x < W and 0 <= y < W for x, y in products)
    low, high = W - 1 + sum(x * y % W for x, y in products), sum(x * y // W for x, y in products)
    lane = high + low // W + (low + 1) * -pow(m, -1, W) % W * m // W
    assert max(low, lane) < 1 << 64
    return lane % 2**50 + (lane >> 50) * (2**50 - m) if folds else lane


def reduced_lanes(bases, products, folds):
    """With the correction k that it took."""
    t = bases.size
    moduli, _, _, _, _, correction, high_correction, *spread = bases.table

    def lane(i, pairs, rows, folds=True):
        extra = [(x, row[i]) for x, row in rows]
        return divided([(x[i], y[i]) for x, y in pairs] + extra, moduli[i], folds)

    quotient = [lane(i, products, [], folds) for i in range(t)]
    second = [lane(t + j, products, zip(quotient, spread, strict=True)) for j in range(t)]
    k = (2**63 + sum(b * f for b, f in zip(second, correction[t:], strict=True))) >> 64
    rows = [*zip(second, spread, strict=True), (k % W, correction)]
    rows += [(k // W, high_correction)] if bases.long_correction else []
    return [lane(i, [], rows) for i in range(t)] + second, k


def integer_of(bases, lanes):
    """Both bases must hold the same one."""
    found = set()
    for half in (slice(bases.size), slice(bases.size, None)):
        whole = prod(bases.moduli[half])
        triples = zip(lanes[half], bases.scales[half], bases.moduli[half], strict=True)
        total = sum(lane * pow(scale * (whole // m), -1, m) * (whole // m) for lane, scale, m in triples)
        found.add((total + whole // 2) % whole - whole // 2)
    assert len(found) == 1
    return found.pop()


def check_reductions(bases, rounds):
    """Returns the largest k."""
    rng, p, most = random.Random(bases.p), bases.p, 8 * bases.size * bases.p
    largest = 0
    for _ in range(rounds):
        terms, high = rng.choice((1, 2, 12)), rng.choice((bases.resting_high, W - 1))
        step = reduce(bases, [(factor(most, high), factor(most, high))] * terms)
        choices = rng.choice(
            ([most], [most, -most], [0, 1, -p], [rng.randint(-most, most) for _ in range(9)])
        )
        pairs = [(rng.choice(choices), rng.choice(choices)) for _ in range(terms)]

        def raised(integer, high=high):
            return [x + (high - x) // m * m for x, m in zip(bases.lanes(integer), bases.moduli, strict=True)]

        lanes, k = reduced_lanes(bases, [(raised(x), raised(y)) for x, y in pairs], step.folds_quotient)
        integer = integer_of(bases, lanes)
        assert (integer * bases.m - sum(x * y for x, y in pairs)) % p == 0
        assert abs(integer) <= step.size
        assert max(lanes) <= step.high

        left = sum(x * y for x, y in zip([*lanes[bases.size :], k], bases.exit_weights(3), strict=True))
        assert (left * bases.m - (integer << 2 * 64 * 3)) % p == 0
        largest = max(largest, k)
    return largest


def test_the_moduli_are_coprime_and_just_below_2_to_the_50(bases):
    assert len(bases.first) == len(bases.second)
    assert all(gcd(a, b) == 1 for a, b in combinations((2, *bases.moduli), 2))
    assert bases.m % bases.p
    assert all(0 < 2**50 - m < 2**13 for m in bases.moduli)


def test_the_constants_satisfy_their_definitions(bases):
    alphas, betas = bases.split(bases.scales)
    moduli, inverses, excesses, *_ = bases.table
    for alpha, m in zip(alphas, bases.first, strict=True):
        assert (alpha**2 * bases.p * (bases.m // m) + W) % m == 0
    for beta, n, weight, f in zip(betas, bases.second, bases.weights, bases.fractions, strict=True):
        assert (beta * bases.m - W) % n == 0
        assert weight * beta % n == 1
        assert weight % (bases.n // n) == 0
        assert 0 <= (weight << 64) - f * bases.n < bases.n
        assert f < 1 << 64
    for m, inverse, excess in zip(moduli, inverses, excesses, strict=True):
        assert (m * inverse + 1) % W == 0
        assert m + excess == 2**50


def test_a_reduction_is_right_and_keeps_its_proven_bounds(bases):
    assert check_reductions(bases, 30) < W or bases.long_correction


def test_a_long_correction_needs_its_second_digit():
    long = bases_for(1024)
    assert long.long_correction
    assert check_reductions(long, 30) >= W

    short = Bases(long.p, long.first, long.second)
    vars(short)["long_correction"] = False
    with pytest.raises(AssertionError):
        check_reductions(short, 30)


# The proofs.


@pytest.mark.parametrize("name", ["bn254", "bls12_381", "bw6_633"])
def test_too_few_moduli_are_refused(name):
    curve = Curve(curve_file.read(ROOT / f"curves/{name}.toml"))
    engine = curve.residues
    with pytest.raises(CurveError, match=r"too large|does not fit"):
        Engine(curve.fp.modulus, engine.words, list(engine.kernels.values()), engine.bases.size - 1)


def test_a_stored_element_must_fit_the_second_base():
    with pytest.raises(CurveError, match="stored element"):
        Engine(prime_below(296), 5, [], 6)


def test_a_factor_may_fill_a_digit_and_no_more():
    bases, full, long = bases_for(254), factor(1, W - 1), factor(1, W)
    assert reduce(bases, [(full, full)]).folds_quotient
    for product in ((full, long), (long, full)):
        with pytest.raises(CurveError, match="longer than a digit"):
            reduce(bases, [product])


def test_too_many_products_are_refused():
    bases, product = bases_for(254), (factor(1, W - 1), factor(1, W - 1))
    assert reduce(bases, [product] * 4000).high == bases.resting_high
    with pytest.raises(CurveError, match="accumulator overflows"):
        reduce(bases, [product] * (4096 - bases.size))


def test_a_value_too_near_half_of_the_second_base_is_refused():
    bases = bases_for(254)
    assert reduce(bases, [(factor(bases.m, 1), factor(bases.n * 48 // 100, 1))]).size < bases.n // 2
    with pytest.raises(CurveError, match="does not fit"):
        reduce(bases, [(factor(bases.m, 1), factor(bases.n * 495 // 1000, 1))])


def planned_multiple(coefficient, heaviest, size):
    bases, atom = bases_for(254), Atom()
    planner = Planner(Table(bases), heaviest, {atom: factor(bases.p, bases.resting_high)})
    return planner.plan({(0, 0): (Value(((atom, coefficient),)), size * bases.p)})


@pytest.mark.parametrize("sign", [1, -1])
def test_too_heavy_a_sum_is_reduced_or_refused(sign):
    assert not planned_multiple(sign << 13, 1 << 13, 1 << 14).reductions
    assert planned_multiple(sign << 14, 1 << 13, 1 << 14).reductions
    with pytest.raises(CurveError, match="overflows its lanes"):
        planned_multiple(sign << 14, 1 << 14, 1 << 14)


def test_too_large_a_result_is_reduced_or_refused():
    assert not planned_multiple(48, 1 << 13, 48).reductions
    assert planned_multiple(49, 1 << 13, 48).reductions
    with pytest.raises(CurveError, match="too large"):
        planned_multiple(49, 1 << 13, 5)


def test_a_second_output_does_not_read_what_the_first_may_have_replaced():
    """r may be a, and s is written last."""
    p = prime_below(254)
    one = Type(Field(p, flint.fq_default_ctx(p, 1)), 1)
    kernel = Kernel("both", lambda a: ([-a[0]], a), (one,), (one, one))
    engine = Engine(p, 4, [kernel], 6)
    plan = engine.plans["both"]

    assert isinstance(plan.outputs[3, 0], Sum)
    assert [step.place for step in operands(plan.outputs[3, 0])] == [(1, 0)]
    assert twin.program_of(plan).steps[-1][3] // twin.AREA == twin.SCRATCH
    (lines,) = residue_kernels.Kernel(engine.bases, plan, "both", "shape", "table").parts.values()
    first_store = next(i for i, line in enumerate(lines) if "%rdi" in line)
    assert any("%rsi" in line for line in lines[:first_store])
    assert not any("%rsi" in line for line in lines[first_store:])


# The check for leaks.

LEAKS = {
    "a branch on data": ["decq\t%rax", "jnz\t1b"],
    "a branch on the flags of data": ["decq\t%rcx", "addq\t%rax, %rbx", "jnz\t1b"],
    "a branch that other flags can reach": ["decq\t%rcx", "1:", "jnz\t1b"],
    "a branch on memory": ["decq\t(%rsi)", "jnz\t1b"],
    "another kind of branch": ["decq\t%rcx", "jc\t1b"],
    "a call through data": ["call\t*%rax"],
    "a call of foreign code": ["call\tmemcmp"],
    "a return to pushed data": ["pushq\t%rax", "ret"],
    "a return to stored data": ["vmovdqu64\t%zmm0, 0(%rsp)", "ret"],
    "a base from data": ["vmovdqu64\t0(%rax), %zmm0"],
    "an index from data": ["vmovdqu64\t%zmm0, 0(%rdi,%rbx)"],
    "a product's address from data": ["mulq\t8(%rbp)"],
    "a public register from a secret one": ["movq\t%rax, %rsi"],
    "a public register from memory": ["movq\t0(%rdi), %rsi"],
    "a public register plus data": ["addq\t%rbx, %r11"],
    "a public register from an address of data": ["leaq\t0(%rdi,%rax), %rsi"],
    "a public register from the stack": ["pushq\t%rax", "popq\t%rsi"],
    "a public register from the carry": ["adcq\t$0, %rsi"],
    "a public register from a vector": ["vmovq\t%xmm0, %rsi"],
    "part of a public register": ["movq\t%rax, %esi"],
    "a late third argument": ["mulq\t0(%rsi)", "movq\t%rdx, %r8"],
    "a masked load": ["vmovdqu64\t0(%rsi), %zmm0{%k1}"],
    "a masked store": ["vmovdqu64\t%zmm0, 0(%rdi){%k1}"],
    "a gather": ["vpgatherqq\t0(%rsi,%zmm1,8), %zmm0"],
    "a vector as an index": ["vmovdqu64\t0(%rsi,%zmm1,8), %zmm0"],
    "an unknown instruction": ["divq\t%rbx"],
    "bytes": [".byte 0x74, 0x00"],
    "an instruction inside an address": ["mulq\t0(%rsi); jc 1b; mulq 0(%rsi)"],
    "an instruction after a note": ["POPPED(%rbx); jc 1b"],
    "a line after a note": ["POPPED(%rbx)\njc 1b"],
}


@pytest.mark.parametrize("lines", LEAKS.values(), ids=LEAKS)
def test_a_planted_leak_is_refused(lines):
    with pytest.raises(CurveError, match="planted might leak"):
        leaks.check("planted", lines, is_entry=True)


def test_only_an_entry_has_a_public_third_argument():
    for name, lines in residue_choices.kernels().items():
        leaks.check(name, lines, is_entry=True)
        if "%rdx" in lines[0]:
            with pytest.raises(CurveError, match="%rdx"):
                leaks.check(name, lines, is_entry=False)


def test_the_routines_of_every_size_pass_until_a_leak_is_planted(bases):
    for name, lines in residue_routines.routines(bases).items():
        leaks.check(name, lines, is_entry=False)
        with pytest.raises(CurveError, match="might leak"):
            leaks.check(name, [line.replace("%r11", "%rax") for line in lines], is_entry=False)


def test_every_function_of_a_curve_is_checked_as_it_is_written(toy, monkeypatch):
    checked, check = [], leaks.check
    monkeypatch.setattr(leaks, "check", lambda *args, **named: checked.append(check(*args, **named)))
    text = source.residue_kernels_assembly(toy.residues, "thimble_toy_residues_")
    text += source.residue_routines_assembly(toy.residues) + source.residue_choices_assembly()
    assert len(checked) == text.count("_BEGIN(") > 50


# Which operations may use the engine.


def binary_chain(n):
    return {"x": chains.Chain(chains.binary(n), 0)}


@pytest.mark.parametrize(
    ("rows", "multipliers", "eigenvalue"),
    [
        pytest.param([(1, 1)], {}, 102, id="two images"),
        pytest.param([(1, -1)], {}, 100, id="opposite images"),
        pytest.param([(103, 0)], {}, 5, id="the bits of a coefficient"),
        pytest.param([(2, 2)], {}, 102, id="two images in an upper bit"),
        pytest.param([(1, 0), (0, 0)], binary_chain(103), 5, id="within a chain"),
        pytest.param([(1, 0), (1, 0)], binary_chain(102), 5, id="after a chain"),
        pytest.param([(1, 0), (0, 0)], {"x": chains.Chain([105], 0)}, 5, id="in a chain's table"),
    ],
)
def test_clearing_is_refused_if_two_terms_can_meet(rows, multipliers, eigenvalue):
    """They are equal modulo 101 alone."""
    polynomial = tuple(("x", row) for row in rows)
    assert not clears_despite_exceptions(polynomial, multipliers, eigenvalue, 101)
    assert clears_despite_exceptions(polynomial, multipliers, eigenvalue, 1009)


def read_with(tree, value):
    path = tree / "curves/small.toml"
    path.write_text(f"scalar_only = {value}\n{path.read_text()}")
    return curve_file.read(path)


@pytest.mark.parametrize("value", ['["g1.add"]', '["mul"]', '["g1.mul", "pairing.mul"]', '"g1.mul"', "[1]"])
def test_scalar_only_refuses_what_is_no_operation(tree, value):
    with pytest.raises(CurveError, match="scalar_only must be"):
        read_with(tree, value)


def test_scalar_only_takes_operations_off_the_engine(tree):
    curve = Curve(read_with(tree, '["g1.mul", "pairing.gt_pow"]'))
    assert [name for name, suits in curve.residues_suit("pairing").items() if not suits] == ["gt_pow"]
    assert not curve.residues_suit("g1")["mul"]
    assert curve.residues_suit("g2")["mul"]
