"""The public headers' functions, sorted into tables whose kinds are the same on every curve."""

import re
from collections.abc import Callable
from dataclasses import dataclass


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
    **{f"thimble_{n}": INT32 for n in ("encoding", "bases_form", "scalar_form", "order", "bls_scheme")},
}

PROTOCOL_HEADERS = ("kzg", "bls", "eth_kzg", "evm", "zcash", "banderwagon")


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


def _parameter(text: str) -> tuple[str, Type]:
    *words, name = re.findall(r"\w+", text.partition("[")[0])
    if "*" in text or "[" in text:
        return name, {"thimble_exec": EXEC, "thimble_expander": EXPANDER}.get(words[-1], POINTER)
    return name, SCALARS[words[-1]]


def declared(read: Callable[[str], str], curves: list[str]) -> list[Function]:
    """All but those of thimble.h and hash.h, which the binding calls by name."""
    found = []
    for header in (*curves, *PROTOCOL_HEADERS):
        text = read(f"include/thimble/{header}.h")
        pattern = r"THIMBLE_API\s+(?:THIMBLE_MUST_USE\s+)?(\w+)\s+thimble_(\w+)\(([^)]*)\)"
        for result, name, listed in re.findall(pattern, text):
            parameters = dict(_parameter(parameter) for parameter in listed.split(","))
            place = _place(name, curves)
            found.append(Function(header, f"thimble_{name}", *place, SCALARS[result], parameters))
    return found


def by_kind(functions: list[Function]) -> dict[str, list[Function]]:
    """One function of each name."""
    kinds: dict[str, dict[str, Function]] = {}
    for function in functions:
        first = kinds.setdefault(function.kind, {}).setdefault(function.name, function)
        if first.signature != function.signature:
            raise ValueError(f"{function.symbol} and {first.symbol} differ in their signatures")
    return {kind: list(members.values()) for kind, members in kinds.items()}


def tables_of(functions: list[Function], curve: str) -> dict[str, list[Function]]:
    tables: dict[str, list[Function]] = {}
    for function in functions:
        if function.curve == curve:
            tables.setdefault(function.table, []).append(function)
    return tables


def constants(header: str, curve: str) -> dict[str, str]:
    """A curve's sizes, by their names in Go."""
    found = re.findall(rf"THIMBLE_{curve.upper()}_(\w+) = (\d+)", header)
    names = {_camel(name).replace("Gt", "GT").replace("Glv", "GLV"): value for name, value in found}
    return {name: value for name, value in names.items() if not name.endswith("TableRows")}
