"""Choosing between residues by masks, for bases of any size. src/fp/residues/choices.h has the contracts."""

from thimble_gen.asm.residue_routines import zmm

SELECT_VECTORS, LOOKUP_VECTORS = 2, 6
C_IF_B_ELSE_A, A_OR_B_AND_C, B_BUT_NOT_A, ALWAYS = "$0xb8", "$0xf8", "$0x0c", "$0xff"  # truth tables


def _loop(body: list[str], steps: dict[str, str], counter: str) -> list[str]:
    return [
        "1:",
        *body,
        *(f"addq\t{step}, {pointer}" for pointer, step in steps.items()),
        f"decq\t{counter}",
        "jnz\t1b",
    ]


def _select() -> list[str]:
    body = []
    for offset in range(0, 64 * SELECT_VECTORS, 64):
        body += [
            f"vmovdqu64\t{offset}(%rsi), %zmm1",
            f"vpternlogq\t{C_IF_B_ELSE_A}, {offset}(%r9), %zmm0, %zmm1",
            f"vmovdqu64\t%zmm1, {offset}(%rdi)",
        ]
    steps = dict.fromkeys(("%rdi", "%rsi", "%r9"), f"${64 * SELECT_VECTORS}")
    return ["movq\t%rdx, %r9", "vpbroadcastq\t(%rcx), %zmm0", *_loop(body, steps, "%r8")]


def _clear(count: int) -> list[str]:
    return [f"vpxorq\t{zmm(i)}, {zmm(i)}, {zmm(i)}" for i in range(count)]


def _lookup() -> list[str]:
    """The index counts down. Only zero gains its top bit by that, and so makes a mask."""
    vectors = range(LOOKUP_VECTORS)
    mask, index, minus_one = (zmm(LOOKUP_VECTORS + i) for i in range(3))
    body = [
        f"vmovdqa64\t{index}, {mask}",
        f"vpaddq\t{minus_one}, {index}, {index}",
        f"vpternlogq\t{B_BUT_NOT_A}, {index}, {index}, {mask}",
        f"vpsraq\t$63, {mask}, {mask}",
        *(f"vpternlogq\t{A_OR_B_AND_C}, {64 * i}(%rsi), {mask}, {zmm(i)}" for i in vectors),
    ]
    return [
        "movq\t%rdx, %r9",
        *_clear(LOOKUP_VECTORS),
        f"vpbroadcastq\t(%r9), {index}",
        f"vpternlogq\t{ALWAYS}, %zmm0, %zmm0, {minus_one}",
        *_loop(body, {"%rsi": "%r8"}, "%rcx"),
        *(f"vmovdqu64\t{zmm(i)}, {64 * i}(%rdi)" for i in vectors),
    ]


def kernels() -> dict[str, list[str]]:
    bodies = {
        "select(r, a, b, mask, blocks)": _select(),
        "lookup(r, table, index, entries, stride)": _lookup(),
        "clear_registers()": _clear(32),
    }
    return {signature: [*body, "vzeroupper", "ret"] for signature, body in bodies.items()}
