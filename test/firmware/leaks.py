"""That the binaries keep secrets: in their traces, in their choice of instructions, and on the stack."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import zip_longest
from pathlib import Path

from firmware import HERE, Firmware, FirmwareError, Instruction, Outcome, Step
from operations import INDEX, PRODUCTS
from tracing import Region, Tracer

# On these cores, the time of these instructions and of libgcc's routines depends on the operands.
NARROW_CORES = ("m0", "m3")
SLOW_INSTRUCTION = re.compile(r"[us](mull|mlal|div)")
SLOW_ROUTINE = re.compile(r"__\w*(mul|div|mod)")

# Conversions of fields and points do not promise to wipe the stack.
NOT_WIPING = ("_load_scalar", "_save_point", "_encode_signature")

BLS_ORDER = 0x73EDA753299D7D483339D80809A1D80553BDA402FFFE5BFEFFFFFFFF00000001


@dataclass
class Subject:
    """Steps that handle a secret in [least, order)."""

    steps: Callable[[bytes], list[Step]]
    order: int = BLS_ORDER
    least: int = 1
    prelude: tuple[Step, ...] = ()  # on public data

    def secrets(self) -> list[int]:
        """One like any other, and then the extremes."""
        usual = int.from_bytes(sha256(b"a secret").digest()) % self.order
        return [usual, *sorted({self.least, 1, self.order - 1})]


def bls_steps(secret: bytes) -> list[Step]:
    """The seeds and the message are secrets too."""
    steps = [Step("load_seed", secret), Step("load_secret", secret), Step("save_secret")]
    for variant in ("min_pk", "min_sig"):
        for form in ("", "_blinded"):
            steps += [Step(f"{variant}_key{form}"), Step(f"{variant}_sign{form}", secret)]
        steps.append(Step(f"{variant}_encode_signature"))
    return [*steps, Step("derive", INDEX), Step("generate", secret)]


def curve_subject(curve: str) -> Subject:
    def steps(secret: bytes) -> list[Step]:
        loads = [Step("load_seed", secret), Step(f"{curve}_load_scalar", secret)]
        return [*loads, *(Step(f"{curve}_{verb}") for verb in ("mul_blinded", "mul", "save_point"))]

    definition = tomllib.loads((HERE.parents[1] / "curves" / f"{curve}.toml").read_text())
    load = Step(f"{curve}_load_point", bytes.fromhex(PRODUCTS[curve][0]))
    return Subject(steps, int(definition["r"], 16), least=0, prelude=(load,))


SUBJECTS = [Subject(bls_steps), *map(curve_subject, PRODUCTS)]


@dataclass
class Run:
    """A subject's steps on one secret."""

    command: list[str | Path]
    results: dict[str, tuple[int, Outcome, Region]]  # by step: the number of its region, and what it did


def words_of(secret: int, order: int) -> set[bytes]:
    """Its words as an integer, as big-endian bytes, and as stored."""
    forms = (
        secret.to_bytes(32, "little"),
        secret.to_bytes(32),
        ((secret << 256) % order).to_bytes(32, "little"),
    )
    return {form[i : i + 4] for form in forms for i in range(0, 32, 4)}


def is_slow(instruction: Instruction) -> bool:
    return bool(SLOW_INSTRUCTION.match(instruction.mnemonic) or SLOW_ROUTINE.match(instruction.function))


@dataclass
class Inspector:
    firmware: Firmware
    probe: Path
    tracer: Tracer

    def run(self, subject: Subject, secret: int) -> Run:
        steps = subject.steps(secret.to_bytes(32))
        command = self.firmware.command(self.probe, [*subject.prelude, *steps])
        printed, regions = self.tracer.run(command, code=True, timeout=120)
        outcomes = Outcome.all_in(printed)
        if any(outcome.status for outcome in outcomes):
            raise FirmwareError(f"a step from {steps[0].name} on refuses the secret {secret:#x}")
        numbered = enumerate(steps, len(subject.prelude))
        return Run(command, {step.name: (i, outcomes[i], regions[i]) for i, step in numbered})

    def traces(self, runs: list[Run]) -> Iterator[tuple[str, str]]:
        first = runs[0]
        for step, (number, _, region) in first.results.items():
            if other := next((run for run in runs if run.results[step][2] != region), None):
                where = self.tracer.divergence((first.command, number), (other.command, number))
                yield step, f"traces differ: {where}"

    def residue(self, subject: Subject, runs: list[Run]) -> Iterator[tuple[str, str]]:
        words = words_of(subject.secrets()[0], subject.order)
        for step in (name for name in runs[0].results if not name.endswith(NOT_WIPING)):
            stacks = [run.results[step][1].stack[::-1] for run in runs]
            if any(word[::-1] in stacks[0] for word in words):
                yield step, "a word of the secret stays on the stack"
            if len(set(stacks)) > 1:
                depths = [i for i, column in enumerate(zip_longest(*stacks), 1) if len(set(column)) > 1]
                yield step, f"stacks differ in {len(depths)} bytes, from {depths[0]} to {depths[-1]} deep"

    def slow_functions(self, steps: Iterable[str]) -> list[str]:
        """Of those that the linker keeps for the steps."""
        code = self.firmware.disassembly(self.firmware.image("secret", steps))
        return sorted({instruction.function for instruction in code if is_slow(instruction)})

    def slow_code(self, run: Run) -> Iterator[tuple[str, str]]:
        any_reaches = bool(self.slow_functions(run.results))
        slow = [instruction for instruction in self.firmware.disassembly(self.probe) if is_slow(instruction)]
        for step, (_, _, region) in run.results.items():
            if ran := {instruction.function for instruction in slow if instruction.address in region.code}:
                yield step, f"runs a long multiply or a division in {', '.join(sorted(ran))}"
            if any_reaches and (found := self.slow_functions([step])):
                yield step, f"can reach a long multiply or a division in {', '.join(found)}"

    def findings(self, subject: Subject) -> list[str]:
        runs = [self.run(subject, secret) for secret in subject.secrets()]
        found = [*self.traces(runs), *self.residue(subject, runs)]
        if self.firmware.core in NARROW_CORES:
            found += self.slow_code(runs[0])
        return [f"{step}: {finding}" for step, finding in found]


def check_leaks(firmware: Firmware, probe: Path) -> Iterator[str]:
    inspector = Inspector(firmware, probe, Tracer(firmware.folder))
    for subject in SUBJECTS:
        yield from inspector.findings(subject)

    expected = [
        ("planted_branch", "traces differ"),
        ("planted_index", "traces differ"),
        ("planted_copy", "a word of the secret stays"),
        ("planted_residue", "stacks differ"),
    ]
    if firmware.core in NARROW_CORES:
        expected += [
            (f"planted_{fault}", verb) for fault in ("multiply", "division") for verb in ("runs", "can reach")
        ]
    names = sorted({name for name, _ in expected})
    found = inspector.findings(Subject(lambda secret: [Step(name, secret) for name in names]))
    for name, finding in expected:
        if not any(line.startswith(f"{name}: {finding}") for line in found):
            yield f"{name} went unnoticed: there is no '{finding}'"
