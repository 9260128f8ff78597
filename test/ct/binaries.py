"""What the two static checks share: running binutils, and lists of exceptions."""

import subprocess
from fnmatch import fnmatchcase
from pathlib import Path


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class Patterns:
    """The shell patterns in a file of this folder, one to a line."""

    def __init__(self, name: str) -> None:
        lines = Path(__file__).with_name(name).read_text().splitlines()
        self._patterns = [pattern for line in lines if (pattern := line.partition("#")[0].strip())]

    def __contains__(self, text: str) -> bool:
        return any(fnmatchcase(text, pattern) for pattern in self._patterns)
