"""Builds the firmware, runs it under QEMU, and checks it. With no core, it does all that README.md lists."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from subprocess import TimeoutExpired

sys.path.append(str(Path(__file__).resolve().parents[1] / "trace"))

import costs
from explain import explain
from firmware import CORES, Firmware, build_meter, output_of
from leaks import check_leaks
from linking import check_device_sha256, check_unused
from objects import check_objects
from operations import BUDGETED_CORE, OPERATIONS

PARTS = ("wallet", "objects", "linking", "leaks")
OTHER_WINDOWS = (2, 4, 5)


@dataclass
class Task:
    """The costs of one build, and some parts of the check."""

    firmware: Firmware
    parts: tuple[str, ...] = ()
    explained: tuple[str, ...] = ()
    report: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def run(self) -> "Task":
        try:
            for fault in self._inspect_whole() if self.firmware.whole else self._run_parts():
                self.faults.append(f"{self.firmware}: {fault}")
        except (RuntimeError, TimeoutExpired) as error:
            self.faults.append(f"{self.firmware}: {error}")
        return self

    def _inspect_whole(self) -> Iterator[str]:
        if self.firmware.clang:
            self.firmware.make("syntax")
        else:
            yield from check_objects(self.firmware, self.firmware.objects("WHOLE_LIBRARY"), linked=set())
        self.report.append(f"{self.firmware}: every documented source compiles with no warning")

    def _run_parts(self) -> Iterator[str]:
        firmware = self.firmware
        probe = firmware.program("probe")
        measured = [costs.measure(firmware, probe, operation) for operation in OPERATIONS]
        self.report.append(costs.table(firmware, measured))
        for cost in measured:
            yield from costs.overruns(firmware, cost)
            if cost.operation.name in self.explained:
                self.report += explain(firmware, cost)

        if "wallet" in self.parts:
            output_of(*firmware.command(firmware.program("wallet")), timeout=120)
        if "objects" in self.parts:
            yield from check_objects(firmware, firmware.objects("LIBRARY"), firmware.symbols(probe))
        if "linking" in self.parts:
            yield from check_unused(firmware, measured)
            yield from check_device_sha256(firmware, probe)
        if "leaks" in self.parts:
            yield from check_leaks(firmware, probe)
        if self.parts:
            self.report.append(f"  also checked: {', '.join(self.parts)}")


def everything() -> list[Task]:
    return [
        *(Task(Firmware(core), PARTS) for core in CORES),
        *(Task(Firmware(BUDGETED_CORE, window), ("leaks",)) for window in OTHER_WINDOWS),
        Task(Firmware(BUDGETED_CORE, clang=True), ("wallet",)),
        *(Task(Firmware("m0", clang=clang, whole=True)) for clang in (False, True)),
    ]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1, help="how many builds to check at once")
    parser.add_argument("core", nargs="?", choices=CORES, help="measure this core alone")
    one = parser.add_argument_group("with a core")
    one.add_argument("--check", nargs="+", default=[], choices=PARTS, help="run these parts too")
    one.add_argument(
        "--explain",
        action="append",
        default=[],
        choices=[operation.name for operation in OPERATIONS],
        metavar="OPERATION",
        help="say where its instructions, stack and flash go",
    )
    one.add_argument("--window", type=int, choices=range(2, 6), help="set THIMBLE_WINDOW")
    one.add_argument("--clang", action="store_true", help="compile with Clang")
    one.add_argument("--whole", action="store_true", help="only compile and inspect every documented source")
    options = parser.parse_args()

    if options.core:
        firmware = Firmware(options.core, options.window, options.clang, options.whole)
        tasks = [Task(firmware, tuple(options.check), tuple(options.explain))]
    elif options.check or options.explain or options.window or options.clang or options.whole:
        parser.error("name a core")
    else:
        tasks = everything()

    build_meter()
    with ThreadPoolExecutor(options.jobs) as pool:
        for task in pool.map(Task.run, tasks):
            print(*task.report, sep="\n", flush=True)
    if faults := [fault for task in tasks for fault in task.faults]:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
