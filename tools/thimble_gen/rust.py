"""The Rust binding's generated parts: the headers' declarations, and each curve's types and feature."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations
from typing import assert_never

from thimble_gen.declarations import (
    Array,
    Declaration,
    Enum,
    Function,
    Header,
    Macro,
    Pointer,
    Signature,
    Struct,
    Type,
    Typedef,
)
from thimble_gen.emitter import Emitter
from thimble_gen.library import CIRCUIT_HEADERS, PROTOCOL_HEADERS, Library

FOLDER = "bindings/rust"
FOLDERS = (f"{FOLDER}/thimble", f"{FOLDER}/thimble-sys")
# The headers that belong to no one curve. hooks.h is not here, since its functions are the firmware's.
COMMON_HEADERS = ("thimble", "hash", *PROTOCOL_HEADERS, *CIRCUIT_HEADERS)

PRIMITIVES = {
    "void": "core::ffi::c_void",
    "char": "core::ffi::c_char",
    "unsigned": "core::ffi::c_uint",
    "size_t": "usize",
    "int32_t": "i32",
    **{f"uint{bits}_t": f"u{bits}" for bits in (8, 16, 32, 64)},
}
RENAMED = {"in": "input", "type": "type_name"}


def _type(type: Type) -> str:
    match type:
        case str():
            return PRIMITIVES.get(type, type)
        case Pointer():
            return f"*{'const' if type.is_const else 'mut'} {_type(type.to)}"
        case Array():
            return f"[{_type(type.of)}; {type.length}]"
        case Signature():
            return f'Option<unsafe extern "C" fn{_signature(type)}>'


def _variables(variables: dict[str, Type], prefix: str = "") -> str:
    return ", ".join(f"{prefix}{RENAMED.get(name, name)}: {_type(type)}" for name, type in variables.items())


def _signature(signature: Signature) -> str:
    result = "" if signature.result == "void" else f" -> {_type(signature.result)}"
    return f"({_variables(signature.parameters)}){result}"


def _function(function: Function) -> str:
    attribute = "#[must_use] " if function.must_use else ""
    return f"{attribute}pub fn {function.name}{_signature(function.signature)};"


def _items_of(declaration: Declaration) -> list[str]:
    match declaration:
        case Enum(values, type):
            return [f"pub const {name}: {type or 'usize'} = {value};" for name, value in values.items()]
        case Typedef(name, target):
            return [f"pub type {name} = {_type(target)};"]
        case Struct(name, members):
            if members is None:
                return [f"#[repr(C)] pub struct {name}([u8; 0], Opaque);"]
            body = _variables(members, "pub ")
            return [f"#[repr(C)] #[derive(Clone, Copy)] pub struct {name} {{ {body} }}"]
        case Function() | Macro():
            return []
    assert_never(declaration)


def _items(header: Header) -> list[str]:
    """The types and constants, with the enumerations first."""
    enumerations = header.enumerations

    def is_later(declaration: Declaration) -> bool:
        return (declaration.type if isinstance(declaration, Enum) else declaration.name) not in enumerations

    return [item for each in sorted(header.declarations, key=is_later) for item in _items_of(each)]


@dataclass(frozen=True)
class _Curve:
    name: str
    header: Header

    def has(self, verb: str) -> bool:
        return f"thimble_{self.name}_{verb}" in self.header.exports

    @property
    def g2_coordinate(self) -> str:
        x = self.header.exports[f"thimble_{self.name}_g2_from_coordinates"].signature.parameters["x"]
        assert isinstance(x, Pointer) and isinstance(x.to, str)
        return x.to.rpartition("_")[2].capitalize()


def _same_fields(curves: list[_Curve]) -> list[tuple[tuple[str, str], tuple[str, str]]]:
    """The pairs of (curve, field) that are one type in C."""
    declared = (declaration for curve in curves for declaration in curve.header.declarations)
    aliases = {d.name: d.type for d in declared if isinstance(d, Typedef) and isinstance(d.type, str)}
    users = defaultdict(list)
    for curve in curves:
        for field in ("fp", "fr"):
            name = f"thimble_{curve.name}_{field}"
            while name in aliases:
                name = aliases[name]
            users[name].append((curve.name, field.capitalize()))
    return [pair for names in users.values() for pair in combinations(names, 2)]


def emit(out: Emitter, library: Library) -> None:
    def fill(path: str, template: str, **values: object) -> None:
        out.fill(f"{FOLDER}/{path}", f"rust_{template}", **values)

    names = library.curve_names
    headers = {name: library.headers[name] for name in (*COMMON_HEADERS, *names)}
    version = headers["thimble"].macros["THIMBLE_VERSION_STRING"].strip('"')
    curves = [_Curve(name, headers[name]) for name in names]

    for name, header in headers.items():
        functions = [_function(function) for function in header.exports.values()]
        fill(f"thimble-sys/src/headers/{name}.rs", "header", items=_items(header), functions=functions)
    fill("thimble-sys/src/headers/mod.rs", "headers", names=sorted(headers))
    fill("thimble-sys/Cargo.toml", "sys_manifest", names=names, version=version)
    fill("thimble/Cargo.toml", "manifest", names=names, version=version)
    fill("thimble/src/curves.rs", "curves", curves=curves, same_fields=_same_fields(curves))
    fill("thimble/tests/all/curves.rs", "curve_tests", curves=curves)
