"""BLS signatures on bls12_381, and the key derivation of EIP-2333.

MinPk has keys in G1 and signatures in G2, as Ethereum does; MinSig has them the other way round.
A verifier raises VerificationError, or returns None. A dst of None is the scheme's standard tag.
blinded=True gives the same result at twice the cost, with fresh randomness against power analysis.
"""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any, ClassVar, Generic, NoReturn, Self, TypeVar, Unpack

from thimble._common import Buffer, Encoding, Options
from thimble._library import Functions, fresh_seed
from thimble._memory import Value, common_length, expect, filled, joined, name_of, packed, view_of
from thimble._native import NULL, Function, Memory
from thimble.bls12_381 import G1, G2, Fr, FrArray
from thimble.generic import Point

__all__ = [
    "Key",
    "MinPkKey",
    "MinPkSignature",
    "MinSigKey",
    "MinSigSignature",
    "Scheme",
    "SecretKey",
    "Signature",
]

_secret_key = Functions(kind="bls_secret_key")


class Scheme(IntEnum):
    """How aggregates are protected from keys that were chosen to cancel other keys."""

    BASIC = 0
    """The messages of an aggregate must differ."""
    AUGMENTED = 1
    """The signer's public key is hashed before each message."""
    POP = 2
    """The caller has checked a proof of possession for each key. It is Ethereum's."""


class SecretKey:
    """A key of either variant. It is wiped by wipe, at the end of a with block, or when it is collected."""

    __slots__ = ("_memory",)
    _memory: Memory | None

    def __init__(self) -> None:
        raise TypeError("make a bls.SecretKey with one of its class methods")

    @classmethod
    def _made(cls, function: Function, *arguments: object) -> Self:
        self = object.__new__(cls)
        self._memory = filled(Fr._size, function, *arguments)
        return self

    @classmethod
    def generate(cls, seed: Buffer | None = None, info: Buffer = b"") -> Self:
        """KeyGen, from at least 32 secret random bytes: by default the operating system's."""
        return cls._made(_secret_key.generate, fresh_seed() if seed is None else seed, info)

    @classmethod
    def from_bytes(cls, data: Buffer) -> Self:
        """Read 32 big-endian bytes."""
        return cls._made(_secret_key.from_bytes, data)

    @classmethod
    def from_scalar(cls, scalar: Fr) -> Self:
        """Such as a share of a threshold key."""
        return cls.from_bytes(filled(Fr._size, Fr._c.to_bytes, Fr._unwrap(scalar)))

    def to_bytes(self) -> bytearray:
        """32 big-endian bytes, which are yours to wipe."""
        out = bytearray(Fr._size)
        _secret_key.to_bytes(out, _secret(self))
        return out

    def derive(self, index: int) -> Self:
        """A child in the tree of EIP-2333."""
        child = object.__new__(type(self))
        child._memory = Memory(Fr._size)
        _secret_key.derive(child._memory, _secret(self), index)
        return child

    def wipe(self) -> None:
        """Erase it now, or when the calls that are using it return. Later calls raise ValueError."""
        self._memory = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.wipe()

    def __repr__(self) -> str:
        return "<bls.SecretKey>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("a secret key cannot be pickled or copied: use to_bytes")


def _secret(key: SecretKey) -> Memory:
    """Pass it straight to C: in a variable or a Python call, a traceback could keep it from being wiped."""
    memory = expect(SecretKey, key)._memory
    if memory is None:
        raise ValueError("the secret key is wiped")
    return memory


def _tag(dst: Buffer | None) -> object:
    return NULL if dst is None else dst


def _messages(messages: Iterable[Buffer]) -> tuple[tuple[bytes, ...], Memory]:
    table = tuple(message if type(message) is bytes else bytes(view_of(message)) for message in messages)
    return table, packed("N", map(len, table))


P = TypeVar("P", bound=Point[Any, Any])


class _Encoded(Value, Generic[P]):
    __slots__ = ()
    _group: ClassVar[type[P]]

    @classmethod
    def _from_secret(cls, c: Functions, verb: str, secret: SecretKey, blinded: bool, *more: object) -> Self:
        out = Memory(cls._size)
        if blinded:
            getattr(c, f"{verb}_blinded")(out, _secret(secret), *more, fresh_seed())
        else:
            getattr(c, verb)(out, _secret(secret), *more)
        return cls._holding(out)

    @classmethod
    def _all(cls, items: Iterable[object]) -> list[Memory]:
        return [cls._unwrap(item) for item in items]

    @classmethod
    def decode(cls, data: Buffer, encoding: Encoding = Encoding.COMPRESSED) -> Self:
        """Read untrusted bytes, and check the subgroup."""
        return cls._made(cls._c.decode, data, encoding)

    @classmethod
    def decode_unchecked(cls, data: Buffer, encoding: Encoding = Encoding.COMPRESSED) -> Self:
        """For bytes that have passed decode before."""
        return cls._made(cls._c.decode_unchecked, data, encoding)

    def encode(self, encoding: Encoding = Encoding.COMPRESSED) -> bytes:
        return bytes(filled(self._group._encoded_size(encoding), self._c.encode, self._memory, encoding))

    @classmethod
    def aggregate(cls, items: Iterable[Self]) -> Self:
        """The sum of one or more. A sum of keys is safe only if each has a checked proof of possession."""
        parts = cls._all(items)
        return cls._made(cls._c.aggregate, joined(parts), len(parts))

    @property
    def point(self) -> P:
        return self._group._from_affine(self._memory)

    def __bytes__(self) -> bytes:
        return self.encode()

    def __eq__(self, other: object) -> bool:
        return (
            bytes(self._memory) == bytes(other._memory) if isinstance(other, type(self)) else NotImplemented
        )

    def __hash__(self) -> int:
        return hash(bytes(self._memory))

    def __reduce__(self) -> tuple[object, ...]:
        return self.decode, (self.encode(),)

    def __repr__(self) -> str:
        return f"<{name_of(type(self))} {self.encode().hex()}>"


