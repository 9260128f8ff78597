"""snarkjs's stored Groth16 proofs verify, and so do those that we make from its keys."""

import ctypes
import json
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from binding import Argument, Curve, chunks
from runner import Case, run, unless_refused

SNARKJS_NAMES = {"bn254": "bn128", "bls12_381": "bls12381"}
SEED = bytes(range(32))


class Handle:
    """A key or a verifier."""

    def __init__(self, curve: Curve, kind: str, verb: str, *arguments: Argument) -> None:
        made = curve.attempt(ctypes.sizeof(ctypes.c_void_p), f"groth16_{kind}_{verb}", *arguments)
        self.pointer = ctypes.c_void_p.from_buffer_copy(made)
        self._curve, self._kind = curve, kind

    def close(self) -> None:
        self._curve.call(f"groth16_{self._kind}_free", self.pointer)


def g1(curve: Curve, point: list[str]) -> bytes:
    return curve.g1.point([int(c) for c in point[:2]])


def g2(curve: Curve, point: list[list[str]]) -> bytes:
    return curve.g2.point([int(c) for coordinate in point[:2] for c in coordinate])


def read_json(path: Path) -> Any:
    return json.loads(path.read_text())


def read_verifier(curve: Curve, path: Path) -> Handle:
    key = read_json(path)
    in_g2 = (g2(curve, key[f"vk_{name}_2"]) for name in ("beta", "gamma", "delta"))
    inputs = b"".join(g1(curve, point) for point in key["IC"])
    return Handle(
        curve, "verifier", "new", g1(curve, key["vk_alpha_1"]), *in_g2, inputs, len(key["IC"]), None
    )


def read_witness(curve: Curve, path: Path, count: int) -> list[int]:
    """These files end with their elements."""
    size = curve.size("fr")
    return [int.from_bytes(element, "little") for element in chunks(path.read_bytes()[-count * size :], size)]


def elements(curve: Curve, values: list[int]) -> bytes:
    return b"".join(curve.element("fr", value) for value in values)


def verifies(curve: Curve, verifier: Handle, public: list[int], proof: bytes) -> bool:
    return curve.holds("groth16_verify", verifier.pointer, elements(curve, public), len(public), proof, None)


def prove(curve: Curve, key: Handle, witness: list[int]) -> bytes:
    arguments = (None, key.pointer, elements(curve, witness), len(witness), SEED, None)
    return curve.attempt(2 * curve.g1.size + curve.g2.size, "groth16_prove_vartime", *arguments)


def convert(curve: Curve, key: Handle) -> Handle:
    """By way of our own format."""
    size = curve.call("groth16_key_encoded_size", key.pointer)
    encoded = curve.attempt(size, "groth16_key_encode", size, key.pointer, None)
    return Handle(curve, "key", "decode", encoded, size, None)


def cases_of_circuit(curve: Curve, folder: Path, stack: ExitStack) -> Iterator[Case]:
    zkey = (folder / "circuit.zkey").read_bytes()
    key = stack.enter_context(closing(Handle(curve, "key", "load_zkey", zkey, len(zkey), None)))
    verifier = stack.enter_context(closing(read_verifier(curve, folder / "verification_key.json")))
    witness = read_witness(
        curve, folder / "witness.wtns", curve.call("groth16_key_variable_count", key.pointer)
    )
    public = witness[1 : 1 + curve.call("groth16_key_public_count", key.pointer)]

    proofs = {"ours": prove(curve, key, witness)}
    if (folder / "proof.json").exists():
        stored = read_json(folder / "proof.json")
        proofs["stored"] = g1(curve, stored["pi_a"]) + g2(curve, stored["pi_b"]) + g1(curve, stored["pi_c"])
        yield "inputs", public, [int(text) for text in read_json(folder / "public.json")]
    for name, proof in proofs.items():
        yield name, verifies(curve, verifier, public, proof), True
        yield f"{name}, changed", verifies(curve, verifier, [public[0] + 1, *public[1:]], proof), False
    batch = (elements(curve, public * len(proofs)), len(public), b"".join(proofs.values()), len(proofs))
    yield "batch", curve.holds("groth16_verify_many", verifier.pointer, *batch, SEED, None), True
    yield "false witness", unless_refused(prove, curve, key, [*witness[:-1], witness[-1] ^ 1]), None
    converted = stack.enter_context(closing(convert(curve, key)))
    yield "converted", prove(curve, converted, witness), proofs["ours"]


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    for circuit in sorted(folder.glob(f"{SNARKJS_NAMES[curve.name]}-*")):
        with ExitStack() as stack:
            for name, got, expected in cases_of_circuit(curve, circuit, stack):
                yield f"{circuit.name}: {name}", got, expected


if __name__ == "__main__":
    run(cases)
