"""Keccak-256, which hashlib lacks: FIPS 202's sponge with the padding that came before SHA-3."""

RATE = 136
MASK = (1 << 64) - 1


def rotate(lane: int, bits: int) -> int:
    return (lane << bits % 64 | lane >> -bits % 64) & MASK


def permute(a: list[int]) -> list[int]:
    """Lane (x, y) is a[x + 5 y]."""
    register = 1
    for _ in range(24):
        parity = [a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20] for x in range(5)]
        a = [lane ^ parity[(i - 1) % 5] ^ rotate(parity[(i + 1) % 5], 1) for i, lane in enumerate(a)]
        b, x, y = a.copy(), 1, 0
        for t in range(24):
            moved = rotate(a[x + 5 * y], (t + 1) * (t + 2) // 2)
            x, y = y, (2 * x + 3 * y) % 5
            b[x + 5 * y] = moved
        rows = [b[start : start + 5] for start in range(0, 25, 5)]
        a = [row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]) for row in rows for x in range(5)]
        for j in range(7):
            a[0] ^= (register & 1) << (2**j - 1)
            register = register << 1 ^ (0x171 if register & 0x80 else 0)
    return a


def keccak256(message: bytes) -> bytes:
    padded = bytearray(message + b"\x01" + bytes(-(len(message) + 1) % RATE))
    padded[-1] |= 0x80
    state = [0] * 25
    for start in range(0, len(padded), RATE):
        block = int.from_bytes(padded[start : start + RATE], "little")
        state = permute([lane ^ (block >> 64 * i & MASK) for i, lane in enumerate(state)])
    return b"".join(lane.to_bytes(8, "little") for lane in state[:4])