class Key(_Encoded[P]):
    """A validated public key of either variant."""

    __slots__ = ()

    @classmethod
    def from_secret(cls, secret: SecretKey, *, blinded: bool = False) -> Self:
        return cls._from_secret(cls._c, "from_secret", secret, blinded)


K = TypeVar("K", bound=Key[Any])


class Signature(_Encoded[P], Generic[P, K]):
    """A signature, an aggregate or a proof of possession, of either variant."""

    __slots__ = ()
    _variant: ClassVar[Functions]
    _key: ClassVar[type[K]]

    @classmethod
    def sign(
        cls,
        secret: SecretKey,
        message: Buffer,
        scheme: Scheme,
        *,
        dst: Buffer | None = None,
        blinded: bool = False,
    ) -> Self:
        return cls._from_secret(cls._variant, "sign", secret, blinded, message, scheme, _tag(dst))

    def verify(self, key: K, message: Buffer, scheme: Scheme, *, dst: Buffer | None = None) -> None:
        self._variant.verify(self._memory, self._key._unwrap(key), message, scheme, _tag(dst))

    @classmethod
    def prove_possession(cls, secret: SecretKey, *, dst: Buffer | None = None, blinded: bool = False) -> Self:
        return cls._from_secret(cls._variant, "prove_possession", secret, blinded, _tag(dst))

    def verify_possession(self, key: K, *, dst: Buffer | None = None) -> None:
        self._variant.verify_possession(self._memory, self._key._unwrap(key), _tag(dst))

    def fast_aggregate_verify(self, keys: Iterable[K], message: Buffer, *, dst: Buffer | None = None) -> None:
        """An aggregate on one message, under POP. Each key must have a checked proof of possession."""
        parts = self._key._all(keys)
        self._variant.fast_aggregate_verify(self._memory, joined(parts), len(parts), message, _tag(dst))

    def aggregate_verify(
        self,
        keys: Iterable[K],
        messages: Iterable[Buffer],
        scheme: Scheme,
        *,
        dst: Buffer | None = None,
        **options: Unpack[Options],
    ) -> None:
        """An aggregate in which keys[i] signed messages[i]."""
        parts, (table, lengths) = self._key._all(keys), _messages(messages)
        count = common_length(parts, table)
        self._variant.aggregate_verify(
            self._memory, joined(parts), table, lengths, count, scheme, _tag(dst), options
        )

    @classmethod
    def batch_verify(
        cls,
        signatures: Iterable[Self],
        keys: Iterable[K],
        messages: Iterable[Buffer],
        scheme: Scheme,
        *,
        dst: Buffer | None = None,
        **options: Unpack[Options],
    ) -> None:
        """Many separate signatures together. It does not say which one is false."""
        signed, signers, (table, lengths) = cls._all(signatures), cls._key._all(keys), _messages(messages)
        count = common_length(signed, signers, table)
        cls._variant.batch_verify(
            joined(signed), joined(signers), table, lengths, count, scheme, _tag(dst), fresh_seed(), options
        )

    @classmethod
    def recover(cls, shares: Iterable[Self], ids: Iterable[Fr | int], **options: Unpack[Options]) -> Self:
        """The signature by the secret f(0), from those by f(ids[i]), which are not verified."""
        parts, array = cls._all(shares), FrArray._of(ids)
        return cls._made(cls._c.recover, joined(parts), array, common_length(parts, array), options)


class MinPkKey(Key[G1]):
    __slots__ = ()
    _c = Functions(kind="bls_min_pk_key")
    _group, _size = G1, G1._affine_size()


class MinPkSignature(Signature[G2, MinPkKey]):
    __slots__ = ()
    _c, _variant = Functions(kind="bls_min_pk_signature"), Functions(kind="bls_min_pk")
    _group, _size, _key = G2, G2._affine_size(), MinPkKey


class MinSigKey(Key[G2]):
    __slots__ = ()
    _c = Functions(kind="bls_min_sig_key")
    _group, _size = G2, G2._affine_size()


class MinSigSignature(Signature[G1, MinSigKey]):
    __slots__ = ()
    _c, _variant = Functions(kind="bls_min_sig_signature"), Functions(kind="bls_min_sig")
    _group, _size, _key = G1, G1._affine_size(), MinSigKey
