"""thimble groth16 prove, and thimble groth16 verify. Their arguments are the names of files."""

from typing import Any

from thimble import circom, snarkjs
from thimble._command import outputs
from thimble._command.inputs import circom_file, module_of, read_json
from thimble._command.messages import CommandError, Exit, about, progress_bar, say, write_line
from thimble._errors import UnsatisfiedError, VerificationError
from thimble.generic import FieldArray, R1cs


class _Witness:
    def __init__(self, path: str) -> None:
        self.path = path
        with circom_file(path, "wtns") as (self.curve, data):
            self.values: FieldArray[Any] = circom.decode_witness(module_of(self.curve).FrArray, data)
        if self.values[0] != 1:
            raise CommandError(f"{path}: its first value must be 1")

    def match_curve(self, path: str, curve: str) -> None:
        if curve != self.curve:
            raise CommandError(f"{self.path}: it is for {self.curve}, and {path} is for {curve}")

    def match_count(self, path: str, count: int) -> None:
        if count != len(self.values):
            raise CommandError(f"{self.path}: it has {len(self.values)} values, and {path} needs {count}")

    def check(self, path: str) -> None:
        with circom_file(path, "r1cs") as (curve, data):
            self.match_curve(path, curve)
            system: R1cs[Any] = module_of(curve).R1cs.decode(data)
        self.match_count(path, system.variable_count)
        try:
            system.check_vartime(self.values)
        except UnsatisfiedError as error:
            message = f"{self.path}: it breaks constraint {error.constraint} of {path}, counting from 0"
            raise CommandError(message, Exit.FALSE) from None


def prove(key: str, witness: str, proof: str, public: str, r1cs: str | None, threads: int | None) -> None:
    outputs.check([proof, public], [key, witness, *filter(None, [r1cs])])
    with circom_file(key, "zkey") as (curve, data):
        secret = _Witness(witness)
        secret.match_curve(key, curve)
        if r1cs is not None:
            secret.check(r1cs)
        with progress_bar("reading the key") as show:
            prover = module_of(curve).Groth16Key.load_zkey(data, threads=threads, progress=show)
    secret.match_count(key, prover.variable_count)

    with about(key), progress_bar("proving") as show:
        try:
            made = prover.prove_vartime(secret.values, threads=threads, progress=show)
        except UnsatisfiedError:
            if r1cs is not None:
                cause = f"it is damaged or for another circuit, since {witness} does satisfy {r1cs}"
                raise CommandError(f"{key}: {cause}") from None
            advice = "Add --r1cs circuit.r1cs to learn which constraint it breaks"
            raise CommandError(
                f"{witness}: it does not satisfy the circuit of {key}. {advice}", Exit.FALSE
            ) from None
    values = prover.public_values(secret.values)
    outputs.write({proof: snarkjs.encode_proof(made), public: snarkjs.encode_public(values)})


def verify(key: str, public: str, proof: str, threads: int | None) -> None:
    with about(key):
        text = read_json(key)
        curve = module_of(snarkjs.curve_of(text))
        verifier = snarkjs.decode_verifier(curve.Groth16Verifier, text, threads=threads)
    with about(proof):
        claim = snarkjs.decode_proof(curve.Groth16Proof, read_json(proof))
    with about(public):
        values = snarkjs.decode_public(curve.FrArray, read_json(public))
    if len(values) != verifier.public_count:
        raise CommandError(f"{public}: it has {len(values)} values, and {key} takes {verifier.public_count}")

    _, _, gamma, delta, _ = verifier.points()
    if gamma == delta:
        say(f"warning: {key}: its setup has had no contribution, so anyone can forge its proofs")
    try:
        verifier.verify(values, claim, threads=threads)
    except VerificationError:
        raise CommandError(f"{proof}: the proof does not hold for {public} and {key}", Exit.FALSE) from None
    write_line(1, "OK")
