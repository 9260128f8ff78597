"""The generated parts of the Go binding: each curve's package, its table of C functions, and its C files."""

from pathlib import Path

import jinja2

from thimble_gen.curve import Curve
from thimble_gen.go import functions, units
from thimble_gen.plain import PlainCurve

FOLDER = "bindings/go"
MODULE = "thimble.invalid/thimble"


def files_of(root: Path, curves: list[Curve | PlainCurve], c_files: dict[Path, str]) -> dict[Path, str]:
    """Nothing, for a tree that is no Go module. c_files are the generated ones, which root may lack yet."""
    if not (root / "go.mod").exists():
        return {}

    def read(path: str) -> str:
        return c_files.get(Path(path)) or (root / path).read_text()

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("thimble_gen"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.globals.update(MODULE=MODULE, BINDING=f"{MODULE}/{FOLDER}")
    files = {}

    def render(path: str, template: str, **values: object) -> None:
        files[Path(FOLDER, path)] = templates.get_template(f"go_{template}.j2").render(**values)

    names = [curve.name for curve in curves]
    declared = functions.declared(read, names)
    signatures = {function.signature: function for function in declared}
    kinds = functions.by_kind(declared)
    render("internal/c/functions.go", "functions", kinds=kinds, signatures=signatures)
    render("internal/c/tables.h", "tables.h", kinds=kinds)
    render("internal/c/core/core.go", "core")
    for curve in curves:
        tables = functions.tables_of(declared, curve.name)
        sizes = functions.constants(read(f"include/thimble/{curve.name}.h"), curve.name)
        render(f"internal/c/{curve.name}/tables.go", "tables", curve=curve, tables=tables)
        render(f"{curve.name}/{curve.name}.go", "curve", curve=curve, sizes=sizes)
    render("test/curves_test.go", "curves_test", curves=curves)
    for package, members in units.by_package(read, names).items():
        for unit in members:
            render(f"internal/c/{package}/{unit.name}", "unit", unit=unit)
    return files
