"""An exception for each status."""


class Error(Exception):
    """Any failure that the library reports."""

    index: int | None = None
    """Which element of an array was the first bad one, where that is known."""


class ArgumentError(Error, ValueError):
    """An invalid point, an unknown option, a value that the function does not take."""


class LengthError(Error, ValueError):
    """A length or count that is wrong."""


class EncodingError(Error, ValueError):
    """Bytes that are not the one canonical form of a value."""


class NotOnCurveError(Error, ValueError):
    """Coordinates that do not satisfy the curve's equation."""


class NotInSubgroupError(Error, ValueError):
    """An element outside the subgroup of prime order."""


class VerificationError(Error):
    """Well-formed input, but the claim is false."""


class UnsatisfiedError(VerificationError):
    """A witness that breaks a constraint."""

    constraint: int | None = None
    """The number of the first that it breaks, from 0. A key that came from a .zkey cannot tell."""


class OutOfMemoryError(Error, MemoryError):
    """An allocation failed, or memory_limit is too low."""


class CancelledError(Error):
    """The progress callback asked to stop."""


class UnsupportedError(Error):
    """Not in this release, this build or this CPU."""


_BY_STATUS: dict[int, type[Error]] = {
    1: ArgumentError,
    2: LengthError,
    3: EncodingError,
    4: NotOnCurveError,
    5: NotInSubgroupError,
    6: VerificationError,
    7: OutOfMemoryError,
    8: CancelledError,
    9: UnsupportedError,
}

for _kind in (Error, UnsatisfiedError, *_BY_STATUS.values()):
    _kind.__module__ = "thimble"  # as tracebacks and pickles should name them


def error_for(status: int, message: str) -> Error:
    return _BY_STATUS.get(status, Error)(message)


def blame(error: Error, index: int) -> Error:
    error.index = index
    error.add_note(f"at index {index}")
    return error
