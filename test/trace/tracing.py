"""Runs a guest under plugin.c. A command is QEMU's whole command line, less the plugin."""

import subprocess
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import zip_longest
from os import close, fdopen, pipe
from pathlib import Path
from tempfile import TemporaryDirectory

Command = Sequence[str | Path]


@dataclass
class Region:
    """What ran between two markers. Two regions are equal if their traces are."""

    instructions: int
    digest: str
    code: set[int] = field(default_factory=set, compare=False, repr=False)  # addresses of the instructions


class Tracer:
    def __init__(self, folder: Path) -> None:
        """Builds the plugin in the folder."""
        self._plugin = folder.resolve() / "trace.so"
        flags = ["-std=c99", "-O2", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC"]
        subprocess.run(["cc", *flags, "-o", self._plugin, Path(__file__).with_name("plugin.c")], check=True)

    def _with_plugin(self, command: Command, options: str) -> Command:
        return [command[0], "-plugin", f"{self._plugin},{options}", *command[1:]]

    def run(self, command: Command, *, code: bool = False, timeout: float = 600) -> tuple[str, list[Region]]:
        """What the guest printed, on either stream, and its regions. It must end with status 0."""
        with TemporaryDirectory(dir=self._plugin.parent) as folder:
            summary, listing = Path(folder, "summary"), Path(folder, "code")
            result = subprocess.run(
                self._with_plugin(command, f"summary={summary}" + (f",code={listing}" if code else "")),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                timeout=timeout,
                check=False,
            )
            if result.returncode:
                raise RuntimeError(f"status {result.returncode} from {command}:\n{result.stdout}")
            regions = [Region(int(count), digest) for _, count, digest in _rows(summary)]
            for number, address in _rows(listing) if code else ():
                regions[int(number)].code.add(int(address, 16))
        return result.stdout, regions

    def _events(self, command: Command, region: int) -> Generator[str, None, None]:
        """Through a pipe, since a trace can take gigabytes."""
        source, sink = pipe()
        traced = self._with_plugin(command, f"events=/dev/fd/{sink},region={region}")
        quiet = subprocess.DEVNULL
        with (
            fdopen(source) as lines,
            subprocess.Popen(traced, stdin=quiet, stdout=quiet, stderr=quiet, pass_fds=[sink]) as qemu,
        ):
            close(sink)
            try:
                yield from map(str.rstrip, lines)
            finally:
                qemu.kill()

    def divergence(self, first: tuple[Command, int], second: tuple[Command, int]) -> str:
        """Says where two regions part. Each is a command and a number, and is run again."""
        shared = "the start"
        with closing(self._events(*first)) as ours, closing(self._events(*second)) as theirs:
            for one, other in zip_longest(ours, theirs, fillvalue="the end"):
                if one != other:
                    return f"after {shared}, one has {one} and the other {other}"
                if not one.startswith("access"):
                    shared = one
        return "the traces are the same"


def _rows(file: Path) -> list[list[str]]:
    return [line.split() for line in file.read_text().splitlines()]
