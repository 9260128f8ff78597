"""Measures the instructions, stack and flash of each operation, and holds them to the budgets."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from firmware import Firmware, FirmwareError, Outcome, Reading, Stretch
from operations import BUDGETED_CORE, BUDGETS, LONGEST_STRETCH, Budget, Operation


@dataclass
class Cost:
    operation: Operation
    profile: Counter[str]
    stack: int
    longest: Stretch
    image: Path
    flash: int

    @property
    def instructions(self) -> int:
        return self.profile.total()


def perform(firmware: Firmware, probe: Path, operation: Operation) -> list[tuple[Outcome, Reading]]:
    """The results of the steps that count, once the answer has proved right."""
    results = firmware.measure(probe, [*operation.before, *operation.steps, *operation.after])
    statuses, answer = [outcome.status for outcome, _ in results], results[-1][0].output
    if any(statuses) or answer != operation.answer:
        raise FirmwareError(f"{operation.name} is wrong: statuses {statuses}, and output {answer.hex()}")
    return results[len(operation.before) :][: len(operation.steps)]


def measure(firmware: Firmware, probe: Path, operation: Operation) -> Cost:
    counted = perform(firmware, probe, operation)
    image = firmware.image(operation.steps[0].name, operation.linked)
    sections = dict(line.split()[:2] for line in firmware.tool("size", "-A", image).splitlines()[2:] if line)
    return Cost(
        operation,
        profile=sum((reading.profile for _, reading in counted), Counter()),
        stack=max(len(outcome.stack) for outcome, _ in counted),
        longest=max(reading.longest for _, reading in counted),
        image=image,
        flash=int(sections[".library"]),
    )


def table(firmware: Firmware, costs: list[Cost]) -> str:
    rows = [f"{firmware!s:24} {'instructions':>13} {'stack':>7} {'flash':>7} {'between yields':>15}"]
    rows += [
        f"  {c.operation.name:23}{c.instructions:13,} {c.stack:7,} {c.flash:7,} {c.longest.length:15,}"
        for c in costs
    ]
    return "\n".join(rows)


def overruns(firmware: Firmware, cost: Cost) -> Iterator[str]:
    if firmware.window or firmware.clang:
        return
    budget = BUDGETS.get(cost.operation.name, Budget())
    limits: list[tuple[int, float | None, str]] = [(cost.stack, budget.stack, "bytes of stack")]
    if firmware.core == BUDGETED_CORE:
        longest = cost.longest
        limits += [
            (cost.instructions, budget.instructions, "instructions"),
            (cost.flash, budget.flash, "bytes of flash"),
            (
                longest.length,
                LONGEST_STRETCH,
                f"instructions with no yield ({longest.start} to {longest.end})",
            ),
        ]
    for used, limit, what in limits:
        if limit is not None and used > limit:
            yield f"{cost.operation.name} takes {used:,} {what}, and may take {limit:,.0f}"
