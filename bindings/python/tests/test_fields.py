"""Fields and polynomials, against Python's integers."""

import pickle
from typing import Any

import pytest
from every_curve import Kind, curves_with, every_field, integers

import thimble
from thimble import Expander, Order, bls12_377, bn254, bw6_761


@every_field
def test_arithmetic(field: Kind) -> None:
    f, p = field.element, field.element.modulus
    x, y = integers(2, p)
    a, b = f(x), f(y)
    assert [a + b, a - b, a * b, -a, a.square()] == [(x + y) % p, (x - y) % p, x * y % p, p - x, x * x % p]
    assert [a / b, a**y, a**-3, f(0) ** 0] == [x * pow(y, -1, p) % p, pow(x, y, p), pow(x, -3, p), 1]
    assert [1 + a, 1 - a, 2 * a, 1 / a, a - p] == [a + 1, -(a - 1), a + a, a.inverse(), a]
    assert (f.select(a, b, False), f.select(a, b, True)) == (a, b)
    assert (a.is_odd(), bool(a), bool(f(p)), hash(a)) == (x % 2 == 1, True, False, hash(x))
    assert f.random() != f.random()
    with pytest.raises(ZeroDivisionError):
        a / 0


@every_field
def test_roots(field: Kind) -> None:
    f, p = field.element, field.element.modulus
    assert f(9).sqrt() == p - 3
    other = f(next(x for x in range(2, 100) if pow(x, p // 2, p) != 1))
    assert (other.legendre(), other.is_square(), f(9).legendre(), f(9).is_square()) == (-1, False, 1, True)
    with pytest.raises(thimble.ArgumentError):
        other.sqrt()


@every_field
@pytest.mark.parametrize("order", ["big", "little"])
def test_bytes(field: Kind, order: Any) -> None:
    f, p, size = field.element, field.element.modulus, field.array.itemsize
    xs = integers(3, p)
    data = b"".join(x.to_bytes(size, order) for x in xs)
    assert f(xs[0]).to_bytes(order) == data[:size]
    assert f.from_bytes(data[:size], order) == xs[0]
    assert f.from_bytes_reduce(data, order) == int.from_bytes(data, order) % p
    assert list(field.array.from_bytes(data, order)) == xs
    assert field.array(xs).to_bytes(order) == data
    for read in (f.from_bytes, field.array.from_bytes):
        with pytest.raises(thimble.LengthError):
            read(data[1:], order)
        with pytest.raises(thimble.EncodingError):
            read(p.to_bytes(size, order), order)


@every_field
def test_arrays(field: Kind) -> None:
    array = field.array([0, 2, -1])
    assert list(array.inverses()) == [0, 1 / field.element(2), field.element(-1)]
    assert pickle.loads(pickle.dumps((array, array[1]))) == (array, 2)
    assert field.array.from_buffer(bytes(array)) == array
    with pytest.raises(thimble.EncodingError) as caught:
        field.array.from_buffer(bytes(array) + field.element.modulus.to_bytes(array.itemsize, "little"))
    assert caught.value.index == 3

    expander = Expander(b"tag").update(b"message")
    first, second = field.array.hash_to_field(expander, 2)
    assert first != second
    assert list(field.array.hash_to_field(expander, 2)) == [first, second]
    with pytest.raises(thimble.LengthError):
        field.array.hash_to_field(expander, 2**40)


@curves_with("Fr")
def test_hints(curve: Any) -> None:
    r = curve.Fr.modulus
    for s in map(curve.Fr, integers(6, r)):
        u, v = s.fake_glv_split_vartime()
        assert v * s == u and 0 < v * v < r and u * u < r
        if hasattr(s, "glv_split"):
            s0, s1 = s.glv_split()
            assert s0 + s1 * s.glv_lambda() == s and max(s0 * s0, s1 * s1) < 16 * r


@curves_with("Domain")
def test_polynomials(curve: Any) -> None:
    r, vector = curve.Fr.modulus, curve.FrArray
    xs, ys = integers(4, r), [5, 6, 7, 8]
    f, g = vector(xs), vector(ys)
    assert f + g == vector(map(int.__add__, xs, ys)) and f - g == f + -g
    assert f * g == vector(map(int.__mul__, xs, ys)) and 2 * f == f + f == curve.Fr(2) * f
    assert f.inner_product(ys) == sum(map(int.__mul__, xs, ys)) % r
    assert g.evaluate(10) == 8765
    assert g.divide_linear(10) == (vector([876, 87, 8]), 8765)
    assert vector().divide_linear(1) == (vector(), 0)
    with pytest.raises(thimble.LengthError):
        f + g[1:]

    w, values = vector.root_of_unity(4), f.copy()
    values.fft()
    assert list(values) == [f.evaluate(w**i) for i in range(4)]
    values.ifft()
    assert values == f
    with curve.Domain(4, root=-w, shift=7) as coset:
        coset.fft(values, Order.BIT_REVERSED)
        assert list(values) == [f.evaluate(7 * (-w) ** i) for i in (0, 2, 1, 3)]
        coset.ifft(values, Order.BIT_REVERSED)
        assert values == f
        with pytest.raises(thimble.LengthError):
            coset.fft(values[:2])
    for length in (0, 3):
        with pytest.raises(thimble.LengthError):
            values[:length].fft()


def test_a_field_that_two_curves_share_converts() -> None:
    assert bw6_761.Fr(bls12_377.Fp(-1)) == bw6_761.Fr(-1)
    with pytest.raises(TypeError):
        bw6_761.Fr(bn254.Fp(1))


def test_expander_gives_the_bytes_of_rfc_9380() -> None:
    start = Expander(b"QUUX-V01-CS02-with-expander-SHA256-128").update(b"a")
    assert start.copy().update(b"bc").expand(32).hex().startswith("d8ccab23b5985ccea865c6c97b6e5b83")
    assert start.expand(32) == start.expand(32) != start.update(b"bc").expand(32)
    assert len({Expander(b"tag", name).expand(8) for name in ("sha256", "sha384", "sha512", "blake2b")}) == 4
    with pytest.raises(thimble.ArgumentError):
        Expander(b"")
    with pytest.raises(thimble.LengthError):
        start.expand(2**50)
