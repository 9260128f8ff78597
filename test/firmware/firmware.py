"""One build of the firmware: making it, and running its probe under QEMU."""

import subprocess
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import NamedTemporaryFile

HERE = Path(__file__).resolve().parent
WORK = HERE.parents[1] / "build/check/firmware"
CORES = ("m0", "m3", "m4", "m33", "rv32")


class FirmwareError(Exception):
    """A build or a run that went wrong."""


def output_of(*command: str | Path, timeout: float | None = None) -> str:
    """What a command printed, on either stream. It must succeed."""
    result = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=timeout,
        check=False,
    )
    if result.returncode:
        lines = [line[:200] for line in result.stdout.splitlines()]
        raise FirmwareError("\n".join([f"{command[0]} failed:", *lines[-40:]]))
    return result.stdout


@dataclass(frozen=True)
class Step:
    """A name from steps.h, and its input."""

    name: str
    input: bytes = b""


@dataclass
class Outcome:
    """What the probe says of a step."""

    status: int
    output: bytes
    stack: bytes

    @staticmethod
    def all_in(printed: str) -> list["Outcome"]:
        rows = (map(bytes.fromhex, line.split(",")) for line in printed.splitlines())
        return [Outcome(status[0], output, stack) for status, output, stack in rows]


@dataclass(order=True)
class Stretch:
    """Instructions with no yield among them, and the functions whose yields bound them."""

    length: int
    start: str
    end: str


@dataclass
class Reading:
    """What meter.c says of a step."""

    longest: Stretch
    profile: Counter[str] = field(default_factory=Counter)  # instructions, by function

    @staticmethod
    def all_in(report: str) -> Iterator["Reading"]:
        profile = Counter[str]()
        for kind, count, *functions in map(str.split, report.splitlines()):
            if kind == "ran":
                profile[functions[0]] += int(count)
            else:
                yield Reading(Stretch(int(count), *functions), profile)
                profile = Counter()


def build_meter() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    flags = ["-std=c99", "-O2", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", f"-I{HERE.parent}/trace"]
    output_of("cc", *flags, "-o", WORK / "meter.so", HERE / "meter.c")


@dataclass(frozen=True)
class Firmware:
    core: str
    window: int | None = None  # THIMBLE_WINDOW, if not the default

    def __str__(self) -> str:
        return self.core + (f"-window-{self.window}" if self.window else "")

    @property
    def folder(self) -> Path:
        return WORK / str(self)

    def make(self, *arguments: str | Path) -> str:
        settings = [f"CORE={self.core}", f"BUILD={self.folder}", f"WINDOW={self.window or ''}"]
        return output_of("make", "--silent", "--no-print-directory", "-C", HERE, *settings, *arguments)

    def variable(self, name: str) -> list[str]:
        """The words of a variable of the Makefile."""
        return self.make(f"print-{name}").split()

    @cached_property
    def _tools(self) -> str:
        return self.variable("TOOLS")[0]

    @cached_property
    def _qemu(self) -> list[str]:
        return self.variable("QEMU")

    def tool(self, name: str, *arguments: str | Path) -> str:
        """The output of one of the target's binutils."""
        return output_of(self._tools + name, *arguments)

    def image(self, name: str, steps: Iterable[str]) -> Path:
        """Links these steps, and only what they can reach."""
        path = self.folder / f"{name}.image"
        self.make(path, f"IMAGE={path}", f"ROOTS={' '.join(steps)}")
        return path

    def command(self, program: str, steps: Sequence[Step] = ()) -> list[str | Path]:
        arguments = [f"arg={step.name}={step.input.hex()}" for step in steps]
        configuration = ",".join(["enable=on", *arguments])
        return [*self._qemu, "-semihosting-config", configuration, "-kernel", self.folder / f"{program}.elf"]

    def measure(self, steps: Sequence[Step], program: str = "probe") -> list[tuple[Outcome, Reading]]:
        with NamedTemporaryFile("r", dir=self.folder) as report:
            plugin = f"{WORK}/meter.so,report={report.name}"
            printed = output_of(*self.command(program, steps), "-plugin", plugin, timeout=120)
            return list(zip(Outcome.all_in(printed), Reading.all_in(report.read()), strict=True))
