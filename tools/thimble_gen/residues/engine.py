"""A curve's residue engine: which kernels it has, and the smallest bases in which all their bounds hold."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from thimble_gen.errors import CurveError, require
from thimble_gen.groups import Group
from thimble_gen.residues import formulas
from thimble_gen.residues.bases import DIGIT_BITS, MODULUS_BITS, W, bases_of
from thimble_gen.residues.formulas import Sextic, Symbols, Weierstrass
from thimble_gen.residues.plan import Input, Plan, Planner, Step, Table
from thimble_gen.residues.symbols import Atom, Field, Symbol, Value
from thimble_gen.towers import SMALL, Tower

# A kernel is f(r, a, b, s). It reads a and b, and writes r and s.
READ, WRITTEN = (1, 2), (0, 3)
HEAVIEST = (1 << 13, 1 << 9, 1 << 6, 1 << 3)  # the lower, the more reductions, and the smaller the values
LINE_SLACK = 32  # a line is only multiplied, so it may be this much larger, and needs no reduction of its own


@dataclass(frozen=True)
class Type:
    """What an argument points to."""

    field: Field
    count: int
    slack: int = 1


@dataclass(frozen=True)
class Kernel:
    name: str
    formula: Callable[..., Any]
    inputs: tuple[Type, ...]
    outputs: tuple[Type, ...]


def weierstrass_of(group: Group, tower: Tower) -> Weierstrass:
    field = Field(tower.p, group.field)
    divides = group.name == "g2" and max(map(abs, field.integers(group.b))) >= SMALL
    divisor = tower.xi if divides else group.field(1)
    return Weierstrass(field, group.b * divisor, divisor)


def _group_kernels(group: Group, law: Weierstrass) -> Iterator[Kernel]:
    point, coordinate = Type(law.field, 3), Type(law.field, 1)
    yield Kernel(f"{group.name}_double", law.double, (point,), (point,))
    yield Kernel(f"{group.name}_add", law.add, (point, point), (point,))
    yield Kernel(f"{group.name}_negate", formulas.negate, (coordinate,), (coordinate,))
    for power in range(1, group.parts):
        image = partial(law.image, power, group.endomorphism.factors[power - 1])
        yield Kernel(f"{group.name}_image_{power}", image, (point,), (point,))


def _pairing_kernels(tower: Tower, sextic: Sextic, twist: Weierstrass, powers: range) -> Iterator[Kernel]:
    fe6, point, affine = (Type(twist.field, count) for count in (6, 3, 2))
    line = Type(twist.field, 3, LINE_SLACK)
    site = Type(Field(tower.p, tower.prime_field), 2)
    yield Kernel("mul", sextic.mul, (fe6, fe6), (fe6,))
    yield Kernel("mul_sparse", sextic.mul_sparse, (fe6, line), (fe6,))
    for unary in (sextic.sqr, sextic.cyclotomic_sqr, sextic.conjugate):
        yield Kernel(unary.__name__, unary, (fe6,), (fe6,))
    for power in powers:
        frobenius = partial(sextic.frobenius, power, tower.root_factor(power))
        yield Kernel(f"frobenius_{power}", frobenius, (fe6,), (fe6,))
    yield Kernel("double_step", twist.double_step, (point,), (point, line))
    yield Kernel("add_step", twist.add_step, (point, affine), (point, line))
    yield Kernel("line_value", formulas.line_value, (line, site), (line,))


def kernels_of(
    tower: Tower, groups: Sequence[Group], twist_is_d: bool, frobenius_powers: range
) -> list[Kernel]:
    laws = [weierstrass_of(group, tower) for group in groups]
    sextic = Sextic(laws[1].field, tower.xi, twist_is_d)
    of_groups = (kernel for pair in zip(groups, laws, strict=True) for kernel in _group_kernels(*pair))
    return [*of_groups, *_pairing_kernels(tower, sextic, laws[1], frobenius_powers)]


class Engine:
    """The kernels, planned in bases of `size` moduli. Raises CurveError if a bound does not hold."""

    def __init__(self, p: int, words: int, kernels: list[Kernel], size: int) -> None:
        self.words, self.bases = words, bases_of(p, size)
        self.table = Table(self.bases)
        # A reduction adds up to 4 p for each modulus, and this leaves as much again for its products.
        self.resting_size = 8 * size * p
        require(self.bases.holds(self.resting_size), "a stored element does not fit the second base")
        self.kernels = {kernel.name: kernel for kernel in kernels}
        self.plans = {"enter": self._plan_entry(), **{kernel.name: self._plan(kernel) for kernel in kernels}}

    @property
    def digits(self) -> int:
        return -(-64 * self.words // DIGIT_BITS)

    @property
    def shape(self) -> str:
        """The name of the routines that its kernels call."""
        return f"residues{self.bases.size}{'long' if self.bases.long_correction else ''}"

    def _plan_entry(self) -> Plan:
        """From the digits of any words, reduced or not."""
        bases, products = self.bases, []
        for i in range(self.digits):
            weight = W**i * bases.m**2 * pow(2, -64 * self.words, bases.p) % bases.p
            digit = Input(W - 1, W - 1, 0, (READ[0], i), is_digit=True)
            products.append((digit, self.table.constant(bases.lanes(weight, 2), weight)))
        atom = Atom()
        entered = Planner(self.table, 1, {}).reduce(products)
        results = {(WRITTEN[0], 0): (Value(((atom, 1),)), self.resting_size)}
        return Planner(self.table, 1, {atom: entered}).plan(results)

    def _plan(self, kernel: Kernel) -> Plan:
        inputs: dict[Atom, Step] = {}

        def symbols(argument: int, kind: Type) -> Symbols:
            degree, values = kind.field.degree, []
            for index in range(kind.count * degree):
                step = Input(self.resting_size * kind.slack, self.bases.resting_high, 0, (argument, index))
                inputs[atom := Atom()] = step
                values.append(Value(((atom, 1),)))
            return [Symbol(kind.field, values[i : i + degree]) for i in range(0, len(values), degree)]

        answers = kernel.formula(*map(symbols, READ, kernel.inputs))
        results = {
            (argument, index): (value, self.resting_size * kind.slack)
            for argument, kind, answer in zip(
                WRITTEN, kernel.outputs, answers if len(kernel.outputs) > 1 else [answers], strict=False
            )
            for index, value in enumerate(value for symbol in answer for value in symbol.c)
        }
        for heaviest in HEAVIEST:
            known = dict(self.table.rows)
            try:
                return Planner(self.table, heaviest, inputs).plan(results)
            except CurveError as error:
                self.table.rows, failure = known, error
        raise CurveError(f"{kernel.name} in {self.bases.size} residues: {failure}")


def engine_of(p: int, words: int, kernels: list[Kernel]) -> Engine:
    """One more modulus gives 50 more bits, which is room for any of the formulas."""
    fewest = p.bit_length() // MODULUS_BITS + 1
    try:
        return Engine(p, words, kernels, fewest)
    except CurveError:
        return Engine(p, words, kernels, fewest + 1)
