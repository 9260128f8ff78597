"""The generated parts of the Python binding: a module for each curve, and the signature of each function."""

import re
from collections.abc import Iterable
from typing import NamedTuple

# The letters are explained in bindings/python/native/function.c.
NUMBERS = {"bool": "?", "int32_t": "i", "uint32_t": "u", "uint64_t": "q", "size_t": "z"}
RESULTS = {
    "void": "v",
    "thimble_status": "s",
    "const char *": "c",
    "bool": "?",
    "int32_t": "i",
    "size_t": "z",
}
C_TYPES = {letter: c_type for c_type, letter in (RESULTS | NUMBERS).items()}
PROTOTYPE = re.compile(
    r"^THIMBLE_API\s+(?:THIMBLE_MUST_USE\s+)?([\w\s*]+?)\s*\bthimble_(\w+)\(([^)]*)\);", re.M
)


class Signature(NamedTuple):
    result: str
    parameters: str

    @property
    def words(self) -> str:
        """A letter for each of C's parameters, with p for any pointer."""
        return re.sub("[rwtox]", "p", re.sub("[RW]", "pz", self.parameters))

    @property
    def caller(self) -> str:
        return f"call_{self.result}_{self.words}".replace("?", "b")


def _letter(parameter: str, enumerations: set[str]) -> str:
    if "thimble_exec" in parameter:
        return "x"
    if "*const *" in parameter:
        return "t"
    if "**" in parameter:
        return "o"
    if "*" in parameter or "[" in parameter:
        return "r" if parameter.startswith("const") else "w"
    c_type = parameter.split()[0]
    return "i" if c_type in enumerations else NUMBERS["uint32_t" if c_type == "unsigned" else c_type]


def _letters(parameters: list[str], enumerations: set[str]) -> str:
    letters = ""
    for before, parameter in zip(["", *parameters], parameters, strict=False):
        if re.fullmatch(r"size_t (\w+_)?len", parameter) and re.search(r"(uint8_t|void|char) \*\w", before):
            letters = letters[:-1] + letters[-1].upper()
        elif parameter != "void":
            letters += _letter(parameter, enumerations)
    return letters


def signatures(headers: Iterable[str], curves: Iterable[str]) -> dict[str, Signature]:
    """By name, in order, where a name leaves out thimble_ and the curve."""
    text = "\n".join(headers)
    enumerations = set(re.findall(r"typedef int32_t (\w+);", text))
    curve = re.compile(f"^({'|'.join(sorted(curves, key=len, reverse=True))})_")
    found: dict[str, Signature] = {}
    for result, name, listed in PROTOTYPE.findall(text):
        parameters = [" ".join(parameter.split()) for parameter in listed.split(",")]
        signature = Signature(RESULTS[result], _letters(parameters, enumerations))
        if found.setdefault(curve.sub("", name), signature) != signature:
            raise ValueError(f"thimble_{name} differs from its namesake on another curve")
    return dict(sorted(found.items()))
