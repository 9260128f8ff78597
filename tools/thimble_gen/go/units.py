"""The C and assembly files of each Go package, from CMake's lists.

cgo compiles only what is in a package's own folder, so each gets a stub there that includes it.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

X86_64 = "linux && amd64"
AARCH64 = "linux && arm64"
# What names every curve, and the circuit builder. core/fields.c stands in for curves/fields.c.
LEFT_OUT = re.compile(
    r"curves/(fields|registry|\w+/gadgets\w*)\.c|protocols/circom/which_curve\.c|circuit/.*"
)


@dataclass(frozen=True)
class Unit:
    source: str  # under src/
    target: str = ""  # a build constraint
    is_ifma: bool = False

    @property
    def name(self) -> str:
        name = re.sub(r"^curves/\w+/", "", self.source).replace("/", "_")
        return f"ifma_{name}" if self.is_ifma else name


def _core(lists: dict[str, list[str]], curves: list[str]) -> Iterator[Unit]:
    """Curves share kernels, and a symbol may be defined only once, so all the kernels are here."""

    def of_all(suffix: str) -> set[str]:
        return {item for curve in curves for item in lists.get(f"{curve}_{suffix}", [])}

    yield from (Unit(source) for source in lists["thimble_common_sources"])
    for shape in of_all("shapes"):
        yield Unit(f"fp/shapes/{shape}.c")
        yield Unit(f"asm/x86_64/{shape}.S", X86_64)
        yield Unit(f"asm/aarch64/{shape}.S", AARCH64)
    for kernels in (*of_all("lane_shapes"), *of_all("residue_shape"), "residue_choices"):
        yield Unit(f"asm/x86_64/{kernels}.S", X86_64)


def _curve(lists: dict[str, list[str]], curve: str) -> Iterator[Unit]:
    for name in lists[f"{curve}_sources"]:
        if name not in ("residues_twin.c", "gadgets.c"):
            yield Unit(f"curves/{curve}/{name}", X86_64 if name.endswith("residues.c") else "")
        if name.endswith("_lanes.c"):
            yield Unit(f"curves/{curve}/{name}", X86_64, is_ifma=True)
    if f"{curve}_residue_shape" in lists:
        yield Unit(f"asm/x86_64/residues/{curve}.S", X86_64)
    yield from (Unit(f"protocols/{name}") for name in lists.get(f"thimble_{curve}_protocols", []))


def by_package(read: Callable[[str], str], curves: list[str]) -> dict[str, list[Unit]]:
    text = read("cmake/library.cmake") + read("src/curves/curves.cmake")
    lists = {name: items.split() for name, items in re.findall(r"^set\((\w+)([^)]*)\)", text, re.MULTILINE)}
    packages = {"core": _core(lists, curves)} | {curve: _curve(lists, curve) for curve in curves}
    return {name: [u for u in units if not LEFT_OUT.fullmatch(u.source)] for name, units in packages.items()}
