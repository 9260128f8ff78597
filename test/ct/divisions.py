"""Usage: divisions.py BINARY. Fails if it divides in code that may see a secret.

A division takes a time that depends on its operands, and Valgrind does not report one. It is allowed in a
function that public-divisions.txt lists, and in one whose name ends in _vartime with all that it inlines.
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


def frames_at(binary: str, address: str) -> list[Frame]:
    """The function that the instruction came from, and then those that it was inlined into."""
    lines = output_of("addr2line", "--functions", "--inlines", "--exe", binary, address).splitlines()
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


def main(binary: str) -> int:
    listed = Patterns("public-divisions.txt")
    addresses = DIVISION.findall(output_of("objdump", "--disassemble", "--no-show-raw-insn", binary))
    divisions = [frames_at(binary, address) for address in addresses]
    refused = {frames[0] for frames in divisions if not is_allowed(frames, listed)}
    for function, file, line in sorted(refused):
        print(f"{file}:{line}: a division in {function}")
    return 1 if refused else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
