"""Times and sizes, to about three digits."""

MIB = 1 << 20

_TIME_UNITS = ((1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns"))


def _rounded(value: float) -> str:
    decimals = 2 if value < 10 else 1 if value < 100 else 0
    return f"{value:.{decimals}f}"


def duration(seconds: float) -> str:
    scale, unit = next((pair for pair in _TIME_UNITS if seconds >= pair[0]), _TIME_UNITS[-1])
    return f"{_rounded(seconds / scale)} {unit}"


def size(count: float) -> str:
    return f"{_rounded(count / MIB)} MiB"
