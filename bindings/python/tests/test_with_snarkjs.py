"""Beside snarkjs itself, and on files that it made."""

import json
import subprocess
from pathlib import Path
from typing import Any

import pytest
from small_circuit import cubic

from thimble import bandersnatch, bls12_381, bn254, circom, jubjub, snarkjs
from thimble._command import main

PROVED = [f"{curve}-{name}" for curve in ("bn128", "bls12381") for name in ("multiplier2", "poseidon")]


class Peer:
    def __init__(self, program: str) -> None:
        self.program = program

    def says(self, *arguments: object, code: int = 0) -> str:
        done = subprocess.run(
            [self.program, *map(str, arguments)], capture_output=True, text=True, timeout=300
        )
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout


@pytest.fixture
def peer(request: pytest.FixtureRequest, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Peer:
    if not (program := request.config.getoption("--snarkjs")):
        pytest.skip("needs --snarkjs")
    monkeypatch.chdir(tmp_path)
    return Peer(program)


@pytest.fixture
def vectors(request: pytest.FixtureRequest) -> Path:
    if not (folder := request.config.getoption("--vectors")):
        pytest.skip("needs --vectors")
    return Path(folder)


def groth16(*arguments: object) -> int:
    return main(["groth16", *map(str, arguments)])


@pytest.mark.parametrize("name", PROVED)
def test_stored_proofs_verify(vectors: Path, name: str) -> None:
    files = (vectors / "groth16" / name / f"{file}.json" for file in ("verification_key", "public", "proof"))
    assert groth16("verify", *files) == 0


@pytest.mark.parametrize("name", [*PROVED, "bn128-chain1000"])
def test_snarkjs_accepts_our_proofs_from_its_keys(peer: Peer, vectors: Path, name: str) -> None:
    folder = vectors / "groth16" / name
    assert (
        groth16("prove", folder / "circuit.zkey", folder / "witness.wtns", "--r1cs", folder / "circuit.r1cs")
        == 0
    )
    assert "OK!" in peer.says("groth16", "verify", folder / "verification_key.json")

    zkey = (folder / "circuit.zkey").read_bytes()
    curve = {"bn254": bn254, "bls12_381": bls12_381}[circom.curve_of(zkey)]
    theirs = json.loads((folder / "verification_key.json").read_text())
    del theirs["vk_alphabeta_12"]
    assert json.loads(snarkjs.encode_verifier(curve.Groth16Key.load_zkey(zkey).verifier())) == theirs


def test_snarkjs_accepts_our_own_key_and_only_a_true_claim(peer: Peer) -> None:
    circuit = cubic(bn254)
    key = bn254.Groth16Key.setup_single_party_vartime(circuit.r1cs())
    proof = key.prove_vartime(circuit.solve_vartime(public=[35], secret=[3]))
    Path("verification_key.json").write_text(snarkjs.encode_verifier(key.verifier()))
    Path("proof.json").write_text(snarkjs.encode_proof(proof))
    for y, code, verdict in ((35, 0, "OK!"), (36, 1, "Invalid proof")):
        Path("public.json").write_text(snarkjs.encode_public(bn254.FrArray([9, y])))
        assert verdict in peer.says("groth16", "verify", code=code)


@pytest.mark.parametrize(("curve", "method"), [(jubjub, "mul_fake_glv"), (bandersnatch, "mul_glv")])
def test_snarkjs_accepts_our_circuits(peer: Peer, curve: Any, method: str) -> None:
    circuit = bls12_381.Circuit()
    gadgets = curve.Gadgets(circuit)
    circuit.output(getattr(gadgets, method)(gadgets.public_input(curve.Point), gadgets.secret_scalar()))
    witness = circuit.solve_vartime(public=[curve.Point.generator()], secret=[curve.Fr.random()])
    Path("circuit.r1cs").write_bytes(circuit.r1cs().encode())
    report = peer.says("r1cs", "info")
    for line in (
        "Curve: bls12-381",
        f"Constraints: {circuit.constraint_count}",
        "Outputs: 2",
        "Public Inputs: 2",
    ):
        assert f"{line}\n" in report

    Path("witness.wtns").write_bytes(circom.encode_witness(witness))
    assert "WITNESS IS CORRECT" in peer.says("wtns", "check")
    witness[1] += 1
    Path("witness.wtns").write_bytes(circom.encode_witness(witness))
    assert "WITNESS IS NOT CORRECT" in peer.says("wtns", "check", code=1)
