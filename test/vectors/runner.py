"""Runs one set of vectors on every back end, or on THIMBLE_TEST_BACKEND alone.

Each script takes LIBRARY CURVE FOLDER.
"""

import ctypes
import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import ParamSpec, TypeVar

from binding import Curve, RefusedError

# A name, what the library gave, and what the vector says.
Case = tuple[str, object, object]

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


def unless_refused(
    function: Callable[Parameters, Result], *arguments: Parameters.args, **keywords: Parameters.kwargs
) -> Result | None:
    try:
        return function(*arguments, **keywords)
    except RefusedError:
        return None


def run(cases: Callable[[Curve, Path], Iterable[Case]]) -> None:
    path, curve, folder = sys.argv[1:]
    library = ctypes.CDLL(path)
    passed = True
    chosen = os.environ.get("THIMBLE_TEST_BACKEND")
    backends = (chosen,) if chosen else ("portable", "x86_64-adx", "x86_64-ifma", "aarch64")
    for backend in backends:
        if library.thimble_backend_select(backend.encode()) != 0:
            print(f"{backend}: left out, as this build or CPU lacks it")
            passed &= backend != backends[0]
            continue
        results = list(cases(Curve(library, curve), Path(folder)))
        failures = [(name, got, expected) for name, got, expected in results if got != expected]
        for name, got, expected in failures:
            print(f"{backend}: {name} gave {got!r}, not {expected!r}")
        print(f"{backend}: {len(results) - len(failures)} of {len(results)} cases pass")
        passed &= bool(results) and not failures
    sys.exit(0 if passed else 1)
