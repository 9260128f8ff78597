"""A public header as entries. A comment covers the declarations after it, up to a blank line."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from thimble_gen import declarations


@dataclass(frozen=True)
class Entry:
    """The title of a section and its rules, or some declarations and their contract."""

    title: str = ""
    comment: str = ""
    declarations: tuple[str, ...] = ()
    names: tuple[str, ...] = ()  # one for each declaration


@dataclass(frozen=True)
class Header:
    introduction: str
    entries: tuple[Entry, ...]


def _text_of(comment: str) -> str:
    margin = r"(?m)^ \* {0,2}" if comment.startswith("/**") else r"(?m)^ \* ?"
    return re.sub(margin, "", comment.removesuffix("*/").lstrip("/*")).strip()


def _tidy(declaration: str) -> str:
    if "{" in declaration:
        return declaration
    words = [word for word in declaration.split() if word not in ("THIMBLE_API", "THIMBLE_MUST_USE")]
    return " ".join(words).replace("( ", "(")


def _entry_of(comment: str) -> Entry:
    text = _text_of(comment)
    section = re.fullmatch(r"(?s)---- (.*?) ----(.*)", text)
    return Entry(title=section[1], comment=section[2].strip("\n")) if section else Entry(comment=text)


def _entries_of(pieces: tuple[declarations.Piece, ...]) -> tuple[Entry, ...]:
    entries: list[Entry] = []
    is_open = False
    for piece in pieces:
        if piece.declaration:
            entry = entries.pop() if is_open else Entry()
            texts, names = (*entry.declarations, _tidy(piece.text)), (*entry.names, piece.declaration.name)
            entries.append(replace(entry, declarations=texts, names=names))
            is_open = True
        elif piece.text.isspace():
            is_open = False
        else:
            entries.append(_entry_of(piece.text))
            is_open = not entries[-1].title
    return tuple(entries)


def parse(text: str, path: Path) -> Header:
    header = declarations.parse(text, path)
    return Header(_text_of(header.opening_comment), _entries_of(header.pieces))
