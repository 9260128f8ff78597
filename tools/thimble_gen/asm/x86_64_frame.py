"""Registers, stack and calling convention (System V) of one x86-64 kernel, in AT&T syntax."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from thimble_gen.asm.machine import STACK, Ref

RDX = "%rdx"
ARGUMENTS = ("%rdi", "%rsi", RDX, "%rcx", "%r8", "%r9")
CALLEE_SAVED = ("%rbx", "%rbp", "%r12", "%r13", "%r14", "%r15")
BY_PREFERENCE = ("%rax", "%r11", "%r10", *reversed(ARGUMENTS), *CALLEE_SAVED)
NEEDS_REGISTER_DESTINATION = ("adcx", "adox", "cmov")
PAGE = 4096


def is_memory(operand: str) -> bool:
    return operand.endswith(")")


class Frame:
    """Hands out *cells*, which are registers while those last and stack words after that.

    A kernel is straight-line code, so allocation needs no analysis: a pointer argument keeps its register
    until a step that does not use it runs short, and then waits on the stack.
    """

    def __init__(self, arguments: Sequence[str], scratch: Callable[[int], Ref]) -> None:
        self.body: list[str] = []
        self._scratch = scratch
        self._pointers = dict(zip(arguments, ARGUMENTS, strict=False))
        self._parked: dict[str, str] = {}
        self._pinned: set[str] = set()
        self._held: set[str] = set()
        self._used: set[str] = set()
        self._relay: str | None = None

    @property
    def relay(self) -> str:
        """A register for passing values, which there is whenever a cell is on the stack."""
        assert self._relay is not None
        return self._relay

    def emit(self, mnemonic: str, *operands: str) -> None:
        """One instruction, destination first."""
        self.body.append(f"{mnemonic}q\t{', '.join(reversed(operands))}")

    def op(self, mnemonic: str, destination: str, source: str) -> None:
        """An instruction on any two cells, through a register if it has no form that takes them."""
        direct = not is_memory(source) and not mnemonic.startswith(NEEDS_REGISTER_DESTINATION)
        if direct or not is_memory(destination):
            self.emit(mnemonic, destination, source)
            return
        if mnemonic != "mov":
            self.emit("mov", self.relay, destination)
        self.emit(mnemonic, self.relay, source)
        self.emit("mov", destination, self.relay)

    def clear(self, cell: str) -> None:
        """Zero a cell. If it is a register, that also clears both carry flags and any dependence on them."""
        if is_memory(cell):
            self.emit("mov", cell, "$0")
        else:
            half = f"{cell}d" if cell[2].isdigit() else f"%e{cell[2:]}"
            self.body.append(f"xorl\t{half}, {half}")

    def words(self, ref: Ref, count: int) -> list[str]:
        base = "%rsp" if ref.base == STACK else self._pointer(ref.base)
        return [f"{8 * (ref.offset + i) or ''}({base})" for i in range(count)]

    @contextmanager
    def step(self, inputs: Iterable[Ref], multiplies: bool = False) -> Iterator[None]:
        """Keeps the inputs' pointers in registers, and releases every cell afterwards."""
        self._pinned = {ref.base for ref in inputs} - {STACK}
        if multiplies:
            self._held.add(RDX)
            for name in [name for name, register in self._pointers.items() if register == RDX]:
                self._pointers[name] = self._vacate(keep=name)
                self.emit("mov", self._pointers[name], RDX)
        for name in sorted(self._pinned):
            self._pointer(name)
        yield
        self._held.clear()
        self._relay = None

    def keep_only(self, cells: Iterable[str], refs: Iterable[Ref]) -> None:
        """Midway through a step, release all other cells and pointers."""
        self._held &= {*cells, self._relay}
        self._pinned = {ref.base for ref in refs} - {STACK}

    def register(self) -> str:
        register = self._vacate()
        self._held.add(register)
        return register

    def spare_registers(self, most: int) -> list[str]:
        """Registers that hold nothing, and that the kernel need not save on their account."""
        busy = self._held | {*self._pointers.values()}
        spare = [r for r in BY_PREFERENCE if r not in busy and (r in self._used or r not in CALLEE_SAVED)]
        self._held.update(spare[:most])
        return spare[:most]

    def cells(self, count: int) -> list[str]:
        available = len(BY_PREFERENCE) - len(self._held) - len(self._pinned)
        if count <= available:
            return [self.register() for _ in range(count)]
        self._relay = self.register()
        registers = [self.register() for _ in range(available - 1)]
        spilled = count - len(registers)
        return registers + self.words(self._scratch(spilled), spilled)

    def _pointer(self, name: str) -> str:
        if name not in self._pointers:
            self._pointers[name] = self._vacate()
            self.emit("mov", self._pointers[name], self._parked[name])
        return self._pointers[name]

    def _vacate(self, keep: str | None = None) -> str:
        """A register that holds nothing, after parking an idle pointer if need be."""
        for register in BY_PREFERENCE:
            if register not in self._held and register not in self._pointers.values():
                self._used.add(register)
                return register
        name = next(name for name in self._pointers if name not in self._pinned and name != keep)
        if name not in self._parked:
            (self._parked[name],) = self.words(self._scratch(1), 1)
            self.emit("mov", self._parked[name], self._pointers[name])
        return self._pointers.pop(name)

    def wrap(self, scratch_words: int) -> list[str]:
        return enclose(self.body, [r for r in CALLEE_SAVED if r in self._used], 8 * scratch_words)


def enclose(body: Sequence[str], saved: Sequence[str], size: int) -> list[str]:
    """The body, between an entry and an exit that save registers and reserve `size` bytes of stack.

    The notes in capitals are those of src/asm/asm.h. Windows unwinds through an exit of this form alone.
    """
    entry, leave = [], ["ret"]
    for register in saved:
        entry += [f"pushq\t{register}", f"PUSHED({register})"]
        leave[:0] = [f"popq\t{register}", f"POPPED({register})"]
    if size:
        deepest = size + 8  # the return address of a call
        entry += [f"PROBE({depth})" for depth in range(PAGE, deepest + 1, PAGE)]
        entry += [f"subq\t${size}, %rsp", f"RESERVED({size})"]
        leave[:0] = [f"addq\t${size}, %rsp", f"RELEASED({size})"]
    return [*entry, *(["FRAME_READY"] if entry else []), *body, *leave]
