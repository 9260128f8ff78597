"""The command line of `scripts/bench --peers`."""

import argparse
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .measure import Settings, measure
from .programs import BUILD, PEERS, our_build, peer_worker
from .rows import rows_on
from .table import LEGEND, Table
from .worker import BenchError


def peer_list(text: str) -> list[str]:
    names = set(text.split(",")) - {"none"}
    if not names <= set(PEERS):
        raise argparse.ArgumentTypeError(f"choose among {','.join(PEERS)}, or none")
    return [peer for peer in PEERS if peer in names]


def size_list(text: str) -> list[int]:
    sizes = [int(size) for size in text.split(",")]
    if not all(0 <= size <= 26 for size in sizes):
        raise argparse.ArgumentTypeError("each must be from 0 to 26")
    return sizes


def pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/bench --peers", description="Time thimble beside its peers."
    )
    add = parser.add_argument
    add("filter", nargs="?", default="", type=pattern, metavar="FILTER", help="a regex to find in row names")
    add("--list", action="store_true", help="name the rows, and run nothing")
    add("--only", type=peer_list, default=PEERS, metavar="PEER,...", help=f"of {', '.join(PEERS)}; or none")
    add("--backend", metavar="NAME", help="our back end (default: the best)")
    add("--sizes", type=size_list, default=(), metavar="LOG2,...", help="other sizes for the timed MSMs")
    add("--rounds", type=int, default=3, metavar="N", help="the fewest rounds for a row (default: 3)")
    add("--seconds", type=float, default=2, metavar="S", help="the least time for a row (default: 2)")
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    our_options = [f"--backend={args.backend}"] if args.backend else []
    title, curves = our_build(our_options)
    backend = title.split()[-1]
    every_row = (row for curve, group in curves.items() for row in rows_on(curve, group, args.sizes, backend))
    rows = [row for row in every_row if args.filter.search(row.name)]
    if not rows:
        raise BenchError("no row matches; --list names them")
    if args.list:
        print(*(row.name for row in rows), sep="\n")
        return

    peers = () if all(row.against for row in rows) else args.only
    for peer in peers:
        peer_worker(peer)  # Now, so that no build interrupts the table.

    table = Table(rows, peers)
    print(f"{title}. {LEGEND}", table.heading(), sep="\n\n", flush=True)
    with TemporaryDirectory(prefix="operands-", dir=BUILD) as folder:
        settings = Settings(peers, our_options, max(1, args.rounds), args.seconds, Path(folder))
        for row in rows:
            print(table.line(row, measure(row, settings)), flush=True)


if __name__ == "__main__":
    try:
        main()
    except (BenchError, OSError) as error:
        sys.exit(f"error: {error}")
    except subprocess.CalledProcessError as error:
        sys.exit(f"error: {Path(error.cmd[0]).name} ended with status {error.returncode}")
    except KeyboardInterrupt:
        sys.exit(130)
