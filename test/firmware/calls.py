"""The library's call graph and stack frames, from GCC's -fcallgraph-info=su."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

INDIRECT = "__indirect_call"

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

    def deepest(self, root: str) -> list[tuple[str, int]]:
        """The chain of direct calls whose frames add up to most. Assembly counts as nothing."""

        @cache
        def chain(function: str) -> list[tuple[str, int]]:
            below = max(map(chain, self.callees[function]), key=lambda c: sum(n for _, n in c), default=[])
            return [(short(function), self.frames.get(function, 0)), *below]

        return chain(root)
