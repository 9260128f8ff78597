"""Products and Montgomery reduction, in rounds that each take four limbs of one factor.

UMAAL computes x y + lo + hi, which always fits two limbs, and leaves the flags alone. A *strip* multiplies a
number in memory by four FACTORS, and adds the product to a running total t. It passes over each limb once,
and what is not yet final stays in a WINDOW of four registers, so it takes 11 instructions for 8 products.

A Montgomery round is a strip for each product and one for the multiple of p. Its t is on top of the stack.
The bit above t, which only a modulus with no spare bit needs, stays in the carry flag between rounds.
"""

from collections.abc import Callable, Sequence

from thimble_gen.asm.armv7em import sums
from thimble_gen.asm.armv7em.function import HIGH, LOW, MIDDLE, Function, Registers, at, listed, pieces

FACTORS, WINDOW, POINTER = HIGH, MIDDLE, "lr"

Term = tuple[str, str]


def _column(f: Function, t: str, x: str, factors: Registers) -> None:
    """(t, WINDOW) = t + WINDOW + x factors: one limb is finished, and the window moves up."""
    for low, high, factor in zip((t, *WINDOW), WINDOW, factors, strict=False):
        f("umaal", low, high, x, factor)


def _strip(f: Function, width: int, limbs: range, total: str = "sp", drop: int = 0) -> None:
    """Add [POINTER] FACTORS to these limbs of the total, and store them `drop` places lower.

    A total that is not on the stack takes r1 for its pointer, which leaves one register for the other factor.
    """
    for j in limbs[::2]:
        f("ldrd", "r2", "r3", at(total, j))
        if total == "sp":
            f("ldrd", "r0", "r1", at(POINTER, j))
        for k, t in enumerate(("r2", "r3")):
            if total != "sp":
                f("ldr", "r0", at(POINTER, j + k))
            _column(f, t, LOW[k] if total == "sp" else "r0", FACTORS[:width])
        f("strd", "r2", "r3", at(total, j - drop))


def _take(f: Function, registers: Registers, name: str, pointer: str) -> None:
    """Load the next limbs of an argument, whose slot then points past them."""
    f("ldr", pointer, f.slot(name))
    f("ldm", f"{pointer}!", listed(registers))
    f("str", pointer, f.slot(name))


def _add_products(f: Function, n: int, width: int, terms: Sequence[Term], total: str) -> None:
    """Add to the n limbs of the total each a times the next limbs of its b, which makes it `width` longer."""
    window = WINDOW[:width]
    for i, (a, b) in enumerate(terms):
        _take(f, FACTORS[:width], b, "r0")
        f("ldr", POINTER, f.slot(a))
        f.clear(window)
        _strip(f, width, range(n), total)
        for j in range(0, width, 2):
            if i:
                f("ldrd", "r2", "r3", at(total, n + j))
                f.chain("add", window[j : j + 2], ("r2", "r3"), starts=j == 0)
            f("strd", *window[j : j + 2], at(total, n + j))


def _cancel(f: Function, n: int, width: int) -> None:
    """Add to n limbs of t the multiple q p that clears the lowest `width`, and drop those.

    The top of the sum is left in the window. Each limb of q depends on the ones before, so at first the low
    limbs of p are the factors, and q is what passes by.
    """
    q, p, inverse, zero = FACTORS[:width], LOW[:width], FACTORS[width - 1], POINTER
    f("ldr", POINTER, f.slot("m"))
    f("ldr", inverse, at(POINTER, n))
    f("ldm", POINTER, listed(p))
    f("ldm", "sp", listed(WINDOW[:width]))
    f.clear([zero])
    for limb in q:
        f("mul", limb, WINDOW[0], inverse)
        _column(f, zero, limb, p)
    f("ldr", POINTER, f.slot("m"))
    _strip(f, width, range(width, n), drop=width)


def _mark_end(f: Function, pointer: str, limbs: int) -> None:
    """Note where the argument ends that `_rounds` counts by."""
    f("add", POINTER, pointer, f"#{4 * limbs}")
    f.push([POINTER], "end")


