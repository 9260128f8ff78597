"""The driver's side of the protocol in bench/README.md."""

import re
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path


class BenchError(Exception):
    """Something that makes the figures worthless."""


class Worker:
    """One library, holding the inputs of one row."""

    def __init__(self, name: str, process: subprocess.Popen[bytes]) -> None:
        self.name = name
        self.results: set[bytes] = set()
        self._process = process
        self.supported = self._read_line() != b"unsupported"

    def run(self, repeats: int) -> float:
        """Do the work `repeats` times, and return the seconds that one took."""
        assert self._process.stdin
        self._process.stdin.write(b"%d\n" % repeats)
        self._process.stdin.flush()
        nanoseconds, result = self._read_line().split()
        self.results.add(result)
        return int(nanoseconds) / repeats / 1e9

    def peak_memory(self) -> int:
        """Do the work once, and return how far it raised the resident set, in bytes. Needs Linux."""
        proc = Path(f"/proc/{self._process.pid}")
        (proc / "clear_refs").write_text("5")  # Lowers the high-water mark to the present size.
        before = _memory_status(proc)
        self.run(1)
        after = _memory_status(proc)
        code_paged_in = after["RssFile"] - before["RssFile"]
        return max(0, after["VmHWM"] - before["VmRSS"] - code_paged_in)

    def _read_line(self) -> bytes:
        assert self._process.stdout
        line = self._process.stdout.readline()
        if not line:
            raise BenchError(f"{self.name} ended with status {self._process.wait()}")
        return line.strip()


def _memory_status(proc: Path) -> dict[str, int]:
    fields = re.findall(r"(\w+):\s+(\d+) kB", (proc / "status").read_text())
    return {name: int(kibibytes) * 1024 for name, kibibytes in fields}


@contextmanager
def start_worker(name: str, command: Sequence[str]) -> Iterator[Worker]:
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield Worker(name, process)
        finally:
            process.kill()
