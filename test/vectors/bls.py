"""The functions of <thimble/bls.h>, on encoded keys and signatures."""

import ctypes
from collections.abc import Sequence

from binding import COMPRESSED, Argument, Curve, RefusedError

BASIC, POP = 0, 2
SECRET_BYTES = 32


def call(curve: Curve, verb: str, *arguments: Argument) -> int:
    function = curve.library[f"thimble_bls_{verb}"]
    return int(function(*(ctypes.c_size_t(a) if isinstance(a, int) else a for a in arguments)))


def attempt(curve: Curve, size: int, verb: str, *arguments: Argument) -> bytes:
    out = ctypes.create_string_buffer(size)
    if status := call(curve, verb, out, *arguments):
        raise RefusedError(status)
    return out.raw


class Variant:
    """A verifier ignores the status of decoding, so that what a failure leaves must itself be refused."""

    def __init__(self, curve: Curve, name: str, scheme: int, dst: bytes | None = None) -> None:
        self.curve, self.name = curve, name
        self.tag = dst, len(dst or b"")
        self.suite = scheme, *self.tag
        keys, signatures = (curve.g1, curve.g2) if name == "min_pk" else (curve.g2, curve.g1)
        self.size = {"key": keys.size, "signature": signatures.size}

    def _holds(self, verb: str, *arguments: Argument) -> bool:
        return call(self.curve, f"{self.name}_{verb}", *arguments) == 0

    def _decode(self, kind: str, *encodings: bytes) -> bytes:
        objects = [ctypes.create_string_buffer(self.size[kind]) for _ in encodings]
        for out, data in zip(objects, encodings, strict=True):
            call(self.curve, f"{self.name}_{kind}_decode", out, data, len(data), COMPRESSED)
        return b"".join(out.raw for out in objects)

    def _signature(self, verb: str, *arguments: Argument) -> bytes:
        size = self.size["signature"]
        made = attempt(self.curve, size, f"{self.name}_{verb}", *arguments)
        return attempt(self.curve, size // 2, f"{self.name}_signature_encode", size // 2, made, COMPRESSED)

    def _many(
        self,
        verb: str,
        signatures: Sequence[bytes],
        keys: Sequence[bytes],
        messages: Sequence[bytes],
        *rest: Argument,
    ) -> bool:
        n = len(messages)
        pointers, lengths = (ctypes.c_char_p * n)(*messages), (ctypes.c_size_t * n)(*map(len, messages))
        points = self._decode("signature", *signatures), self._decode("key", *keys)
        return self._holds(verb, *points, bytes(pointers), bytes(lengths), n, *self.suite, *rest)

    def sign(self, secret: bytes, message: bytes) -> bytes:
        key = attempt(self.curve, SECRET_BYTES, "secret_key_from_bytes", secret, len(secret))
        return self._signature("sign", key, message, len(message), *self.suite)

    def aggregate(self, signatures: Sequence[bytes]) -> bytes:
        return self._signature("signature_aggregate", self._decode("signature", *signatures), len(signatures))

    def verify(self, signature: bytes, key: bytes, message: bytes) -> bool:
        points = self._decode("signature", signature), self._decode("key", key)
        return self._holds("verify", *points, message, len(message), *self.suite)

    def fast_aggregate_verify(self, signature: bytes, keys: Sequence[bytes], message: bytes) -> bool:
        points = self._decode("signature", signature), self._decode("key", *keys)
        return self._holds("fast_aggregate_verify", *points, len(keys), message, len(message), *self.tag)

    def aggregate_verify(self, signature: bytes, keys: Sequence[bytes], messages: Sequence[bytes]) -> bool:
        return self._many("aggregate_verify", [signature], keys, messages, None)

    def batch_verify(
        self, signatures: Sequence[bytes], keys: Sequence[bytes], messages: Sequence[bytes]
    ) -> bool:
        return self._many("batch_verify", signatures, keys, messages, bytes(32), None)
