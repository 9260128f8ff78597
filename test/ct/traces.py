"""Usage: traces.py PROGRAM BACKEND WORK. Fails if the trace of test_ct on AArch64 depends on its secrets."""

import sys
from itertools import zip_longest
from pathlib import Path

from tracing import Command, Tracer

# As in cmake/toolchains/aarch64.cmake.
EMULATOR = [
    "qemu-aarch64",
    "-L",
    "/usr/aarch64-linux-gnu",
    "-E",
    "LD_LIBRARY_PATH=/usr/aarch64-linux-gnu/lib",
]

# The kinds of secrets.h. Each is one digit, since the length of the arguments moves the stack.
REFERENCE = 4
OTHERS = {0: "zero", 1: "one", 2: "minus one", 3: "all bits set", 5: "other random values"}


def main(program: str, backend: str, work: str) -> int:
    def command(kind: int) -> Command:
        return [*EMULATOR, program, backend, work, str(kind)]

    tracer = Tracer(Path(program).parent)
    _, expected = tracer.run(command(REFERENCE))
    for kind, name in OTHERS.items():
        _, regions = tracer.run(command(kind))
        for number, (one, other) in enumerate(zip_longest(expected, regions)):
            if one != other:
                place = tracer.divergence((command(REFERENCE), number), (command(kind), number))
                print(f"{backend}: random secrets and {name} leave different traces: {place}")
                return 1
    instructions = sum(region.instructions for region in expected)
    print(f"{backend}: {len(OTHERS) + 1} kinds of secret leave one trace, of {instructions:,} instructions")
    return 0 if instructions else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
