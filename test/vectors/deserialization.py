"""The decoding cases among Ethereum's BLS signature tests."""

import json
from collections.abc import Iterator
from pathlib import Path

from binding import Curve
from runner import Case, run, unless_refused


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    for group in (curve.g1, curve.g2):
        for path in sorted((folder / f"deserialization_{group.name.upper()}").iterdir()):
            case = json.loads(path.read_text())
            (text,) = case["input"].values()
            yield path.name, unless_refused(group.decode, bytes.fromhex(text)) is not None, case["output"]

    # Every signature that signing gives is a valid point of G2.
    for path in sorted((folder / "sign").iterdir()):
        if text := json.loads(path.read_text())["output"]:
            signature = bytes.fromhex(text.removeprefix("0x"))
            yield path.name, curve.g2.encode(curve.g2.decode(signature)), signature


if __name__ == "__main__":
    run(cases)
