"""Points: each way to a multiple of the generator must give the same one."""

import pickle
from typing import Any

import pytest
from every_curve import MODULES, Kind, every_group, integers

import thimble
from thimble import BasesForm, Encoding, Expander, ScalarForm, Strided, bls12_377, bls12_381, secp256k1
from thimble.generic import EdwardsPoint


@every_group
def test_group_law(group: Kind) -> None:
    point, fr = group.element, group.curve.Fr
    g, (k,) = point.generator(), integers(1, fr.modulus)
    p = k * g
    assert p == g * fr(k) == fr(k) * g == g.mul_vartime(k) == g.mul_blinded(k) == point.mul_generator(k)
    assert p == k * group.related("Table")(g) == -g.mul_unreduced(-k - fr.modulus)
    assert p + g == (k + 1) * g != p and p - g == (k - 1) * g and p.double() == p + p
    assert (p - p).is_identity() and not p.is_identity() and p + point.identity() == p
    assert (point.select(g, p, False), point.select(g, p, True)) == (g, p)
    assert len({p, p + g - g, g}) == 2


@every_group
def test_encodings(group: Kind) -> None:
    point = group.element
    p = point.mul_generator(5)
    points = group.array([p, -p, p + p])
    for encoding in Encoding:
        data = p.encode(encoding)
        assert point.decode(data, encoding) == point.decode_unchecked(data, encoding) == p
        assert point.decode(point.identity().encode(encoding), encoding).is_identity()
        with pytest.raises(thimble.LengthError):
            point.decode(data + b"\0", encoding)
        for decode in (group.array.decode, group.array.decode_randomised, group.array.decode_unchecked):
            assert decode(b"".join(q.encode(encoding) for q in points), encoding) == points
            with pytest.raises(thimble.EncodingError) as caught:
                decode(points.encode(encoding) + b"\xff" * len(data), encoding)
            assert caught.value.index == 3
    points[1] = point.identity()
    assert pickle.loads(pickle.dumps((p, points))) == (p, points)

    x, y = p.coordinates()
    assert point.from_coordinates(x, y) == p
    with pytest.raises(thimble.NotOnCurveError):
        point.from_coordinates(x, x)


@every_group
def test_hashing_and_membership(group: Kind) -> None:
    point, expander = group.element, Expander(b"tag").update(b"message")
    hashes = [point.hash(b"", b"tag"), point.hash_to_curve(expander), point.encode_to_curve(expander)]
    mapped = point.map_to_curve_unchecked(hashes[0].coordinates()[0])
    assert len(set(hashes)) == 3 and all(p.in_subgroup() for p in hashes)
    assert mapped.is_on_curve() and mapped.clear_cofactor().in_subgroup()
    with pytest.raises(thimble.ArgumentError):
        point.hash(b"message", b"")

    memory = bytearray(group.array(hashes))
    points = group.array.from_buffer(memory)
    memory[2 * points.itemsize] ^= 1
    for check in (points.check, points.check_randomised, lambda: group.array.from_buffer(memory)):
        with pytest.raises(thimble.NotOnCurveError) as caught:
            check()
        assert caught.value.index == 2


@every_group
def test_msms(group: Kind) -> None:
    point, logs = group.element, [3, 0, 5, 7]
    ks = integers(4, group.curve.Fr.modulus)
    points, scalars = group.array.multiples_vartime(point.generator(), logs), group.curve.FrArray(ks)
    products = [point.mul_generator(log * k) for log, k in zip(logs, ks, strict=True)]
    total = sum(products, point.identity())
    assert list(points.mul_vartime(ks)) == products
    assert points.msm(ks) == points.msm_vartime(scalars, threads=2, memory_limit=1) == total
    assert group.array().msm_vartime([]).is_identity()
    with pytest.raises(thimble.LengthError):
        points.msm_vartime(ks[1:])

    size = scalars.itemsize
    records = b"".join(b"?" + k.to_bytes(size, "little") + bytes(points[i : i + 1]) for i, k in enumerate(ks))
    stride = len(records) // 4
    terms = (Strided(records, stride, 1 + size), Strided(records, stride, 1), 4, ScalarForm.LITTLE_ENDIAN)
    assert group.array.msm_strided_vartime(*terms) == total

    with group.related("Bases")(points) as bases:
        bases.precompute(1 << 16)
        assert len(bases) == 4 and bases.table_bytes <= 1 << 16
        assert bases.msm_vartime(ks) == total
        assert bases.msm_many_vartime([ks[:1], scalars, []]) == [products[0], total, point.identity()]
        with pytest.raises(thimble.LengthError):
            bases.msm_vartime([*ks, 1])

    with group.related("Stream")(1 << 20) as stream:
        stream.feed_vartime(points, ks)
        stream.feed_strided_vartime(*terms)
        assert stream.finish_vartime() == total + total
        assert stream.finish_vartime().is_identity()


@pytest.mark.parametrize(
    "point", [m.Point for m in MODULES if issubclass(getattr(m, "Point", int), EdwardsPoint)]
)
def test_other_forms_of_an_edwards_curve(point: Any) -> None:
    p = point.mul_generator(5)
    (_, y), (u, v) = p.coordinates(), p.to_montgomery()
    assert u == (1 + y) / (1 - y)
    assert point.from_montgomery(u, v) == point.from_weierstrass(*p.to_weierstrass()) == p


def test_published_points() -> None:
    assert secp256k1.Point.generator().encode().hex().startswith("0279be667ef9dcbbac55a06295ce870b07")
    tag = b"QUUX-V01-CS02-with-BLS12381G1_XMD:SHA-256_SSWU_RO_"
    hashed = bls12_381.G1.hash(b"abc", tag)
    assert hashed.coordinates()[0].to_bytes().hex().startswith("03567bc5ef9c690c2ab2ecdf6a96ef1c")
    assert hashed == bls12_381.G1.hash_to_curve(Expander(tag).update(b"abc"))


def test_a_point_outside_the_subgroup_is_refused() -> None:
    outside = bls12_381.G1.map_to_curve_unchecked(bls12_381.Fp(1))
    assert not outside.in_subgroup()
    assert bls12_381.G1.decode_unchecked(outside.encode()) == outside
    for decode in (bls12_381.G1.decode, bls12_381.G1Array.decode, bls12_381.G1Array.decode_randomised):
        with pytest.raises(thimble.NotInSubgroupError):
            decode(outside.encode())


def test_forms_of_bases() -> None:
    g = bls12_377.G1.generator()
    assert bls12_377.G1Bases([g], BasesForm.EDWARDS).msm_vartime([2]) == g + g
    with pytest.raises(thimble.UnsupportedError):
        bls12_381.G1Bases([bls12_381.G1.generator()], BasesForm.EDWARDS)
