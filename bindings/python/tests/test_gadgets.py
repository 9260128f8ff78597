"""Each gadget against the arithmetic that it stands for. Their soundness is tested in C."""

import importlib
from collections.abc import Callable
from typing import Any

import pytest
from every_curve import MODULES
from small_circuit import cubic

import thimble
from thimble import bandersnatch, bls12_377, bls12_381, bn254, bw6_761, jubjub
from thimble.generic import EdwardsGadgets

EDWARDS = [module for module in MODULES if issubclass(getattr(module, "Gadgets", object), EdwardsGadgets)]
chains = pytest.mark.parametrize("names", ["bls12_377 bw6_761", "bls12_379 bw6_764", "bls24_315 bw6_633"])


class Chain:
    """An inner curve in an empty circuit, which remembers the values of its secret inputs."""

    def __init__(self, names: str) -> None:
        self.inner, self.outer = (importlib.import_module(f"thimble.{name}") for name in names.split())
        self.circuit = self.outer.Circuit()
        self.gadgets = self.inner.Gadgets(self.circuit)
        self.g, self.h = self.inner.G1.generator(), self.inner.G2.generator()
        self.values: list[Any] = []

    def secret(self, value: Any) -> Any:
        self.values.append(value)
        if isinstance(value, self.inner.Fr):
            return self.gadgets.secret_scalar()
        return self.gadgets.secret_input_unchecked(type(value))

    def results(self, *wires: Any) -> Any:
        for held in wires:
            self.circuit.output(held)
        return self.circuit.outputs(self.circuit.solve_vartime(secret=self.values))

    def holds_until(self, index: int, false: Any) -> None:
        self.results()
        self.values[index] = false
        with pytest.raises(thimble.UnsatisfiedError):
            self.results()


@pytest.mark.parametrize("curve", EDWARDS, ids=lambda module: module.__name__)
def test_edwards(curve: Any) -> None:
    circuit = next(module for module in MODULES if module.Fr.modulus == curve.Fp.modulus).Circuit()
    gadgets, g, k = curve.Gadgets(circuit), curve.Point.generator(), curve.Fr.random()
    p, scalar, bit = gadgets.public_input(curve.Point), gadgets.secret_scalar(), circuit.secret_input()
    cases = [
        (gadgets.add(p, g), 8 * g),
        (gadgets.double(p), 14 * g),
        (gadgets.mul(p, scalar), 7 * k * g),
        (gadgets.mul(g, scalar), k * g),
        (gadgets.mul_fake_glv(p, scalar), 7 * k * g),
        (gadgets.mul(p, -1), -7 * g),
        (gadgets.select(g, p, bit), 7 * g),
        (gadgets.from_wires_unchecked(curve.Point, [-p[0], p[1]]), -7 * g),
    ]
    if curve is bandersnatch:
        cases.append((gadgets.mul_glv(p, scalar), 7 * k * g))
    for wires, _ in cases:
        circuit.output(wires)
    assert circuit.outputs(circuit.solve_vartime(public=[7 * g], secret=[k, 1])) == [q for _, q in cases]


def test_edwards_inputs_are_checked_unless_so_named() -> None:
    def accepts(build: Callable[[Any], object], x: int, y: int) -> bool:
        circuit = bls12_381.Circuit()
        build(jubjub.Gadgets(circuit))
        try:
            return bool(circuit.solve_vartime(secret=bls12_381.FrArray([x, y])))
        except thimble.UnsatisfiedError:
            return False

    builders: list[Callable[[Any], object]] = [
        lambda gadgets: gadgets.secret_input_unchecked(jubjub.Point),
        lambda gadgets: gadgets.assert_on_curve(gadgets.secret_input_unchecked(jubjub.Point)),
        lambda gadgets: gadgets.secret_input(jubjub.Point),
    ]
    found = [[accepts(build, 0, y) for build in builders] for y in (1, -1, 2)]
    assert found == [[True, True, True], [True, True, False], [True, False, False]]


def test_a_curve_must_fit_the_circuit() -> None:
    for kind in (jubjub.Gadgets, bls12_377.Gadgets):
        with pytest.raises(thimble.UnsupportedError, match=r"bn254\.Circuit is not over"):
            kind(bn254.Circuit())
    gadgets = jubjub.Gadgets(bls12_381.Circuit())
    with pytest.raises(thimble.UnsupportedError):
        gadgets.mul_glv(gadgets.secret_input(jubjub.Point), gadgets.secret_scalar())


