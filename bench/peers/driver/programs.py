"""The programs that the driver runs: ours, which CMake has built, and the peers', built on first use."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from .rows import SETUP, Work
from .worker import BenchError

PEERS = ("blst", "gnark", "mcl", "arkworks", "c-kzg")

SOURCES = Path(__file__).resolve().parents[1]
BUILD = SOURCES.parents[1] / "build"
OUR_WORKER = BUILD / "bench/bench/thimble_bench_worker"
OPERAND_WRITER = BUILD / "bench/bench/thimble_bench_operands"


def our_build(options: Sequence[str]) -> tuple[str, dict[str, str]]:
    """A line that names thimble's version and back end, and the first group of each of its curves."""
    answer = subprocess.run([OUR_WORKER, *options], stdout=subprocess.PIPE, text=True, check=True)
    title, *curves = answer.stdout.splitlines()
    return title, dict(line.split() for line in curves)


def operand_files(work: Work, folder: Path) -> list[Path]:
    """Write those that the folder does not have yet."""
    paths = [folder / f"{work.curve}-{kind}-{work.count}" for kind in work.operands]
    for kind, path in zip(work.operands, paths, strict=True):
        if path.exists():
            continue
        if kind == SETUP:
            shutil.copyfile(_mainnet_setup(), path)
        else:
            with path.open("wb") as file:
                subprocess.run([OPERAND_WRITER, work.curve, kind, str(work.count)], stdout=file, check=True)
    return paths


def _mainnet_setup() -> Path:
    """The trusted_setup.txt that c-kzg's crate carries."""
    if not shutil.which("cargo"):
        raise BenchError("the rows on blobs need cargo, which fetches their setup")
    command = ["cargo", "metadata", "--quiet", "--format-version=1", "--features=c-kzg"]
    answer = subprocess.run(command, cwd=SOURCES / "rust", stdout=subprocess.PIPE, check=True)
    manifests = {each["name"]: each["manifest_path"] for each in json.loads(answer.stdout)["packages"]}
    return Path(manifests["c-kzg"]).parent / "src/trusted_setup.txt"


@cache
def peer_worker(peer: str) -> Path:
    """Build a peer's worker for this very CPU."""
    if peer == "gnark":
        program = BUILD / "peers/gnark"
        _build(program, "go", ["go", "build", "-buildvcs=false", "-o", str(program)], GOAMD64=_go_level())
    else:
        target = BUILD / "peers/cargo"
        program = target / "release" / peer
        command = ["cargo", "build", "--quiet", "--release", "--features", peer, "--bin", peer]
        _build(program, "rust", command, CARGO_TARGET_DIR=str(target), RUSTFLAGS="-C target-cpu=native")
    return program


def _build(program: Path, folder: str, command: list[str], **environment: str) -> None:
    if not shutil.which(command[0]):
        raise BenchError(f"{program.name} needs {command[0]}: install it, or choose other peers with --only")
    if not program.exists():
        print(f"Fetching and building {program.name}", file=sys.stderr)
    subprocess.run(command, cwd=SOURCES / folder, env=os.environ | environment, check=True)


def _go_level() -> str:
    """Go has no "native". It ignores this setting on other architectures."""
    cpuinfo = Path("/proc/cpuinfo")
    flags = set(cpuinfo.read_text().split()) if cpuinfo.exists() else set()
    return "v3" if {"avx2", "bmi2", "fma", "movbe"} <= flags else "v1"
