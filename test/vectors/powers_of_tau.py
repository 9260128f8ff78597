"""Setups from snarkjs's ceremonies. Their points are little-endian Montgomery residues, as the ABI's are."""

import struct
from collections.abc import Iterator
from pathlib import Path

from binding import ERR_VERIFY, Curve, RefusedError, chunks
from runner import Case, run

HEADER, TAU_G1, TAU_G2 = 1, 2, 3


def sections(data: bytes) -> dict[int, bytes]:
    found, start = {}, 12
    while start < len(data):
        kind, size = struct.unpack_from("<IQ", data, start)
        found[kind] = data[start + 12 : start + 12 + size]
        start += 12 + size
    return found


def setup_status(curve: Curve, g1_powers: list[bytes], g2_powers: list[bytes]) -> int:
    try:
        with curve.kzg(g1_powers, g2_powers):
            return 0
    except RefusedError as error:
        return error.status


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    for path in sorted(folder.glob("*.ptau")):
        file = sections(path.read_bytes())
        if file[HEADER][4:].startswith(curve.p.to_bytes(curve.size("fp"), "little")):
            g1, g2 = chunks(file[TAU_G1], curve.g1.size), chunks(file[TAU_G2], curve.g2.size)
            yield f"{path.name} generators", (g1[0], g2[0]), (curve.g1.generator(), curve.g2.generator())
            yield path.name, setup_status(curve, g1, g2[:2]), 0
            yield (
                f"{path.name} with a power missing",
                setup_status(curve, g1[:99] + g1[100:200], g2[:2]),
                ERR_VERIFY,
            )


if __name__ == "__main__":
    run(cases)
