"""RFC 9380's expanders and suites, and others in its format, with each intermediate value."""

import ctypes
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from binding import Curve, Group, RefusedError, chunks
from runner import Case, run

EXPANDER_WORDS = 72


def expander(curve: Curve, hash_name: str, dst: str, message: str) -> ctypes.Array[ctypes.c_char]:
    state = (ctypes.c_char * (8 * EXPANDER_WORDS)).from_buffer((ctypes.c_uint64 * EXPANDER_WORDS)())
    curve.library[f"thimble_expander_begin_{hash_name}"](state, dst.encode(), ctypes.c_size_t(len(dst)))
    curve.library.thimble_expander_feed(state, message.encode(), ctypes.c_size_t(len(message)))
    return state


def expander_cases(curve: Curve, file: dict[str, Any]) -> Iterator[Case]:
    for index, test in enumerate(file["tests"]):
        out = ctypes.create_string_buffer(int(test["len_in_bytes"], 16))
        state = expander(curve, file["hash"].lower(), file["DST"], test["msg"])
        if status := curve.library.thimble_expander_end(out, ctypes.c_size_t(len(out)), state):
            raise RefusedError(status)
        yield f"{file['hash']}, tag of {len(file['DST'])}, case {index}", out.raw.hex(), test["uniform_bytes"]


def integers(*elements: str) -> list[int]:
    return [int(c, 16) for element in elements for c in element.split(",")]


def coordinates(group: Group, verb: str, *arguments: Any) -> list[int]:
    call = group.curve.compute if verb == "map_to_curve" else group.curve.attempt
    return group.integers(
        group.affine(call(group.curve.size(group.name), f"{group.name}_{verb}", *arguments))
    )


def suite_cases(group: Group, file: dict[str, Any]) -> Iterator[Case]:
    curve, dst, size = group.curve, file["dst"], group.curve.size("fp")
    uniform, hash_name = file["randomOracle"], file.get("hash", "sha256")
    for index, vector in enumerate(file["vectors"]):
        name, message, u = f"{file['ciphersuite']} {index}", vector["msg"], integers(*vector["u"])
        hashed = curve.attempt(
            len(u) * size, "fp_hash_to_field", len(u), expander(curve, hash_name, dst, message)
        )
        yield f"{name} u", [curve.integer("fp", c) for c in chunks(hashed, size)], u
        for key, element in zip(
            ["Q0", "Q1"] if uniform else ["Q"], chunks(hashed, group.size // 2), strict=True
        ):
            expected = integers(vector[key]["x"], vector[key]["y"])
            yield f"{name} {key}", coordinates(group, "map_to_curve", element), expected

        expected = integers(vector["P"]["x"], vector["P"]["y"])
        verb = "hash_to_curve" if uniform else "encode_to_curve"
        yield f"{name} {verb}", coordinates(group, verb, expander(curve, hash_name, dst, message)), expected
        if uniform:
            arguments = message.encode(), len(message), dst.encode(), len(dst)
            yield f"{name} hash", coordinates(group, "hash", *arguments), expected


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    if len(curve.groups) > 1:  # Elsewhere, they would hide that no suite was found.
        for path in sorted(folder.glob("expand_message_xmd_*.json")):
            yield from expander_cases(curve, json.loads(path.read_text()))
    for group in curve.groups:
        prefix = curve.name.replace("_", "") + group.name.removesuffix("point")
        for path in sorted(folder.glob("*_XMD_*.json")):
            if path.name.lower().startswith(f"{prefix}_"):
                yield from suite_cases(group, json.loads(path.read_text()))


if __name__ == "__main__":
    run(cases)