def _rounds(f: Function, n: int, counter: str, one_round: Callable[[int], None]) -> None:
    """Rounds that take n limbs in all, by which they advance the argument `counter`. Keeps the carry flag."""
    if n % 4:
        one_round(2)
    if n >= 4:
        f("1:")
        one_round(4)
    if n >= 8:
        f("ldr", "r0", f.slot(counter))
        f("ldr", "r1", f.slot("end"))
        f("teq", "r0", "r1")
        f("bne", "1b")


def _finish(f: Function, n: int, has_top_bit: bool, ending: str) -> None:
    """Bring t from [0, 2p) into [0, p), at r."""
    if has_top_bit:
        f.clear([sums.SIGN])
        f("adc", sums.SIGN, sums.SIGN, "#0")
    f("ldr", sums.R, f.slot("r"))
    f("ldr", sums.M, f.slot("m"))
    for i, width in enumerate(pieces(n)):
        t, p = MIDDLE[:width], HIGH[:width]
        f.pop(t)
        f("ldm", f"{sums.M}!", listed(p))
        f.chain("sub", t, p, starts=i == 0)
        f("stm", f"{sums.R}!", listed(t))
    f("sbc", sums.SIGN, sums.SIGN, "#0" if has_top_bit else sums.SIGN)
    f("subs", sums.M, f"#{4 * n}")
    f.release()
    f("b", ending)


def _arguments(terms: Sequence[Term]) -> list[str]:
    return ["r", *(name for term in terms for name in term)]


def mul(f: Function, n: int, terms: Sequence[Term], has_top_bit: bool, ending: str) -> None:
    """r = (the sum of a b over the terms) / R. After each round, t is below p plus all the a."""

    def one_round(width: int) -> None:
        window, top = WINDOW[:width], LOW[:width]
        _add_products(f, n, width, terms, "sp")
        _cancel(f, n, width)
        f("add", POINTER, "sp", f"#{4 * n}")
        f("ldm", POINTER, listed(top))
        f.chain("add", window, top, starts=not has_top_bit)
        f("stmdb", POINTER, listed(window))

    f.enter([*_arguments(terms), "m"])
    _mark_end(f, "r2", n)
    f.reserve(min(n, 4))
    f.clear(WINDOW)
    for width in pieces(n):
        f.push(WINDOW[:width])
    if has_top_bit:
        f("cmn", WINDOW[0], "#0")  # no carry yet
    _rounds(f, n, "b", one_round)
    _finish(f, n, has_top_bit, ending)


def sqr(f: Function, mul_symbol: str) -> None:
    f("mov", "r3", "r2")
    f("mov", "r2", "r1")
    f("b", mul_symbol)


def reduce(f: Function, n: int, ending: str) -> None:
    """t starts as the low half of a, and each round brings in some limbs of the high half."""

    def one_round(width: int) -> None:
        window, top = WINDOW[:width], LOW[:width]
        _cancel(f, n, width)
        _take(f, top, "a", POINTER)
        f.chain("add", window, top)
        for j in range(0, width, 2):
            f("strd", *window[j : j + 2], at("sp", n - width + j))

    f.enter(("r", "a", "m"))
    _mark_end(f, "r1", 2 * n)
    f("adds", "r1", f"#{4 * n}")  # which also clears the carry
    f("str", "r1", f.slot("a"))
    for width in pieces(n):
        f("ldmdb", "r1!", listed(WINDOW[:width]))
        f.push(WINDOW[:width])
    _rounds(f, n, "a", one_round)
    _finish(f, n, False, ending)


def mul_wide(f: Function, n: int, terms: Sequence[Term]) -> None:
    """The total is r itself, and moves up with each round."""

    def one_round(width: int) -> None:
        f("ldr", "r1", f.slot("r"))
        _add_products(f, n, width, terms, "r1")
        f("adds", "r1", f"#{4 * width}")
        f("str", "r1", f.slot("r"))

    f.enter(_arguments(terms))
    _mark_end(f, "r2", n)
    f.clear(WINDOW)
    for width in pieces(n):
        f("stm", "r0!", listed(WINDOW[:width]))
    _rounds(f, n, "b", one_round)
    f.release()
    f.leave()
