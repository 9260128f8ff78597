"""Holds a library to the committed ABI: additions pass, and any other change fails.

libabigail compares the functions and the types that they reach. It does not see the enumerators, which belong
to no type, so those are compared here.
"""

import copy
import re
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parents[1] / "include"

CHANGED, INCOMPATIBLE = 4, 8  # in the status of abidiff

# These start with their size, so they may gain members at their end.
GROWING = ("thimble_exec", "thimble_hash_function")


@dataclass
class Abi:
    corpus: ElementTree.Element
    constants: dict[str, int]

    def structs(self, name: str) -> list[ElementTree.Element]:
        return self.corpus.findall(f".//class-decl[@name='{name}'][data-member]")

    def write_corpus(self, path: Path) -> None:
        path.write_text(ElementTree.tostring(self.corpus, encoding="unicode").replace('"', "'") + "\n")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def parse_constants(text: str) -> dict[str, int]:
    return {name: int(value) for name, value in map(str.split, text.splitlines())}


def constants_of_headers(folder: Path) -> dict[str, int]:
    headers = sorted(INCLUDE.glob("thimble/*.h"))
    names = sorted({n for h in headers for n in re.findall(r"\b(THIMBLE_[A-Z0-9_]+) =", h.read_text())})
    lines = [f'#include "{header}"' for header in ("stdio.h", *headers)]
    lines += ["int main(void) {", *(f'printf("{n} %lld\\n", (long long){n});' for n in names), "}"]
    (folder / "constants.c").write_text("\n".join(lines))
    output_of("cc", f"-I{INCLUDE}", folder / "constants.c", "-o", folder / "constants")
    return parse_constants(output_of(folder / "constants"))


def hide_private_details(unit: ElementTree.Element) -> None:
    """The sources may rename their own typedefs, and change what is behind a handle."""
    headers = "".join(header.read_text() for header in INCLUDE.glob("thimble/*.h"))
    handles = set(re.findall(r"typedef struct (\w+) \1;", headers))
    for struct in unit.findall("class-decl"):
        if struct.get("name") in handles:
            struct[:] = []
            struct.attrib.pop("size-in-bits", None)
            struct.set("is-declaration-only", "yes")

    aliases: dict[str, str] = {}
    for typedef in unit.findall("typedef-decl"):
        if not re.fullmatch(r"thimble_\w+|u?int\d+_t|size_t", typedef.attrib["name"]):
            aliases[typedef.attrib["id"]] = typedef.attrib["type-id"]
            unit.remove(typedef)
    for user in unit.iter():
        if user.get("naming-typedef-id") in aliases:
            del user.attrib["naming-typedef-id"]
        while user.get("type-id") in aliases:
            user.set("type-id", aliases[user.attrib["type-id"]])


def abi_of(library: Path, folder: Path) -> Abi:
    public = ("--headers-dir", INCLUDE, "--drop-private-types", "--exported-interfaces-only")
    brief = ("--no-corpus-path", "--no-comp-dir-path", "--no-show-locs", "--short-locs", "--no-elf-needed")
    stable = ("--drop-undefined-syms", "--no-parameter-names", "--type-id-style", "hash")
    corpus = ElementTree.fromstring(output_of("abidw", *public, *brief, *stable, library))
    # Files of different curves share their names, and abidiff would read only the first of each.
    first, *others = corpus.findall("abi-instr")
    first.set("path", "thimble")
    for unit in others:
        first.extend(unit)
        corpus.remove(unit)
    hide_private_details(first)
    described = {function.get("name") for function in corpus.iter("function-decl")}
    if missing := [s.attrib["name"] for s in corpus.iter("elf-symbol") if s.get("name") not in described]:
        sys.exit(f"{library} has no debugging information for: {' '.join(missing)}")
    return Abi(corpus, constants_of_headers(folder))


