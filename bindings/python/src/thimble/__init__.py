"""Fields, curves, pairings, MSMs, KZG, BLS signatures, circuits and Groth16.

Each curve and protocol is a module of its own: `from thimble import bn254`. This one has what they share.
"""

from thimble._common import BasesForm, Buffer, Encoding, Options, Order, ScalarForm, Strided
from thimble._errors import (
    ArgumentError,
    CancelledError,
    EncodingError,
    Error,
    LengthError,
    NotInSubgroupError,
    NotOnCurveError,
    OutOfMemoryError,
    UnsatisfiedError,
    UnsupportedError,
    VerificationError,
)
from thimble._expander import Expander
from thimble._library import backend, curves, select_backend, version

__all__ = [
    "ArgumentError",
    "BasesForm",
    "Buffer",
    "CancelledError",
    "Encoding",
    "EncodingError",
    "Error",
    "Expander",
    "LengthError",
    "NotInSubgroupError",
    "NotOnCurveError",
    "Options",
    "Order",
    "OutOfMemoryError",
    "ScalarForm",
    "Strided",
    "UnsatisfiedError",
    "UnsupportedError",
    "VerificationError",
    "backend",
    "curves",
    "select_backend",
    "version",
]
