"""Which functions a shape has. Those on pairs are left to C, which makes them of these."""

from collections import defaultdict

from thimble_gen.asm.armv7em import leaks, products, sums
from thimble_gen.asm.armv7em.function import Function
from thimble_gen.asm.shape import Shape

ENDING = "correct"


def functions(shape: Shape, prefix: str) -> dict[str, list[str]]:
    """The lines of each, by its signature. The first is no kernel, but the ending that they share."""
    n, ending = 2 * shape.limbs, prefix + ENDING
    one, two = [("a", "b")], [("a", "b"), ("c", "d")]
    f: dict[str, Function] = defaultdict(Function)

    sums.correct(f[ENDING], n)
    sums.add(f["add(r, a, b, m)"], n, ending)
    sums.sub(f["sub(r, a, b, m)"], n, ending)
    sums.butterfly(f["butterfly(r, s, a, b, m)"], n, f"{prefix}add", f"{prefix}sub")
    products.mul(f["mul(r, a, b, m)"], n, one, shape.spare == 0, ending)
    products.sqr(f["sqr(r, a, m)"], f"{prefix}mul")
    if shape.lazy:
        products.mul(f["mul_sum(r, a, b, c, d, m)"], n, two, False, ending)
        products.mul_wide(f["mul_wide(r, a, b, m)"], n, one)
        products.mul_wide(f["mul_sum_wide(r, a, b, c, d, m)"], n, two)
        products.reduce(f["reduce(r, a, m)"], n, ending)
        sums.add(f["wide_add(r, a, b, m)"], n, ending, low=n)
        sums.sub(f["wide_sub(r, a, b, m)"], n, ending, low=n)
    by_symbol = {prefix + signature.partition("(")[0]: function.lines for signature, function in f.items()}
    for signature, symbol in zip(f, by_symbol, strict=True):
        if symbol != ending:
            leaks.Walk(by_symbol, symbol, arguments=signature.count(",") + 1)
    return {signature: function.lines for signature, function in f.items()}
