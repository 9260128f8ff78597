"""The Rust binding's generated parts: the headers' declarations, and each curve's types and feature."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import jinja2

FOLDER = Path("bindings/rust")
CRATES = (f"{FOLDER}/thimble", f"{FOLDER}/thimble-sys")
# The headers that belong to no one curve. hooks.h is not here, since its functions are the firmware's.
COMMON_HEADERS = ("thimble", "hash", "kzg", "bls", "eth_kzg", "evm", "zcash", "banderwagon")

PRIMITIVES = {
    "void": "core::ffi::c_void",
    "char": "core::ffi::c_char",
    "unsigned": "core::ffi::c_uint",
    "size_t": "usize",
    "int32_t": "i32",
    **{f"uint{bits}_t": f"u{bits}" for bits in (8, 16, 32, 64)},
}
RENAMED = {"in": "input", "type": "type_name"}
# C leaves the constants of an enum untyped. These belong to the typedef just before them.
TYPED_CONSTANTS = re.compile(r"typedef int32_t (\w+); enum \{([^}]*)\};")


def _constant(name: str, type_name: str, value: str) -> str:
    return f"pub const {name}: {type_name} = {value};"


def _constants(body: str, type_name: str) -> list[str]:
    pairs = (item.split("=") for item in body.split(",") if item.strip())
    return [_constant(name.strip(), type_name, value.strip()) for name, value in pairs]


def _type(text: str) -> str:
    """const T *const * becomes *const *const T."""
    levels = text.split("*")
    (base,) = set(levels[0].split()) - {"const"}
    result = PRIMITIVES.get(base, base)
    for pointee in levels[:-1]:
        result = f"*{'const' if 'const' in pointee.split() else 'mut'} {result}"
    return result


def _split(declaration: str) -> tuple[str, str, list[str]]:
    """The type, the name and the array's lengths."""
    match = re.fullmatch(r"(.*?)(\w+)((?:\[\w+\])*)", declaration.strip())
    if not match:
        raise ValueError(f"cannot translate to Rust: {declaration}")
    return match[1], RENAMED.get(match[2], match[2]), re.findall(r"\w+", match[3])


def _signature(result: str, parameters: str) -> str:
    parts = [] if parameters.strip() == "void" else [_split(part) for part in parameters.split(",")]
    listed = ", ".join(f"{name}: {_type(text + '*' * len(lengths))}" for text, name, lengths in parts)
    return f"({listed})" + ("" if result.strip() == "void" else f" -> {_type(result)}")


def _callback(text: str) -> tuple[str, str] | None:
    match = re.fullmatch(r"(\w+) \(\*(\w+)\)\((.*)\)", text.strip())
    return (match[2], f'Option<unsafe extern "C" fn{_signature(match[1], match[3])}>') if match else None


def _members(declaration: str) -> list[tuple[str, str]]:
    if callback := _callback(declaration):
        return [callback]
    first, *others = declaration.split(",")
    text, name, lengths = _split(first)
    result = _type(text)
    for length in reversed(lengths):
        result = f"[{result}; {length}]"
    return [(member.strip(), result) for member in (name, *others)]


