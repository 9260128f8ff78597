"""Gathers the kernels of one shape into an assembly file. src/asm/asm.h owns the object format's spelling."""

from thimble_gen.asm import ifma
from thimble_gen.asm.aarch64.steps import AArch64
from thimble_gen.asm.kernels import kernels_of
from thimble_gen.asm.machine import Machine, Ref
from thimble_gen.asm.shape import Shape
from thimble_gen.asm.x86_64 import X86

ARCHITECTURES: dict[str, type[Machine]] = {"x86_64": X86, "aarch64": AArch64}


def _file(kernels: dict[str, list[str]], prefix: str) -> str:
    lines = ['#include "asm/asm.h"']
    for signature, body in kernels.items():
        symbol = prefix + signature.partition("(")[0]
        lines += ["", f"/* {signature} */", f"KERNEL_BEGIN({symbol})"]
        lines += [*(f"\t{line}" for line in body), f"KERNEL_END({symbol})"]
    return "\n".join(lines) + "\n"


def assembly(architecture: str, shape: Shape) -> str:
    prefix, kernels = f"thimble_{shape.name}_", {}
    for kernel in kernels_of(shape):
        machine = ARCHITECTURES[architecture](shape, kernel.arguments)
        kernel.body(machine, *map(Ref, kernel.arguments))
        signature = f"{kernel.name}({', '.join(machine.arguments)})"
        kernels[signature] = machine.finish(f"SYMBOL({prefix}{kernel.name}_portable)")
    return _file(kernels, prefix)


def ifma_assembly(limbs: int) -> str:
    return _file(ifma.kernels(limbs), f"thimble_mont52x{limbs}_")
