"""The library's call graph and stack frames, from GCC's -fcallgraph-info=su."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

INDIRECT = "__indirect_call"
ASSEMBLY_FRAME = 160

_WIPER = re.compile(r"thimble_wipe_stack|wipe_")
_NODE = re.compile(r'node: \{ title: "([^"]+)" label: "[^"]*\\n(\d+) bytes \(([\w,]+)\)')
_EDGE = re.compile(r'edge: \{ sourcename: "([^"]+)" targetname: "([^"]+)"')


def short(function: str) -> str:
    """A static function's name starts with its file."""
    return function.rpartition(":")[2]


class CallGraph:
    def __init__(self, objects: Iterable[Path]) -> None:
        self.frames: dict[str, int] = {}
        self.dynamic: list[str] = []
        self.callees: dict[str, set[str]] = defaultdict(set)
        for path in objects:
            if path.name.endswith(".c.o"):
                self._read(path.with_suffix(".ci").read_text())

    def _read(self, text: str) -> None:
        for function, size, kind in _NODE.findall(text):
            self.frames[function] = int(size)
            if kind != "static":
                self.dynamic.append(function)
        for caller, callee in _EDGE.findall(text):
            self.callees[caller].add(callee)

    def cycle(self, indirect_targets: Container[str]) -> list[str]:
        """A ring of calls, if there is one. An indirect call may reach any of the targets."""
        targets = {function for function in self.frames if short(function) in indirect_targets}
        try:
            TopologicalSorter({**self.callees, INDIRECT: targets}).prepare()
        except CycleError as error:
            return [short(function) for function in reversed(error.args[1])]
        return []

    def shallow_wipes(self) -> list[str]:
        """The functions that wipe the stack less deeply than a call of theirs can go.

        A callee that wipes for itself counts only with its own frame. Assembly is given ASSEMBLY_FRAME.
        """

        def wipe_of(function: str) -> int:
            return max((self.frames[c] for c in self.callees[function] if _WIPER.match(short(c))), default=0)

        def below(function: str) -> int:
            return max((left_by(c) for c in self.callees[function] if not _WIPER.match(short(c))), default=0)

        @cache
        def left_by(function: str) -> int:
            if function not in self.frames:
                return ASSEMBLY_FRAME if function.startswith("thimble_mont") else 0
            return self.frames[function] + (0 if wipe_of(function) else below(function))

        return [
            f"{short(function)} wipes {wipe_of(function)} of {below(function)} bytes"
            for function in self.frames
            if 0 < wipe_of(function) < below(function)
        ]

    def deepest(self, root: str) -> list[tuple[str, int]]:
        """The chain of direct calls whose frames add up to most. Assembly counts as nothing."""

        @cache
        def chain(function: str) -> list[tuple[str, int]]:
            below = max(map(chain, self.callees[function]), key=lambda c: sum(n for _, n in c), default=[])
            return [(short(function), self.frames.get(function, 0)), *below]

        return chain(root)
