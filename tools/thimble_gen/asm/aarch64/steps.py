"""The steps of machine.py on AArch64. D = 2^64; algorithms are those of the paper named in shape.py."""

from collections.abc import Sequence

from thimble_gen.asm.aarch64 import frame
from thimble_gen.asm.aarch64.integers import Integer, add, add_product, double, halves, square, subtract
from thimble_gen.asm.aarch64.program import ZERO, Operand, Program
from thimble_gen.asm.machine import Machine, Ref, Term
from thimble_gen.asm.shape import Shape


class AArch64(Machine):
    def __init__(self, shape: Shape, arguments: Sequence[str]) -> None:
        super().__init__(shape, arguments)
        self.code = Program()
        *self.p, self.minus_inverse = self.code.read(Ref("m"), self.n + 1)
        self.words_of_2p = self.n if shape.spare else self.n + 1

    def copy(self, r: Ref, a: Ref) -> None:
        self.code.write(r, self._element(a))

    def add(self, r: Ref, a: Ref, b: Ref) -> None:
        total = add(self.code, self._element(a), self._element(b), self.words_of_2p)
        self.code.write(r, self._reduce_once(total))

    def sub(self, r: Ref, a: Ref, b: Ref) -> None:
        difference = subtract(self.code, self._element(a), self._element(b))
        self.code.write(r, self._add_p_if_borrowed(difference))

    def add_loose(self, r: Ref, a: Ref, b: Ref) -> None:
        self.code.write(r, add(self.code, self._element(a), self._element(b), self.n))

    def sub_loose(self, r: Ref, a: Ref | None, b: Ref) -> None:
        raised = self.p if a is None else add(self.code, self._element(a), self.p, self.n)
        self.code.write(r, subtract(self.code, raised, self._element(b)))

    def scale(self, r: Ref, factor: Ref, a: Ref, b: Ref | None, words: int) -> None:
        (k,) = self.code.read(factor, 1)
        start = [] if b is None else self.code.read(b, words)
        self.code.write(r, add_product(self.code, start, self.code.read(a, words), k, words))

    def mul(self, r: Ref, terms: Sequence[Term]) -> None:
        """CIOS. Between rows t stays below p plus all the a, so with a spare bit no carry leaves its n words
        (Algorithm 2). Without one it takes a word more (Algorithm 1)."""
        width = self.words_of_2p + 1
        t: Integer = []
        for i in range(self.n):
            for a, b in terms:
                t = add_product(
                    self.code, t, self._element(a), self._element(b)[i], width if t else self.n + 1
                )
            t = self._divide_by_word(t, width)
        self.code.write(r, self._reduce_once(t))

    def sqr(self, r: Ref, a: Ref) -> None:
        x = self._element(a)
        self.code.write(
            r, self._no_carry_square(x) if self.shape.lazy else self._reduce(square(self.code, x))
        )

    def mul_wide(self, w: Ref, terms: Sequence[Term]) -> None:
        t: Integer = []
        for i in range(self.n):
            for a, b in terms:
                t = add_product(self.code, t, self._element(a), self._element(b)[i], i + self.n + 1, shift=i)
        for term in terms:
            for factor in term:
                self.code.declare_apart(w, factor)
        self.code.write(w, t)

    def reduce(self, r: Ref, w: Ref) -> None:
        self.code.write(r, self._reduce(self._wide(w)))

    def wide_add(self, w: Ref, a: Ref, b: Ref) -> None:
        total = add(self.code, self._wide(a), self._wide(b), 2 * self.n)
        self.code.write(w, total[: self.n] + self._reduce_once(total[self.n :]))

    def wide_sub(self, w: Ref, a: Ref, b: Ref) -> None:
        difference = subtract(self.code, self._wide(a), self._wide(b))
        self.code.write(w, difference[: self.n] + self._add_p_if_borrowed(difference[self.n :]))

    def wide_sub_exact(self, w: Ref, a: Ref, b: Ref) -> None:
        self.code.write(w, subtract(self.code, self._wide(a), self._wide(b)))

    def finish(self, twin: str) -> list[str]:
        return frame.function(self.code, self.arguments, twin)

    def _element(self, a: Ref) -> Integer:
        return self.code.read(a, self.n)

    def _wide(self, w: Ref) -> Integer:
        return self.code.read(w, 2 * self.n)

    def _reduce_once(self, t: Integer) -> Integer:
        """Bring t, of n words or one more, from [0, 2p) into [0, p)."""
        p: list[Operand] = [*self.p, ZERO]
        lowered = subtract(self.code, t, p[: len(t)])
        return [self.code.emit("csel", t[i], lowered[i], "lo") for i in range(self.n)]

    def _add_p_if_borrowed(self, t: Integer) -> Integer:
        mask = self.code.emit("sbc", ZERO, ZERO)
        return add(self.code, t, (self.code.emit("and", word, mask) for word in self.p), self.n)

    def _divide_by_word(self, t: Integer, width: int) -> Integer:
        """(t + q p) / D, for the q < D that makes it exact. The sum must fit in `width` words."""
        q = self.code.emit("mul", t[0], self.minus_inverse)
        # The lowest word of the sum is zero, so it carries unless t[0] is zero: its product is not needed.
        self.code.emit("subs", t[0], "#1")
        t = add(self.code, t[1:], halves(self.code, "mul", self.p[1:], q), width - 1, carry=True)
        return add(self.code, t, halves(self.code, "umulh", self.p, q), width - 1)

    def _reduce(self, w: Integer) -> Integer:
        """w / R mod p, for w < pR. The low half reduces to at most p, and the high half is below p."""
        t = w[: self.n]
        for _ in range(self.n):
            t = self._divide_by_word(t, self.n + 1)
        return self._reduce_once(add(self.code, t, w[self.n :], self.words_of_2p))

    def _no_carry_square(self, a: Integer) -> Integer:
        """Algorithm 5: row i is a[i] times a[i] + 2 (a[i+1] D + a[i+2] D^2 + ...), and t stays below 3p < R.

        Doubling the factor once, rather than each product, leaves no second carry to track.
        """
        twice = double(self.code, a[1:])
        t: Integer = []
        for i in range(self.n):
            row = [a[i], *(self.code.emit("lsl", word, "#1") for word in a[i + 1 : i + 2]), *twice[i:]]
            t = add_product(self.code, t, row, a[i], self.n + 1, shift=i)
            t = self._divide_by_word(t, self.n + 1)
        return self._reduce_once(t)
