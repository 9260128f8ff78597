"""The extension fields of an inner curve, in a circuit."""

from collections.abc import Iterable
from typing import ClassVar, TypeAlias

from thimble._errors import LengthError
from thimble._library import Functions
from thimble._native import Function
from thimble.generic._field import S
from thimble.generic._gadgets import Gadgets, K
from thimble.generic._wire import Operand, Wire

Element: TypeAlias = Iterable[Operand[S]]


class TowerGadgets(Gadgets[S, K]):
    """An element is its coefficients over Fp, lowest first, as the wires of a GT are.

    With k for the embedding degree, 12 or 24, there are 1, k/6, k/2 or k of them. Sums are those of wires.
    """

    __slots__ = ()
    _c = Functions(kind="circuit")
    _k: ClassVar[int]

    def _apply(
        self,
        function: Function,
        elements: list[Element[S]],
        *more: int,
        degrees: tuple[int, ...],
        width: int = 0,
    ) -> list[Wire[S]]:
        arrays, counts = zip(*map(self._circuit._numbers, elements), strict=True)
        if len(set(counts)) > 1 or counts[0] not in degrees:
            raise LengthError(f"the elements need one degree among {list(degrees)}, and have {list(counts)}")
        if width:
            return self._circuit._filled(width, function, *arrays, self._k)
        return self._circuit._filled(counts[0], function, *arrays, *more, counts[0])

    @property
    def _degrees(self) -> tuple[int, ...]:
        return 1, self._k // 6, self._k // 2, self._k

    def tower_mul(self, a: Element[S], b: Element[S]) -> list[Wire[S]]:
        return self._apply(self._c.tower_mul, [a, b], degrees=self._degrees)

    def tower_square(self, a: Element[S]) -> list[Wire[S]]:
        return self._apply(self._c.tower_sqr, [a], degrees=self._degrees)

    def tower_div(self, a: Element[S], b: Element[S]) -> list[Wire[S]]:
        """a / b, which also constrains b not to be zero."""
        return self._apply(self._c.tower_div, [a, b], degrees=self._degrees)

    def tower_frobenius(self, a: Element[S], power: int = 1) -> list[Wire[S]]:
        """a^(p^power), which is free."""
        return self._apply(self._c.tower_frobenius, [a], power, degrees=self._degrees)

    def tower_cyclotomic_square(self, a: Element[S], count: int = 1) -> list[Wire[S]]:
        """a^(2^count), for a count of at most 4096. Needs a to be in the cyclotomic subgroup, as GT is."""
        return self._apply(self._c.tower_cyclotomic_sqr, [a], count, degrees=(self._k,))

    def torus_compress(self, m: Element[S]) -> list[Wire[S]]:
        """(1 + m0) / m1, of degree k/2. It also constrains m = m0 + m1 w to have norm 1 and not to be 1."""
        return self._apply(self._c.torus_compress, [m], degrees=(self._k,), width=self._k // 2)

    def torus_decompress(self, a: Element[S]) -> list[Wire[S]]:
        return self._apply(self._c.torus_decompress, [a], degrees=(self._k // 2,), width=self._k)

    def torus_mul(self, a: Element[S], b: Element[S]) -> list[Wire[S]]:
        """The product in compressed form. Like torus_square, it also constrains the result not to be 1."""
        return self._apply(self._c.torus_mul, [a, b], degrees=(self._k // 2,), width=self._k // 2)

    def torus_square(self, a: Element[S]) -> list[Wire[S]]:
        return self._apply(self._c.torus_sqr, [a], degrees=(self._k // 2,), width=self._k // 2)
