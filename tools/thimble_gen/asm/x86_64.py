"""The steps of a kernel on x86-64 with MULX and ADX."""

from collections.abc import Sequence
from itertools import chain

from thimble_gen.asm.machine import Machine, Ref, Term
from thimble_gen.asm.shape import Shape
from thimble_gen.asm.x86_64_frame import RDX, Frame, is_memory

MODULUS = Ref("m")
WITH_CARRY = {"add": "adc", "sub": "sbb"}
Cells = list[str]


class Accumulator:
    """A number in cells, to which rows (one word times several) are added on two carry chains."""

    def __init__(self, frame: Frame, words: int) -> None:
        self.frame = frame
        self.low, self.high = frame.register(), frame.register()
        self.cells = frame.cells(words)
        self.blank = True

    def add_row(self, factor: str, row: Sequence[str], position: int = 0) -> None:
        """Add factor * row, `position` words up. The sum must fit in the cells."""
        self.frame.op("mov", RDX, factor)
        if self.blank:
            self._first_row(row)
        else:
            self._next_row(row, self.cells[position:])

    def reduce_word(self, modulus: Sequence[str]) -> None:
        """Add the multiple of p that clears the lowest word, and divide by 2^64."""
        *p, factor = modulus
        self.frame.op("mov", RDX, self.cells[0])
        self.frame.emit("imul", RDX, factor)
        self._next_row(p, self.cells)
        self.cells.append(self.cells.pop(0))  # now zero

    def shift_into(self, word: str) -> None:
        """Move the lowest word out."""
        self.frame.op("mov", word, self.cells[0])
        self.cells.append(self.cells.pop(0))
        self.frame.clear(self.cells[-1])

    def _first_row(self, row: Sequence[str]) -> None:
        frame, t = self.frame, self.cells
        for cell in t[len(row) + 1 :]:
            frame.clear(cell)
        for j, word in enumerate(row):
            low = t[0] if j == 0 and not is_memory(t[0]) else self.low
            high = self.high if is_memory(t[j + 1]) else t[j + 1]
            frame.emit("mulx", high, low, word)
            if low != t[j]:
                frame.op(("mov", "add", "adc")[min(j, 2)], t[j], low)
            if high != t[j + 1]:
                frame.op("mov", t[j + 1], high)
        if len(row) > 1:
            frame.op("adc", t[len(row)], "$0")
        self.blank = False

    def _next_row(self, row: Sequence[str], t: Cells) -> None:
        frame = self.frame
        frame.clear(self.low)
        column = t[0]  # where t[j] is for now: a cell on the stack visits a register for its two additions
        for j, word in enumerate(row):
            high = frame.relay if column == self.high else self.high
            frame.emit("mulx", high, self.low, word)
            frame.op("adcx", column, self.low)
            if column != t[j]:
                frame.op("mov", t[j], column)
            column = high if is_memory(t[j + 1]) else t[j + 1]
            frame.op("adox", column, t[j + 1] if column == high else high)
        if column != t[len(row)]:
            frame.op("mov", t[len(row)], column)
        top, *overflow = t[len(row) :]
        for cell in overflow:
            frame.op("mov", self.low, "$0")
            frame.op("adox", cell, self.low)
        for cell in (top, *overflow):
            frame.op("adc", cell, "$0")


