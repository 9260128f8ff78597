"""Rank-1 constraint systems."""

import sys
from collections.abc import Iterable
from typing import ClassVar, Generic, Self

from thimble._common import Buffer
from thimble._errors import LengthError, UnsatisfiedError, VerificationError
from thimble._library import Functions
from thimble._memory import Resource, filled, name_of, packed
from thimble._native import Memory
from thimble.generic._field import FieldArray, S


class FirstFailing:
    """A place for the number of the first constraint that fails, which then goes into an UnsatisfiedError."""

    def __init__(self) -> None:
        self._number = packed("N", [0])

    def __enter__(self) -> Memory:
        return self._number

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if not isinstance(error, VerificationError):
            return
        number = int.from_bytes(self._number, sys.byteorder, signed=True)  # so SIZE_MAX is -1
        if number >= 0:
            unsatisfied = UnsatisfiedError(f"the witness does not satisfy constraint {number}")
            unsatisfied.constraint = number
            raise unsatisfied from None


class System(Resource, Generic[S]):
    """What has witnesses. One is an array of 1, the public values, and then the secret ones."""

    __slots__ = ()
    _scalars: ClassVar[type[FieldArray[S]]]

    @property
    def variable_count(self) -> int:
        """How many elements a witness has."""
        return int(self._c.variable_count(self._handle))

    @property
    def public_count(self) -> int:
        """How many of those are public, not counting the 1."""
        return int(self._c.public_count(self._handle))

    def _witness(self, witness: Iterable[S | int]) -> FieldArray[S]:
        array = self._scalars._of(witness)
        if len(array) != self.variable_count:
            raise LengthError(f"the witness has {len(array)} elements, and needs {self.variable_count}")
        return array

    def public_values(self, witness: Iterable[S | int]) -> FieldArray[S]:
        """A copy of what a verifier is told of a witness: the outputs, and then the public inputs."""
        return self._witness(witness)[1 : 1 + self.public_count].copy()


class R1cs(System[S]):
    """Constraints (A . w)(B . w) = C . w on a witness w. They never change."""

    __slots__ = ()
    _c = Functions(kind="r1cs")

    def __init__(self) -> None:
        raise TypeError(f"make a {name_of(type(self))} with decode, or with a circuit's r1cs")

    @classmethod
    def decode(cls, data: Buffer) -> Self:
        """Read a .r1cs file of circom. Map a large one."""
        return object.__new__(cls)._open(cls._c.decode, cls._scalars._c.curve.encode(), data)

    def encode(self) -> bytes:
        """Its .r1cs file."""
        return bytes(filled(self._c.encoded_size(self._handle), self._c.encode, self._handle))

    @property
    def constraint_count(self) -> int:
        return int(self._c.constraint_count(self._handle))

    def check_vartime(self, witness: Iterable[S | int]) -> None:
        """Raise UnsatisfiedError unless the witness satisfies every constraint."""
        array = self._witness(witness)
        with FirstFailing() as failing:
            self._c.check_vartime(failing, self._handle, array)
