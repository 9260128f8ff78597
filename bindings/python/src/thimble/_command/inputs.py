"""Reading files, which may be pipes."""

import importlib
import mmap
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from thimble import circom, snarkjs
from thimble._command.messages import CommandError, about
from thimble._common import Buffer
from thimble._errors import ArgumentError, EncodingError, LengthError, UnsupportedError
from thimble._library import curves

MAGICS = (b"zkey", b"wtns", b"r1cs", b"ptau")
_CURVES = ("bn254", "bls12_381")

# What each refusal of a reader means for its kind of file.
_CAUSES: dict[type[Exception], str] = {
    LengthError: "it is cut short, or its lengths and counts do not agree",
    EncodingError: "it is damaged: a section is missing or repeated, or a value is out of range",
}
_OWN_CAUSES: dict[str, dict[type[Exception], str]] = {
    "zkey": {
        UnsupportedError: "it is not a Groth16 key of version 1 for {curves}",
        ArgumentError: "it is damaged: alpha, beta, gamma or delta is the identity",
    },
    "wtns": {UnsupportedError: "it is not a witness of version 2 for {curves}"},
    "r1cs": {UnsupportedError: "it has custom gates, or is not a system of version 1 for {curves}"},
}


def module_of(curve: str) -> Any:
    return importlib.import_module(f"thimble.{curve}")


def read_json(path: str) -> bytes:
    """One byte more than a reader takes, at most."""
    with about(path), Path(path).open("rb") as file:
        data = file.read(snarkjs.MOST_BYTES + 1)
    if data[:4] in MAGICS:
        raise CommandError(f"{path}: expected JSON, and this is a .{data[:4].decode()} file")
    return data


@contextmanager
def _contents(path: str, kind: str) -> Iterator[Buffer]:
    with Path(path).open("rb") as file:
        magic = file.read(4)
        if magic != kind.encode():
            found = f"a .{magic.decode()} file" if magic in MAGICS else "not one" if magic else "empty"
            raise CommandError(f"{path}: expected a .{kind} file, and this is {found}")
        if stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
                yield mapped
        else:
            data = bytearray(magic)
            while piece := file.read(1 << 20):
                data += piece
            yield data


@contextmanager
def circom_file(path: str, kind: str) -> Iterator[tuple[str, Buffer]]:
    """The curve and the bytes of a .zkey, .wtns or .r1cs. A reader's refusal meanwhile is put down to it."""
    causes = _CAUSES | _OWN_CAUSES[kind]
    with about(path), _contents(path, kind) as data:
        try:
            curve = circom.curve_of(data)
            if curve not in _CURVES:
                raise CommandError(f"{path}: it is for {curve}, and snarkjs has only {' and '.join(_CURVES)}")
            yield curve, data
        except tuple(causes) as error:
            built = " or ".join(name for name in _CURVES if name in curves()) or "a curve of this build"
            raise CommandError(f"{path}: {causes[type(error)].format(curves=built)}") from None
