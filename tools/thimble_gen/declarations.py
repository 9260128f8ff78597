"""Reads a public header, for the bindings and the reference. It needs only the standard library.

It knows just the C that those headers are written in. Anything else is an error, so nothing is left out.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


class HeaderError(Exception):
    """A header that cannot be read or bound; the message says why."""


@dataclass(frozen=True)
class Pointer:
    to: "Type"
    is_const: bool = False  # what it points to
    length: str = ""  # of a parameter that is written as an array


@dataclass(frozen=True)
class Array:
    of: "Type"
    length: str


@dataclass(frozen=True)
class Signature:
    """As a type, a pointer to such a function."""

    result: "Type"
    parameters: dict[str, "Type"]


Type = str | Pointer | Array | Signature


@dataclass(frozen=True)
class Function:
    name: str
    signature: Signature
    is_exported: bool = False
    must_use: bool = False


@dataclass(frozen=True)
class Typedef:
    name: str
    type: Type


@dataclass(frozen=True)
class Struct:
    name: str
    members: dict[str, Type] | None  # None if it is opaque


@dataclass(frozen=True)
class Enum:
    values: dict[str, str]
    type: str = ""  # C leaves constants untyped, but those just after a typedef of int32_t belong to it

    @property
    def name(self) -> str:
        return next(iter(self.values))


@dataclass(frozen=True)
class Macro:
    name: str
    value: str


Declaration = Function | Typedef | Struct | Enum | Macro


@dataclass(frozen=True)
class Piece:
    """A declaration, a comment or a blank line, as it is written."""

    text: str
    declaration: Declaration | None = None


@dataclass(frozen=True)
class Header:
    opening_comment: str
    pieces: tuple[Piece, ...]

    @property
    def declarations(self) -> list[Declaration]:
        return [piece.declaration for piece in self.pieces if piece.declaration]

    @property
    def exports(self) -> dict[str, Function]:
        return {d.name: d for d in self.declarations if isinstance(d, Function) and d.is_exported}

    @property
    def enumerations(self) -> set[str]:
        return {d.type for d in self.declarations if isinstance(d, Enum) and d.type}

    @property
    def constants(self) -> dict[str, str]:
        enums = (d for d in self.declarations if isinstance(d, Enum))
        return {name: value for enum in enums for name, value in enum.values.items()}

    @property
    def macros(self) -> dict[str, str]:
        return {d.name: d.value for d in self.declarations if isinstance(d, Macro)}


_NAME = r"(?!(?:const|char|short|int|long|double|struct|union|enum|typedef|extern|static)\b)[A-Za-z_]\w*"
_BASE = rf"(?:const )?(?:char|int|{_NAME})\b"
_STARS = r"(?: ?\*(?:const\b)?)* ?"
_COMMENT = r"/\*(?:[^*]|\*(?!/))*\*/"
_FRAME = re.compile(rf"(?s)(?:{_COMMENT}\n)??({_COMMENT})\n#ifndef (\w+)\n#define \2\n(.*)#endif\n")
_INNERMOST_CONDITIONAL = re.compile(rf"(?m)^(?:{_COMMENT}\n)?#if.*\n((?:(?!#if).*\n)*?)#endif.*\n")
_FOR_COMPILERS = re.compile(rf'(?m){_COMMENT}|^#.*|^extern "C" \{{$|^\}}$')
_TOKEN = re.compile(
    rf"""(?P<prose>{_COMMENT} | \n\s*\n) | \s | \#include.*
       | (?P<declaration>\#define.* | [^;{{/\#]+ (?:\{{ (?:{_COMMENT}|[^}}/])* \}} [^;]*)? ;)""",
    re.VERBOSE,
)


def _match(pattern: str, text: str) -> re.Match[str]:
    if match := re.fullmatch(pattern, text.strip()):
        return match
    raise HeaderError(f"cannot read `{text.strip()}`")


def _type(text: str) -> Type:
    """Each star points to what stands on its left: const T *const * is a pointer to a const pointer."""
    pointee, star, _ = text.rpartition("*")
    if star:
        return Pointer(_type(pointee), _is_const(pointee))
    return text.split()[-1]


