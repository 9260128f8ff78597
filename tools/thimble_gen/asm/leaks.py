"""Refuses vector assembly in which a branch or an address could depend on data.

Valgrind cannot run AVX-512, so this reads the text instead. The general registers are of two kinds. A public
one is only ever computed from arguments, constants and other public ones, and nothing else may form an
address or decide a branch. Arguments are pointers and counts: a secret arrives in memory. Any instruction
that is not listed here is refused, and so are masks, which could hide a load.
"""

import re
from collections.abc import Sequence

from thimble_gen.errors import CurveError

PUBLIC = {"rdi", "rsi", "rcx", "r8", "r9", "r10", "r11", "rsp", "rip"}
SECRET = {"rax", "rdx", "rbx", "rbp"}
ON_VECTORS = {
    *("vpmadd52luq", "vpmadd52huq", "vpaddq", "vpsubq", "vpsllq", "vpsrlq", "vpandq", "vpxorq", "vpternlogq"),
    *("vmovdqu64", "vmovdqa64", "vpbroadcastq", "vpsraq"),
}
ON_WORDS = {"movq", "movabsq", "leaq", "addq", "subq", "andq", "shrq", "decq", "popq"}
INTO_SECRETS = {"adcq", "xorq"}  # the first reads the flags
NOTE = r"(PUSHED|POPPED)\(%\w+\)|(PROBE|RESERVED|RELEASED)\(\d+\)|FRAME_READY|\d+:"


def _is_public_address(operand: str) -> bool:
    address = re.fullmatch(r"-?\w*\(%(\w+)(?:,%(\w+))?\)", operand)
    return address is not None and set(address.groups()) <= {*PUBLIC, None}


def _is_data(operand: str) -> bool:
    """A constant, a register of any kind, or memory at a public address."""
    if operand.endswith(")"):
        return _is_public_address(operand)
    return bool(re.fullmatch(r"\$-?\w+|%zmm\d+", operand)) or operand[1:] in PUBLIC | SECRET


def _is_safe(line: str, previous: str | None) -> bool:
    mnemonic, _, rest = line.partition("\t")
    operands = rest.split(", ") if rest else []
    if mnemonic == "call":
        return bool(re.fullmatch(r"thimble_\w*residues\w+", rest))
    if mnemonic == "jnz":
        counted = re.fullmatch(r"decq\t%(\w+)", previous or "")
        return bool(re.fullmatch(r"\d+b", rest) and counted and counted[1] in PUBLIC)
    if not all(map(_is_data, operands)):
        return False
    if "(%rsp" in rest and mnemonic != "leaq":  # it could reach the return address
        return False
    if mnemonic in ("ret", "vzeroupper", "pushq", "mulq"):
        return True
    if mnemonic in ON_VECTORS:
        return operands[-1].endswith(")") or operands[-1].startswith("%zmm")
    if mnemonic not in ON_WORDS | INTO_SECRETS or operands[-1][1:] in SECRET:
        return mnemonic in ON_WORDS | INTO_SECRETS
    if mnemonic in INTO_SECRETS or mnemonic == "popq" or operands[-1][1:] not in PUBLIC:
        return False
    return mnemonic == "leaq" or all(o.startswith("$") or o[1:] in PUBLIC for o in operands)


def check(name: str, lines: Sequence[str], is_entry: bool) -> None:
    """A function that C calls may begin by moving its third argument to a public register."""
    previous, pushed = None, 0
    for index, line in enumerate(lines):
        is_argument = is_entry and index == 0 and re.fullmatch(r"movq\t%rdx, %r[89]", line)
        is_note = re.fullmatch(NOTE, line)
        pushed += line.startswith("pushq") - line.startswith("popq")
        returns_to_data = line == "ret" and pushed != 0
        if returns_to_data or not (is_argument or is_note or _is_safe(line, previous)):
            raise CurveError(f"{name} might leak a secret at: {line}")
        previous = line
