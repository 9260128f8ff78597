"""Sums and differences, which stream through the registers four limbs at a time.

Every modular kernel first stores a value in [-p, p), and then jumps to one shared ending, `correct`.
"""

from thimble_gen.asm.armv7em.function import CALLEE_SAVED, HIGH, MIDDLE, Function, listed, pieces

R, A, B, M = "r0", "r1", "r2", "r3"
SIGN = "lr"


def correct(f: Function, n: int) -> None:
    """Add p to the n limbs before R if SIGN is -1, or nothing if it is 0, and return from the kernel."""
    carry = A
    f.assume_saved(CALLEE_SAVED)
    f("subs", R, f"#{4 * n}")
    f("rsb", SIGN, SIGN, "#0")
    f.clear([carry])
    for width in pieces(n):
        t, p = MIDDLE[:width], HIGH[:width]
        f("ldm", R, listed(t))
        f("ldm", f"{M}!", listed(p))
        for limb, factor in zip(t, p, strict=True):
            f("umaal", limb, carry, factor, SIGN)
        f("stm", f"{R}!", listed(t))
    f.leave()


def _stream(f: Function, operation: str, limbs: int) -> None:
    """[R] = [A] + [B] or [A] - [B]. The pointers advance, and the carry is left in the flag."""
    for i, width in enumerate(pieces(limbs)):
        t, operand = MIDDLE[:width], HIGH[:width]
        f("ldm", f"{A}!", listed(t))
        f("ldm", f"{B}!", listed(operand))
        f.chain(operation, t, operand, starts=i == 0)
        f("stm", f"{R}!", listed(t))


def sub(f: Function, n: int, ending: str, low: int = 0) -> None:
    """A wide value has `low` more limbs, below those that the modulus acts on."""
    f.enter()
    _stream(f, "sub", low + n)
    f("sbc", SIGN, SIGN, SIGN)
    f("b", ending)


def add(f: Function, n: int, ending: str, low: int = 0) -> None:
    """a + b - p in one pass, which takes two chains of carries.

    One waits in SIGN while the other has the flag. A piece begins with the chain that ended the last, so they
    change places once in each: RRXS trades the flag for bit 0 and leaves it in bit 31, and ADCS the reverse.
    """
    f.enter()
    _stream(f, "add", low)
    for i, width in enumerate(pieces(n)):
        t, operand = MIDDLE[:width], HIGH[:width]
        first, second = (("add", B), ("sub", M))[:: -1 if i % 2 else 1]
        f("ldm", f"{A}!", listed(t))
        f("ldm", f"{first[1]}!", listed(operand))
        f.chain(first[0], t, operand, starts=i == 0 and not low)
        f(*(("adcs", SIGN, SIGN, SIGN) if i % 2 else ("rrxs", SIGN, SIGN)))
        f("ldm", f"{second[1]}!", listed(operand))
        f.chain(second[0], t, operand, starts=i == 0)
        f("stm", f"{R}!", listed(t))
    f(*(("lsr", SIGN, SIGN, "#31") if len(pieces(n)) % 2 else ("and", SIGN, SIGN, "#1")))
    f("sbc", SIGN, SIGN, "#0")  # the carry less the borrow
    f("subs", M, f"#{4 * n}")
    f("b", ending)


def butterfly(f: Function, n: int, add_symbol: str, sub_symbol: str) -> None:
    """The sum waits on the stack, since either result may replace either operand."""
    saved = ("r4", "lr")
    f.enter(("r", "s", "a", "b", "m"), saved)
    f.reserve(n)
    for symbol in add_symbol, sub_symbol:
        f(*(("mov", R, "sp") if symbol == add_symbol else ("ldr", R, f.slot("s"))))
        f("ldrd", A, B, f.slot("a"))
        f("ldr", M, f.slot("m"))
        f("bl", symbol)
    f("ldr", R, f.slot("r"))
    for width in pieces(n):
        t = (A, B, M, "r4")[:width]
        f.pop(t)
        f("stm", f"{R}!", listed(t))
    f.release(saved)
    f.leave(saved)
