"""Pairings and KZG, on each pairing curve."""

import pickle
import struct
from collections.abc import Callable
from typing import Any

import pytest
from every_curve import curves_with

import thimble
from thimble import Encoding, Order

TAU = 1234567


@curves_with("GT")
def test_pairing(curve: Any) -> None:
    g, h, gt = curve.G1.generator(), curve.G2.generator(), curve.GT
    e = curve.pairing(g, h)
    assert not e.is_identity() and (e / e).is_identity() and e * gt.identity() == e
    assert curve.pairing(2 * g, 3 * h) == e**6 == (e ** curve.Fr(-6)).inverse()
    assert curve.pairing_product([g, 2 * g], [h, h]) == e * e * e
    curve.pairing_check([2 * g, -g], [h, 2 * h])
    with pytest.raises(thimble.VerificationError):
        curve.pairing_check([2 * g, g], [h, 2 * h])
    with pytest.raises(thimble.LengthError):
        curve.pairing_check([g], [h, h])

    with curve.G2Lines(h) as lines:
        product = curve.Miller.loop([g], [h]) * curve.Miller.loop_lines([g, g], [lines, lines])
    assert product.final_exp() == e**3

    assert gt.decode(e.encode(Encoding.UNCOMPRESSED), Encoding.UNCOMPRESSED) == e
    assert pickle.loads(pickle.dumps(e)) == e
    with pytest.raises(thimble.UnsupportedError):
        e.encode(Encoding.ARK_COMPRESSED)


def powers(curve: Any, count: int) -> tuple[Any, Any]:
    g1 = curve.G1Array.multiples_vartime(curve.G1.generator(), [TAU**i for i in range(count)])
    return g1, curve.G2Array([curve.G2.generator(), curve.G2.mul_generator(TAU)])


def ptau_file(curve: Any) -> bytes:
    """Of power 1: three points of G1, and two of G2."""
    size = curve.FpArray.itemsize
    header = struct.pack("<I", size) + curve.Fp.modulus.to_bytes(size, "little") + struct.pack("<II", 1, 1)
    sections = enumerate([header, *map(bytes, powers(curve, 3))], 1)
    return struct.pack("<4sII", b"ptau", 1, 3) + b"".join(
        struct.pack("<IQ", i, len(s)) + s for i, s in sections
    )


@curves_with("Kzg")
def test_setups(curve: Any) -> None:
    kzg, (g1, g2) = curve.Kzg, powers(curve, 3)
    for setup in (
        kzg(g1, g2),
        kzg.unchecked(g1, g2),
        kzg.load_ptau(ptau_file(curve)),
        kzg.insecure_vartime(TAU, 3),
    ):
        assert setup.capacity == 3
        assert setup.commit_vartime([3, 5]) == curve.G1.mul_generator(3 + 5 * TAU)
    with pytest.raises(thimble.VerificationError):
        kzg(g1[::-1], g2)
    with pytest.raises(thimble.LengthError):
        kzg(g1, g2[:1])


@curves_with("Kzg")
def test_openings(curve: Any) -> None:
    setup, f, g = curve.Kzg.insecure_vartime(TAU, 4), [1, 2, 3, 4], [9]
    commitments = [setup.commit_vartime(f), setup.commit_vartime(g)]
    proof, value = setup.open_vartime(f, 10)
    batch, values = setup.batch_open_vartime([f, g], commitments, 10)
    assert (value, values) == (4321, [4321, 9])
    verifiers: list[Callable[[Any], None]] = [
        lambda claim: setup.verify(commitments[0], 10, claim, proof),
        lambda claim: setup.batch_verify(commitments, 10, [claim, 9], batch),
        lambda claim: setup.verify_many(commitments, [10, 3], [claim, 9], [proof, curve.G1.identity()]),
    ]
    for verify in verifiers:
        verify(value)
        with pytest.raises(thimble.VerificationError):
            verify(value + 1)
    with pytest.raises(thimble.LengthError):
        setup.verify_many(commitments, [10, 3], values, [proof])

    evaluations = curve.FrArray(f)
    curve.Domain(4).fft(evaluations, Order.BIT_REVERSED)
    basis = curve.KzgLagrange(setup, 4, order=Order.BIT_REVERSED)
    assert basis.commit_vartime(evaluations) == commitments[0]
    assert basis.open_vartime(evaluations, 10) == (proof, value)

    points, _ = powers(curve, 4)
    points.ifft_vartime()
    assert points[0] == basis.commit_vartime([1, 0, 0, 0])
    points.fft_vartime(curve.FrArray.root_of_unity(4))
    assert points == powers(curve, 4)[0]
