"""The command line of `scripts/bench --floor`: the G1 MSM's time beside that of the products that it needs.

Only products and squarings count. Inversions, sums, loads, stores and scheduling are what lies between
the floor and the time.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/bench/bench/thimble_bench_floor"


class Pair(NamedTuple):
    """Counts of products and squarings, or the seconds that one of each takes."""

    products: float
    squarings: float


BATCHED_ADDITION = Pair(5, 1)  # The only step that runs on lanes.
XYZZ_BASE_ADDITION = Pair(8, 2)
XYZZ_ADDITION = Pair(12, 2)
MIXED_ADDITION = Pair(8, 3)
DOUBLING = Pair(3, 4)

STRAUS_TABLE = 8  # Odd multiples of each point.
STRAUS_SPACING = 6  # Bits for each digit that is not zero.
STRAUS_SHARING = 8  # Points that share their doublings.


@dataclass(frozen=True)
class Size:
    """One MSM: its time, and its plan as bench/floor/probe.h has it."""

    log_n: int
    seconds: float
    method: str
    chunks: int
    terms: int
    bits: int
    windows: int
    parts: int

    def widths(self) -> list[int]:
        narrow, wider = divmod(self.bits, self.windows)
        return [narrow + (i < wider) for i in range(self.windows)]

    def steps(self) -> dict[Pair, float]:
        """How often one chunk is expected to take each step."""
        if self.method == "straus":
            return {
                MIXED_ADDITION: self.terms * (STRAUS_TABLE + self.bits / STRAUS_SPACING),
                DOUBLING: -(-self.terms // STRAUS_SHARING) * self.bits / self.parts,
            }
        digits = sum(self.terms * (1 - 0.5**width) for width in self.widths())
        buckets = sum(1 << width - 1 for width in self.widths())
        # The first point in a bucket is free, and summing the buckets takes two additions for each.
        if self.method == "affine":
            return {BATCHED_ADDITION: digits + buckets, MIXED_ADDITION: self.bits, DOUBLING: self.bits}
        return {XYZZ_BASE_ADDITION: max(digits - buckets, 0), XYZZ_ADDITION: 2 * buckets, DOUBLING: self.bits}

    def describe(self) -> str:
        if self.method == "straus":
            return "Straus"
        images = ", split" if self.terms * self.chunks >= 2 << self.log_n else ""
        chunks = f", {self.chunks} chunks" if self.chunks > 1 else ""
        return f"{self.method}, {self.windows} windows of up to {self.widths()[0]} bits{images}{chunks}"


@dataclass(frozen=True)
class Curve:
    name: str
    backend: str
    scalar: Pair
    lanes: Pair
    sizes: Sequence[Size]

    def per_point(self, size: Size) -> tuple[float, float, float]:
        """Products and squarings together, their microseconds, and the MSM's."""
        count = floor = 0.0
        for step, times in size.steps().items():
            cost = self.lanes if step == BATCHED_ADDITION else self.scalar
            count += times * sum(step)
            floor += times * (step.products * cost.products + step.squarings * cost.squarings)
        n = 1 << size.log_n
        return size.chunks * count / n, size.chunks * floor / n * 1e6, size.seconds / n * 1e6


def measure(options: Sequence[str]) -> Iterator[Curve]:
    with subprocess.Popen([PROGRAM, *options], stdout=subprocess.PIPE) as process:
        assert process.stdout
        for line in map(json.loads, process.stdout):
            sizes = [Size(**size) for size in line["sizes"]]
            yield Curve(line["curve"], line["backend"], Pair(*line["scalar"]), Pair(*line["lanes"]), sizes)
    if process.returncode != 0:
        sys.exit(f"error: {PROGRAM.name} ended with status {process.returncode}")


def table(curve: Curve) -> Iterator[str]:
    def nanoseconds(cost: Pair) -> str:
        return f"{cost.products * 1e9:.2f} and {cost.squarings * 1e9:.2f} ns"

    yield f"{curve.name} on {curve.backend}. For each element, a product and a squaring take"
    yield f"{nanoseconds(curve.lanes)} on lanes, and {nanoseconds(curve.scalar)} alone.\n"
    width = max(len(size.describe()) for size in curve.sizes)
    yield f"| n    | {'plan':{width}} | products a point | floor, µs | time, µs | time / floor |"
    yield f"| ---- | {'-' * width} | ---------------- | --------- | -------- | ------------ |"
    for size in curve.sizes:
        count, floor, time = curve.per_point(size)
        figures = f"{count:16.0f} | {floor:9.3f} | {time:8.3f} | {time / floor:12.2f}"
        yield f"| 2^{size.log_n:<2} | {size.describe():{width}} | {figures} |"


def draw(curves: Sequence[Curve], path: Path) -> None:
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    for number, curve in enumerate(curves):
        logs = [size.log_n for size in curve.sizes]
        _, floors, times = zip(*map(curve.per_point, curve.sizes), strict=True)
        axes.plot(logs, times, "o-", color=f"C{number}", markersize=3, label=curve.name)
        axes.plot(logs, floors, "--", color=f"C{number}", linewidth=1, label=f"{curve.name}: floor")
        axes.set_xticks(logs[::2], [f"$2^{{{log}}}$" for log in logs[::2]])
    axes.set(
        title=f"G1 MSM on one thread, {curves[0].backend}", xlabel="points", ylabel="µs a point", yscale="log"
    )
    axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axes.yaxis.set_major_formatter("{x:g}")
    axes.yaxis.set_minor_formatter(NullFormatter())
    axes.grid(alpha=0.3)
    axes.legend(frameon=False)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "thimble"}):
        figure.savefig(path, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/bench --floor",
        description="Set the G1 MSM beside the cost of the products that it needs.",
    )
    add = parser.add_argument
    add("curves", nargs="*", metavar="CURVE", help="default: all pairing curves")
    add("--backend", metavar="NAME", help="default: the best")
    add("--largest", type=int, choices=range(4, 25), default=20, metavar="LOG2", help="default: 20")
    add("--seconds", type=float, default=1, metavar="S", help="the least time for a size (default: 1)")
    add("--chart", type=Path, default=ROOT / "docs/msm-floor.svg", help="default: docs/msm-floor.svg")
    args = parser.parse_args()

    options = [f"--largest={args.largest}", f"--seconds={args.seconds}", *args.curves]
    curves = []
    for curve in measure(options + ([f"--backend={args.backend}"] if args.backend else [])):
        print(*table(curve), "", sep="\n", flush=True)
        curves.append(curve)
    draw(curves, args.chart)
    print(f"The chart is in {args.chart}")


if __name__ == "__main__":
    main()