@chains
@pytest.mark.parametrize("group", ["G1", "G2"])
def test_groups(names: str, group: str) -> None:
    chain = Chain(names)
    gadgets, g, k = chain.gadgets, getattr(chain.inner, group).generator(), chain.inner.Fr.random()
    p, q = chain.secret(3 * g), chain.secret(5 * g)
    gadgets.assert_in_subgroup(p)
    assert chain.results(
        gadgets.add(p, -3 * g),
        gadgets.mul(p, chain.secret(k)),
        gadgets.add_incomplete(p, q),
        gadgets.double_incomplete(p),
        gadgets.double_add_incomplete(p, q),
    ) == [n * g for n in (0, 3 * k, 8, 6, 11)]
    gadgets.assert_equal(q, 5 * g)
    chain.holds_until(1, 7 * g)


@chains
def test_the_tower_and_the_torus(names: str) -> None:
    chain = Chain(names)
    gadgets, e = chain.gadgets, chain.inner.pairing(chain.g, chain.h)
    a, b = chain.secret(e**3), gadgets.constant(e**5)
    half, other = gadgets.torus_compress(a), gadgets.torus_compress(b)
    cases = [
        (gadgets.tower_mul(a, b), 8),
        (gadgets.tower_square(a), 6),
        (gadgets.tower_div(a, b), -2),
        (gadgets.tower_frobenius(a, 2), 3 * chain.inner.Fp.modulus**2),
        (gadgets.tower_cyclotomic_square(a, 3), 24),
        (gadgets.torus_decompress(gadgets.torus_mul(half, other)), 8),
        (gadgets.torus_decompress(gadgets.torus_square(half)), 6),
    ]
    results = chain.results(*(gadgets.from_wires_unchecked(chain.inner.GT, wires) for wires, _ in cases))
    assert results == [e**n for _, n in cases]


@chains
def test_pairings(names: str) -> None:
    chain = Chain(names)
    p, q = chain.secret(2 * chain.g), chain.secret(3 * chain.h)
    assert chain.results(chain.gadgets.pairing_product([p], [q])) == [
        chain.inner.pairing(chain.g, chain.h) ** 6
    ]
    chain.gadgets.pairing_check([p, -6 * chain.g], [q, chain.h])
    chain.holds_until(0, chain.g)


@pytest.mark.parametrize("variant", ["min_pk", "min_sig"])
def test_bls_signatures(variant: str) -> None:
    chain = Chain("bls12_377 bw6_761")
    base, hashed = (chain.g, 9 * chain.h) if variant == "min_pk" else (chain.h, 9 * chain.g)
    getattr(chain.gadgets, f"bls_{variant}_verify")(
        77 * base, chain.secret(hashed), chain.secret(77 * hashed)
    )
    chain.holds_until(1, 78 * hashed)


def test_kzg() -> None:
    chain = Chain("bls12_377 bw6_761")
    setup = bls12_377.Kzg.insecure_vartime(99, 3)
    proof, value = setup.open_vartime([1, 2, 3], 5)
    opening = map(chain.secret, (setup.commit_vartime([1, 2, 3]), bls12_377.Fr(5), value, proof))
    chain.gadgets.kzg_verify((chain.g, chain.h, 99 * chain.h), *opening)
    chain.holds_until(2, value + 1)


@chains
@pytest.mark.parametrize("key_is_an_input", [False, True])
def test_groth16(names: str, key_is_an_input: bool) -> None:
    chain = Chain(names)
    inner, gadgets, statement = chain.inner, chain.gadgets, cubic(chain.inner)
    key = inner.Groth16Key.setup_single_party_vartime(statement.r1cs())
    verifier, proof = key.verifier(), key.prove_vartime(statement.solve_vartime(public=[35], secret=[3]))
    held = (
        gadgets.public_input_unchecked(inner.Groth16Verifier, public_count=2) if key_is_an_input else verifier
    )
    wires = gadgets.secret_input(inner.Groth16Proof)
    gadgets.groth16_verify(held, [9, gadgets.public_scalar()], wires)
    chain.circuit.output(wires)
    chain.circuit.output(gadgets.constant(verifier))

    given = [verifier] if key_is_an_input else []
    witness = chain.circuit.solve_vartime(public=[*given, inner.Fr(35)], secret=[proof])
    same_proof, same_verifier = chain.circuit.outputs(witness)
    assert (same_proof, same_verifier.points()) == (proof, verifier.points())
    with pytest.raises(thimble.UnsatisfiedError):
        chain.circuit.solve_vartime(public=[*given, 36], secret=[proof])


