"""The protocols that belong to one curve."""

import copy
import hashlib
import pickle
import sys
from collections.abc import Callable, Iterator
from typing import Any

import pytest
from every_curve import integers

import thimble
from thimble import Encoding, banderwagon, bls, bls12_381, bn254, eth_kzg, evm, pallas, vesta, zcash
from thimble.bls import Scheme, SecretKey
from thimble.bls12_381 import G1, G2, Fr, FrArray

variants = pytest.mark.parametrize(
    ("key", "signature"), [(bls.MinPkKey, bls.MinPkSignature), (bls.MinSigKey, bls.MinSigSignature)]
)


@variants
@pytest.mark.parametrize("scheme", Scheme)
def test_bls_signatures(key: Any, signature: Any, scheme: Scheme) -> None:
    secrets, messages = [SecretKey.generate(), SecretKey.generate()], [b"one", bytearray(b"other")]
    keys = [key.from_secret(secret) for secret in secrets]
    signed = [signature.sign(s, m, scheme) for s, m in zip(secrets, messages, strict=True)]
    assert signature.sign(secrets[0], b"one", scheme, blinded=True) == signed[0]
    assert signature.sign(secrets[0], b"one", scheme, dst=b"mine") != signed[0]
    assert key.from_secret(secrets[0], blinded=True) == keys[0]
    verifiers: list[Callable[[list[Any]], None]] = [
        lambda signers: signed[0].verify(signers[0], b"one", scheme),
        lambda signers: signature.aggregate(signed).aggregate_verify(signers, messages, scheme),
        lambda signers: signature.batch_verify(signed, signers, messages, scheme),
    ]
    for verify in verifiers:
        verify(keys)
        with pytest.raises(thimble.VerificationError):
            verify(keys[::-1])
    with pytest.raises(thimble.LengthError):
        signature.batch_verify(signed, keys, messages[:1], scheme)
    with pytest.raises(thimble.ArgumentError):
        signed[0].verify(keys[0], b"one", scheme, dst=b"")
    for item in (keys[0], signed[0]):
        assert item == pickle.loads(pickle.dumps(item)) == item.decode_unchecked(item.point.encode())


@variants
def test_bls_committees(key: Any, signature: Any) -> None:
    f = FrArray([11, 22])
    secrets = [SecretKey.from_scalar(f.evaluate(i)) for i in range(3)]
    keys = [key.from_secret(secret) for secret in secrets]
    signed = [signature.sign(secret, b"block", Scheme.POP) for secret in secrets]
    assert signature.recover(signed[1:], [1, 2]) == signed[0]
    assert key.aggregate(keys[:2]).point == type(keys[0].point).mul_generator(11 + 33)
    signature.aggregate(signed).fast_aggregate_verify(keys, b"block")
    with pytest.raises(thimble.VerificationError):
        signature.aggregate(signed).fast_aggregate_verify(keys[1:], b"block")
    with pytest.raises(thimble.LengthError):
        signature.aggregate([])

    proof = signature.prove_possession(secrets[0])
    assert proof == signature.prove_possession(secrets[0], blinded=True)
    proof.verify_possession(keys[0])
    with pytest.raises(thimble.VerificationError):
        proof.verify_possession(keys[1])


def test_bls_derivation_is_that_of_eip_2333() -> None:
    seed = bytes.fromhex("3141592653589793238462643383279502884197169399375105820974944592")
    master = SecretKey.generate(seed)
    child = int.from_bytes(master.derive(3141592653).to_bytes())
    assert child == 25457201688850691947727629385191704516744796114925897962676248250929345014287
    with pytest.raises(OverflowError):
        master.derive(2**32)


def test_secrets_stay_out_of_sight() -> None:
    with SecretKey.from_bytes((0xABCDEF).to_bytes(32)) as secret:
        assert (repr(secret), repr(Fr(0xABCDEF))) == ("<bls.SecretKey>", "<bls12_381.Fr>")
        for duplicate in (pickle.dumps, copy.copy):
            with pytest.raises(TypeError):
                duplicate(secret)
    with pytest.raises(ValueError, match="wiped"):
        bls.MinPkKey.from_secret(secret)