def _is_const(text: str) -> bool:
    return "const" in text.rpartition("*")[2].split()


def _parameter(text: str) -> tuple[str, Type]:
    written, name, length = _match(rf"({_BASE}{_STARS})({_NAME})(?:\[(\w+)\])?", text).groups()
    return name, Pointer(_type(written), _is_const(written), length) if length else _type(written)


def _signature(result: str, parameters: str) -> Signature:
    listed = [] if parameters.strip() == "void" else parameters.split(",")
    return Signature(_type(result), dict(map(_parameter, listed)))


def _variables(text: str) -> Iterator[tuple[str, Type]]:
    """What one member or typedef declares: T (*f)(...), or a list such as T a, *b, c[2][3]."""
    if match := re.fullmatch(rf"({_BASE}{_STARS})\(\*({_NAME})\)\((.*)\)", text.strip()):
        yield match[2], _signature(match[1], match[3])
        return
    base, declarators = _match(rf"({_BASE})(.+)", text).groups()
    for declarator in declarators.split(","):
        stars, name, lengths = _match(rf"({_STARS})({_NAME})((?:\[\w+\])*)", declarator).groups()
        type = _type(base + stars)
        for length in reversed(re.findall(r"\w+", lengths)):
            type = Array(type, length)
        yield name, type


def _enum(body: str, before: Declaration | None) -> Enum:
    items = (_match(rf"({_NAME}) = ([^=]+)", item) for item in body.strip().removesuffix(",").split(","))
    type = before.name if isinstance(before, Typedef) and before.type == "int32_t" else ""
    return Enum({item[1]: item[2] for item in items}, type)


def _declaration(written: str, before: Declaration | None) -> Declaration:
    text = " ".join(re.sub(_COMMENT, " ", written).split())
    if match := re.fullmatch(r"#define (\w+)(?: (.*[^\\]))?", text):
        return Macro(match[1], match[2] or "")
    if match := re.fullmatch(r"enum \{(.*)\};", text):
        return _enum(match[1], before)
    if match := re.fullmatch(r"typedef struct \w+ \{(.*); \} (\w+);", text):
        return Struct(match[2], dict(member for part in match[1].split(";") for member in _variables(part)))
    if match := re.fullmatch(r"typedef struct \w+ (\w+);", text):
        return Struct(match[1], None)
    if match := re.fullmatch(r"typedef (.*);", text):
        first, *others = _variables(match[1])
        if others:
            raise HeaderError("a typedef must have one name")
        return Typedef(*first)
    match = _match(rf"(THIMBLE_API )?(THIMBLE_MUST_USE )?({_BASE}{_STARS})({_NAME})\((.*)\);", text)
    return Function(match[4], _signature(match[3], match[5]), bool(match[1]), bool(match[2]))


def _without_conditionals(text: str) -> str:
    """They, and their comments, may hold only what compilers need."""
    while match := _INNERMOST_CONDITIONAL.search(text):
        if rest := _FOR_COMPILERS.sub("", match[1]).strip():
            raise HeaderError(f"cannot read `{rest.splitlines()[0]}` under a condition")
        text = text[: match.start()] + text[match.end() :]
    return text


def _pieces(body: str) -> Iterator[Piece]:
    position, last = 0, None
    while position < len(body):
        token = _TOKEN.match(body, position)
        if not token:
            raise HeaderError(f"cannot read `{body[position:].splitlines()[0]}`")
        position = token.end()
        if token["prose"]:
            yield Piece(token[0])
        elif token["declaration"]:
            try:
                last = _declaration(token[0], last)
            except HeaderError as error:
                raise HeaderError(f"{error}, at:\n{token[0]}") from None
            yield Piece(token[0], last)


def parse(text: str, path: Path) -> Header:
    """The path is only for the message of an error."""
    try:
        frame = _FRAME.fullmatch(text)
        if not frame:
            raise HeaderError("it must have an opening comment, and then an include guard")
        return Header(frame[1], tuple(_pieces(_without_conditionals(frame[3]))))
    except HeaderError as error:
        raise HeaderError(f"{path}: {error}") from None
