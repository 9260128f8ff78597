"""An entry as Markdown."""

import re
import textwrap
from itertools import groupby

from thimble_gen.reference.header import Entry
from thimble_gen.reference.merge import Merged, changed_numbers

WIDTH = 100


def _prose(text: str) -> str:
    parts = re.split(r"(<thimble/\w+\.h>|\*out\b|\b(?:\w+->)?\w*_\w+|\b\w+->\w+)", text)
    parts[::2] = (re.sub(r"(?m)[\\*_`<\[|]|^[-+>#]", r"\\\g<0>", part) for part in parts[::2])
    parts[1::2] = (f"`{part}`" for part in parts[1::2])
    return re.sub(r"(?m)^(\d+)([.)] )", r"\1\\\2", "".join(parts))


def comment(text: str) -> list[str]:
    """Lines that are indented or in columns stay as they are."""
    blocks = []
    for paragraph in filter(None, text.split("\n\n")):
        for is_aligned, lines in groupby(paragraph.splitlines(), lambda line: line[0] == " " or "  " in line):
            run = "\n".join(lines)
            blocks.append(f"```text\n{textwrap.dedent(run)}\n```" if is_aligned else _prose(run))
    return blocks


def _wrapped(declaration: str) -> str:
    if "{" in declaration or len(declaration) <= WIDTH:
        return declaration
    name, _, parameters = declaration.partition("(")
    unbroken = re.sub(r"(?<!,) ", "\0", parameters)
    lines = textwrap.wrap(
        unbroken, WIDTH, initial_indent="    ", subsequent_indent="    ", break_long_words=False
    )
    return "\n".join([f"{name}(", *lines]).replace("\0", " ")


def _code(entry: Entry) -> list[str]:
    return ["\n".join(["```c", *map(_wrapped, entry.declarations), "```"])] if entry.declarations else []


def table(rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])


def folded(summary: str, blocks: list[str]) -> list[str]:
    return [f"<details><summary>{summary}</summary>", *blocks, "</details>"]


def _constants(merged: Merged) -> list[str]:
    """A table, if the wordings differ only in the values of constants."""
    pattern = re.compile(r"THIMBLE_CURVE_(\w+) = (\d+)")
    values = {entry: dict(pattern.findall("".join(entry.declarations))) for entry in merged.wordings}
    names = list(values[merged.shown])
    if not names or any(
        entry.comment != merged.shown.comment or list(values[entry]) != names for entry in values
    ):
        return []
    rows = [[", ".join(curves), *values[entry].values()] for entry, curves in merged.wordings.items()]
    return [table([["curves", *(f"`_{name}`" for name in names)], *rows])]


def _other_wordings(merged: Merged) -> list[str]:
    shown, blocks = merged.shown, []
    for entry, curves in list(merged.wordings.items())[1:]:
        label = f"**{', '.join(curves)}**"
        if changes := changed_numbers(shown, entry):
            blocks.append(
                f"{label}: {', '.join(f'{new} in place of {old}' for old, new in changes.items())}."
            )
        else:
            blocks.append(f"{label}:")
            blocks += _code(entry) if entry.declarations != shown.declarations else []
            blocks += comment(entry.comment) if entry.comment != shown.comment else []
    return blocks


def _heading(entry: Entry) -> list[str]:
    if entry.title:
        return [f"## {entry.title}"]
    names = [
        f"`{name.removeprefix('thimble_CURVE')}`" for name in entry.names if not name.startswith("THIMBLE_")
    ]
    return [f"### {', '.join(names) or 'Constants'}"] if entry.names else []


def blocks_of(merged: Merged, all_curves: list[str]) -> list[str]:
    entry = merged.shown
    blocks = [*_heading(entry), *_code(entry), *comment(entry.comment)]
    if lacking := sorted(set(all_curves) - set(merged.curves)):
        is_rare = len(merged.curves) <= len(lacking)
        blocks.append(
            f"**{'Only' if is_rare else 'Not'} on** {', '.join(merged.curves if is_rare else lacking)}."
        )
    if len(merged.wordings) > 1:
        summary = f"That is on {', '.join(merged.wordings[entry])}. Other curves differ."
        blocks += folded(summary, _constants(merged) or _other_wordings(merged))
    return blocks
