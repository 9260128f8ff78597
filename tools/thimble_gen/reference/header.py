"""Reads a public header. A comment covers the declarations after it, up to a blank line."""

import re
from dataclasses import dataclass, replace


class HeaderError(Exception):
    pass


@dataclass(frozen=True)
class Entry:
    """The title of a section and its rules, or some declarations and their contract."""

    title: str = ""
    comment: str = ""
    declarations: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(_name_of(declaration) for declaration in self.declarations)


@dataclass(frozen=True)
class Header:
    introduction: str
    entries: tuple[Entry, ...]


_COMMENT = r"/\*(?:[^*]|\*(?!/))*\*/"
_TOKEN = re.compile(
    rf"""(?P<comment>{_COMMENT}) | (?P<gap>\n\s*\n) | (?P<directive>\#.*) | (?P<space>\s)
       | (?P<declaration>[^;{{/]+ (?:\{{ (?:{_COMMENT}|[^}}/])* \}} [^;]*)? ;)""",
    re.VERBOSE,
)
_INNERMOST_CONDITIONAL = re.compile(rf"(?m)^(?:{_COMMENT}\n)?#if.*\n(?:(?!#if).*\n)*?#endif.*\n")
_NAMES = (
    r"#define (\w+)",
    r"enum \{\s*(\w+)",
    r"typedef[^{]*?\(\*(\w+)\)",
    r"(?s)typedef.*\b(\w+);",
    r".*?(\w+)\(",
)


def _name_of(declaration: str) -> str:
    for pattern in _NAMES:
        if match := re.match(pattern, declaration):
            return match[1]
    return ""


def _text_of(comment: str) -> str:
    margin = r"(?m)^ \* {0,2}" if comment.startswith("/**") else r"(?m)^ \* ?"
    return re.sub(margin, "", comment.removesuffix("*/").lstrip("/*")).strip()


def _tidy(declaration: str) -> str:
    if "{" in declaration:
        return declaration
    words = [word for word in declaration.split() if word not in ("THIMBLE_API", "THIMBLE_MUST_USE")]
    return " ".join(words).replace("( ", "(")


def _without_conditionals(text: str) -> str:
    """They, and their comments, hold only what compilers need."""
    while (shorter := _INNERMOST_CONDITIONAL.sub("", text)) != text:
        text = shorter
    return text


def _entry_of(comment: str) -> Entry:
    text = _text_of(comment)
    section = re.fullmatch(r"(?s)---- (.*?) ----(.*)", text)
    return Entry(title=section[1], comment=section[2].strip("\n")) if section else Entry(comment=text)


def _entries_of(body: str) -> tuple[Entry, ...]:
    entries: list[Entry] = []
    position, is_open = 0, False
    while position < len(body):
        token = _TOKEN.match(body, position)
        if not token:
            raise HeaderError(f"cannot read: {body[position:].splitlines()[0]}")
        position = token.end()
        if token["gap"]:
            is_open = False
        elif token["comment"]:
            entries.append(_entry_of(token[0]))
            is_open = not entries[-1].title
        elif token["declaration"] or token[0].startswith("#define"):
            if not is_open:
                entries.append(Entry())
            entries[-1] = replace(entries[-1], declarations=(*entries[-1].declarations, _tidy(token[0])))
            is_open = True
    if unknown := [line for entry in entries for line in entry.declarations if not _name_of(line)]:
        raise HeaderError(f"cannot tell what this declares: {unknown[0]}")
    return tuple(entries)


def parse(text: str) -> Header:
    parts = re.fullmatch(
        rf"(?s)(?:{_COMMENT}\n)??({_COMMENT})\n#ifndef (\w+)\n#define \2\n(.*)#endif\n", text
    )
    if not parts:
        raise HeaderError("it must have an opening comment, and then an include guard")
    return Header(_text_of(parts[1]), _entries_of(_without_conditionals(parts[3])))