class Header:
    """A public header, in Rust. What it cannot translate is an error."""

    def __init__(self, text: str) -> None:
        self.items: list[str] = []
        self.functions: dict[str, str] = {}
        self.aliases: dict[str, str] = {}

        text = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
        text = re.sub(r'^#(?:.*\\\n)*.*|^extern "C" \{$|^\}$', "", text, flags=re.MULTILINE)
        text = " ".join(text.replace("THIMBLE_API", "").split())
        for name, body in TYPED_CONSTANTS.findall(text):
            self.items += [f"pub type {name} = i32;", *_constants(body, name)]
        for statement in re.findall(r"((?:[^;{]|\{[^}]*\})+);", TYPED_CONSTANTS.sub("", text)):
            self._translate(statement.strip())

    def _translate(self, statement: str) -> None:
        if match := re.fullmatch(r"enum \{(.*)\}", statement):
            self.items += _constants(match[1], "usize")
        elif match := re.fullmatch(r"typedef struct \w+ \{(.*); \} (\w+)", statement):
            members = (member for part in match[1].split(";") for member in _members(part))
            body = ", ".join(f"pub {name}: {text}" for name, text in members)
            self.items.append(f"#[repr(C)] #[derive(Clone, Copy)] pub struct {match[2]} {{ {body} }}")
        elif match := re.fullmatch(r"typedef struct \w+ (\w+)", statement):
            self.items.append(f"#[repr(C)] pub struct {match[1]}([u8; 0], Opaque);")
        elif match := re.fullmatch(r"typedef (\w+) (\w+)", statement):
            self.aliases[match[2]] = match[1]
            self.items.append(f"pub type {match[2]} = {_type(match[1])};")
        elif callback := _callback(statement.removeprefix("typedef")):
            self.items.append(f"pub type {callback[0]} = {callback[1]};")
        elif match := re.fullmatch(r"(THIMBLE_MUST_USE )?(.*?)(thimble_\w+)\((.*)\)", statement):
            attribute = "#[must_use] " if match[1] else ""
            self.functions[match[3]] = f"{attribute}pub fn {match[3]}{_signature(match[2], match[4])};"
        else:
            raise ValueError(f"cannot translate to Rust: {statement}")


@dataclass(frozen=True)
class _Curve:
    name: str
    header: Header

    def has(self, verb: str) -> bool:
        return f"thimble_{self.name}_{verb}" in self.header.functions

    @property
    def g2_coordinate(self) -> str:
        match = re.search(
            r"x: \*const \w+_(fp\d?),", self.header.functions[f"thimble_{self.name}_g2_from_coordinates"]
        )
        assert match
        return match[1].capitalize()


def _same_fields(curves: list[_Curve]) -> list[tuple[tuple[str, str], tuple[str, str]]]:
    """The pairs of (curve, field) that are one type in C."""
    aliases = {name: target for curve in curves for name, target in curve.header.aliases.items()}
    users = defaultdict(list)
    for curve in curves:
        for field in ("fp", "fr"):
            name = f"thimble_{curve.name}_{field}"
            while name in aliases:
                name = aliases[name]
            users[name].append((curve.name, field.capitalize()))
    return [pair for names in users.values() for pair in combinations(names, 2)]


def files_of(root: Path, names: list[str], generated: dict[Path, str], banner: str) -> dict[Path, str]:
    """`generated` has the headers of the named curves, and `root` the others."""
    if not (root / FOLDER).is_dir():
        return {}
    paths = {name: Path(f"include/thimble/{name}.h") for name in (*COMMON_HEADERS, *names)}
    texts = {name: generated.get(path) or (root / path).read_text() for name, path in paths.items()}
    headers = {name: Header(text) for name, text in texts.items()}
    (version,) = re.findall(r'define THIMBLE_VERSION_STRING "(.*)"', texts["thimble"])
    curves = [_Curve(name, headers[name]) for name in names]

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("thimble_gen"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    files = {}

    def render(path: str, template: str, **values: object) -> None:
        start = (
            f"# {banner}" if path.endswith(".toml") else f"// {banner}\n#![cfg_attr(rustfmt, rustfmt::skip)]"
        )
        files[FOLDER / path] = f"{start}\n{templates.get_template(f'rust_{template}.j2').render(**values)}"

    for name, header in headers.items():
        render(f"thimble-sys/src/headers/{name}.rs", "header", header=header)
    render("thimble-sys/src/headers/mod.rs", "headers", names=sorted(headers))
    render("thimble-sys/Cargo.toml", "sys_manifest", names=names, version=version)
    render("thimble/Cargo.toml", "manifest", names=names, version=version)
    render("thimble/src/curves.rs", "curves", curves=curves, same_fields=_same_fields(curves))
    render("thimble/tests/all/curves.rs", "curve_tests", curves=curves)
    return files
