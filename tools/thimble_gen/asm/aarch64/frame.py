"""The calling convention, AAPCS64. A kernel is a leaf that leaves x18, x29 and x30 alone."""

from collections.abc import Sequence

from thimble_gen.asm.aarch64.program import Program
from thimble_gen.asm.aarch64.registers import PAIR_REACH, Allocation, transfer

CALLER_SAVED = [f"x{i}" for i in range(18)]
CALLEE_SAVED = [f"x{i}" for i in range(19, 29)]


def function(program: Program, arguments: Sequence[str], twin: str) -> list[str]:
    """Saving registers costs instructions and so does spilling, so try each trade and keep the shortest."""
    code = program.schedule()
    candidates = (
        _framed(Allocation(code, program.inputs, arguments, CALLER_SAVED + CALLEE_SAVED[:saved], saved))
        for saved in range(0, len(CALLEE_SAVED) + 1, 2)
    )
    body = min(candidates, key=lambda lines: sum(not line.startswith(".cfi") for line in lines))
    return [
        "adrp x16, PAGE(thimble_backend_flags)",
        "ldrb w16, [x16, PAGE_OFFSET(thimble_backend_flags)]",
        "tbz w16, #0, 1f",  # reaches only 32 KiB, and the twin may be further
        *body,
        "ret",
        f"1: b {twin}",
    ]


def _framed(allocation: Allocation) -> list[str]:
    """Saved registers lie at the bottom of the frame, below the spills."""
    size = 8 * allocation.stack_words
    if not size:
        return allocation.lines
    saved = [register for register in CALLEE_SAVED if register in allocation.used]
    pairs = [(saved[i : i + 2], 8 * i) for i in range(0, len(saved), 2)]

    push, pop = f"sub sp, sp, #{size}", f"add sp, sp, #{size}"
    if len(saved) >= 2 and size <= PAIR_REACH:
        first = ", ".join(pairs.pop(0)[0])
        push, pop = f"stp {first}, [sp, #-{size}]!", f"ldp {first}, [sp], #{size}"
    return [
        push,
        f".cfi_def_cfa_offset {size}",
        *(line for pair, offset in pairs for line in transfer("st", pair, "sp", offset)),
        *(f".cfi_offset {register}, {8 * i - size}" for i, register in enumerate(saved)),
        *allocation.lines,
        *(line for pair, offset in pairs for line in transfer("ld", pair, "sp", offset)),
        pop,
        ".cfi_def_cfa_offset 0",
        *(f".cfi_restore {register}" for register in saved),
    ]
