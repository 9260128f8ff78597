"""Just enough of a binding to run vectors. It learns every size from the library, and reads no header."""

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

COMPRESSED, UNCOMPRESSED = 0, 1
ERR_VERIFY = 6

Argument = bytes | int | ctypes.c_void_p | ctypes.Array[ctypes.c_char] | None


class RefusedError(Exception):
    """The library, or the framing of a vector, refuses an input."""

    def __init__(self, status: int = 0) -> None:
        super().__init__(status)
        self.status = status


class Curve:
    def __init__(self, library: ctypes.CDLL, name: str) -> None:
        self.library = library
        self.name = name
        self.p = self._modulus("fp")
        self.r = self._modulus("fr")
        self.groups = [Group(self, group) for group in ("g1", "g2", "point") if self.size(group)]

    @property
    def g1(self) -> "Group":
        return self.groups[0]

    @property
    def g2(self) -> "Group":
        return self.groups[1]

    def has(self, verb: str) -> bool:
        return hasattr(self.library, f"thimble_{self.name}_{verb}")

    def size(self, kind: str) -> int:
        return int(self.library.thimble_curve_type_size(self.name.encode(), kind.encode()))

    def _modulus(self, field: str) -> int:
        out = ctypes.create_string_buffer(self.size(field))
        if self.library.thimble_curve_modulus(
            out, ctypes.c_size_t(len(out)), self.name.encode(), field.encode()
        ):
            raise LookupError(f"{self.name} has no {field}")
        return int.from_bytes(out.raw, "big")

    def call(self, verb: str, *arguments: Argument) -> int:
        """The result means nothing if the function is void."""
        function = self.library[f"thimble_{self.name}_{verb}"]
        return int(function(*(ctypes.c_size_t(a) if isinstance(a, int) else a for a in arguments)))

    def compute(self, size: int, verb: str, *arguments: Argument) -> bytes:
        """The output of a function that cannot fail."""
        out = ctypes.create_string_buffer(size)
        self.call(verb, out, *arguments)
        return out.raw

    def attempt(self, size: int, verb: str, *arguments: Argument) -> bytes:
        """The output of a function that returns a status."""
        out = ctypes.create_string_buffer(size)
        if status := self.call(verb, out, *arguments):
            raise RefusedError(status)
        return out.raw

    def holds(self, verb: str, *arguments: Argument) -> bool:
        """The verdict of a verifier."""
        status = self.call(verb, *arguments)
        if status not in (0, ERR_VERIFY):
            raise RefusedError(status)
        return status == 0

    def element(self, field: str, value: int) -> bytes:
        size = self.size(field)
        if value >> (8 * size):
            raise RefusedError
        return self.attempt(size, f"{field}_from_bytes", value.to_bytes(size, "big"), size)

    def integer(self, field: str, element: bytes) -> int:
        return int.from_bytes(self.compute(len(element), f"{field}_to_bytes", element), "big")

    def pairing_check(self, pairs: Sequence[tuple[bytes, bytes]]) -> bool:
        left, right = b"".join(p for p, _ in pairs), b"".join(q for _, q in pairs)
        return self.holds("pairing_check", left, right, len(pairs), None)

    @contextmanager
    def kzg(self, g1_powers: Sequence[bytes], g2_powers: Sequence[bytes]) -> Iterator[ctypes.c_void_p]:
        size = ctypes.sizeof(ctypes.c_void_p)
        made = self.attempt(size, "kzg_new", b"".join(g1_powers), len(g1_powers), b"".join(g2_powers), None)
        setup = ctypes.c_void_p.from_buffer_copy(made)
        try:
            yield setup
        finally:
            self.call("kzg_free", setup)


class Group:
    """Points are the bytes of their affine form in memory."""

    def __init__(self, curve: Curve, name: str) -> None:
        self.curve = curve
        self.name = name
        self.size = curve.size(f"{name}_affine")
        self.coefficients = self.size // curve.size("fp")

    def generator(self) -> bytes:
        return self.curve.compute(self.size, f"{self.name}_generator")

    def decode(self, data: bytes, encoding: int = COMPRESSED) -> bytes:
        return self.curve.attempt(self.size, f"{self.name}_decode", data, len(data), encoding)

    def encode(self, point: bytes, encoding: int = COMPRESSED) -> bytes:
        size = self.curve.call(f"{self.name}_encoded_size", point, encoding)
        return self.curve.attempt(size, f"{self.name}_encode", size, point, encoding)

    def point(self, coefficients: Sequence[int], *, in_subgroup: bool = True) -> bytes:
        """From the coefficients of x and then of y, lowest first."""
        point = b"".join(self.curve.element("fp", c) for c in coefficients)
        if in_subgroup:
            half = self.size // 2
            return self.curve.attempt(self.size, f"{self.name}_from_coordinates", point[:half], point[half:])
        if not self.curve.call(f"{self.name}_is_on_curve", point) & 0xFF:
            raise RefusedError
        return point

    def integers(self, point: bytes) -> list[int]:
        return [self.curve.integer("fp", c) for c in chunks(point, self.curve.size("fp"))]

    def projective(self, point: bytes) -> bytes:
        return self.curve.compute(self.curve.size(self.name), f"{self.name}_from_affine", point)

    def affine(self, projective: bytes) -> bytes:
        return self.curve.compute(self.size, f"{self.name}_to_affine", projective)

    def apply(self, verb: str, point: bytes, *arguments: Argument) -> bytes:
        size = self.curve.size(self.name)
        return self.affine(
            self.curve.compute(size, f"{self.name}_{verb}", self.projective(point), *arguments)
        )

    def msm(self, points: Sequence[bytes], scalars: Sequence[int]) -> bytes:
        elements = b"".join(self.curve.element("fr", k % self.curve.r) for k in scalars)
        size, verb = self.curve.size(self.name), f"{self.name}_msm_vartime"
        return self.affine(self.curve.attempt(size, verb, b"".join(points), elements, len(points), None))


def chunks(data: bytes, size: int) -> list[bytes]:
    if len(data) % size:
        raise RefusedError
    return [data[start : start + size] for start in range(0, len(data), size)]
