"""The groups, the pairing and the verifiers of an inner curve, in a circuit."""

import operator
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, TypeVar

from thimble._common import Encoding
from thimble._errors import LengthError, UnsupportedError
from thimble._memory import common_length, copy_of, expect, joined, name_of
from thimble._native import Function, Memory
from thimble.generic._circuit import Circuit
from thimble.generic._field import FieldArray, S
from thimble.generic._gadgets import Held, K, point_layout
from thimble.generic._groth16 import R, V
from thimble.generic._pairing import Q, T
from thimble.generic._point import P, Point
from thimble.generic._tower_gadgets import TowerGadgets
from thimble.generic._wire import Layout, Wire, Wires

G = TypeVar("G", bound=Point[Any, Any])


def _points_in(memory: Memory, groups: Iterable[type[Point[Any, Any]]]) -> list[Any]:
    points, start = [], 0
    for group in groups:
        points.append(point_layout(group).load(copy_of(memory, start, group._affine_size())))
        start += group._affine_size()
    return points


class PairingGadgets(TowerGadgets[S, K], Generic[S, K, P, Q, T, R, V]):
    """An inner curve, in a circuit of its outer curve.

    Each gadget needs its points to be in G1 and G2, and takes the identity unless it says otherwise. A key
    that is not a constant must be bound by the circuit, or the prover picks one of their own.
    """

    __slots__ = ()
    _g1: ClassVar[type[P]]
    _g2: ClassVar[type[Q]]
    _gt: ClassVar[type[T]]
    _proof: ClassVar[type[R]]
    _verifier: ClassVar[type[V]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "_verifier" in vars(cls):
            cls._proof = cls._verifier._proof
            cls._g1, cls._g2, cls._k = cls._proof._g1, cls._proof._g2, 6 * cls._proof._g2._degree

    def __init__(self, circuit: Circuit[S]) -> None:
        super().__init__(circuit)
        if self._c.inner_curve(circuit._handle) != self._g1._c.curve:
            raise UnsupportedError(
                f"{self._g1._c.curve} is not the inner curve of a {name_of(type(circuit))}"
            )

    # ---- How values lie on wires ----

    def _gt_layout(self) -> Layout[T]:
        gt, scalars = self._gt, self._circuit._scalars

        def reordered(coefficients: FieldArray[S]) -> FieldArray[S]:
            return coefficients[::-1] if len(coefficients) == 12 else coefficients

        return Layout(
            gt,
            self._k,
            lambda value: reordered(scalars.from_bytes(expect(gt, value).encode(Encoding.UNCOMPRESSED))),
            lambda memory: gt.decode(reordered(scalars._over(memory)).to_bytes(), Encoding.UNCOMPRESSED),
        )

    def _proof_layout(self) -> Layout[R]:
        proof, groups = self._proof, (self._g1, self._g2, self._g1)
        width = sum(2 * group._degree for group in groups)
        return Layout(proof, width, proof._unwrap, lambda memory: proof(*_points_in(memory, groups)), groups)

    def _verifier_layout(self, public_count: int) -> Layout[V]:
        if operator.index(public_count) < 0:
            raise LengthError(f"a verifier cannot take {public_count} public values")
        verifier, g1, g2 = self._verifier, self._g1, self._g2
        groups: tuple[type[Point[Any, Any]], ...] = (g1, g2, g2, g2) + (g1,) * (public_count + 1)

        def store(value: object) -> Memory:
            *singles, array = expect(verifier, value).points()
            if len(array) != public_count + 1:
                raise LengthError(f"the verifier takes {len(array) - 1} public values, not {public_count}")
            return joined([*(point._affine(point) for point in singles), array])

        def load(memory: Memory) -> V:
            alpha, beta, gamma, delta, *input_points = _points_in(memory, groups)
            return verifier(alpha, beta, gamma, delta, input_points)

        return Layout(verifier, sum(2 * group._degree for group in groups), store, load, groups)

    def _layout(self, kind: type, public_count: int) -> Layout[Any]:
        if issubclass(kind, self._g1) or issubclass(kind, self._g2):
            return point_layout(kind)
        if issubclass(kind, self._gt):
            return self._gt_layout()
        if issubclass(kind, self._proof):
            return self._proof_layout()
        if issubclass(kind, self._verifier):
            return self._verifier_layout(public_count)
        raise TypeError(
            f"expected a G1, G2, GT, proof or verifier of {self._g1._c.curve}, not {name_of(kind)}"
        )

    # ---- G1 and G2 ----

    def _assert_in_group(self, point: Wires[S, Any]) -> None:
        numbers, count = self._circuit._numbers(point)
        self._circuit._build(self._c.affine_assert_in_subgroup, numbers, count // 2)

    def _of_points(self, function: Function, points: list[Held[S, G]], *more: int) -> Wires[S, G]:
        held: list[Wires[S, G]] = list(map(self._held, points))
        group = held[0]._layout.kind
        if not issubclass(group, Point):
            raise TypeError(f"expected a point, not {name_of(group)}")
        return self._result(group, function, *(self._numbers(p, group) for p in held), *more, group._degree)

    def add(self, p: Held[S, G], q: Held[S, G]) -> Wires[S, G]:
        return self._of_points(self._c.affine_add, [p, q])

    def mul(self, p: Held[S, G], k: Wire[S] | K | int) -> Wires[S, G]:
        return self._of_points(self._c.affine_mul, [p], self._scalar_number(k))

    def add_incomplete(self, p: Held[S, G], q: Held[S, G]) -> Wires[S, G]:
        """The cheaper p + q. Like the next two, it needs points of the curve other than the identity.

        A checked input may be the identity, which has y = 0: dividing by its y with tower_div rules that out.
        They also constrain p to be neither q nor -q, and the result not to be the identity.
        """
        return self._of_points(self._c.affine_add_incomplete, [p, q])

    def double_incomplete(self, p: Held[S, G]) -> Wires[S, G]:
        return self._of_points(self._c.affine_double_incomplete, [p])

    def double_add_incomplete(self, p: Held[S, G], q: Held[S, G]) -> Wires[S, G]:
        """2p + q."""
        return self._of_points(self._c.affine_double_add_incomplete, [p, q])

    # ---- Pairings and verifiers ----

    def _pairs(self, p: Iterable[Held[S, P]], q: Iterable[Held[S, Q]]) -> tuple[Memory, Memory, int]:
        left, right = [self._numbers(a, self._g1) for a in p], [self._numbers(b, self._g2) for b in q]
        return joined(left), joined(right), common_length(left, right)

    def pairing_product(self, p: Iterable[Held[S, P]], q: Iterable[Held[S, Q]]) -> Wires[S, T]:
        """The product of e(p[i], q[i])."""
        return self._result(self._gt, self._c.pairing, *self._pairs(p, q), self._k)

    def pairing_check(self, p: Iterable[Held[S, P]], q: Iterable[Held[S, Q]]) -> None:
        """Constrain that product to be 1, which costs far less than to compute it."""
        self._circuit._build(self._c.pairing_check, *self._pairs(p, q), self._k)

    def groth16_verify(
        self, verifier: Held[S, V], public: Iterable[Wire[S] | K | int], proof: Held[S, R]
    ) -> None:
        """Constrain the proof to hold for these public values. The prover must not get to pick the key."""
        key = self._held(verifier, self._verifier)
        values, count = self._circuit._numbers(self._scalar_wire(self._claimed(k)) for k in public)
        if count != (wanted := key._layout.groups.count(self._g1) - 2):
            raise LengthError(f"there are {count} public values, and the key takes {wanted}")
        points = self._numbers(key, self._verifier), self._numbers(proof, self._proof)
        self._circuit._build(self._c.groth16_verify, *points, values, count, self._k)

    def bls_min_pk_verify(self, key: Held[S, P], hash: Held[S, Q], signature: Held[S, Q]) -> None:
        """Constrain a signature to hold for a hashed message, and the key and hash not to be the identity."""
        points = map(self._numbers, (key, hash, signature), (self._g1, self._g2, self._g2))
        self._circuit._build(self._c.bls_min_pk_verify, *points, self._k)

    def bls_min_sig_verify(self, key: Held[S, Q], hash: Held[S, P], signature: Held[S, P]) -> None:
        points = map(self._numbers, (key, hash, signature), (self._g2, self._g1, self._g1))
        self._circuit._build(self._c.bls_min_sig_verify, *points, self._k)

    def kzg_verify(
        self,
        setup: tuple[Held[S, P], Held[S, Q], Held[S, Q]],
        commitment: Held[S, P],
        z: Wire[S] | K | int,
        value: Wire[S] | K | int,
        proof: Held[S, P],
    ) -> None:
        """Constrain the committed polynomial to have this value at z.

        The setup is G, H and tau * H, which the prover must not be free to pick.
        """
        g, h, tau_h = setup
        self._circuit._build(
            self._c.kzg_verify,
            joined([self._numbers(g, self._g1), self._numbers(h, self._g2), self._numbers(tau_h, self._g2)]),
            self._numbers(commitment, self._g1),
            self._scalar_number(self._claimed(z)),
            self._scalar_number(self._claimed(value)),
            self._numbers(proof, self._g1),
            self._k,
        )
