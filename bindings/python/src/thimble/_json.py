"""Untrusted JSON, with a bound on everything and one meaning for each document."""

import json
import re
from itertools import accumulate
from typing import NoReturn, TypeAlias

from thimble._errors import EncodingError, LengthError

Document: TypeAlias = str | bytes | bytearray

MOST_BYTES = 64 << 20
_MOST_DEPTH = 32
_MOST_DIGITS = 200
_NO_BRACKET = re.compile(r'(?:"(?:[^"\\]|\\.)*+"?|[^][{}"])++', re.DOTALL)
_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


def describe(value: object) -> str:
    """For a message: short, and with nothing that a terminal would obey."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value[:100] if isinstance(value, str) else value)
    return text if len(text) <= 40 else f"{text[:37]}..."


def _integer(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise EncodingError(f"a number has more than {_MOST_DIGITS} digits")
    return int(digits)


def _constant(name: str) -> NoReturn:
    raise EncodingError(f"it is not JSON: it holds {name}")


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Readers differ on which of two members of one name counts."""
    members: dict[str, object] = {}
    for name, value in pairs:
        if name in members:
            raise EncodingError(f"{describe(name)} appears twice")
        members[name] = value
    return members


def parse(data: Document) -> object:
    if len(data) > MOST_BYTES:
        raise LengthError(f"it is longer than {MOST_BYTES >> 20} MiB")
    try:
        text = (
            data.removeprefix("\ufeff") if isinstance(data, str) else data.decode(json.detect_encoding(data))
        )
    except UnicodeDecodeError:
        raise EncodingError("it is not JSON: it is not text in UTF-8 or UTF-16") from None
    text = text.rstrip("\0")  # with which some versions of rapidsnark pad their files
    if not text.strip():
        raise EncodingError("it is empty")
    if any(depth > _MOST_DEPTH for depth in accumulate(map(_STEP.__getitem__, _NO_BRACKET.sub("", text)))):
        raise EncodingError(f"it is nested more than {_MOST_DEPTH} deep")
    try:
        return json.loads(text, parse_int=_integer, parse_constant=_constant, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise EncodingError(
            f"it is not JSON: {error.msg}: line {error.lineno}, column {error.colno}"
        ) from None
