"""A curve's entry in curves.json: its moduli, its generators, and the digest of their pairing."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from binding import UNCOMPRESSED, Curve
from runner import Case, run


def coefficients(element: str | list[str]) -> list[int]:
    return [int(text, 16) for text in ([element] if isinstance(element, str) else element)]


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    entry = json.loads((folder / "curves.json").read_text())["pairing"][curve.name]
    yield "p", curve.p, int(entry["p"], 16)
    yield "r", curve.r, int(entry["r"], 16)
    for group in (curve.g1, curve.g2):
        expected = coefficients(entry[group.name]["x"]) + coefficients(entry[group.name]["y"])
        yield f"{group.name} generator", group.integers(group.generator()), expected

    value = curve.compute(curve.size("gt"), "pairing", curve.g1.generator(), curve.g2.generator())
    size = entry["embedding_degree"] * entry["encoding"]["fp_bytes"]
    encoded = curve.attempt(size, "gt_encode", size, value, UNCOMPRESSED)
    yield "pairing", hashlib.sha256(encoded).hexdigest(), entry["pairing"]["e_g1_g2_sha256"]


if __name__ == "__main__":
    run(cases)