def test_a_traceback_does_not_keep_a_key_from_being_wiped() -> None:
    secret, unshared = SecretKey.generate(), object()
    memory = secret._memory
    with pytest.raises(thimble.ArgumentError) as kept:
        bls.MinPkSignature.sign(secret, b"", Scheme.POP, dst=b"")
    secret.wipe()
    references = sys.getrefcount(memory), sys.getrefcount(unshared)
    assert kept.tb and references[0] == references[1]


@pytest.fixture(scope="module")
def setup() -> Iterator[eth_kzg.Setup]:
    powers = FrArray(pow(1234567, i, Fr.modulus) for i in range(4096))
    weights = powers.copy()
    weights.ifft()
    points: list[G1 | G2] = [*bls12_381.G1Array.multiples_vartime(G1.generator(), weights)]
    points += bls12_381.G2Array.multiples_vartime(G2.generator(), powers[:65])
    points += bls12_381.G1Array.multiples_vartime(G1.generator(), powers)
    with eth_kzg.Setup("4096 65 " + " ".join(point.encode().hex() for point in points)) as loaded:
        yield loaded


BLOB = FrArray(integers(4096, Fr.modulus)).to_bytes()


def test_blobs(setup: eth_kzg.Setup) -> None:
    commitment, one = setup.commit(BLOB), Fr(1).to_bytes()
    proof, y = setup.prove(BLOB, one)
    assert y == BLOB[:32]
    setup.verify(commitment, one, y, proof)
    with pytest.raises(thimble.VerificationError):
        setup.verify_blob(BLOB, commitment, proof)

    proof = setup.prove_blob(BLOB, commitment)
    setup.verify_blob(BLOB, commitment, proof)
    setup.verify_blobs([BLOB, BLOB], commitment * 2, [proof, proof])
    with pytest.raises(thimble.LengthError):
        setup.verify_blobs(BLOB * 2, commitment * 2, [proof[:47], proof[47:] + proof])
    with pytest.raises(thimble.LengthError):
        setup.commit(BLOB[1:])
    with pytest.raises(thimble.OutOfMemoryError):
        setup.commit(BLOB, memory_limit=1)


def test_cells(setup: eth_kzg.Setup) -> None:
    setup.precompute(1 << 20)
    assert 0 < setup.table_bytes <= 1 << 20
    cells, proofs = setup.compute_cells_and_proofs(BLOB)
    assert b"".join(cells[:64]) == BLOB
    assert setup.compute_cells(BLOB) == setup.recover_cells(range(64, 128), cells[64:]) == cells
    assert setup.recover_cells_and_proofs(range(0, 128, 2), cells[::2]) == (cells, proofs)

    commitments = [setup.commit(BLOB)] * 2
    setup.verify_cells(commitments, [5, 6], cells[5:7], proofs[5:7])
    with pytest.raises(thimble.VerificationError):
        setup.verify_cells(commitments, [6, 5], cells[5:7], proofs[5:7])
    with pytest.raises(thimble.ArgumentError):
        setup.verify_cells(commitments, [5, -1], cells[5:7], proofs[5:7])


def test_precompiles_of_bn254() -> None:
    g, h = bn254.G1.generator(), bn254.G2.generator().encode(Encoding.UNCOMPRESSED)
    one, two, minus = (p.encode(Encoding.UNCOMPRESSED) for p in (g, g + g, -g))
    assert evm.bn254_add(one + one) == evm.bn254_mul(one + (2).to_bytes(32)) == two
    assert evm.bn254_pairing(one + h + minus + h) == (1).to_bytes(32)
    assert evm.bn254_pairing(one + h) == bytes(32)
    with pytest.raises(thimble.NotOnCurveError):
        evm.bn254_add(b"\1" * 64)


