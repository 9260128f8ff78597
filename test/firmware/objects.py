"""What the library's object files must not hold, for the sake of the tightest platforms."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from calls import CallGraph
from firmware import Firmware

JUMP = re.compile(r"R_ARM_THM_(CALL|JUMP\d+)|R_RISCV_(CALL|CALL_PLT|JAL|BRANCH)")
RELATIVE = re.compile(r"R_ARM_(REL32|PREL31|NONE)|R_RISCV_(PCREL_\w+|32_PCREL|(ADD|SUB|SET)\d+|RELAX|ALIGN)")


@dataclass
class Objects:
    firmware: Firmware
    files: list[Path]
    linked: set[str]  # the functions that count as targets of indirect calls, if their address is taken

    @cached_property
    def writable_sections(self) -> list[str]:
        headers = self.firmware.tool("objdump", "--section-headers", "--wide", *self.files)
        rows = re.findall(r"^ *\d+ (\S+) +([0-9a-f]+) .*ALLOC(.*)", headers, re.MULTILINE)
        return [name for name, size, flags in rows if int(size, 16) and "READONLY" not in flags]

    @cached_property
    def relocations(self) -> set[tuple[str, str]]:
        """Kinds, and the symbols that they refer to. Debugging sections stay out of the device."""
        listing = self.firmware.tool("objdump", "--reloc", *self.files)
        loaded = "".join(part for part in listing.split("RECORDS FOR ") if not part.startswith("[.debug"))
        return set(re.findall(r"^[0-9a-f]+ (R_\w+) +([^\s+-]+)", loaded, re.MULTILINE))

    @cached_property
    def graph(self) -> CallGraph:
        return CallGraph(self.files)


def initialised_data(objects: Objects) -> list[str]:
    return [name for name in objects.writable_sections if not re.match(r"\.(s?bss|init_array)", name)]


def zeroed_data(objects: Objects) -> list[str]:
    return [name for name in objects.writable_sections if re.match(r"\.s?bss", name)]


def constructors(objects: Objects) -> list[str]:
    return [name for name in objects.writable_sections if name.startswith(".init_array")]


def undefined_symbols(objects: Objects) -> list[str]:
    firmware = objects.firmware
    given = {"memcpy", "memset"} | firmware.symbols(*objects.files, Path(*firmware.variable("LIBGCC")))
    missing = firmware.symbols(*objects.files, undefined=True) - given
    # Short of the whole list, functions that the wallet does not call may refer to the rest of it.
    return [name for name in missing if firmware.whole or not name.startswith("thimble_")]


def absolute_addresses(objects: Objects) -> list[str]:
    odd = ((kind, name) for kind, name in objects.relocations if not JUMP.fullmatch(kind))
    return [f"{name} ({kind})" for kind, name in odd if not RELATIVE.fullmatch(kind) and "GOT" not in kind]


def addresses_from_a_got(objects: Objects) -> list[str]:
    return [name for kind, name in objects.relocations if "GOT" in kind]


def recursion(objects: Objects) -> list[str]:
    taken = {name for kind, name in objects.relocations if not JUMP.fullmatch(kind)}
    cycle = objects.graph.cycle(taken & objects.linked)
    return [" -> ".join(cycle)] if cycle else []


def dynamic_frames(objects: Objects) -> list[str]:
    return objects.graph.dynamic


def shallow_wipes(objects: Objects) -> list[str]:
    return objects.graph.shallow_wipes()


def uses_of_r9(objects: Objects) -> list[str]:
    code = objects.firmware.disassembly(*objects.files)
    if objects.firmware.clang:  # it saves and restores r9 to align the stack, which does not change it
        code = (instruction for instruction in code if not instruction.operands.startswith("sp!"))
    return [instruction.function for instruction in code if re.search(r"\b(r9|sb)\b", instruction.operands)]


def check_objects(firmware: Firmware, files: list[Path], linked: set[str]) -> Iterator[str]:
    rules: list[Callable[[Objects], list[str]]] = [initialised_data, zeroed_data, constructors]
    rules += [undefined_symbols, absolute_addresses, addresses_from_a_got]
    rules += [] if firmware.clang else [recursion, dynamic_frames]
    rules += [] if firmware.clang or firmware.whole else [shallow_wipes]
    rules += [] if firmware.core == "rv32" else [uses_of_r9]

    library = Objects(firmware, files, linked)
    planted = Objects(firmware, firmware.objects("PLANTED"), {"call_back"})
    for rule in rules:
        name = rule.__name__.replace("_", " ")
        if not rule(planted):
            yield f"the search for {name} misses a planted fault"
        if found := rule(library):
            yield f"{name}: {', '.join(sorted(set(found)))}"
