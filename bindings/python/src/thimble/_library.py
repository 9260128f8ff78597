"""The C library's functions, found on first use, and what it says of itself."""

from itertools import count, takewhile

from thimble._errors import UnsupportedError, error_for
from thimble._native import Function, Memory

# These take less time than handing over the GIL does.
_BRIEF = (
    *("_add", "_sub", "_neg", "_sqr", "_double", "fp_mul", "fr_mul", "_select", "_equal"),
    *("_identity", "_is_zero", "_is_odd", "_from_affine", "_from_bytes", "_to_bytes", "_size"),
    *("circuit_mul", "circuit_status", "circuit_constant", "_input", "_assert_bit", "_assert_product"),
)

found: set[str] = set()
"""The symbols that have been asked for."""


class Functions:
    """thimble_<curve>_<kind>_<verb> as the attribute <verb>. Either part may be empty."""

    def __init__(self, curve: str = "", kind: str = "") -> None:
        self.curve, self.kind = curve, kind

    def __getattr__(self, verb: str) -> Function:
        name = f"{self.kind}_{verb}" if self.kind else verb
        symbol = f"thimble_{self.curve}_{name}" if self.curve else f"thimble_{name}"
        function = Function(symbol, name, error_for, name.endswith(_BRIEF) and self.kind != "evm")
        found.add(symbol)
        setattr(self, verb, function)
        return function

    def type_size(self, suffix: str = "") -> int:
        return int(library.curve_type_size(self.curve.encode(), (self.kind + suffix).encode()))


library = Functions()


def version() -> str:
    """The release of the C library that is running."""
    return str(library.version())


def curves() -> list[str]:
    """The curves of this build. Each is a module of this package."""
    return list(takewhile(bool, map(library.curve_name, count())))


def backend() -> str:
    """The arithmetic in use, such as "x86_64-adx"."""
    return str(library.backend())


def select_backend(name: str) -> None:
    """Switch back ends, for tests and benchmarks. Results do not depend on it."""
    if "\0" in name:
        raise UnsupportedError(f"there is no back end {name!r}")
    library.backend_select(name.encode())


def require(curve: str) -> None:
    if not library.curve_type_size(curve.encode(), b"fr"):
        raise ImportError(
            f"this build of thimble lacks the curve {curve}; it has {', '.join(curves())}. "
            f"Install it again with {curve} in THIMBLE_CURVES, or with that variable unset."
        )


def fresh_seed() -> Memory:
    seed = Memory(32)
    library.random(seed)
    return seed