class X86(Machine):
    def __init__(self, shape: Shape, arguments: Sequence[str]) -> None:
        super().__init__(shape, arguments)
        self.frame = Frame(self.arguments, self.scratch)

    def copy(self, r: Ref, a: Ref) -> None:
        with self.frame.step([r, a]):
            word = self.frame.register()
            for target, source in zip(self._element(r), self._element(a), strict=True):
                self._move([word, target], [source, word])

    def add(self, r: Ref, a: Ref, b: Ref) -> None:
        with self.frame.step([r, a, b, MODULUS]):
            t = self.frame.cells(self.n + (self.shape.spare == 0))
            for top in t[self.n :]:
                self.frame.clear(top)
            self._move(t[: self.n], self._element(a))
            self._chain("add", t, self._element(b))
            self._store_reduced(r, t)

    def sub(self, r: Ref, a: Ref, b: Ref) -> None:
        with self.frame.step([r, a, b, MODULUS]):
            t = self.frame.cells(self.n + (self.shape.spare == 0))
            for top in t[self.n :]:
                self.frame.clear(top)
            self._move(t[: self.n], self._element(a))
            self._chain("sub", t, self._element(b))
            self._store_corrected(r, t)

    def add_loose(self, r: Ref, a: Ref, b: Ref) -> None:
        with self.frame.step([r, a, b]):
            self._stream("add", r, a, b, self.n, self.frame.register())

    def sub_loose(self, r: Ref, a: Ref | None, b: Ref) -> None:
        with self.frame.step([r, a or b, b, MODULUS]):
            t = self.frame.cells(self.n)
            self._move(t, self._element(MODULUS))
            self._chain("sub", t, self._element(b))
            if a:
                self._chain("add", t, self._element(a))
            self._move(self._element(r), t)

    def scale(self, r: Ref, factor: Ref, a: Ref, b: Ref | None, words: int) -> None:
        frame = self.frame
        with frame.step([r, factor, a, b or a], multiplies=True):
            low, high, carried = (frame.register() for _ in range(3))
            frame.op("mov", RDX, *frame.words(factor, 1))
            frame.clear(carried)
            for i, word in enumerate(frame.words(a, words)):
                frame.emit("mulx", high, low, word)
                if i > 0:
                    frame.op("adcx", low, carried)
                if b:
                    frame.op("adox", low, frame.words(b, words)[i])
                frame.op("mov", frame.words(r, words)[i], low)
                high, carried = carried, high

    def mul(self, r: Ref, terms: Sequence[Term]) -> None:
        """Algorithm 2 of the paper, or with no spare bit Algorithm 1, which keeps one more word."""
        with self.frame.step([*chain(*terms), MODULUS], multiplies=True):
            t = Accumulator(self.frame, self.n + 1 + (self.shape.spare == 0))
            for i in range(self.n):
                for a, b in terms:
                    t.add_row(self._element(b)[i], self._element(a))
                t.reduce_word(self.frame.words(MODULUS, self.n + 1))
            self._store_reduced(r, t.cells[:-1])

    def sqr(self, r: Ref, a: Ref) -> None:
        """Algorithm 5: row i is a_i (a_i + 2 (a_{i+1}, ..., a_{n-1})), so the sum stays below 3p."""
        if not self.shape.lazy:
            self.mul(r, [(a, a)])
            return
        with self.frame.step([a, MODULUS], multiplies=True):
            t = Accumulator(self.frame, self.n + 1)
            doubled, shifted = (self._element(self.scratch(self.n)) for _ in range(2))
            upper = t.cells[1 : self.n]
            self._move(upper, self._element(a)[1:])
            self._chain("add", upper, upper)
            self._move(doubled[2:], upper[1:])
            for cell in upper[1:]:
                self.frame.op("and", cell, "$-2")  # without the bit that came from the word below
            self._move(shifted[1:], upper)
            for i, word in enumerate(self._element(a)):
                t.add_row(word, [RDX, *shifted[i + 1 : i + 2], *doubled[i + 2 :]], i)
                t.reduce_word(self.frame.words(MODULUS, self.n + 1))
            self._store_reduced(r, t.cells[:-1])

    def mul_wide(self, w: Ref, terms: Sequence[Term]) -> None:
        with self.frame.step([w, *chain(*terms)], multiplies=True):
            t = Accumulator(self.frame, self.n + 1)
            for i in range(self.n):
                for a, b in terms:
                    t.add_row(self._element(b)[i], self._element(a))
                if i < self.n - 1:
                    t.shift_into(self._element(w)[i])
            self._move(self.frame.words(w + (self.n - 1), self.n + 1), t.cells)

    def reduce(self, r: Ref, w: Ref) -> None:
        with self.frame.step([w, MODULUS], multiplies=True):
            t = Accumulator(self.frame, self.n + 1)
            self._move(t.cells[:-1], self._element(w))
            self.frame.clear(t.cells[-1])
            for _ in range(self.n):
                t.reduce_word(self.frame.words(MODULUS, self.n + 1))
            self._chain("add", t.cells[:-1], self._element(w + self.n))
            self._store_reduced(r, t.cells[:-1])

    def wide_add(self, w: Ref, a: Ref, b: Ref) -> None:
        with self.frame.step([w, a, b, MODULUS]):
            self._store_reduced(w + self.n, self._wide_chain("add", w, a, b))

    def wide_sub(self, w: Ref, a: Ref, b: Ref) -> None:
        with self.frame.step([w, a, b, MODULUS]):
            self._store_corrected(w + self.n, self._wide_chain("sub", w, a, b))

    def wide_sub_exact(self, w: Ref, a: Ref, b: Ref) -> None:
        with self.frame.step([w, a, b]):
            self._stream("sub", w, a, b, 2 * self.n, self.frame.register())

    def finish(self, twin: str) -> list[str]:
        dispatch = ["testb\t$1, SYMBOL(thimble_backend_flags)(%rip)", f"je\t{twin}"]
        return dispatch + self.frame.wrap(self.scratch_words)

    def _element(self, ref: Ref) -> list[str]:
        return self.frame.words(ref, self.n)

    def _move(self, targets: Sequence[str], sources: Sequence[str]) -> None:
        for target, source in zip(targets, sources, strict=True):
            self.frame.op("mov", target, source)

    def _chain(self, verb: str, t: Cells, words: Sequence[str], carry_in: bool = False) -> None:
        """t += words or t -= words, carrying through all of t."""
        for i, cell in enumerate(t):
            mnemonic = WITH_CARRY[verb] if i or carry_in else verb
            self.frame.op(mnemonic, cell, words[i] if i < len(words) else "$0")

    def _stream(self, verb: str, r: Ref, a: Ref, b: Ref, count: int, word: str) -> None:
        """r = a + b or a - b, a word at a time, leaving the carry in its flag."""
        for i, (z, x, y) in enumerate(zip(*(self.frame.words(ref, count) for ref in (r, a, b)), strict=True)):
            self.frame.op("mov", word, x)
            self._chain(verb, [word], [y], carry_in=i > 0)
            self.frame.op("mov", z, word)

    def _wide_chain(self, verb: str, w: Ref, a: Ref, b: Ref) -> Cells:
        """Store the low half of a + b or a - b, and return the high half."""
        t = self.frame.cells(self.n)
        self._stream(verb, w, a, b, self.n, t[0])
        self._move(t, self._element(a + self.n))
        self._chain(verb, t, self._element(b + self.n), carry_in=True)
        return t

    def _store_reduced(self, r: Ref, t: Cells) -> None:
        """Store t, brought from [0, 2p) into [0, p). A borrow means that it was there already."""
        self._store_one_of(r, t, "sub", restore_if="c")

    def _store_corrected(self, r: Ref, t: Cells) -> None:
        """Store t, brought from [-p, p) into [0, p). Adding p carries exactly when t is negative."""
        self._store_one_of(r, t, "add", restore_if="nc")

    def _store_one_of(self, r: Ref, t: Cells, verb: str, restore_if: str) -> None:
        """The first candidate waits in registers if that costs no pushes, and otherwise in r itself."""
        self.frame.keep_only(t, [r, MODULUS])
        out = self._element(r)
        first = self.frame.spare_registers(self.n)
        first += out[len(first) :]
        self._move(first, t[: self.n])
        self._chain(verb, t, self._element(MODULUS))
        for cell, word in zip(t, first, strict=False):
            self.frame.op(f"cmov{restore_if}", cell, word)
        self._move(out, t[: self.n])
