"""How values and declarations are spelt in C."""

import re
import textwrap
from collections.abc import Iterable, Sequence

from thimble_gen.families import Polynomial
from thimble_gen.fields import Element, PrimeField, coefficients

COLUMNS = 110
RETURN_TYPES = {"status": "THIMBLE_MUST_USE thimble_status"}


def braces(items: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, items)) + "}"


def words(value: int, count: int) -> str:
    """Least significant first, and in two's complement if negative."""
    return braces(f"0x{value >> 64 * i & (1 << 64) - 1:016x}" for i in range(count))


def lanes(values: Iterable[int]) -> str:
    return braces(map(hex, values))


def element(value: Element, field: PrimeField) -> str:
    """An integer or an element of the field or its extension, in the stored form."""
    if isinstance(value, int):
        return braces([words(field.stored(value), field.limbs)])
    parts = [element(c, field) for c in coefficients(value)]
    while len(parts) > 1:
        parts = [braces([braces(parts[i : i + 2])]) for i in range(0, len(parts), 2)]
    return parts[0]


def rows(polynomial: Polynomial) -> str:
    return braces(braces([f"CHAIN_{name.upper()}", braces(row)]) for name, row in polynomial)


def elements(values: Sequence[Element], field: PrimeField) -> str:
    return braces(element(value, field) for value in values)


def _declaration(kind: str, signature: str) -> str:
    """On one line if that fits, and otherwise with the parameters on lines of their own."""
    head, parameters = f"THIMBLE_API {RETURN_TYPES.get(kind, kind)} {signature}".split("(", 1)
    if len(head) + len(parameters) < COLUMNS:
        return f"{head}({parameters}"
    unbreakable = " ".join(p.replace(" ", "\0") for p in parameters.replace(", ", ",\n").split("\n"))
    lines = textwrap.wrap(unbreakable, COLUMNS, initial_indent="    ", subsequent_indent="    ")
    return "\n".join([f"{head}(", *lines]).replace("\0", " ")


def _lay_out_line(line: str) -> str:
    if match := re.fullmatch(r"@(\w+) (.*)", line):
        return _declaration(*match.groups())
    if len(line) > COLUMNS and line.endswith(("};", "},")):
        return textwrap.fill(line, COLUMNS, subsequent_indent=" " * (len(line) - len(line.lstrip()) + 4))
    return line


def lay_out(text: str) -> str:
    """Expand the `@type name(...)` lines into public declarations, and wrap long initialisers."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(_lay_out_line, text.split("\n"))))
