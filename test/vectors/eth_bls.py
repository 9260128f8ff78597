"""Ethereum's BLS signature tests."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from binding import Curve
from bls import POP, Variant
from runner import Case, run, unless_refused

HASHING_TAG = b"QUUX-V01-CS02-with-BLS12381G2_XMD:SHA-256_SSWU_RO_"


def unhex(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: unhex(item) for name, item in value.items()}
    if isinstance(value, list):
        return [unhex(item) for item in value]
    return bytes.fromhex(value.removeprefix("0x")) if isinstance(value, str) else value


def hashing_case(curve: Curve, name: str, case: dict[str, Any]) -> Case:
    message = case["input"]["msg"].encode()
    point = curve.attempt(curve.size("g2"), "g2_hash", message, len(message), HASHING_TAG, len(HASHING_TAG))
    expected = [int(c, 16) for axis in "xy" for c in case["output"][axis].split(",")]
    return name, curve.g2.integers(curve.g2.affine(point)), expected


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    bls = Variant(curve, "min_pk", POP)
    operations: dict[str, Callable[[Any], object]] = {
        "sign": lambda i: bls.sign(i["privkey"], i["message"]),
        "verify": lambda i: bls.verify(i["signature"], i["pubkey"], i["message"]),
        "aggregate": bls.aggregate,
        "aggregate_verify": lambda i: bls.aggregate_verify(i["signature"], i["pubkeys"], i["messages"]),
        "fast_aggregate_verify": lambda i: bls.fast_aggregate_verify(
            i["signature"], i["pubkeys"], i["message"]
        ),
        "batch_verify": lambda i: bls.batch_verify(i["signatures"], i["pubkeys"], i["messages"]),
        "deserialization_G1": lambda i: unless_refused(curve.g1.decode, i["pubkey"]) is not None,
        "deserialization_G2": lambda i: unless_refused(curve.g2.decode, i["signature"]) is not None,
    }
    for path in sorted(folder.glob("*/*.json")):
        case = json.loads(path.read_text())
        if path.parent.name == "hash_to_G2":
            yield hashing_case(curve, path.name, case)
        else:
            result = unless_refused(operations[path.parent.name], unhex(case["input"]))
            yield path.name, result, unhex(case["output"])


if __name__ == "__main__":
    run(cases)
