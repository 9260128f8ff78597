"""One small circuit on any curve, and its files as circom and snarkjs would write them."""

import struct
from typing import Any

from thimble.generic import Field


def cubic(curve: Any) -> Any:
    """It outputs x^2, and constrains x^3 + x + 5 to be the public input. Constraint 3 is that one."""
    circuit = curve.Circuit()
    y, x = circuit.public_input(), circuit.secret_input()
    square = x * x
    circuit.output(square)
    circuit.assert_equal(square * x + x + 5, y)
    return circuit


def container(magic: bytes, version: int, sections: dict[int, bytes]) -> bytes:
    parts = (struct.pack("<IQ", kind, len(body)) + body for kind, body in sections.items())
    return magic + struct.pack("<II", version, len(sections)) + b"".join(parts)


def _modulus(field: type[Field]) -> bytes:
    size = len(field().to_bytes())
    return struct.pack("<I", size) + field.modulus.to_bytes(size, "little")


def _lagrange(field: Any, size: int, tau: Any) -> list[Any]:
    """Over snarkjs's roots of unity, which are powers of 5."""
    root = field(5) ** ((field.modulus - 1) // size)
    return [(tau**size - 1) * root**i / (size * (tau - root**i)) for i in range(size)]


class Product:
    """The witnesses (1, c, a, b) with a * b = c, where c is public: a model that shares no code with C's."""

    def __init__(self, curve: Any, delta: int = 17) -> None:
        self.curve = curve
        field, g, h = curve.Fr, curve.G1.generator(), curve.G2.generator()
        tau, alpha, beta, gamma = field(1234567), 11, 13, 1

        def g1(*scalars: Any) -> bytes:
            return bytes(curve.G1Array(k * g for k in scalars))

        def g2(*scalars: Any) -> bytes:
            return bytes(curve.G2Array(k * h for k in scalars))

        # Row 0 is the constraint, and rows 1 and 2 hold the 1 and c.
        rows = _lagrange(field, 4, tau)
        u, v, w = [rows[1], rows[2], rows[0], 0], [0, 0, 0, rows[0]], [0, rows[0], 0, 0]
        mixed = [beta * a + alpha * b + c for a, b, c in zip(u, v, w, strict=True)]
        one = (2**512 % field.modulus).to_bytes(32, "little")
        terms = [struct.pack("<3I", *term) + one for term in ((0, 0, 2), (1, 0, 3), (0, 1, 0), (0, 2, 1))]
        sizes = _modulus(curve.Fp) + _modulus(field) + struct.pack("<3I", 4, 1, 4)
        self.sections = {
            1: struct.pack("<I", 1),
            2: sizes + g1(alpha, beta) + g2(beta, gamma) + g1(delta) + g2(delta),
            3: g1(*mixed[:2]),
            4: struct.pack("<I", len(terms)) + b"".join(terms),
            5: g1(*u),
            6: g1(*v),
            7: g2(*v),
            8: g1(*(k / delta for k in mixed[2:])),
            9: g1(*(k / delta for k in _lagrange(field, 8, tau)[1::2])),
        }
        self.zkey = container(b"zkey", 1, self.sections)
        self.verifier = curve.Groth16Verifier(alpha * g, beta * h, h, delta * h, [k * g for k in mixed[:2]])

    def wtns(self, *values: int) -> bytes:
        header = _modulus(self.curve.Fr) + struct.pack("<I", len(values))
        return container(b"wtns", 2, {1: header, 2: b"".join(n.to_bytes(32, "little") for n in values)})

    def r1cs(self, *products: tuple[int, int, int]) -> bytes:
        """Each constraint is three variables."""
        header = _modulus(self.curve.Fr) + struct.pack("<4IQI", 4, 1, 0, 2, 4, len(products))
        rows = (
            struct.pack("<II", 1, i) + (1).to_bytes(32, "little") for product in products for i in product
        )
        return container(b"r1cs", 1, {1: header, 2: b"".join(rows), 3: struct.pack("<4Q", *range(4))})
