"""Refuses Thumb-2 in which a branch or an address could depend on data.

Valgrind does not run on Cortex-M, so this walks through a kernel with made-up pointers for its arguments. A
value is known if it was only moved about, or offset by constants; whatever else is computed, or loaded from
an operand, is secret. Addresses and branches must be known. Any instruction that is not listed here is
refused, and so is r9.
"""

import re
from collections.abc import Mapping, Sequence

from thimble_gen.asm.armv7em.function import CALLEE_SAVED, LOW
from thimble_gen.errors import CurveError

ARITHMETIC = re.compile(r"(adc|sbc|add|sub|rsb|rrx|and|lsr|mov)s?|mul")
TRANSFERS = {"ldr", "ldrd", "ldm", "ldmdb", "str", "strd", "stm", "stmdb"}
STACK_TOP, CALLER = 1 << 20, -1

Value = int | None  # None is a secret


class Walk:
    """One call of a kernel, which also tells how many instructions and bytes of stack it takes."""

    def __init__(self, functions: Mapping[str, Sequence[str]], name: str, arguments: int) -> None:
        pointers = [(i + 1) << 12 for i in range(arguments)]
        preserved = {register: -2 - i for i, register in enumerate(CALLEE_SAVED[:-1])} | {"sp": STACK_TOP}
        self.registers: dict[str, Value] = {
            **dict(zip(LOW, pointers, strict=False)),
            **preserved,
            "lr": CALLER,
        }
        self.memory: dict[int, Value] = {STACK_TOP + 4 * i: pointer for i, pointer in enumerate(pointers[4:])}
        self.equal: bool | None = None
        self.instructions = self.stack = 0

        self.code: list[str] = []
        self.entries: dict[str, int] = {}
        for symbol, lines in functions.items():
            self.entries[symbol] = len(self.code)
            self.code += [*(line for line in lines if not line.startswith(".cfi_")), "the end of a function"]

        here = self.entries[name]
        while here != CALLER:
            self.registers["pc"] = here + 1
            try:
                self._step(here)
                self.stack = max(self.stack, STACK_TOP - self._known("sp"))
                here = self._known("pc")
            except LookupError as error:
                raise CurveError(f"{name} might leak a secret at: {self.code[here]}") from error
        if any(self.registers[register] != value for register, value in preserved.items()):
            raise CurveError(f"{name} does not restore a register")

    def _value(self, operand: str) -> Value:
        return int(operand[1:]) if operand.startswith("#") else self.registers.get(operand)

    def _known(self, operand: str) -> int:
        value = self._value(operand)
        if value is None:
            raise LookupError(operand)
        return value

    def _step(self, here: int) -> None:
        line = self.code[here]
        if line == "1:":
            return
        self.instructions += 1
        line = line.replace("push\t", "stmdb\tsp!, ").replace("pop\t", "ldm\tsp!, ")
        mnemonic, *operands = re.findall(r"[#\w!]+", line)
        if re.search(r"\br9\b", line):
            raise LookupError(line)
        if mnemonic in TRANSFERS:
            self._transfer(mnemonic, operands)
        elif mnemonic in ("b", "bl"):
            if mnemonic == "bl":
                self.registers["lr"] = here + 1
            self.registers["pc"] = self.entries[operands[0]]
        elif line == "bne\t1b" and self.equal is not None:
            if not self.equal:
                self.registers["pc"] = max(i for i in range(here) if self.code[i] == "1:")
        elif mnemonic == "teq":
            self.equal = self._known(operands[0]) == self._known(operands[1])
        else:
            self._compute(mnemonic, operands)

    def _compute(self, mnemonic: str, operands: list[str]) -> None:
        self.equal = None
        if mnemonic == "umaal":
            self.registers[operands[0]] = self.registers[operands[1]] = None
        elif ARITHMETIC.fullmatch(mnemonic):
            first, second = map(self._value, operands[-2:])
            sign = {"add": 1, "sub": -1}.get(mnemonic[:3])
            result = second if mnemonic[:3] == "mov" else None
            if sign and first is not None and second is not None:
                result = first + sign * second
            self.registers[operands[0]] = result
        elif mnemonic != "cmn":
            raise LookupError(mnemonic)

    def _transfer(self, mnemonic: str, operands: list[str]) -> None:
        if mnemonic[2] == "r":
            *moved, base, offset = operands
            address = self._known(base) + self._known(offset)
        else:
            base, *moved = operands
            address, size = self._known(base.rstrip("!")), 4 * len(moved)
            if mnemonic.endswith("db"):
                address, size = address - size, 0
            if base.endswith("!"):
                self.registers[base[:-1]] = address + size
        for i, register in enumerate(moved):
            if mnemonic.startswith("ld"):
                self.registers[register] = self.memory.get(address + 4 * i)
            else:
                self.memory[address + 4 * i] = self._value(register)
