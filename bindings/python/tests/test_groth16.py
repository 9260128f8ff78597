"""Constraint systems, circom's files and Groth16."""

import pickle
from typing import Any

import pytest
from every_curve import curves_with
from small_circuit import Product, cubic

import thimble
from thimble import Encoding, bls12_381, bn254, circom
from thimble.bn254 import G1, G2, FpArray, Fr, FrArray, Groth16Key, Groth16Proof, Groth16Verifier, R1cs

CIRCUIT = cubic(bn254)
WITNESS = CIRCUIT.solve_vartime(public=[35], secret=[3])


@pytest.fixture(scope="module")
def key() -> Groth16Key:
    return Groth16Key.setup_single_party_vartime(CIRCUIT.r1cs())


@curves_with("Circuit")
def test_systems_and_witnesses_survive_their_files(curve: Any) -> None:
    circuit = cubic(curve)
    witness, file = circuit.solve_vartime(public=[35], secret=[3]), circuit.r1cs().encode()
    system = curve.R1cs.decode(file)
    assert (system.constraint_count, system.variable_count, system.public_count) == (4, len(witness), 2)
    assert system.encode() == file and list(system.public_values(witness)) == [9, 35]
    assert circom.decode_witness(curve.FrArray, circom.encode_witness(witness)) == witness
    system.check_vartime(witness)
    witness[2] = 36
    with pytest.raises(thimble.UnsatisfiedError, match="constraint 3") as caught:
        system.check_vartime(witness)
    assert caught.value.constraint == pickle.loads(pickle.dumps(caught.value)).constraint == 3


@curves_with("Groth16Key")
def test_groth16(curve: Any) -> None:
    circuit = cubic(curve)
    witness = circuit.solve_vartime(public=[35], secret=[3])
    first = curve.Groth16Key.setup_single_party_vartime(circuit.r1cs())
    stored = first.encode()
    keys = [curve.Groth16Key.decode(stored), curve.Groth16Key.decode_unchecked(stored)]
    verifier = curve.Groth16Verifier(*first.verifier().points())
    proofs = [key.prove_vartime(witness) for key in keys]
    assert proofs[0] != proofs[1]
    verifier.verify(first.public_values(witness), curve.Groth16Proof.decode(proofs[0].encode()))
    verifier.verify_many([[9, 35], [9, 35]], proofs)
    with pytest.raises(thimble.VerificationError):
        verifier.verify([9, 36], proofs[0])
    with pytest.raises(thimble.VerificationError):
        verifier.verify_many([[9, 35], [35, 9]], proofs)
    for load in (curve.Groth16Key.load_zkey, curve.Groth16Key.load_zkey_unchecked):
        with pytest.raises(thimble.EncodingError):
            load(stored)


@pytest.mark.parametrize("curve", [bn254, bls12_381])
def test_the_files_of_a_model(curve: Any) -> None:
    model = Product(curve)
    wtns, r1cs = model.wtns(1, 33, 3, 11), model.r1cs((2, 3, 1))
    assert {f"thimble.{circom.curve_of(file)}" for file in (model.zkey, wtns, r1cs)} == {curve.__name__}
    witness = circom.decode_witness(curve.FrArray, wtns)
    assert list(witness) == [1, 33, 3, 11] and circom.encode_witness(witness) == wtns
    curve.R1cs.decode(r1cs).check_vartime(witness)
    for load in (curve.Groth16Key.load_zkey, curve.Groth16Key.load_zkey_unchecked):
        key = load(model.zkey)
        assert key.verifier().points() == model.verifier.points()
        model.verifier.verify([33], key.prove_vartime(witness))
    with pytest.raises(thimble.UnsatisfiedError) as caught:
        key.prove_vartime([1, 34, 3, 11])
    assert caught.value.constraint is None


def test_bad_files(key: Groth16Key) -> None:
    other, stored = Product(bls12_381), bytearray(key.encode())
    stored[-50] ^= 1
    with pytest.raises(thimble.EncodingError):
        Groth16Key.decode_unchecked(stored)
    with pytest.raises(thimble.ArgumentError):
        Groth16Key.load_zkey(other.zkey)
    with pytest.raises(thimble.ArgumentError):
        circom.decode_witness(FrArray, other.wtns(1))
    with pytest.raises(thimble.LengthError):
        R1cs.decode(CIRCUIT.r1cs().encode()[:-1])
    with pytest.raises(thimble.EncodingError):
        circom.curve_of(b"no such format at all")
    with pytest.raises(TypeError):
        circom.encode_witness(FpArray([1]))


def test_a_bad_witness(key: Groth16Key) -> None:
    with pytest.raises(thimble.UnsatisfiedError, match="constraint 3") as caught:
        key.prove_vartime([1, 9, 36, *WITNESS[3:]])
    assert caught.value.constraint == 3
    with pytest.raises(thimble.LengthError, match="has 2 elements"):
        key.prove_vartime([1, 9])
    with pytest.raises(thimble.ArgumentError):
        key.prove_vartime([2, *WITNESS[1:]])


def test_public_values_are_counted_and_not_reduced(key: Groth16Key) -> None:
    verifier, proof = key.verifier(), key.prove_vartime(WITNESS)
    verifier.verify_many([], [])
    for alias in (35 + Fr.modulus, 35 - Fr.modulus):
        with pytest.raises(thimble.EncodingError) as caught:
            verifier.verify([9, alias], proof)
        assert caught.value.index == 1
        with pytest.raises(thimble.EncodingError):
            verifier.verify_many([[9, alias]], [proof])
    for publics in ([[9], [35, 9, 35]], [[9, 35]]):
        with pytest.raises(thimble.LengthError):
            verifier.verify_many(publics, [proof, proof])


def test_a_proof_is_a_value(key: Groth16Key) -> None:
    proof = key.prove_vartime(WITNESS)
    assert {proof} == {Groth16Proof(*proof.points()), pickle.loads(pickle.dumps(proof))}
    for encoding in Encoding:
        assert Groth16Proof.decode(proof.encode(encoding), encoding) == proof
    with pytest.raises(thimble.LengthError):
        Groth16Proof.decode(bytes(proof) + b"\0")


def test_points_are_checked(key: Groth16Key) -> None:
    a, _, c = key.prove_vartime(WITNESS).points()
    outside, h = G2.map_to_curve_unchecked((bn254.Fp(1), bn254.Fp(2))), G2.generator()
    with pytest.raises(thimble.NotInSubgroupError):
        key.verifier().verify([9, 35], Groth16Proof(a, outside, c))
    with pytest.raises(thimble.NotInSubgroupError):
        Groth16Verifier(a, h, h, outside, [c])
    with pytest.raises(thimble.ArgumentError):
        Groth16Verifier(G1.identity(), h, h, h, [c])


def test_progress_and_cancelling(key: Groth16Key) -> None:
    reports: list[tuple[int, int]] = []
    key.prove_vartime(WITNESS, progress=lambda done, total: reports.append((done, total)))
    assert reports == sorted(reports) and reports[-1][0] == reports[-1][1]

    def interrupt(done: int, total: int) -> None:
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        key.prove_vartime(WITNESS, progress=interrupt)
    with pytest.raises(thimble.CancelledError):
        Groth16Key.setup_single_party_vartime(CIRCUIT.r1cs(), progress=lambda done, total: False)
