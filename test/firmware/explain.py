"""Says where an operation's instructions, stack and flash go."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from calls import CallGraph
from costs import Cost
from firmware import Firmware


def _sizes(firmware: Firmware, image: Path) -> Counter[str]:
    sizes = Counter[str]()
    for _, size, kind, name in map(str.split, firmware.tool("nm", "--size-sort", "-S", image).splitlines()):
        if kind not in "bB" and not name.startswith("step_"):
            sizes[name] += int(size, 16)
    return sizes


def explain(firmware: Firmware, cost: Cost) -> Iterator[str]:
    yield f"\n{cost.operation.name} on {firmware}: instructions"
    yield from (f"{count:12,}  {function}" for function, count in cost.profile.most_common(20))
    yield f"the longest stretch with no yield is from {cost.longest.start} to {cost.longest.end}"

    graph = CallGraph(firmware.objects("LIBRARY") + firmware.objects("STEPS"))
    for step in cost.operation.steps:
        yield f"the deepest frames below {step.name}"
        yield from (f"{size:12,}  {function}" for function, size in graph.deepest(f"step_{step.name}"))

    yield f"flash, in {cost.image}"
    yield from (f"{size:12,}  {name}" for name, size in _sizes(firmware, cost.image).most_common(60))