def without_appended_members(new: Abi, old: Abi) -> Abi:
    """libabigail can suppress these itself, but then it overlooks other changes to the same struct."""
    trimmed = copy.deepcopy(new)
    for name in GROWING:
        before = old.structs(name)[0]
        for struct in trimmed.structs(name):
            appended = struct.findall("data-member")[len(before.findall("data-member")) :]
            if appended and appended[0].attrib["layout-offset-in-bits"] == before.attrib["size-in-bits"]:
                struct.set("size-in-bits", before.attrib["size-in-bits"])
                for member in appended:
                    struct.remove(member)
    return trimmed


def breaks(old: Abi, new: Abi, folder: Path) -> Iterator[str]:
    for name, value in old.constants.items():
        if new.constants.get(name) != value:
            yield f"{name} was {value}, and is {new.constants.get(name, 'gone')}"

    files = folder / "old.xml", folder / "new.xml"
    old.write_corpus(files[0])
    without_appended_members(new, old).write_corpus(files[1])
    options = ("--no-default-suppression", "--no-added-syms", "--harmless")
    result = subprocess.run(["abidiff", *options, *files], capture_output=True, text=True, check=False)
    if result.returncode not in (0, CHANGED, CHANGED | INCOMPATIBLE):
        sys.exit(f"abidiff failed: {result.stderr}")
    if result.returncode != 0:
        yield result.stdout


# ---- Planted changes, which show that the comparison tells the two kinds apart ----


def append_member(abi: Abi, name: str = "thimble_exec") -> None:
    for struct in abi.structs(name):
        member = copy.deepcopy(struct.findall("data-member")[-1])
        member.set("layout-offset-in-bits", struct.attrib["size-in-bits"])
        member[0].set("name", "later")
        struct.set("size-in-bits", str(int(struct.attrib["size-in-bits"]) + 64))
        struct.append(member)


def append_member_and_rename_another(abi: Abi) -> None:
    append_member(abi)
    for struct in abi.structs("thimble_exec"):
        struct.findall("data-member")[2][0].set("name", "renamed")


def grow_a_signature(abi: Abi) -> None:
    append_member(abi, "thimble_bls_min_pk_signature")


def remove_a_function(abi: Abi) -> None:
    for parent in abi.corpus.findall(".//*[@name='thimble_wipe']/.."):
        parent.remove(*parent.findall("*[@name='thimble_wipe']"))
    del abi.constants["THIMBLE_ERR_MEMORY"]


def remove_a_parameter(abi: Abi) -> None:
    for function in abi.corpus.findall(".//function-decl[@name='thimble_bn254_g1_add']"):
        function.remove(function[0])


def change_a_constant(abi: Abi) -> None:
    abi.constants["THIMBLE_ERR_VERIFY"] += 1


def misjudged_changes(abi: Abi, folder: Path) -> Iterator[str]:
    def changed(change: Callable[[Abi], None]) -> Abi:
        result = copy.deepcopy(abi)
        change(result)
        return result

    yield from breaks(changed(remove_a_function), changed(append_member), folder)
    without_function = Abi(changed(remove_a_function).corpus, abi.constants)
    if not any(breaks(abi, without_function, folder)):
        yield "a removed function went unnoticed"
    for change in (append_member_and_rename_another, grow_a_signature, remove_a_parameter, change_a_constant):
        if not any(breaks(abi, changed(change), folder)):
            yield f"{change.__name__} went unnoticed"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path, help="with every curve, and debugging information")
    parser.add_argument("--record", action="store_true", help="if it passes, make it the baseline")
    options = parser.parse_args()
    corpus, constants = HERE / "baseline.xml", HERE / "constants.txt"

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        abi = abi_of(options.library, folder)
        faults = list(misjudged_changes(abi, folder))
        if corpus.exists() or not options.record:
            baseline = Abi(ElementTree.parse(corpus).getroot(), parse_constants(constants.read_text()))
            faults += breaks(baseline, abi, folder)
    if faults:
        sys.exit("\n".join(faults))
    if options.record:
        abi.write_corpus(corpus)
        constants.write_text("".join(f"{name} {value}\n" for name, value in abi.constants.items()))
    functions = len(abi.corpus.findall(".//elf-symbol"))
    print(f"{functions} functions and {len(abi.constants)} constants keep the baseline")


if __name__ == "__main__":
    main()
