"""circom's .r1cs and .wtns files are read, checked and written back, against a reader in Python."""

import ctypes
import io
import struct
from collections.abc import Iterator
from pathlib import Path

from binding import ERR_VERIFY, Argument, Curve, RefusedError, chunks
from runner import Case, run

CIRCUITS = {
    "bn254": ("bn128-chain1000", "bn128-multiplier2", "bn128-poseidon"),
    "bls12_381": ("bls12381-multiplier2", "bls12381-poseidon"),
}
Row = dict[int, int]


def sections(file: bytes) -> dict[int, bytes]:
    stream, found = io.BytesIO(file[12:]), {}
    while prefix := stream.read(12):
        kind, size = struct.unpack("<IQ", prefix)
        found[kind] = stream.read(size)
    return found


def parse(file: bytes) -> tuple[tuple[object, ...], list[Row]]:
    """The header, without its number of labels, and the rows."""
    parts = sections(file)
    stream, rows = io.BytesIO(parts[2]), []
    while count := stream.read(4):
        terms = (struct.unpack("<I32s", stream.read(36)) for _ in range(int.from_bytes(count, "little")))
        rows.append({variable: int.from_bytes(value, "little") for variable, value in terms})
    return struct.unpack("<I32s4I8xI", parts[1]), rows


def first_failure(rows: list[Row], values: list[int], r: int) -> int:
    sums = [sum(k * values[variable] for variable, k in row.items()) for row in rows]
    return next(i for i in range(len(rows) // 3) if (sums[3 * i] * sums[3 * i + 1] - sums[3 * i + 2]) % r)


def call(curve: Curve, name: str, *arguments: Argument) -> int:
    function = curve.library[f"thimble_{name}"]
    return int(function(*(ctypes.c_size_t(a) if isinstance(a, int) else a for a in arguments)))


def attempt(curve: Curve, size: int, name: str, *arguments: Argument) -> bytes:
    out = ctypes.create_string_buffer(size)
    if status := call(curve, name, out, *arguments):
        raise RefusedError(status)
    return out.raw


def check(curve: Curve, system: ctypes.c_void_p, witness: bytes) -> tuple[int, int]:
    failing = ctypes.create_string_buffer(ctypes.sizeof(ctypes.c_size_t))
    status = call(curve, "r1cs_check_vartime", failing, system, witness, len(witness))
    return status, ctypes.c_size_t.from_buffer(failing).value


def circuit_cases(curve: Curve, folder: Path) -> Iterator[Case]:
    name, pointer = curve.name.encode(), ctypes.sizeof(ctypes.c_void_p)
    r1cs, wtns, zkey = ((folder / f).read_bytes() for f in ("circuit.r1cs", "witness.wtns", "circuit.zkey"))
    for file in (r1cs, wtns, zkey):
        told = ctypes.c_char_p.from_buffer_copy(attempt(curve, pointer, "circom_curve", file, len(file)))
        yield f"the curve of {file[:4]!r}", told.value, name

    system = ctypes.c_void_p.from_buffer_copy(attempt(curve, pointer, "r1cs_decode", name, r1cs, len(r1cs)))
    header, rows = parse(r1cs)
    size = call(curve, "r1cs_encoded_size", system)
    yield "the system, written back", parse(attempt(curve, size, "r1cs_encode", size, system)), (header, rows)

    values = [int.from_bytes(value, "little") for value in chunks(sections(wtns)[2], 32)]
    size = 32 * call(curve, "r1cs_variable_count", system)
    witness = attempt(curve, size, "wtns_decode", size, name, wtns, len(wtns))
    yield "the witness", [curve.integer("fr", element) for element in chunks(witness, 32)], values
    written = attempt(curve, len(wtns), "wtns_encode", len(wtns), name, witness, size)
    yield "the witness, written back", written, wtns

    yield "the check", check(curve, system, witness), (0, ctypes.c_size_t(-1).value)
    for at in (1, len(values) // 2, len(values) - 1):
        changed = [value + (i == at) for i, value in enumerate(values)]
        witness = b"".join(curve.element("fr", value % curve.r) for value in changed)
        wanted = ERR_VERIFY, first_failure(rows, changed, curve.r)
        yield f"variable {at} changed", check(curve, system, witness), wanted
    call(curve, "r1cs_free", system)


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    for circuit in CIRCUITS[curve.name]:
        for name, got, expected in circuit_cases(curve, folder / circuit):
            yield f"{circuit}: {name}", got, expected


if __name__ == "__main__":
    run(cases)
