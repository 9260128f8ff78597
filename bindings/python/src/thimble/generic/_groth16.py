"""Groth16 proofs, and their keys."""

from collections.abc import Iterable
from typing import Any, ClassVar, Generic, Self, TypeVar, Unpack

from thimble._common import Buffer, Encoding, Options
from thimble._errors import LengthError, UnsatisfiedError, VerificationError
from thimble._library import Functions, fresh_seed
from thimble._memory import Resource, Value, common_length, copy_of, expect, filled, joined, name_of, view_of
from thimble._native import Memory
from thimble.generic._field import FieldArray, S
from thimble.generic._pairing import Q
from thimble.generic._point import P, PointArray
from thimble.generic._r1cs import FirstFailing, R1cs, System


class Groth16Proof(Value, Generic[P, Q]):
    """Anyone can turn a proof into another of the same values, so do not use one as an identifier."""

    __slots__ = ()
    _g1: ClassVar[type[P]]
    _g2: ClassVar[type[Q]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "_g1" in vars(cls):
            cls._size = 2 * cls._g1._affine_size() + cls._g2._affine_size()

    def __init__(self, a: P, b: Q, c: P) -> None:
        self._memory = joined([self._g1._affine(a), self._g2._affine(b), self._g1._affine(c)])

    def points(self) -> tuple[P, Q, P]:
        """a, b and c."""
        short, long = self._g1._affine_size(), self._g2._affine_size()
        return (
            self._g1._from_affine(copy_of(self._memory, 0, short)),
            self._g2._from_affine(copy_of(self._memory, short, long)),
            self._g1._from_affine(copy_of(self._memory, short + long, short)),
        )

    @classmethod
    def decode(cls, data: Buffer, encoding: Encoding = Encoding.COMPRESSED) -> Self:
        """Read untrusted bytes, and check each point."""
        short, long = cls._g1._encoded_size(encoding), cls._g2._encoded_size(encoding)
        if (length := view_of(data).nbytes) != 2 * short + long:
            raise LengthError(f"a proof has {2 * short + long} bytes, not {length}")
        whole = bytes(view_of(data))
        a, b, c = whole[:short], whole[short:-short], whole[-short:]
        return cls(cls._g1.decode(a, encoding), cls._g2.decode(b, encoding), cls._g1.decode(c, encoding))

    def encode(self, encoding: Encoding = Encoding.COMPRESSED) -> bytes:
        """The encodings of a, b and c, end to end."""
        return b"".join(point.encode(encoding) for point in self.points())

    def __bytes__(self) -> bytes:
        return self.encode()

    def __reduce__(self) -> tuple[object, ...]:
        return self.decode, (self.encode(),)

    def __eq__(self, other: object) -> bool:
        return self.points() == other.points() if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(bytes(self._memory))

    def __repr__(self) -> str:
        return f"{name_of(type(self))}{self.points()}"


R = TypeVar("R", bound=Groth16Proof[Any, Any])


class Groth16Verifier(Resource, Generic[S, P, Q, R]):
    """A verifying key, prepared for many proofs."""

    __slots__ = ()
    _groth16: ClassVar[Functions]
    _g1: ClassVar[type[PointArray[P, S]]]
    _proof: ClassVar[type[R]]

    def __init__(
        self, alpha: P, beta: Q, gamma: Q, delta: Q, input_points: Iterable[P], **options: Unpack[Options]
    ) -> None:
        """Copy and check the points. input_points weigh the constant 1, and then each public value."""
        array, in_g2 = self._g1._of(input_points), map(self._proof._g2._affine, (beta, gamma, delta))
        self._open(self._c.new, self._g1._store(alpha), *in_g2, array, len(array), options)

    @property
    def public_count(self) -> int:
        return int(self._c.public_count(self._handle))

    def points(self) -> tuple[P, Q, Q, Q, PointArray[P, S]]:
        """The arguments that make this verifier."""
        g2, alpha, array = self._proof._g2, Memory(self._g1.itemsize), self._g1._blank(self.public_count + 1)
        in_g2 = [Memory(g2._affine_size()) for _ in range(3)]
        self._c.points(alpha, *in_g2, array, len(array), self._handle)
        beta, gamma, delta = map(g2._from_affine, in_g2)
        return self._g1._load(alpha), beta, gamma, delta, array

    def _values(self, public: Iterable[S | int]) -> FieldArray[S]:
        scalars = self._g1._scalars
        array = scalars._canonical(public)
        if len(array) != self.public_count:
            raise LengthError(f"there are {len(array)} public values, and the key takes {self.public_count}")
        return array

    def verify(self, public: Iterable[S | int], proof: R, **options: Unpack[Options]) -> None:
        """Raise VerificationError unless the proof holds for these public values, which leave out the 1.

        An int is not reduced here: outside 0 to r - 1 it is an EncodingError, lest x + r pass for x.
        """
        array = self._values(public)
        self._groth16.verify(self._handle, array, len(array), self._proof._unwrap(proof), options)

    def verify_many(
        self, publics: Iterable[Iterable[S | int]], proofs: Iterable[R], **options: Unpack[Options]
    ) -> None:
        """verify for each pair, at about one Miller loop apiece. It does not say which one is false."""
        arrays, parts = list(map(self._values, publics)), list(map(self._proof._unwrap, proofs))
        count = common_length(arrays, parts)
        self._groth16.verify_many(
            self._handle, joined(arrays), self.public_count, joined(parts), count, fresh_seed(), options
        )


V = TypeVar("V", bound=Groth16Verifier[Any, Any, Any, Any])


class Groth16Key(System[S], Generic[S, R, V]):
    """A proving key, which includes its constraints and the verifying key."""

    __slots__ = ()
    _r1cs: ClassVar[type[R1cs[S]]]
    _verifier: ClassVar[type[V]]

    def __init__(self) -> None:
        raise TypeError(f"make a {name_of(type(self))} with one of its class methods")

    @classmethod
    def setup_single_party_vartime(cls, r1cs: R1cs[S], **options: Unpack[Options]) -> Self:
        """A key from a fresh trapdoor. WHOEVER RUNS THIS COULD PROVE ANYTHING, so verifiers must trust them.

        The trapdoor is wiped, but its timing leaks: use a machine that nobody shares.
        """
        setup = cls._verifier._groth16.setup_single_party_vartime
        return object.__new__(cls)._open(setup, expect(cls._r1cs, r1cs)._handle, fresh_seed(), options)

    @classmethod
    def load_zkey(cls, data: Buffer, **options: Unpack[Options]) -> Self:
        """Read a .zkey file of snarkjs, and check its points. Map a large one.

        Anyone can forge the proofs of one that has had no contribution.
        """
        return object.__new__(cls)._open(cls._c.load_zkey, data, options)

    @classmethod
    def load_zkey_unchecked(cls, data: Buffer, **options: Unpack[Options]) -> Self:
        """Likewise for a file that you trust, checking only the verifying key's points."""
        return object.__new__(cls)._open(cls._c.load_zkey_unchecked, data, options)

    @classmethod
    def decode(cls, data: Buffer, **options: Unpack[Options]) -> Self:
        """Read what encode wrote, and check its points."""
        return object.__new__(cls)._open(cls._c.decode, data, options)

    @classmethod
    def decode_unchecked(cls, data: Buffer, **options: Unpack[Options]) -> Self:
        """Likewise for a file that you trust, checking only the verifying key's points."""
        return object.__new__(cls)._open(cls._c.decode_unchecked, data, options)

    def encode(self, **options: Unpack[Options]) -> bytes:
        """The key in thimble's own format, which has a version and a checksum."""
        return bytes(filled(self._c.encoded_size(self._handle), self._c.encode, self._handle, options))

    def verifier(self) -> V:
        return object.__new__(self._verifier)._open(self._verifier._c.from_key, self._handle)

    def prove_vartime(self, witness: Iterable[S | int], **options: Unpack[Options]) -> R:
        """A fresh proof in zero knowledge, or UnsatisfiedError. Its running time leaks the witness."""
        array, prove = self._witness(witness), self._verifier._groth16.prove_vartime
        proof: type[R] = self._verifier._proof
        with FirstFailing() as failing:
            try:
                return proof._made(prove, failing, self._handle, array, len(array), fresh_seed(), options)
            except VerificationError:
                raise UnsatisfiedError(
                    "the witness does not satisfy the key's constraints, or the key is damaged"
                ) from None
