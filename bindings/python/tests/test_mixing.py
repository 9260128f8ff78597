"""Mixing curves or groups. mypy --strict reports an ignore that is not needed, so each line fails twice."""

from collections.abc import Callable
from typing import assert_type

import pytest

from thimble import bandersnatch, banderwagon, bls, bn254, jubjub
from thimble import bls12_381 as other
from thimble.bn254 import G1, G2, GT, Domain, Fp, Fr, FrArray, G1Array, G1Bases, Kzg, KzgLagrange, pairing

g, h, k = G1.generator(), G2.generator(), Fr(2)
e, points, scalars, kzg = pairing(g, h), G1Array([g]), FrArray([k]), Kzg.insecure_vartime(5, 2)
secret = bls.SecretKey.generate()
signature = bls.MinPkSignature.sign(secret, b"", bls.Scheme.POP)
circuit, foreign = bn254.Circuit(), other.Circuit()
wire, gadgets = circuit.secret_input(), jubjub.Gadgets(foreign)
key = bn254.Groth16Key.setup_single_party_vartime(circuit.r1cs())
proof = key.prove_vartime([1, 2])

MISTAKES: list[Callable[[], object]] = [
    lambda: k + Fp(1),  # type: ignore[operator]
    lambda: k * other.Fr(1),  # type: ignore[operator]
    lambda: k * 1.5,  # type: ignore[operator]
    lambda: Fr(1.5),  # type: ignore[arg-type]
    lambda: g + h,  # type: ignore[operator]
    lambda: g - other.G1.generator(),  # type: ignore[operator]
    lambda: g * Fp(2),  # type: ignore[operator]
    lambda: other.Fr(2) * g,  # type: ignore[operator]
    lambda: e ** other.Fr(2),  # type: ignore[operator]
    lambda: e * other.GT.identity(),  # type: ignore[operator]
    lambda: pairing(g, g),  # type: ignore[arg-type]
    lambda: other.pairing(g, h),  # type: ignore[arg-type]
    lambda: G1.decode(None),  # type: ignore[arg-type]
    lambda: G1.hash("text", b"tag"),  # type: ignore[arg-type]
    lambda: G2.from_coordinates(Fp(1), Fp(2)),  # type: ignore[arg-type]
    lambda: G1Array([h]),  # type: ignore[list-item]
    lambda: points.msm_vartime(other.FrArray([1])),  # type: ignore[arg-type]
    lambda: points.msm_vartime(scalars, thread=1),  # type: ignore[call-arg]
    lambda: points.msm_vartime(scalars, progress=1),  # type: ignore[arg-type]
    lambda: scalars + other.FrArray([1]),  # type: ignore[operator]
    lambda: G1Bases(other.G1Array()),  # type: ignore[arg-type]
    lambda: Domain(1).fft(other.FrArray([1])),  # type: ignore[arg-type]
    lambda: kzg.verify(g, k, k, other.G1.generator()),  # type: ignore[arg-type]
    lambda: KzgLagrange(other.Kzg.insecure_vartime(5, 2), 2),  # type: ignore[arg-type]
    lambda: signature.verify(bls.MinSigKey.from_secret(secret), b"", bls.Scheme.POP),  # type: ignore[arg-type]
    lambda: banderwagon.Point.generator() + bandersnatch.Point.generator(),  # type: ignore[operator]
    lambda: wire + foreign.secret_input(),  # type: ignore[operator]
    lambda: wire * Fp(2),  # type: ignore[operator]
    lambda: other.Fr(2) * wire,  # type: ignore[operator]
    lambda: foreign.assert_bit(wire),  # type: ignore[arg-type]
    lambda: circuit.hint(5, [], 1),  # type: ignore[arg-type]
    lambda: gadgets.double(bandersnatch.Point.generator()),  # type: ignore[arg-type]
    lambda: gadgets.mul(jubjub.Point.generator(), bandersnatch.Fr(2)),  # type: ignore[arg-type]
    lambda: gadgets.mul(jubjub.Point.generator(), wire),  # type: ignore[arg-type]
    lambda: bn254.Groth16Key.setup_single_party_vartime(foreign.r1cs()),  # type: ignore[arg-type]
    lambda: key.prove_vartime(other.FrArray([1, 2])),  # type: ignore[arg-type]
    lambda: other.Groth16Proof(*proof.points()),  # type: ignore[arg-type]
]


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_a_type_error(mistake: Callable[[], object]) -> None:
    with pytest.raises(TypeError):
        mistake()


def test_results_have_their_hinted_types() -> None:
    assert type(assert_type(k * g, G1)) is G1
    assert type(assert_type(pairing(g, h) ** k, GT)) is GT
    assert type(assert_type(points.msm_vartime(scalars), G1)) is G1
    assert type(assert_type(scalars[:1] * k, FrArray)) is FrArray
    assert type(assert_type(h.coordinates()[0][1], Fp)) is Fp
    assert type(assert_type(kzg.open_vartime(scalars, 1)[1], Fr)) is Fr
    assert type(assert_type(key.verifier(), bn254.Groth16Verifier)) is bn254.Groth16Verifier
    assert type(assert_type(proof, bn254.Groth16Proof)) is bn254.Groth16Proof
    assert type(assert_type(k * wire + 1, bn254.Wire)) is type(wire)
