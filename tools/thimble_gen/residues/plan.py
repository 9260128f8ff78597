"""Turns what a formula computes into steps, and proves the bounds of each as it goes.

A step knows how large its integer can be (`size`), and how high its lanes (`high`). Both are inclusive and
exact, and follow from those of the inputs. Whatever does not fit is folded, reduced or refused.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from thimble_gen.chains import non_adjacent, weight
from thimble_gen.errors import require
from thimble_gen.residues.bases import Bases, Lanes, W, centred
from thimble_gen.residues.symbols import ONE, Atom, Form, Products, Value, content, form_of, gathered, scaled

LANE = 1 << 64
ACCUMULATORS = 12  # chains of dependent products that a group keeps busy
FOLD_COST = 4  # in additions

Place = tuple[int, int]  # an argument, and an index in it


@dataclass(eq=False)
class Step:
    size: int
    high: int
    round: int  # the last that it waits for


@dataclass(eq=False)
class Input(Step):
    place: Place
    is_digit: bool = False  # one word, for every lane


@dataclass(eq=False)
class Constant(Step):
    row: int  # of the table


@dataclass(eq=False)
class Sum(Step):
    terms: list[tuple[Step, int]]
    folds: bool


@dataclass(eq=False)
class Reduction(Step):
    products: list[tuple[Step, Step]]
    folds_quotient: bool


Group = list[Reduction]


def operands(step: Step) -> list[Step]:
    if isinstance(step, Reduction):
        return [factor for product in step.products for factor in product]
    return [term for term, _ in step.terms] if isinstance(step, Sum) else []


def may_be_replaced(step: Step, place: Place) -> bool:
    """Whether an earlier output may lie over this step by the time that `place` is written. r goes first."""
    return isinstance(step, Input) and place != (0, step.place[1])


def folds_quotients(group: Group) -> bool:
    return any(reduction.folds_quotient for reduction in group)


def largest_group(bases: Bases) -> int:
    return max(ACCUMULATORS // 2 // bases.vectors, 1)


@dataclass(frozen=True)
class Plan:
    rounds: list[list[Group]]  # the reductions of a round are independent
    outputs: dict[Place, Step]

    @property
    def reductions(self) -> list[Reduction]:
        return [reduction for groups in self.rounds for group in groups for reduction in group]


@dataclass
class Table:
    """The constants of one curve."""

    bases: Bases
    rows: dict[Lanes, int] = field(default_factory=dict)  # those after the reduction's own

    def __post_init__(self) -> None:
        self.fixed = self.bases.table
        one = self.bases.representative(1)
        self.constant(self.bases.lanes(one), abs(one))

    def constant(self, lanes: Lanes, size: int) -> Constant:
        return Constant(size, max(lanes), 0, self.rows.setdefault(lanes, len(self.fixed) + len(self.rows)))

    def __iter__(self) -> Iterator[Lanes]:
        return iter([*self.fixed, *self.rows])


def _triangular(products: Products, linear: Form) -> Products:
    """Make x y and y x one product, and let each linear term join a product that has its atom."""
    bare = {right[0][0] for _, right in products if len(right) == 1}
    pairs: list[tuple[Form, Form]] = [(((ONE, c),), ((atom, 1),)) for atom, c in linear]
    for left, right in products:
        for atom, c in left:
            swaps = len(right) == 1 and atom in bare and atom < right[0][0]
            pairs.append((scaled(right, c), ((atom, 1),)) if swaps else (((atom, c),), right))
    return gathered(pairs)


class Planner:
    """Plans one kernel. A form whose coefficients total more than `heaviest` is reduced before it is used."""

    def __init__(self, table: Table, heaviest: int, inputs: Mapping[Atom, Step]) -> None:
        self.table, self.bases, self.heaviest = table, table.bases, heaviest
        self._steps: dict[Form, Step] = {((atom, 1),): step for atom, step in inputs.items()}

    def plan(self, results: Mapping[Place, tuple[Value, int]]) -> Plan:
        """Each result comes with the size that its reader expects."""
        outputs = {place: self._output(place, value, size) for place, (value, size) in results.items()}
        found: dict[Step, None] = {}

        def visit(step: Step) -> None:
            if step not in found:
                for operand in operands(step):
                    visit(operand)
                found[step] = None

        for step in outputs.values():
            visit(step)
        reductions = [step for step in found if isinstance(step, Reduction)]
        numbers = sorted({reduction.round for reduction in reductions})
        return Plan([self._grouped([r for r in reductions if r.round == n]) for n in numbers], outputs)

    def _grouped(self, reductions: Group) -> list[Group]:
        n, groups = len(reductions), -(-len(reductions) // largest_group(self.bases))
        return [reductions[n * i // groups : n * (i + 1) // groups] for i in range(groups)]

    def _output(self, place: Place, value: Value, size: int) -> Step:
        form, step = self._least(value.linear), None
        if not value.products and not self._is_heavy(form):
            step = self._sum(form, self.bases.resting_high)
        if step is None or step.size > size:
            step = self._reduction(value.products, form)
        require(step.size <= size, "a result is too large for the formulas that read it")
        assert step.high <= self.bases.resting_high
        if may_be_replaced(step, place):
            return Sum(step.size, step.high, 0, [(step, 1)], folds=False)
        return step

    # Linear forms

    def _least(self, form: Form) -> Form:
        return form_of((atom, centred(c, self.bases.p)) for atom, c in form)

    def _is_heavy(self, form: Form) -> bool:
        return sum(abs(c) for atom, c in form if atom is not ONE) > self.heaviest

    def _atom(self, atom: Atom) -> Step:
        if ((atom, 1),) not in self._steps:
            self._steps[(atom, 1),] = self._reduction(atom.products)
        return self._steps[(atom, 1),]

    def _factor(self, form: Form) -> Step:
        if form not in self._steps:
            self._steps[form] = self._reduction((), form) if self._is_heavy(form) else self._sum(form, W - 1)
        return self._steps[form]

    def _bounds(self, form: Form) -> tuple[list[tuple[Step, int]], int, Lanes, int]:
        """Its terms; its constant, and that in lanes raised to keep the sum from going negative; its high."""
        terms = [(self._atom(atom), c) for atom, c in form if atom is not ONE]
        constant = self.bases.representative(dict(form).get(ONE, 0))
        debt = sum(-c * step.high for step, c in terms if c < 0)
        pairs = zip(self.bases.lanes(constant), self.bases.moduli, strict=True)
        lanes = tuple(debt + (lane - debt) % m for lane, m in pairs)
        return terms, constant, lanes, max(lanes) + sum(c * step.high for step, c in terms if c > 0)

    def _sum(self, form: Form, highest: int) -> Step:
        terms, constant, lanes, high = self._bounds(form)
        if any(lanes) or not terms:
            terms.append((self.table.constant(lanes, abs(constant)), 1))
        if len(terms) == 1 and terms[0][1] == 1:
            return terms[0][0]
        require(high < LANE, "a sum overflows its lanes")
        size, last = sum(abs(c) * step.size for step, c in terms), max(step.round for step, _ in terms)
        return Sum(size, self.bases.folded(high) if high > highest else high, last, terms, high > highest)

    def _cost(self, form: Form) -> int:
        """Of making it a factor, in additions."""
        terms, _, lanes, high = self._bounds(form)
        if form in self._steps or not terms:
            return 0
        additions = sum(weight(non_adjacent(c, 2)) + (abs(c) > 1) for _, c in terms) + any(lanes) - 1
        return additions + FOLD_COST * (high >= W) + 100 * self._is_heavy(form)

    # Products

    def _factors(self, left: Form, right: Form) -> tuple[Step, Step]:
        """The common factor of `left` goes wherever it costs least."""
        common, _ = content(left)
        shares = [sign * d for d in range(1, min(abs(common), 64) + 1) if common % d == 0 for sign in (1, -1)]
        splits = [(tuple((atom, c // d) for atom, c in left), scaled(right, d)) for d in shares]
        left, right = min(splits, key=lambda split: sum(map(self._cost, split)))
        return self._factor(left), self._factor(right)

    def _reduction(self, products: Products, linear: Form = ()) -> Reduction:
        least = gathered((self._least(left), self._least(right)) for left, right in products)
        return self.reduce([self._factors(left, right) for left, right in _triangular(least, linear)])

    def reduce(self, products: Sequence[tuple[Step, Step]]) -> Reduction:
        bases, terms = self.bases, len(products) + self.bases.size + 2
        require(all(max(x.high, y.high) < W for x, y in products), "a factor is longer than a digit")
        require((terms + 2) * W < LANE, "an accumulator overflows")

        quotient = sum(x.high * y.high // W + 1 for x, y in products) + max(bases.first)
        folds = quotient >= W
        multiple = (bases.folded(quotient) if folds else max(quotient, bases.resting_high)) * sum(
            bases.m // m for m in bases.first
        )
        size = (sum(x.size * y.size for x, y in products) + multiple * bases.p) // bases.m
        require(bases.holds(size), "a reduced value does not fit the second base")
        last = max((step.round for product in products for step in product), default=0)
        return Reduction(size, bases.resting_high, last + 1, list(products), folds)