def test_every_point_of_a_checked_proof_is_constrained() -> None:
    circuit, g, h = bw6_761.Circuit(), bls12_377.G1.generator(), bls12_377.G2.generator()
    bls12_377.Gadgets(circuit).secret_input(bls12_377.Groth16Proof)
    circuit.solve_vartime(secret=[bls12_377.Groth16Proof(g, h, g)])
    u = bls12_377.Fp(5)
    p, q = bls12_377.G1.map_to_curve_unchecked(u), bls12_377.G2.map_to_curve_unchecked((u, u))
    for points in ((p, h, g), (g, q, g), (g, h, p)):
        with pytest.raises(thimble.UnsatisfiedError):
            circuit.solve_vartime(secret=[bls12_377.Groth16Proof(*points)])


def test_no_array_of_the_wrong_size_reaches_c() -> None:
    chain, other = Chain("bls12_377 bw6_761"), Chain("bls12_377 bw6_761")
    gadgets, g, h = chain.gadgets, chain.g, chain.h
    verifier, proof = bls12_377.Groth16Verifier(g, h, h, h, [g, g]), bls12_377.Groth16Proof(g, h, g)
    mistakes: list[tuple[Callable[[], object], type[Exception]]] = [
        (lambda: gadgets.tower_mul([1] * 12, [1] * 6), thimble.LengthError),
        (lambda: gadgets.tower_square([1] * 3), thimble.LengthError),
        (lambda: gadgets.torus_compress([1] * 6), thimble.LengthError),
        (lambda: gadgets.torus_decompress([]), thimble.LengthError),
        (lambda: gadgets.pairing_check([g, g], [h]), thimble.LengthError),
        (lambda: gadgets.groth16_verify(verifier, [1, 2], proof), thimble.LengthError),
        (lambda: gadgets.from_wires_unchecked(bls12_377.G2, [1, 2]), thimble.LengthError),
        (lambda: gadgets.secret_input(bls12_377.Groth16Verifier, public_count=-1), thimble.LengthError),
        (lambda: gadgets.add(h, g), TypeError),
        (lambda: gadgets.add(proof, proof), TypeError),
        (lambda: gadgets.secret_input(bls12_377.GT), TypeError),
        (lambda: gadgets.constant(bn254.G1.generator()), TypeError),
        (lambda: gadgets.add(g, other.gadgets.constant(g)), thimble.ArgumentError),
    ]
    for mistake, error in mistakes:
        with pytest.raises(error):
            mistake()
    assert chain.results(gadgets.constant(g)) == [g]
    gadgets.secret_input_unchecked(bls12_377.Groth16Verifier, public_count=2)
    with pytest.raises(thimble.LengthError):
        chain.circuit.solve_vartime(secret=[verifier])


def test_a_claimed_scalar_is_not_reduced() -> None:
    chain, alias = Chain("bls12_377 bw6_761"), 35 + bls12_377.Fr.modulus
    gadgets, g, h = chain.gadgets, chain.g, chain.h
    with pytest.raises(thimble.EncodingError):
        gadgets.groth16_verify(
            bls12_377.Groth16Verifier(g, h, h, h, [g, g]), [alias], bls12_377.Groth16Proof(g, h, g)
        )
    for z, value in ((alias, 1), (1, -1)):
        with pytest.raises(thimble.EncodingError):
            gadgets.kzg_verify((g, h, h), g, z, value, g)
    gadgets.public_scalar()
    chain.circuit.solve_vartime(public=[35])
    with pytest.raises(thimble.EncodingError):
        chain.circuit.solve_vartime(public=[alias])
    with pytest.raises(TypeError, match="for a verifier"):
        gadgets.secret_input(bls12_377.G1, public_count=5)
