"""The text of one Thumb-2 function: its instructions, its frame and the frame's unwind data."""

from collections.abc import Sequence

Registers = Sequence[str]

# Every register but sp, pc and r9, which position-independent firmware keeps for itself.
LOW = ("r0", "r1", "r2", "r3")
MIDDLE = ("r4", "r5", "r6", "r7")
HIGH = ("r8", "r10", "r11", "r12")
CALLEE_SAVED = (*MIDDLE, *HIGH[:3], "lr")


def listed(registers: Registers) -> str:
    return "{" + ", ".join(registers) + "}"


def at(pointer: str, limb: int) -> str:
    return f"[{pointer}, #{4 * limb}]"


def pieces(limbs: int) -> list[int]:
    """An even number of limbs, as the fours that a group of registers holds and perhaps a two before them."""
    return [2] * (limbs % 4 // 2) + [4] * (limbs // 4)


class Function:
    """Positions in the frame are counted in limbs."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.depth = 0
        self._slots: dict[str, int] = {}  # how far each lies below the caller's stack pointer

    def __call__(self, mnemonic: str, *operands: str) -> None:
        self.lines.append(f"{mnemonic}\t{', '.join(operands)}".rstrip())

    def _deepen(self, limbs: int) -> None:
        self.depth += limbs
        self(".cfi_def_cfa_offset", str(4 * self.depth))

    def assume_saved(self, saved: Registers, below: int = 0) -> None:
        """Note that these registers have been pushed, with some more limbs below them."""
        self._deepen(len(saved) + below)
        for i, register in enumerate(saved):
            self(".cfi_offset", register, str(4 * (i - len(saved))))

    def enter(self, kept: Sequence[str] = (), saved: Registers = CALLEE_SAVED) -> None:
        """Save registers, and give slots to the first arguments. Those past four have theirs already."""
        pushed = LOW[: len(kept)]
        self("push", listed((*pushed, *saved)))
        self.assume_saved(saved, len(pushed))
        self._slots = {name: self.depth - i if i < 4 else 4 - i for i, name in enumerate(kept)}

    def push(self, registers: Registers, name: str | None = None) -> None:
        self("push", listed(registers))
        self._deepen(len(registers))
        if name:
            self._slots[name] = self.depth

    def pop(self, registers: Registers) -> None:
        self("pop", listed(registers))
        self._deepen(-len(registers))

    def reserve(self, limbs: int) -> None:
        self("sub", "sp", f"#{4 * limbs}")
        self._deepen(limbs)

    def release(self, saved: Registers = CALLEE_SAVED) -> None:
        """Drop all of the frame but the saved registers."""
        self("add", "sp", f"#{4 * (self.depth - len(saved))}")
        self._deepen(len(saved) - self.depth)

    def leave(self, saved: Registers = CALLEE_SAVED) -> None:
        self("pop", listed((*saved[:-1], "pc")))

    def slot(self, name: str) -> str:
        return at("sp", self.depth - self._slots[name])

    def clear(self, registers: Registers) -> None:
        """Leaves the carry flag alone."""
        for register in registers:
            self("movs" if register in LOW + MIDDLE else "mov", register, "#0")

    def chain(self, operation: str, t: Registers, operand: Registers, starts: bool = False) -> None:
        """t += operand or t -= operand, through the carry flag; the start of a chain takes no carry in."""
        for i, (limb, other) in enumerate(zip(t, operand, strict=True)):
            mnemonic = operation if starts and i == 0 else {"add": "adc", "sub": "sbc"}[operation]
            self(f"{mnemonic}s", limb, limb, other)
