"""Ethereum's elliptic-curve precompiles: each takes the call's input, and gives its return data.

A thimble.Error means that the call fails; a pairing check that does not hold succeeds, with the output 0.
A precompile whose curve this build lacks raises ImportError.
"""

from thimble._common import Buffer
from thimble._library import Functions, require
from thimble._memory import filled

_c = Functions(kind="evm")


def _run(curve: str, name: str, size: int, data: Buffer) -> bytes:
    require(curve)
    return bytes(filled(size, getattr(_c, name), data))


def bn254_add(data: Buffer) -> bytes:
    """0x06: the sum of two points of G1."""
    return _run("bn254", "bn254_add", 64, data)


def bn254_mul(data: Buffer) -> bytes:
    """0x07: a point of G1 times an integer."""
    return _run("bn254", "bn254_mul", 64, data)


def bn254_pairing(data: Buffer) -> bytes:
    """0x08: 1 if a product of pairings is 1, and otherwise 0."""
    return _run("bn254", "bn254_pairing", 32, data)


def point_evaluation(data: Buffer) -> bytes:
    """0x0a: check a KZG proof on mainnet's setup."""
    return _run("bls12_381", "point_evaluation", 64, data)


def bls12_g1add(data: Buffer) -> bytes:
    """0x0b: the sum of two points of G1's curve."""
    return _run("bls12_381", "bls12_g1add", 128, data)


def bls12_g1msm(data: Buffer) -> bytes:
    """0x0c: an MSM in G1."""
    return _run("bls12_381", "bls12_g1msm", 128, data)


def bls12_g2add(data: Buffer) -> bytes:
    """0x0d: the sum of two points of G2's curve."""
    return _run("bls12_381", "bls12_g2add", 256, data)


def bls12_g2msm(data: Buffer) -> bytes:
    """0x0e: an MSM in G2."""
    return _run("bls12_381", "bls12_g2msm", 256, data)


def bls12_pairing(data: Buffer) -> bytes:
    """0x0f: 1 if a product of pairings is 1, and otherwise 0."""
    return _run("bls12_381", "bls12_pairing", 32, data)


def bls12_map_fp_to_g1(data: Buffer) -> bytes:
    """0x10: send an element of Fp into G1."""
    return _run("bls12_381", "bls12_map_fp_to_g1", 128, data)


def bls12_map_fp2_to_g2(data: Buffer) -> bytes:
    """0x11: send an element of Fp2 into G2."""
    return _run("bls12_381", "bls12_map_fp2_to_g2", 256, data)
