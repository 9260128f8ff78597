"""Usage: divisions.py PROGRAM [PREFIX]. Fails if test_ct divides in code that may see a secret.

A division takes a time that depends on its operands, and Valgrind does not report one. It is allowed in a
function that public-divisions.txt lists, and in one whose name ends in _vartime with all that it inlines.
The linker has dropped what the program cannot reach. PREFIX is that of the binutils for another target.
"""

import re
import sys
from pathlib import PurePath
from typing import NamedTuple

from binaries import Patterns, output_of

INSTRUCTION = r"(?:[isu]?div[bwlq]?|v?div[sp][sd]|fi?div\w*)\s"
RUNTIME_CALL = r"\w+\s.*<__u?(?:div|mod|divmod)[sdt]i[34](?:@plt)?>"
DIVISION = re.compile(rf"^ *([0-9a-f]+):\t(?:{INSTRUCTION}|{RUNTIME_CALL})", re.MULTILINE)


class Frame(NamedTuple):
    function: str
    file: str
    line: str


def frames_at(binary: str, address: str, prefix: str) -> list[Frame]:
    """The function that the instruction came from, and then those that it was inlined into."""
    lines = output_of(f"{prefix}addr2line", "--functions", "--inlines", "--exe", binary, address).splitlines()
    places = (place.split(" (")[0].rpartition(":") for place in lines[1::2])
    return [
        Frame(symbol.partition(".")[0], PurePath(file).name, line)  # without a suffix such as .constprop.0
        for symbol, (file, _, line) in zip(lines[::2], places, strict=True)
    ]


def is_allowed(frames: list[Frame], listed: Patterns) -> bool:
    source = frames[0]
    return f"{source.file}:{source.function}" in listed or any(
        f.function.endswith("_vartime") for f in frames
    )


def main(binary: str, prefix: str = "") -> int:
    listed = Patterns("public-divisions.txt")
    addresses = DIVISION.findall(output_of(f"{prefix}objdump", "--disassemble", "--no-show-raw-insn", binary))
    divisions = [frames_at(binary, address, prefix) for address in addresses]
    refused = {frames[0] for frames in divisions if not is_allowed(frames, listed)}
    planted = {frame for frame in refused if frame.function == "planted_division"}
    for function, file, line in sorted(refused - planted):
        print(f"{file}:{line}: a division in {function}")
    if not planted:
        print("the planted division went unnoticed")
    if not planted or refused != planted:
        return 1
    print("no division sees a secret")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
