"""Gathers the kernels of one shape into an assembly file. src/asm/asm.h owns the object format's spelling."""

from thimble_gen.asm.aarch64.steps import AArch64
from thimble_gen.asm.kernels import kernels_of
from thimble_gen.asm.machine import Machine, Ref
from thimble_gen.asm.shape import Shape
from thimble_gen.asm.x86_64 import X86

ARCHITECTURES: dict[str, type[Machine]] = {"x86_64": X86, "aarch64": AArch64}


def assembly(architecture: str, shape: Shape) -> str:
    lines = ['#include "asm/asm.h"']
    for kernel in kernels_of(shape):
        machine = ARCHITECTURES[architecture](shape, kernel.arguments)
        kernel.body(machine, *map(Ref, kernel.arguments))
        symbol = f"thimble_{shape.name}_{kernel.name}"
        lines += ["", f"/* {kernel.name}({', '.join(machine.arguments)}) */", f"KERNEL_BEGIN({symbol})"]
        lines += [f"\t{line}" for line in machine.finish(f"SYMBOL({symbol}_portable)")]
        lines.append(f"KERNEL_END({symbol})")
    return "\n".join(lines) + "\n"
