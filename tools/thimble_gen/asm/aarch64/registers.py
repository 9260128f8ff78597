"""Register allocation. The code is straight, so Belady's rule applies: evict the word that is needed last.

Only loads and stores are added, and they leave the flags alone, so they may fall inside a carry chain.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count

from thimble_gen.asm.aarch64.program import ZERO, Instruction, Operand, Store, Word
from thimble_gen.asm.machine import STACK, Ref

PAIR_REACH = 504  # the largest offset of ldp and stp, in bytes


def transfer(direction: str, registers: Sequence[str], base: str, offset: int) -> list[str]:
    """Load ("ld") or store ("st") one register or two, `offset` bytes past `base`."""
    if len(registers) == 2 and offset <= PAIR_REACH:
        return [f"{direction}p {', '.join(registers)}, [{base}, #{offset}]"]
    return [f"{direction}r {register}, [{base}, #{offset + 8 * i}]" for i, register in enumerate(registers)]


class Allocation:
    """`code` as `lines` of assembly that change only the `used` registers and `stack_words` of the stack.

    The pool is in order of preference and starts with the registers of the arguments. Spills begin at word
    `first_slot` of the stack.
    """

    def __init__(
        self,
        code: Sequence[Instruction | Store],
        inputs: Mapping[Ref, Word],
        arguments: Sequence[str],
        pool: Sequence[str],
        first_slot: int,
    ) -> None:
        self.lines: list[str] = []
        self.used: set[str] = set()
        self.stack_words = self._first_slot = first_slot
        self._pool = pool
        self._pointers = {STACK: "sp", **dict(zip(arguments, pool, strict=False))}
        self._free = set(pool[len(arguments) :])
        self._register: dict[Word, str] = {}
        self._memory = dict(inputs)
        self._home = {word: ref for ref, word in inputs.items()}

        self._uses: dict[Operand, list[int]] = defaultdict(list)  # the next use is the last entry
        last_access: dict[str, int] = {}
        for time, item in reversed(list(enumerate(code))):
            for word in self._words(item):
                self._uses[word].append(time)
                if word in self._home:
                    last_access.setdefault(self._home[word].base, time)
            if isinstance(item, Store):
                last_access.setdefault(item.target.base, time)

        for time, item in enumerate(code):
            self._translate(item)
            self._free.update(self._pointers[base] for base, last in last_access.items() if last == time)

    @staticmethod
    def _words(item: Instruction | Store) -> list[Word]:
        return [operand for operand in item.operands if isinstance(operand, Word)]

    def _translate(self, item: Instruction | Store) -> None:
        for word in self._words(item):
            if word not in self._register:
                self._load(word)
        operands = [self._register[each] if isinstance(each, Word) else each for each in item.operands]
        for word in self._words(item):
            self._uses[word].pop()
            if not self._uses[word]:
                self._free.add(self._register.pop(word))

        if isinstance(item, Store):
            self._transfer("st", operands, item.target)
        else:
            result = self._place(item.result) if self._uses[item.result] else ZERO
            self.lines.append(f"{item.mnemonic} {', '.join([result, *operands])}")

    def _next_use(self, word: Word) -> int:
        return self._uses[word][-1]

    def _needed_last(self) -> Word:
        return max(self._register, key=self._next_use)

    def _place(self, word: Word) -> str:
        if not self._free:
            self._evict(self._needed_last())
        register = next(register for register in self._pool if register in self._free)
        self._free.remove(register)
        self.used.add(register)
        self._register[word] = register
        return register

    def _load(self, word: Word) -> None:
        """A neighbour in memory comes along for nothing, unless it would evict a word needed sooner."""
        self._place(word)
        words = [word]
        beside = (self._memory.get(self._home[word] + step) for step in (1, -1))
        waiting = [other for other in beside if other and self._uses[other] and other not in self._register]
        if waiting:
            neighbour = min(waiting, key=self._next_use)
            if self._free or self._next_use(neighbour) < self._next_use(self._needed_last()):
                self._place(neighbour)
                words = sorted([word, neighbour], key=lambda each: self._home[each].offset)
        self._transfer("ld", [self._register[each] for each in words], self._home[words[0]])

    def _evict(self, word: Word) -> None:
        """A word that memory does not hold yet is spilled, together with the next one likely to be."""
        if word not in self._home:
            others = (other for other in self._register if other is not word and other not in self._home)
            words = [*sorted(others, key=self._next_use)[-1:], word]
            slot = self._vacant_slots()
            for i, each in enumerate(words):
                self._home[each], self._memory[slot + i] = slot + i, each
            self._transfer("st", [self._register[each] for each in words], slot)
        self._free.add(self._register.pop(word))

    def _vacant_slots(self) -> Ref:
        """The lowest two words of the stack that hold nothing still needed."""

        def vacant(slot: Ref) -> bool:
            return slot not in self._memory or not self._uses[self._memory[slot]]

        slots = (Ref(STACK, offset) for offset in count(self._first_slot, 2))
        slot = next(slot for slot in slots if vacant(slot) and vacant(slot + 1))
        self.stack_words = max(self.stack_words, slot.offset + 2)
        return slot

    def _transfer(self, direction: str, registers: Sequence[str], ref: Ref) -> None:
        self.lines += transfer(direction, registers, self._pointers[ref.base], 8 * ref.offset)
