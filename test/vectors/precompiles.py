"""The vectors of EIP-196, EIP-197 and EIP-2537 for addition, multiplication and pairing.

This file does the framing, and leaves every check of a value to the library.
"""

import json
import lzma
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from binding import Curve, Group, RefusedError, chunks
from runner import Case, run, unless_refused

SCALAR_BYTES = 32


class Precompiles:
    def __init__(self, curve: Curve) -> None:
        self.curve = curve
        self.legacy = curve.name == "bn254"  # pads its inputs, allows no pairs, and puts c1 before c0
        self.width = 32 if self.legacy else 64

    def point_bytes(self, group: Group) -> int:
        return self.width * group.coefficients

    def read(self, group: Group, data: bytes, *, in_subgroup: bool = True) -> bytes:
        c = [int.from_bytes(word, "big") for word in chunks(data, self.width)]
        ordered = [c[1], c[0], c[3], c[2]] if self.legacy and len(c) == 4 else c
        return group.point(ordered, in_subgroup=in_subgroup)

    def write(self, group: Group, point: bytes) -> bytes:
        return b"".join(c.to_bytes(self.width, "big") for c in group.integers(point))

    def add(self, group: Group, data: bytes) -> bytes:
        size = self.point_bytes(group)
        if self.legacy:
            data = data[: 2 * size].ljust(2 * size, b"\0")
        if len(data) != 2 * size:
            raise RefusedError
        a, b = (self.read(group, half, in_subgroup=False) for half in chunks(data, size))
        return self.write(group, group.apply("add", a, group.projective(b)))

    def msm(self, group: Group, data: bytes) -> bytes:
        size = self.point_bytes(group)
        if self.legacy:
            data = data[: size + SCALAR_BYTES].ljust(size + SCALAR_BYTES, b"\0")
        if not data:
            raise RefusedError
        terms = chunks(data, size + SCALAR_BYTES)
        points = [self.read(group, term[:size]) for term in terms]
        return self.write(group, group.msm(points, [int.from_bytes(term[size:], "big") for term in terms]))

    def pairing(self, data: bytes) -> bytes:
        g1, g2 = self.curve.g1, self.curve.g2
        size = self.point_bytes(g1)
        if not data and not self.legacy:
            raise RefusedError
        pairs = chunks(data, size + self.point_bytes(g2))
        holds = self.curve.pairing_check([(self.read(g1, x[:size]), self.read(g2, x[size:])) for x in pairs])
        return int(holds).to_bytes(32, "big")

    def for_file(self, name: str) -> Callable[[bytes], bytes] | None:
        group = self.curve.g2 if "g2" in name else self.curve.g1
        if "pairing" in name:
            return self.pairing
        if "add" in name:
            return partial(self.add, group)
        if "mul" in name or "msm" in name:
            return partial(self.msm, group)
        return None


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    for path in sorted(folder.glob("*.json*")):
        if operation := Precompiles(curve).for_file(path.name.lower()):
            for case in json.loads(
                lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
            ):
                expected = None if path.name.startswith("fail-") else bytes.fromhex(case["Expected"])
                yield (
                    f"{path.name} {case['Name']}",
                    unless_refused(operation, bytes.fromhex(case["Input"])),
                    expected,
                )


if __name__ == "__main__":
    run(cases)
