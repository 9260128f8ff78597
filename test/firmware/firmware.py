"""One build of the firmware: making it, and running its probe under QEMU."""

import re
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


class FirmwareError(RuntimeError):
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


@dataclass
class Instruction:
    function: str
    address: int
    mnemonic: str
    operands: str


def build_meter() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    flags = ["-std=c99", "-O2", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", f"-I{HERE.parent}/trace"]
    output_of("cc", *flags, "-o", WORK / "meter.so", HERE / "meter.c")


@dataclass(frozen=True)
class Firmware:
    core: str
    window: int | None = None  # THIMBLE_WINDOW, if not the default
    clang: bool = False
    whole: bool = False  # every documented source, unoptimised

    def __str__(self) -> str:
        window = f"-window-{self.window}" if self.window else ""
        return self.core + window + "-clang" * self.clang + "-whole" * self.whole

    @property
    def folder(self) -> Path:
        return WORK / str(self)

    def make(self, *arguments: str | Path) -> str:
        settings = [f"CORE={self.core}", f"BUILD={self.folder}", f"WINDOW={self.window or ''}"]
        settings += ["CLANG=1"] * self.clang + ["WHOLE=1"] * self.whole
        return output_of("make", "--silent", "--no-print-directory", "-C", HERE, *settings, *arguments)

    def variable(self, name: str) -> list[str]:
        """The words of a variable of the Makefile."""
        return self.make(f"print-{name}").split()

    def objects(self, variable: str) -> list[Path]:
        """Makes the files that a variable of the Makefile lists."""
        paths = [Path(word) for word in self.variable(variable)]
        self.make(*paths)
        return paths

    def program(self, name: str) -> Path:
        path = self.folder / f"{name}.elf"
        self.make(path)
        return path

    @cached_property
    def _tools(self) -> str:
        return self.variable("TOOLS")[0]

    @cached_property
    def _qemu(self) -> list[str]:
        return self.variable("QEMU")

    def tool(self, name: str, *arguments: str | Path) -> str:
        """The output of one of the target's binutils."""
        return output_of(self._tools + name, *arguments)

    def symbols(self, *files: Path, undefined: bool = False) -> set[str]:
        kind = "--undefined-only" if undefined else "--defined-only"
        return set(self.tool("nm", "--quiet", "--just-symbols", kind, *files).split())

    def disassembly(self, *files: Path) -> Iterator[Instruction]:
        function = ""
        for line in self.tool("objdump", "--disassemble", "--no-show-raw-insn", *files).splitlines():
            if found := re.fullmatch(r"[0-9a-f]+ <(.+)>:", line):
                function = found[1]
            elif found := re.match(r" *([0-9a-f]+):\t([a-z]\S*)\s*([^<@;]*)", line):
                yield Instruction(function, int(found[1], 16), found[2], found[3])

    def image(self, name: str, steps: Iterable[str]) -> Path:
        """Links these steps, and only what they can reach."""
        path = self.folder / f"{name}.image"
        self.make(path, f"IMAGE={path}", f"ROOTS={' '.join(steps)}")
        return path

    def command(self, program: Path, steps: Sequence[Step] = ()) -> list[str | Path]:
        arguments = [f"arg={step.name}={step.input.hex()}" for step in steps]
        configuration = ",".join(["enable=on", *arguments])
        return [*self._qemu, "-semihosting-config", configuration, "-kernel", program]

    def measure(self, program: Path, steps: Sequence[Step]) -> list[tuple[Outcome, Reading]]:
        with NamedTemporaryFile("r", dir=self.folder) as report:
            plugin = f"{WORK}/meter.so,report={report.name}"
            printed = output_of(*self.command(program, steps), "-plugin", plugin, timeout=120)
            return list(zip(Outcome.all_in(printed), Reading.all_in(report.read()), strict=True))
