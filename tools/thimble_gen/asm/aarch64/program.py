"""A kernel before it has registers: straight-line code over words that are each assigned once."""

from collections.abc import Sequence
from dataclasses import dataclass

from thimble_gen.asm.machine import STACK, Ref


class Word:
    """A 64-bit value, wherever it is kept."""


Operand = Word | str
ZERO = "xzr"


@dataclass(frozen=True)
class Instruction:
    mnemonic: str
    result: Word
    operands: Sequence[Operand]


@dataclass(frozen=True)
class Store:
    """Writes one word, or two neighbours, of an output."""

    target: Ref
    operands: Sequence[Word]


class Program:
    """Memory is only a set of names here, so words go from one step to the next without being stored."""

    def __init__(self) -> None:
        self.inputs: dict[Ref, Word] = {}
        self._instructions: list[Instruction] = []
        self._written: dict[Ref, Word] = {}
        self._apart: set[tuple[str, str]] = set()

    def emit(self, mnemonic: str, *operands: Operand) -> Word:
        """The instruction's result. Instructions keep their order, so the flags pass from one to the next."""
        self._instructions.append(Instruction(mnemonic, Word(), operands))
        return self._instructions[-1].result

    def read(self, source: Ref, count: int) -> list[Word]:
        refs = (source + i for i in range(count))
        return [self._written.get(ref) or self.inputs.setdefault(ref, Word()) for ref in refs]

    def write(self, target: Ref, words: Sequence[Word]) -> None:
        for i, word in enumerate(words):
            # An input is fetched where it is used, and another store may replace it before this one.
            self._written[target + i] = self.emit("mov", word) if word in self.inputs.values() else word

    def declare_apart(self, output: Ref, source: Ref) -> None:
        """Promise that these two arguments are different memory."""
        self._apart.add((output.base, source.base))

    def schedule(self) -> list[Instruction | Store]:
        """The instructions, with each store as early as is safe, which frees its registers soonest."""
        made = {instruction.result: i for i, instruction in enumerate(self._instructions)}
        last_read = {
            word: i for i, instruction in enumerate(self._instructions) for word in instruction.operands
        }
        code: list[list[Instruction | Store]] = [[instruction] for instruction in self._instructions]
        for store in self._stores():
            waits = [made[word] for word in store.operands]
            waits += [last_read[word] for word in self._inputs_under(store)]
            code[max(waits)].append(store)
        return [item for group in code for item in group]

    def _stores(self) -> list[Store]:
        pending = {ref: word for ref, word in self._written.items() if ref.base != STACK}
        stores = []
        for ref in sorted(pending, key=lambda ref: ref.offset):
            if ref in pending:
                stores.append(Store(ref, [pending.pop(at) for at in (ref, ref + 1) if at in pending]))
        return stores

    def _inputs_under(self, store: Store) -> list[Word]:
        """The words that the store destroys if its output is the same memory as an input."""
        return [
            word
            for ref, word in self.inputs.items()
            if 0 <= ref.offset - store.target.offset < len(store.operands)
            and ref.base != "m"
            and (store.target.base, ref.base) not in self._apart
        ]
