"""KZG polynomial commitments, which bind but do not hide."""

from collections.abc import Iterable
from typing import ClassVar, Generic, Self, Unpack

from thimble._common import Buffer, Options, Order
from thimble._errors import LengthError
from thimble._library import fresh_seed
from thimble._memory import Resource, common_length, expect, log_of, packed
from thimble._native import Function, Memory
from thimble.generic._field import S
from thimble.generic._pairing import Q
from thimble.generic._point import P, PointArray


class _Prover(Resource, Generic[S, P]):
    __slots__ = ()
    _g1: ClassVar[type[PointArray[P, S]]]

    def commit_vartime(self, polynomial: Iterable[S | int], **options: Unpack[Options]) -> P:
        array = self._g1._scalars._of(polynomial)
        return self._g1._element._made_affine(
            self._c.commit_vartime, self._handle, array, len(array), options
        )

    def open_vartime(
        self, polynomial: Iterable[S | int], z: S | int, **options: Unpack[Options]
    ) -> tuple[P, S]:
        """A proof of the polynomial's value at z, and that value."""
        scalars = self._g1._scalars
        array, value = scalars._of(polynomial), Memory(scalars.itemsize)
        proof = self._g1._element._made_affine(
            self._c.open_vartime, value, self._handle, array, len(array), scalars._store(z), options
        )
        return proof, scalars._load(value)


class Kzg(_Prover[S, P], Generic[S, P, Q]):
    """A setup, for polynomials that are given by their coefficients, lowest first."""

    __slots__ = ()
    _g2: ClassVar[type[PointArray[Q, S]]]

    def _from_powers(self, new: Function, g1: Iterable[P], g2: Iterable[Q], options: Options) -> Self:
        powers, pair = self._g1._of(g1), self._g2._of(g2)
        if len(pair) != 2:
            raise LengthError(f"a setup has 2 points of G2, not {len(pair)}")
        return self._open(new, powers, len(powers), pair, options)

    def __init__(self, g1_powers: Iterable[P], g2_powers: Iterable[Q], **options: Unpack[Options]) -> None:
        """Copy and check tau^i * G, of which a verifier needs only the first, and H and tau * H."""
        self._from_powers(self._c.new, g1_powers, g2_powers, options)

    @classmethod
    def unchecked(cls, g1_powers: Iterable[P], g2_powers: Iterable[Q], **options: Unpack[Options]) -> Self:
        """Likewise, for points that were checked before."""
        return object.__new__(cls)._from_powers(cls._c.new_unchecked, g1_powers, g2_powers, options)

    @classmethod
    def load_ptau(cls, data: Buffer, count: int = 0, **options: Unpack[Options]) -> Self:
        """Take and check the first powers in a .ptau file of snarkjs, or all for 0. Map a large file."""
        return object.__new__(cls)._open(cls._c.load_ptau, data, count, options)

    @classmethod
    def insecure_vartime(cls, tau: S | int, count: int, **options: Unpack[Options]) -> Self:
        """FOR TESTS ONLY: whoever knows tau can prove anything."""
        return object.__new__(cls)._open(
            cls._c.new_insecure_vartime, cls._g1._scalars._store(tau), count, options
        )

    @property
    def capacity(self) -> int:
        """The most coefficients that it can commit to."""
        return int(self._c.capacity(self._handle))

    def verify(self, commitment: P, z: S | int, value: S | int, proof: P) -> None:
        """Raise VerificationError unless the committed polynomial has this value at z."""
        point, scalar = self._g1._store, self._g1._scalars._store
        self._c.verify(self._handle, point(commitment), scalar(z), scalar(value), point(proof))

    def batch_open_vartime(
        self,
        polynomials: Iterable[Iterable[S | int]],
        commitments: Iterable[P],
        z: S | int,
        **options: Unpack[Options],
    ) -> tuple[P, list[S]]:
        """One proof of every polynomial's value at z, and those values."""
        scalars = self._g1._scalars
        arrays, points = tuple(map(scalars._of, polynomials)), self._g1._of(commitments)
        count = common_length(arrays, points)
        proof, values, lengths = Memory(points.itemsize), scalars.zeros(count), packed("N", map(len, arrays))
        self._c.batch_open_vartime(
            proof, values, self._handle, arrays, lengths, points, count, scalars._store(z), options
        )
        return points._load(proof), list(values)

    def batch_verify(
        self,
        commitments: Iterable[P],
        z: S | int,
        values: Iterable[S | int],
        proof: P,
        **options: Unpack[Options],
    ) -> None:
        """Raise VerificationError unless this proof of batch_open_vartime holds."""
        points, array, count = self._g1._of(commitments)._terms(values)
        at = self._g1._scalars._store(z)
        self._c.batch_verify(self._handle, points, at, array, count, points._store(proof), options)

    def verify_many(
        self,
        commitments: Iterable[P],
        zs: Iterable[S | int],
        values: Iterable[S | int],
        proofs: Iterable[P],
        **options: Unpack[Options],
    ) -> None:
        """Raise VerificationError unless all of these proofs of open_vartime hold, in one pairing check."""
        points, scalars = self._g1._of, self._g1._scalars._of
        arrays = (points(commitments), scalars(zs), scalars(values), points(proofs))
        self._c.verify_many(self._handle, *arrays, common_length(*arrays), fresh_seed(), options)


class KzgLagrange(_Prover[S, P], Generic[S, P, Q]):
    """A setup's Lagrange basis, for polynomials that are given by their values."""

    __slots__ = ()
    _kzg: ClassVar[type[Kzg[S, P, Q]]]

    def __init__(
        self,
        setup: Kzg[S, P, Q],
        size: int,
        *,
        root: S | int | None = None,
        order: Order = Order.NATURAL,
        **options: Unpack[Options],
    ) -> None:
        """The values are those at the powers of root, whose order is size; by default of root_of_unity."""
        given = self._g1._scalars._element._unwrap_optional(root)
        self._open(self._c.new, expect(self._kzg, setup)._handle, log_of(size), given, order, options)
