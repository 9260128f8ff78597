"""What the binding adds to a pairing, beside a C caller in the same process: the least of interleaved runs.

It needs a package that was installed with THIMBLE_SYSTEM=ON, and pkg-config to find that library.
"""

import ctypes
import importlib
import shlex
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

ROUNDS, CALLS = 200, 4


def c_caller() -> ctypes.CDLL:
    flags = shlex.split(subprocess.check_output(["pkg-config", "--cflags", "--libs", "thimble"], text=True))
    with tempfile.TemporaryDirectory() as folder:
        source, built = Path(__file__).with_name("pairing.c"), f"{folder}/pairing.so"
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", source, "-o", built, *flags], check=True)
        return ctypes.CDLL(built)


def time_python(curve: Any) -> float:
    p, q, pairing = curve.G1.generator(), curve.G2.generator(), curve.pairing
    start = time.thread_time()
    for _ in range(CALLS):
        pairing(p, q)
    return time.thread_time() - start


def main() -> None:
    library = c_caller()
    for name in ("bn254", "bls12_381"):
        curve, time_c = importlib.import_module(f"thimble.{name}"), library[f"time_{name}"]
        time_c.restype = ctypes.c_double
        runs = [(time_c(CALLS), time_python(curve)) for _ in range(ROUNDS)]
        c, python = (1e6 * min(column) / CALLS for column in zip(*runs, strict=True))
        print(f"{name}: C {c:.1f} us, Python {python:.1f} us, {python / c - 1:+.1%}")


if __name__ == "__main__":
    main()
