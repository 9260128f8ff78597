"""The generated parts of the Python binding: a module for each curve, and the signature of each function."""

import re
from typing import NamedTuple

from thimble_gen.curve import Curve
from thimble_gen.declarations import Function, HeaderError, Pointer, Type
from thimble_gen.emitter import Emitter
from thimble_gen.library import Library

FOLDER = "bindings/python"
FOLDERS = (FOLDER,)

# The letters are explained in bindings/python/native/function.c.
NUMBERS = {"bool": "?", "int32_t": "i", "uint32_t": "u", "uint64_t": "q", "size_t": "z"}
RESULTS = {"void": "v", "thimble_status": "s", "bool": "?", "int32_t": "i", "uint64_t": "q", "size_t": "z"}
ALIASES = {"unsigned": "uint32_t", "thimble_wire": "uint64_t"}
C_TYPES = {letter: c_type for c_type, letter in (RESULTS | NUMBERS).items()} | {"c": "const char *"}


class Signature(NamedTuple):
    result: str
    parameters: str

    @property
    def words(self) -> str:
        """A letter for each of C's parameters, with p for any pointer."""
        return re.sub("[rwtonx]", "p", re.sub("[RW]", "pz", self.parameters)).replace("h", "pp")

    @property
    def caller(self) -> str:
        return f"call_{self.result}_{self.words}".replace("?", "b")


def _result(type: Type) -> str:
    match type:
        case Pointer("char", is_const=True):
            return "c"
        case str() if type in ALIASES:
            return RESULTS[ALIASES[type]]
        case str() if type in RESULTS:
            return RESULTS[type]
    raise HeaderError(f"Python's binding has no result of type {type}")


def _letter(type: Type, enumerations: set[str]) -> str:
    match type:
        case Pointer("thimble_exec"):
            return "x"
        case Pointer(Pointer("char", is_const=True), is_const=False):
            return "n"
        case Pointer(Pointer()):
            return "t" if type.is_const else "o"
        case Pointer():
            return "r" if type.is_const else "w"
        case "thimble_hint":
            return "h"
        case str() if type in ALIASES:
            return NUMBERS[ALIASES[type]]
        case str() if type in enumerations:
            return NUMBERS["int32_t"]
        case str() if type in NUMBERS:
            return NUMBERS[type]
    raise HeaderError(f"Python's binding has no parameter of type {type}")


def _is_buffer(type: Type) -> bool:
    return isinstance(type, Pointer) and type.to in ("uint8_t", "void", "char") and not type.length


def _signature(function: Function, enumerations: set[str]) -> Signature:
    letters, follows_buffer = "", False
    for name, type in function.signature.parameters.items():
        if letters.endswith("h") and name == "context":
            continue
        if follows_buffer and type == "size_t" and re.fullmatch(r"(\w+_)?len", name):
            letters = letters[:-1] + letters[-1].upper()
        else:
            letters += _letter(type, enumerations)
        follows_buffer = _is_buffer(type)
    return Signature(_result(function.signature.result), letters)


def _signatures(library: Library) -> dict[str, Signature]:
    """By name, in order, where a name leaves out thimble_ and the curve."""
    any_curve = "|".join(sorted(library.curve_names, key=len, reverse=True))
    prefix = re.compile(f"^thimble_(({any_curve})_)?")
    found: dict[str, Signature] = {}
    for header in library.headers.values():
        for name, function in header.exports.items():
            signature = _signature(function, library.enumerations)
            if found.setdefault(prefix.sub("", name), signature) != signature:
                raise HeaderError(f"{name} differs from its namesake on another curve")
    return dict(sorted(found.items()))


def emit(out: Emitter, library: Library) -> None:
    inner = {curve.definition.inner for curve in library.curves if isinstance(curve, Curve)}
    for curve in library.curves:
        path = f"{FOLDER}/src/thimble/{curve.name}.py"
        out.fill(path, "python_curve.py", curve=curve, is_inner=curve.name in inner)
    path = f"{FOLDER}/native/signatures.inc"
    out.fill(path, "python_signatures.inc", signatures=_signatures(library), C_TYPES=C_TYPES)
