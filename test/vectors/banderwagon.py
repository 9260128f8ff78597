"""Banderwagon's encodings, its map to scalars, and the bases and commitments of Verkle trees."""

import ctypes
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from binding import COMPRESSED, UNCOMPRESSED, Argument, Curve, Group, RefusedError, chunks
from runner import Case, run

ERR_ENCODING, ERR_NOT_ON_CURVE, ERR_NOT_IN_SUBGROUP = 3, 4, 5
WIDTH = 256


class Banderwagon(Curve):
    """It has Bandersnatch's fields and sizes."""

    def call(self, verb: str, *arguments: Argument) -> int:
        if verb.startswith(("fp_", "fr_")):
            return super().call(verb, *arguments)
        function = self.library[f"thimble_banderwagon_{verb}"]
        return int(function(*(ctypes.c_size_t(a) if isinstance(a, int) else a for a in arguments)))


def unhex(text: str) -> bytes:
    return bytes.fromhex(text.removeprefix("0x"))


def encode(group: Group, points: bytes, encoding: int = COMPRESSED) -> bytes:
    n = len(points) // group.size
    size = n * (32 if encoding == COMPRESSED else 64)
    return group.curve.attempt(size, "point_encode_array", size, points, n, encoding)


def status(group: Group, data: bytes, encoding: int = COMPRESSED) -> int:
    try:
        group.decode(data, encoding)
    except RefusedError as refusal:
        return refusal.status
    return 0


def scalar_of(group: Group, point: bytes) -> int:
    curve = group.curve
    return curve.integer("fr", curve.compute(32, "point_map_to_scalar", group.projective(point)))


def element_cases(group: Group, file: dict[str, Any]) -> Iterator[Case]:
    point = group.generator()
    for i, text in enumerate(file["generator_doublings"]):
        yield f"encode 2^{i} G", encode(group, point).hex(), text
        yield f"decode 2^{i} G", group.decode(unhex(text)), point
        point = group.apply("double", point)
    for text in file["not_in_subgroup"]:
        yield f"refuse {text}", status(group, unhex(text)) in (ERR_NOT_ON_CURVE, ERR_NOT_IN_SUBGROUP), True
    for case in file["map_to_scalar_field"]:
        point = group.apply("mul", group.generator(), group.curve.element("fr", case["generator_multiple"]))
        yield f"map {case['generator_multiple']} G", scalar_of(group, point), int(case["scalar"], 16)


def encoding_cases(group: Group, data: dict[int, Any]) -> Iterator[Case]:
    point = group.decode(unhex(data[2]["serializedPoint"]))
    yield "002", scalar_of(group, point), int(data[2]["fieldElement"])

    larger, smaller = (
        unhex(data[i]["serializedXCoordinate"]) + unhex(data[i]["serializedYCoordinate"]) for i in (3, 4)
    )
    point = group.decode(larger, UNCOMPRESSED)
    yield "003", encode(group, point), unhex(data[3]["expectedSerializedPoint"])
    yield "003 uncompressed", encode(group, point, UNCOMPRESSED), larger
    yield "004", status(group, smaller, UNCOMPRESSED), ERR_ENCODING
    for i, expected in ((5, ERR_NOT_ON_CURVE), (6, ERR_NOT_IN_SUBGROUP), (7, ERR_ENCODING)):
        yield f"00{i}", status(group, unhex(data[i]["serializedPoint"])), expected


def commitment_cases(group: Group, crs: dict[str, Any], case: dict[str, Any]) -> Iterator[Case]:
    curve, size = group.curve, group.curve.size("point")
    bases = curve.compute(WIDTH * group.size, "verkle_bases", WIDTH)
    encoded = encode(group, bases)
    yield "first and last base", (encoded[:32].hex(), encoded[-32:].hex()), (crs["first"], crs["last"])
    yield "all bases", hashlib.sha256(encoded).hexdigest(), crs["sha256_of_all"]

    scalars, expected = [int(k) for k in case["scalars"]], unhex(case["serializedCommitment"])
    yield "001 by an MSM", encode(group, group.msm(chunks(bases, group.size), scalars)), expected
    values = b"".join(curve.element("fr", k) for k in scalars)
    indices = bytes((ctypes.c_size_t * WIDTH)(*range(WIDTH)))
    for table_bytes in (0, 2 << 20):
        made = curve.attempt(ctypes.sizeof(ctypes.c_void_p), "pedersen_new", bases, WIDTH, table_bytes, None)
        pedersen = ctypes.c_void_p.from_buffer_copy(made)
        whole = curve.attempt(size, "pedersen_commit_vartime", pedersen, values, WIDTH, None)
        sparse = curve.attempt(size, "pedersen_commit_sparse_vartime", pedersen, indices, values, WIDTH)
        curve.call("pedersen_free", pedersen)
        yield f"001 whole, in {table_bytes} bytes", encode(group, group.affine(whole)), expected
        yield f"001 by entries, in {table_bytes} bytes", encode(group, group.affine(sparse)), expected


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    group = Group(Banderwagon(curve.library, curve.name), "point")
    elements = json.loads((folder / "elements.json").read_text())
    data = {int(path.name[:3]): json.loads(path.read_text())["testData"] for path in folder.glob("00*.json")}
    yield from element_cases(group, elements)
    yield from encoding_cases(group, data)
    yield from commitment_cases(group, elements["crs"], data[1])


if __name__ == "__main__":
    run(cases)