def padded(*coordinates: Any) -> bytes:
    parts = [part for c in coordinates for part in (c if isinstance(c, tuple) else [c])]
    return b"".join(int(part).to_bytes(64) for part in parts)


@pytest.mark.parametrize(
    ("group", "add", "msm", "send"),
    [
        (G1, evm.bls12_g1add, evm.bls12_g1msm, evm.bls12_map_fp_to_g1),
        (G2, evm.bls12_g2add, evm.bls12_g2msm, evm.bls12_map_fp2_to_g2),
    ],
)
def test_precompiles_of_bls12_381(group: Any, add: Any, msm: Any, send: Any) -> None:
    x, y = group.generator().coordinates()
    twice = padded(*group.mul_generator(2).coordinates())
    assert add(padded(x, y, x, y)) == msm(padded(x, y) + (2).to_bytes(32)) == twice
    assert send(padded(x)) == padded(*group.map_to_curve_unchecked(x).clear_cofactor().coordinates())


def test_precompiles_that_pair_on_bls12_381() -> None:
    assert evm.bls12_pairing(padded(*G1.identity().coordinates(), *G2.generator().coordinates()))[-1] == 1
    constant = G1.mul_generator(7).encode()  # which commits to 7 on any setup
    claim = b"\1" + hashlib.sha256(constant).digest()[1:] + bytes(Fr(3)) + bytes(Fr(7)) + constant
    assert evm.point_evaluation(claim + bytes(G1.identity())) == (4096).to_bytes(32) + Fr.modulus.to_bytes(32)
    with pytest.raises(thimble.VerificationError):
        evm.point_evaluation(claim + constant)


def test_zcash() -> None:
    assert zcash.pallas_group_hash(b"d", b"m") == pallas.Point.hash(b"m", b"d-pallas_XMD:BLAKE2b_SSWU_RO_")
    assert zcash.vesta_group_hash(b"d", b"m") == vesta.Point.hash(b"m", b"d-vesta_XMD:BLAKE2b_SSWU_RO_")
    found = zcash.jubjub_find_group_hash_vartime(b"Zcash_G_", b"")
    assert zcash.jubjub_group_hash_vartime(b"Zcash_G_", b"\2") == found
    with pytest.raises(thimble.NotOnCurveError):
        zcash.jubjub_group_hash_vartime(b"Zcash_G_", b"\0")


def test_banderwagon() -> None:
    point, g = banderwagon.Point, banderwagon.Point.generator()
    p = point.mul_generator(3)
    assert p == 3 * g == g.mul_vartime(3) == g.double() + g == -(g - 4 * g) != point.identity()
    x, y = p.coordinates()
    assert point.from_coordinates(-x, -y) == point.decode(p.encode()) == p and not p.is_identity()
    assert p.map_to_scalar() == banderwagon.map_to_scalars([g, p])[1] == banderwagon.Fr(int(x / y))

    bases = banderwagon.PointArray.verkle_bases(4)
    assert bases[0].encode().hex().startswith("01587ad1336675eb912550ec2a28eb89")
    assert pickle.loads(pickle.dumps(bases)) == banderwagon.PointArray.from_buffer(bytes(bases)) == bases
    assert banderwagon.PointArray([g + g, p]).msm([1, 1]) == 5 * g
    with pytest.raises(thimble.NotOnCurveError):
        banderwagon.PointArray.from_buffer(bytes(64))
    with banderwagon.Pedersen(bases, 1 << 16) as pedersen:
        commitment = pedersen.commit_vartime([0, 5, 6])
        assert commitment == bases.msm_vartime([0, 5, 6, 0]) == pedersen.commit_sparse_vartime({2: 6, 1: 5})
        assert pedersen.update_vartime(commitment, {1: (5, 9)}) == pedersen.commit_vartime([0, 9, 6])
        assert pedersen.table_bytes <= 1 << 16
        with pytest.raises(thimble.ArgumentError):
            pedersen.commit_sparse_vartime({4: 1})
