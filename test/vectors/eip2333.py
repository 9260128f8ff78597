"""The key derivation of EIP-2333."""

import json
from collections.abc import Iterator
from pathlib import Path

from binding import Curve
from bls import SECRET_BYTES, attempt
from runner import Case, run


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    for case in json.loads((folder / "cases.json").read_text()):
        seed = bytes.fromhex(case["seed"].removeprefix("0x"))
        master = attempt(curve, SECRET_BYTES, "secret_key_generate", seed, len(seed), None, 0)
        child = attempt(curve, SECRET_BYTES, "secret_key_derive", master, case["child_index"])
        keys = [attempt(curve, SECRET_BYTES, "secret_key_to_bytes", key) for key in (master, child)]
        expected = [int(case["master_SK"]), int(case["child_SK"])]
        yield case["name"], [int.from_bytes(key, "big") for key in keys], expected


if __name__ == "__main__":
    run(cases)
