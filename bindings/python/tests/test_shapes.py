"""The constraints that the package composes from the C library's. Users keep keys that were made from
them, so these digests must never change."""

import hashlib
from typing import Any

from thimble import bls12_377, bls12_381, bn254, bw6_761, jubjub


def digest(circuit: Any) -> str:
    return hashlib.sha256(circuit.r1cs().encode()).hexdigest()[:16]


def test_operators() -> None:
    circuit = bn254.Circuit()
    x, y = circuit.public_input(), circuit.secret_input()
    for wire in (x * y, 2 * y - x, 3 - x, x / y, 5 / y, x**11, y**-6, x**0):
        circuit.output(wire)
    circuit.assert_equal(x, y)
    circuit.assert_product(x, y, 7)
    assert digest(circuit) == "d5050bd75216d1ee"


def test_points() -> None:
    circuit = bls12_381.Circuit()
    gadgets, base = jubjub.Gadgets(circuit), jubjub.Point.generator()
    p, q = gadgets.public_input(jubjub.Point), gadgets.secret_input(jubjub.Point)
    gadgets.assert_equal(gadgets.select(p, q, circuit.secret_input()), gadgets.add(p, base))
    circuit.output(gadgets.mul(base, gadgets.secret_scalar()))
    assert digest(circuit) == "c17679bac094530d"


def test_proofs_and_keys() -> None:
    circuit = bw6_761.Circuit()
    gadgets, g, h = bls12_377.Gadgets(circuit), bls12_377.G1.generator(), bls12_377.G2.generator()
    key = bls12_377.Groth16Verifier(2 * g, 3 * h, 5 * h, 7 * h, [11 * g, 13 * g])
    proof = gadgets.secret_input(bls12_377.Groth16Proof)
    gadgets.assert_equal(proof, bls12_377.Groth16Proof(2 * g, h, 3 * g))
    gadgets.assert_equal(gadgets.public_input(bls12_377.Groth16Verifier, public_count=1), key)
    gadgets.assert_equal(gadgets.public_input_unchecked(bls12_377.GT), bls12_377.pairing(g, h))
    gadgets.groth16_verify(key, [gadgets.public_scalar()], proof)
    assert digest(circuit) == "61fa7502fdaff235"
