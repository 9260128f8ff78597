"""Measuring one row."""

import math
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from .goals import OURS, Figures
from .programs import OUR_WORKER, operand_files, peer_worker
from .rows import Row, Variant
from .worker import BenchError, Worker, start_worker

TURN_SECONDS = 0.004  # Short, so that some turns fall between disturbances.


@dataclass(frozen=True)
class Settings:
    peers: Sequence[str]
    our_options: Sequence[str]
    rounds: int
    seconds: float
    operand_folder: Path


def measure(row: Row, settings: Settings) -> Figures:
    """Each contestant's least seconds for a call, or its peak bytes."""

    def variant(name: str) -> Variant:
        return row.against if row.against and name != OURS else Variant(name)

    def request(name: str) -> list[str]:
        work = variant(name).work or row.work
        operation = row.peers_operation if name in settings.peers else None
        operands = operand_files(work, settings.operand_folder)
        return [work.curve, operation or work.operation, *map(str, operands)]

    with ExitStack() as stack:
        started = [
            stack.enter_context(start_worker(name, [*command, *request(name)]))
            for name, command in _contestants(row, settings).items()
        ]
        workers = [worker for worker in started if worker.supported]
        if started[0] not in workers:
            raise BenchError(f"{row.name}: our worker does not know {row.work.operation}")
        if row.measures_memory:
            figures = {worker.name: float(worker.peak_memory()) for worker in workers}
        else:
            times = _race(workers, settings)
            figures = {name: seconds / (variant(name).calls or row.calls) for name, seconds in times.items()}
    alike = [each for each in workers if (variant(each.name).work or row.work).operands == row.work.operands]
    _require_agreement(row, alike)
    return figures


def _contestants(row: Row, settings: Settings) -> dict[str, list[str]]:
    """The command of each, ours first."""
    thimble = [str(OUR_WORKER), *settings.our_options]
    if row.against:
        rivals = {row.against.name: [*thimble, *row.against.options]}
    else:
        rivals = {peer: [str(peer_worker(peer))] for peer in settings.peers}
    return {OURS: [*thimble, *row.options]} | rivals


def _race(workers: Sequence[Worker], settings: Settings) -> dict[str, float]:
    """Let the workers take turns, a different one first in each round, and keep each one's least time."""
    least = {worker.name: math.inf for worker in workers}
    deadline = time.monotonic() + settings.seconds
    rounds = 0
    while rounds < settings.rounds or time.monotonic() < deadline:
        first = rounds % len(workers)
        for worker in (*workers[first:], *workers[:first]):
            repeats = max(1, round(TURN_SECONDS / least[worker.name]))
            least[worker.name] = min(least[worker.name], worker.run(repeats))
        rounds += 1
    return least


def _require_agreement(row: Row, workers: Sequence[Worker]) -> None:
    camps = defaultdict(list)
    for worker in workers:
        for result in worker.results:
            camps[result].append(worker.name)
    if len(camps) > 1:
        sides = " against ".join(", ".join(names) for names in camps.values())
        raise BenchError(f"{row.name}: the results differ: {sides}")
