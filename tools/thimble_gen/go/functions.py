"""The public headers' functions, sorted into tables whose kinds are the same on every curve."""

import re
from dataclasses import dataclass

from thimble_gen import declarations
from thimble_gen.declarations import Header, HeaderError, Pointer
from thimble_gen.library import PROTOCOL_HEADERS, Library


@dataclass(frozen=True)
class Type:
    letter: str  # in the name of a trampoline
    c: str
    go: str


# cgo checks the whole object around a void *, and refuses a point that is a member beside a Go pointer.
POINTER = Type("p", "char *", "unsafe.Pointer")
EXPANDER = Type("x", "char *", "unsafe.Pointer")
EXEC = Type("e", "job *", "[]Option")
INT32 = Type("i", "int32_t", "int32")
SCALARS = {
    "void": Type("v", "void", ""),
    "thimble_status": Type("s", "thimble_status", "error"),
    "bool": Type("b", "bool", "bool"),
    "size_t": Type("z", "size_t", "int"),
    "unsigned": Type("u", "unsigned", "int"),
    "uint32_t": Type("w", "uint32_t", "uint32"),
    "uint64_t": Type("q", "uint64_t", "uint64"),
    "int32_t": INT32,
}


@dataclass(frozen=True)
class Function:
    header: str
    symbol: str
    curve: str  # that it is built with
    kind: str  # of its table
    table: str
    name: str  # in Go
    result: Type
    parameters: dict[str, Type]

    @property
    def signature(self) -> str:
        return f"call_{self.result.letter}_{''.join(type.letter for type in self.parameters.values())}"

    @property
    def is_long(self) -> bool:
        return EXEC in self.parameters.values()

    @property
    def may_call_go(self) -> bool:
        return self.is_long or EXPANDER in self.parameters.values()


def _camel(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def _place(name: str, curves: list[str]) -> tuple[str, str, str, str]:
    """The curve, kind, table and Go name of thimble_<name>."""
    any_curve = "|".join(sorted(curves, key=len, reverse=True))
    if match := re.fullmatch(rf"({any_curve})_(fp|fr|g1|g2|point)_(\w+)", name):
        kind = "Field" if match[2] in ("fp", "fr") else "Group"
        return match[1], kind, _camel(match[2]), kind + _camel(match[3])
    if match := re.fullmatch(rf"({any_curve})_(\w+)", name):
        return match[1], "Pairing", "Pairing", _camel(match[2])
    if match := re.fullmatch(r"banderwagon_point_(\w+)", name):
        return "bandersnatch", "Group", "Banderwagon", "Group" + _camel(match[1])
    if match := re.fullmatch(r"bls_(min_pk|min_sig)_(\w+)", name):
        return "bls12_381", "BLS", _camel(match[1]), "Bls" + _camel(match[2])
    named = re.search(rf"_({any_curve})_", name)
    curve = named[1] if named else "bandersnatch" if name.startswith("banderwagon") else "bls12_381"
    return curve, "Protocols", "Protocols", _camel(name)


def _type(type: declarations.Type, enumerations: set[str]) -> Type:
    match type:
        case Pointer("thimble_exec"):
            return EXEC
        case Pointer("thimble_expander"):
            return EXPANDER
        case Pointer():
            return POINTER
        case str() if type in SCALARS:
            return SCALARS[type]
        case str() if type in enumerations:
            return INT32
    raise HeaderError(f"Go's binding has no type for {type}")


def declared(library: Library) -> list[Function]:
    """All but those of thimble.h, hash.h and r1cs.h, which the binding calls by name, and of circuit.h."""
    found = []
    for header in (*library.curve_names, *(h for h in PROTOCOL_HEADERS if h not in ("r1cs", "circuit"))):
        for symbol, function in library.headers[header].exports.items():
            signature, enumerations = function.signature, library.enumerations
            result = _type(signature.result, enumerations)
            parameters = {name: _type(type, enumerations) for name, type in signature.parameters.items()}
            place = _place(symbol.removeprefix("thimble_"), library.curve_names)
            found.append(Function(header, symbol, *place, result, parameters))
    return found


def by_kind(functions: list[Function]) -> dict[str, list[Function]]:
    """One function of each name."""
    kinds: dict[str, dict[str, Function]] = {}
    for function in functions:
        first = kinds.setdefault(function.kind, {}).setdefault(function.name, function)
        if first.signature != function.signature:
            raise HeaderError(f"{function.symbol} and {first.symbol} differ in their signatures")
    return {kind: list(members.values()) for kind, members in kinds.items()}


def tables_of(functions: list[Function], curve: str) -> dict[str, list[Function]]:
    tables: dict[str, list[Function]] = {}
    for function in functions:
        if function.curve == curve:
            tables.setdefault(function.table, []).append(function)
    return tables


def constants(header: Header, curve: str) -> dict[str, str]:
    """A curve's sizes, by their names in Go."""
    prefix = f"THIMBLE_{curve.upper()}_"
    found = [(name.removeprefix(prefix), value) for name, value in header.constants.items()]
    names = {_camel(name).replace("Gt", "GT").replace("Glv", "GLV"): value for name, value in found}
    return {name: value for name, value in names.items() if not name.endswith("TableRows")}
