"""Which files the curves give, and their text."""

from pathlib import Path

from thimble_gen import go, python_binding, rust
from thimble_gen.asm import source
from thimble_gen.curve import Curve
from thimble_gen.edwards import EdwardsGroup
from thimble_gen.edwards_gadgets import EdwardsGadgets
from thimble_gen.emitter import Emitter
from thimble_gen.inner import inner_curves
from thimble_gen.library import Library
from thimble_gen.plain import PlainCurve
from thimble_gen.residues.engine import LINE_SLACK
from thimble_gen.residues.twin import program_of

# For each language, what emits its binding and the folders that it writes in. A tree without them gets none.
BINDINGS = {binding.emit: binding.FOLDERS for binding in (go, python_binding, rust)}
C_FOLDERS = ("include/thimble", "src/asm", "src/curves", "src/fp/shapes")
FOLDERS = (*C_FOLDERS, *(folder for folders in BINDINGS.values() for folder in folders))


def _emit_curve(out: Emitter, curve: Curve | PlainCurve) -> None:
    folder = f"src/curves/{curve.name}"
    out.render(f"include/thimble/{curve.name}.h", "public_curve.h", curve=curve)
    out.render(f"{folder}/curve.h", "curve.h", curve=curve)
    out.render(f"{folder}/hints.c", "hints.c", curve=curve)
    out.render(f"{folder}/fr_any.c", "fr_any.c", curve=curve)
    for field in curve.fields:
        for suffix in ("h", "c"):
            out.render(f"{folder}/{field.name}.{suffix}", f"field.{suffix}", curve=curve, f=field)
        out.render(f"{folder}/{field.name}_lanes.h", "lanes.h", f=field)
        out.render(f"{folder}/{field.name}_lanes.c", "field_lanes.c", curve=curve, f=field)
    if curve.fr.has_fft:
        out.render(f"{folder}/fr_vector.c", "field_vector.c", curve=curve, f=curve.fr)
    for group in curve.groups:
        units = ["hash", "lanes", "msm", "seeded", *(["edwards"] if group.edwards else [])]
        for suffix in (".h", ".c", *(f"_{unit}.c" for unit in units)):
            out.render(f"{folder}/{group.name}{suffix}", f"group{suffix}", curve=curve, g=group)
        if isinstance(group, EdwardsGroup):
            out.render(f"{folder}/gadgets.c", "edwards_gadgets.c", curve=curve, gadgets=EdwardsGadgets(group))


def _emit_pairing(out: Emitter, curve: Curve) -> None:
    folder = f"src/curves/{curve.name}"
    extensions = [
        f"fp{degree}.{suffix}" for degree in (2, 4) if degree <= curve.tower.degree for suffix in "hc"
    ]
    for name in (*extensions, "pairing.h", "pairing.c", "pairing_residues.c", "kzg.c", "groth16.c"):
        out.render(f"{folder}/{name}", name, curve=curve)
    for group in curve.groups:
        out.render(f"{folder}/{group.name}_residues.c", "group_residues.c", curve=curve, g=group)


def _emit_residues(out: Emitter, curve: Curve) -> None:
    folder, engine = f"src/curves/{curve.name}", curve.residues
    programs = {name: program_of(plan) for name, plan in engine.plans.items()}
    # The twin keeps every value that the assembly does, and more.
    stack = 128 * engine.bases.vectors * max(program.scratch for program in programs.values())
    out.render(f"{folder}/residues.h", "residues.h", curve=curve, stack=stack, LINE_SLACK=LINE_SLACK)
    out.render(f"{folder}/residues.c", "residues.c", curve=curve)
    out.render(f"{folder}/residues_twin.c", "residues_twin.c", curve=curve, programs=programs)
    kernels = source.residue_kernels_assembly(engine, f"thimble_{curve.name}_residues_")
    out.write(f"src/asm/x86_64/residues/{curve.name}.S", kernels)
    out.write(f"src/asm/x86_64/{engine.shape}.S", source.residue_routines_assembly(engine))


def _emit_bindings(out: Emitter, curves: list[Curve | PlainCurve], root: Path) -> None:
    wanted = [emit for emit, folders in BINDINGS.items() if any((root / name).is_dir() for name in folders)]
    if wanted:
        library = Library(root, curves, out.files)
        for emit in wanted:
            emit(out, library)


def files_of(curves: list[Curve | PlainCurve], root: Path) -> dict[Path, str]:
    out = Emitter()
    for curve in curves:
        _emit_curve(out, curve)
    pairing_curves = [curve for curve in curves if isinstance(curve, Curve)]
    for curve in pairing_curves:
        _emit_pairing(out, curve)
        _emit_residues(out, curve)
    out.write("src/asm/x86_64/residue_choices.S", source.residue_choices_assembly())
    for shape in sorted({field.shape for curve in curves for field in curve.fields}):
        for suffix in ("h", "c"):
            out.render(f"src/fp/shapes/{shape.name}.{suffix}", f"shape.{suffix}", shape=shape)
        for architecture in source.ARCHITECTURES:
            out.write(f"src/asm/{architecture}/{shape.name}.S", source.assembly(architecture, shape))
    for lanes in (field.lanes for curve in curves for field in curve.fields):
        for suffix in ("h", "c"):
            out.render(f"src/fp/shapes/{lanes.name}.{suffix}", f"shape52.{suffix}", lanes=lanes)
        out.write(f"src/asm/x86_64/{lanes.name}.S", source.ifma_assembly(lanes.limbs))
    for protocol in ("kzg", "groth16"):
        out.render(f"include/thimble/{protocol}.h", f"public_{protocol}.h", curves=pairing_curves)
    out.render("src/curves/table.h", "table.h", curves=curves)
    inners = inner_curves(pairing_curves)
    for inner in inners:
        out.render(f"src/curves/{inner.name}/gadgets.c", "inner_gadgets.c", inner=inner)
    out.render("src/curves/lists.h", "lists.h", curves=curves, inners=inners)
    sources = sorted(path for path in out.files if path.suffix == ".c")
    out.render("src/curves/curves.cmake", "curves.cmake", curves=curves, sources=sources)
    _emit_bindings(out, curves, root)
    return out.files
