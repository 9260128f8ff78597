"""Gathers the kernels of one shape into an assembly file. src/asm/asm.h owns the object format's spelling."""

import re

from thimble_gen.asm import ifma, leaks, residue_choices, residue_kernels, residue_routines
from thimble_gen.asm.aarch64.steps import AArch64
from thimble_gen.asm.armv7em import kernels as armv7em
from thimble_gen.asm.kernels import kernels_of
from thimble_gen.asm.machine import Machine, Ref
from thimble_gen.asm.shape import Shape
from thimble_gen.asm.x86_64 import X86
from thimble_gen.residues.engine import Engine

MACHINES: dict[str, type[Machine]] = {"x86_64": X86, "aarch64": AArch64}
ARCHITECTURES = (*MACHINES, "armv7em")


INCLUDE = '#include "asm/asm.h"\n'


def _function(kind: str, symbol: str, body: list[str]) -> str:
    return "\n".join([f"{kind}_BEGIN({symbol})", *(f"\t{line}" for line in body), f"KERNEL_END({symbol})\n"])


def _file(kernels: dict[str, list[str]], prefix: str) -> str:
    return INCLUDE + "".join(
        f"\n/* {signature} */\n" + _function("KERNEL", prefix + signature.partition("(")[0], body)
        for signature, body in kernels.items()
    )


def assembly(architecture: str, shape: Shape) -> str:
    prefix, kernels = f"thimble_{shape.name}_", {}
    if architecture == "armv7em":
        return _file(armv7em.functions(shape, prefix), prefix)
    for kernel in kernels_of(shape):
        machine = MACHINES[architecture](shape, kernel.arguments)
        kernel.body(machine, *map(Ref, kernel.arguments))
        signature = f"{kernel.name}({', '.join(machine.arguments)})"
        kernels[signature] = machine.finish(f"SYMBOL({prefix}{kernel.name}_portable)")
    return _file(kernels, prefix)


def ifma_assembly(limbs: int) -> str:
    return _file(ifma.kernels(limbs), f"thimble_mont52x{limbs}_")


def residue_choices_assembly() -> str:
    kernels = residue_choices.kernels()
    for signature, body in kernels.items():
        leaks.check(signature, body, is_entry=True)
    return _file(kernels, "thimble_residues_")


def residue_routines_assembly(engine: Engine) -> str:
    routines = residue_routines.routines(engine.bases)
    for name, body in routines.items():
        leaks.check(name, body, is_entry=False)
    return _file(routines, f"thimble_{engine.shape}_")


def residue_kernels_assembly(engine: Engine, prefix: str) -> str:
    text = f"{INCLUDE}\nHIDDEN({prefix}table)\n"
    for name, plan in engine.plans.items():
        symbol = prefix + name
        kernel = residue_kernels.Kernel(
            engine.bases, plan, symbol, f"thimble_{engine.shape}", f"{prefix}table"
        )
        leaks.check(symbol, kernel.lines, is_entry=True)
        products = sum(len(reduction.products) for reduction in plan.reductions)
        text += f"\n/* {name}: {products} products, {len(plan.reductions)} reductions */\n"
        text += _function("KERNEL", symbol, kernel.lines)
        for part, body in kernel.parts.items():
            leaks.check(part, body, is_entry=False)
            text += "\n" + _function("PART", part, body)
    return re.sub(r"(?<=\t)thimble_\w+", r"SYMBOL(\g<0>)", text)  # the operands that name a symbol
