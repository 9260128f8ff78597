"""The verification equation of snarkjs's stored Groth16 proofs, as an MSM and a check of four pairings."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from binding import Curve
from runner import Case, run

SNARKJS_NAMES = {"bn254": "bn128", "bls12_381": "bls12381"}


def verifies(curve: Curve, key: dict[str, Any], proof: dict[str, Any], public: list[int]) -> bool:
    def g1(point: list[str]) -> bytes:
        return curve.g1.point([int(c) for c in point[:2]])

    def g2(point: list[list[str]]) -> bytes:
        return curve.g2.point([int(c) for coordinate in point[:2] for c in coordinate])

    return curve.pairing_check(
        [
            (curve.g1.apply("neg", g1(proof["pi_a"])), g2(proof["pi_b"])),
            (g1(key["vk_alpha_1"]), g2(key["vk_beta_2"])),
            (curve.g1.msm([g1(point) for point in key["IC"]], [1, *public]), g2(key["vk_gamma_2"])),
            (g1(proof["pi_c"]), g2(key["vk_delta_2"])),
        ]
    )


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    for path in sorted(folder.glob(f"{SNARKJS_NAMES[curve.name]}-*/proof.json")):
        key, proof, texts = (
            json.loads(path.with_stem(stem).read_text()) for stem in ("verification_key", "proof", "public")
        )
        public = [int(text) for text in texts]
        yield path.parent.name, verifies(curve, key, proof, public), True
        yield f"{path.parent.name} changed", verifies(curve, key, proof, [public[0] + 1, *public[1:]]), False


if __name__ == "__main__":
    run(cases)
