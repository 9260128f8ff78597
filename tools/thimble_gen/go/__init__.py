"""The generated parts of the Go binding: each curve's package, its table of C functions, and its C files."""

from thimble_gen.emitter import Emitter
from thimble_gen.go import functions, units
from thimble_gen.library import Library

FOLDER = "bindings/go"
FOLDERS = (FOLDER,)
MODULE = "thimble.invalid/thimble"


def emit(out: Emitter, library: Library) -> None:
    def fill(path: str, template: str, **values: object) -> None:
        out.fill(f"{FOLDER}/{path}", f"go_{template}", MODULE=MODULE, BINDING=f"{MODULE}/{FOLDER}", **values)

    declared = functions.declared(library)
    signatures = {function.signature: function for function in declared}
    kinds = functions.by_kind(declared)
    fill("internal/c/functions.go", "functions", kinds=kinds, signatures=signatures)
    fill("internal/c/tables.h", "tables.h", kinds=kinds)
    fill("internal/c/core/core.go", "core")
    for curve in library.curves:
        tables = functions.tables_of(declared, curve.name)
        sizes = functions.constants(library.headers[curve.name], curve.name)
        fill(f"internal/c/{curve.name}/tables.go", "tables", curve=curve, tables=tables)
        fill(f"{curve.name}/{curve.name}.go", "curve", curve=curve, sizes=sizes)
    fill("test/curves_test.go", "curves_test", curves=library.curves)
    for package, members in units.by_package(library.read, library.curve_names).items():
        for unit in members:
            fill(f"internal/c/{package}/{unit.name}", "unit", unit=unit)
