"""The kernels of the residue engine on AVX-512 IFMA: a plan, as calls of its own parts and of the routines.

Sums and products are the same in both bases, so a part is written once and called for each, with HALF holding
that base's offset. That keeps a Miller loop within the processor's cache of decoded instructions.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import product, zip_longest

from thimble_gen.asm.residue_routines import BIAS, EXCESSES, FIRST, LOW_BITS, SECOND, SLOTS, TABLE, Code, zmm
from thimble_gen.asm.x86_64_frame import enclose
from thimble_gen.chains import non_adjacent
from thimble_gen.residues.bases import Bases
from thimble_gen.residues.plan import (
    Constant,
    Group,
    Input,
    Place,
    Plan,
    Step,
    Sum,
    folds_quotients,
    largest_group,
    may_be_replaced,
    operands,
)

ARGUMENTS, SCRATCH, HALF = ("%rdi", "%rsi", "%r8", "%rcx"), "%r9", SLOTS
SPARE = zmm(31)

Vector = tuple[Step, int]  # a step's value, in one vector of the current base
Product = tuple[Step, Step]


class Memory:
    """Where the values of one kernel lie. Reductions take the first slots, in the order of their groups."""

    def __init__(self, plan: Plan) -> None:
        self.slots: dict[Step, int] = {reduction: i for i, reduction in enumerate(plan.reductions)}
        self.written: set[Vector] = set()

    def holds(self, vector: Vector) -> bool:
        return not isinstance(vector[0], Sum) or vector in self.written

    def locate(self, step: Step) -> tuple[str, int]:
        if isinstance(step, Input):
            return ARGUMENTS[step.place[0]], step.place[1]
        if isinstance(step, Constant):
            return TABLE, step.row
        return SCRATCH, self.slots.setdefault(step, len(self.slots))


class Part(Code):
    """Keeps factors in the registers that the accumulators leave, and evicts the one needed last."""

    def __init__(self, bases: Bases, memory: Memory, uses: list[Vector], needed_later: set[Step]) -> None:
        super().__init__(bases)
        self._memory, self._needed_later, self._now = memory, needed_later, 0
        self._free = [zmm(n) for n in range(30, 2 * largest_group(bases) * bases.vectors - 1, -1)]
        self._held: dict[Vector, str] = {}
        self._uses: dict[Vector, list[int]] = {}
        for time, vector in enumerate(uses):
            self._uses.setdefault(vector, []).append(time)

    def address(self, pointer: str, element: int, vector: int) -> str:
        return f"{self.offset(element, vector=vector)}({pointer},{HALF})"

    def _next_use(self, vector: Vector) -> float:
        times = self._uses.get(vector, [])
        return (*times, float("inf"))[bisect_left(times, self._now)]

    def _save(self, vector: Vector) -> None:
        if not self._memory.holds(vector):
            self.emit("vmovdqu64", self._home(vector), self._held[vector])
            self._memory.written.add(vector)

    def _home(self, vector: Vector) -> str:
        return self.address(*self._memory.locate(vector[0]), vector[1])

    def _vacate(self, keep: str | None) -> str:
        if self._free:
            return self._free.pop()
        victim = max(
            (vector for vector, register in self._held.items() if register != keep), key=self._next_use
        )
        if self._next_use(victim) != float("inf"):
            self._save(victim)
        return self._held.pop(victim)

    def use(self, vector: Vector, keep: str | None = None) -> str:
        """The register of the next of `uses`."""
        step = vector[0]
        assert self._next_use(vector) == self._now
        if vector not in self._held:
            register = self._vacate(keep)
            if isinstance(step, Input) and step.is_digit:
                self.emit("vpbroadcastq", register, f"{8 * step.place[1]}({ARGUMENTS[step.place[0]]})")
            elif isinstance(step, Sum) and not self._memory.holds(vector):
                self._add_up(register, step, vector[1])
            else:
                self.emit("vmovdqu64", register, self._home(vector))
            self._held[vector] = register
            if step in self._needed_later:
                self._save(vector)
        self._now += 1
        return self._held[vector]

    def add_products(self, products: Iterable[tuple[int, int, Step, Step]]) -> None:
        """Each names its sum and its vector."""
        for member, v, x, y in products:
            left = self.use((x, v))
            self.add_product(member, v, left, self.use((y, v), keep=left))

    def _add_up(self, register: str, step: Sum, v: int) -> None:
        """Horner's rule on the coefficients' signed digits. The sum may wrap, but not at the end."""
        sources = [self._held.get((term, v)) or self._home((term, v)) for term, _ in step.terms]
        columns = list(zip_longest(*(non_adjacent(c, 2) for _, c in step.terms), fillvalue=0))
        total, weight = None, 0  # the sum so far is total times 2^weight
        for position, digits in reversed(list(enumerate(columns))):
            for digit, source in sorted(zip(digits, sources, strict=True), key=lambda pair: -pair[0]):
                if digit == 0:
                    continue
                if total is None and digit > 0:
                    total, weight = source, position
                    continue
                if total is None:
                    self.emit("vpxorq", register, register, register)
                    total, weight = register, position
                total, weight = self._shifted(register, total, weight - position), position
                self.emit("vpaddq" if digit > 0 else "vpsubq", register, total, source)
                total = register
        assert total is not None
        if (total := self._shifted(register, total, weight)) != register:
            self.emit("vmovdqa64", register, total)
        if step.folds:
            self.fold(register, SPARE, self.address(TABLE, LOW_BITS, v), self.address(TABLE, EXCESSES, v))

    def _shifted(self, register: str, source: str, bits: int) -> str:
        """A register that holds source times 2^bits."""
        if bits > 0:
            self.emit("vpsllq", register, source, f"${bits}")
        elif source.endswith(")"):
            self.emit("vmovdqu64", register, source)
        else:
            return source
        return register


def _in_turn(sums: Iterable[Sequence[Product]]) -> Iterator[tuple[int, Step, Step]]:
    """One product of each sum and then the next, so that none waits for its accumulator."""
    for products in zip_longest(*sums):
        yield from ((member, pair[0], pair[1]) for member, pair in enumerate(products) if pair)


def _in_common(group: Group) -> list[list[Product]]:
    """For each sum at an even place, the products that the next one has too, and so need not repeat."""
    common: list[list[Product]] = [[] for _ in group]
    for i in range(0, len(group) - 1, 2):
        common[i] = [pair for pair in group[i].products if pair in group[i + 1].products]
    return common


def _steps(of: Iterable[Step]) -> set[Step]:
    return {operand for step in of for operand in operands(step)}


class Kernel(Code):
    """`lines` is the function, and `parts` what it calls."""

    def __init__(self, bases: Bases, plan: Plan, symbol: str, shape: str, table: str) -> None:
        super().__init__(bases)
        self.parts: dict[str, list[str]] = {}
        self._plan, self._symbol, self._shape, self._memory = plan, symbol, shape, Memory(plan)

        # Outputs may overlay inputs, so none is written before the last products are made. Those of the last
        # round then go straight from their registers, unless the others have to wait for that round.
        last = {reduction for group in (plan.rounds or [[]])[-1] for reduction in group}
        others = {place: step for place, step in plan.outputs.items() if step not in last}
        waits = bool(last & _steps(others.values())) or not last
        for groups in plan.rounds:
            self._reduce_into_second(groups)
            is_direct = groups is plan.rounds[-1] and not waits
            if is_direct:
                self._write(others)
            for group in groups:
                self._reduce_into_first(group, is_direct)
        if waits:
            self._write(plan.outputs)
        self.stack = self.offset(len(self._memory.slots)) + 64
        self._enclose(table)

    def _call_part(self, name: str, base: int) -> None:
        self.emit("movq", HALF, f"${self.offset(0, base)}")
        self.emit("call", name)

    def _call_routine(self, name: str, group: Group) -> None:
        self.emit("leaq", SLOTS, f"{self.offset(self._memory.slots[group[0]])}({SCRATCH})")
        self.emit("call", f"{self._shape}_{name}_{len(group)}")

    def _add_part(self, part: Part) -> str:
        name = f"{self._symbol}_part_{len(self.parts)}"
        self.parts[name] = [*part.lines, "ret"]
        return name

    def _products(self, group: Group) -> str:
        reductions = self._plan.reductions
        later = _steps(reductions[reductions.index(group[-1]) + 1 :]) | set(self._plan.outputs.values())
        common = _in_common(group)
        own = [[pair for pair in r.products if pair not in common[i - i % 2]] for i, r in enumerate(group)]
        first, then = ([(i, v, x, y) for i, x, y in _in_turn(s) for v in self.vectors] for s in (common, own))
        part = Part(self.bases, self._memory, [(s, v) for _, v, x, y in first + then for s in (x, y)], later)
        part.start_sums(len(group), f"{self.offset(BIAS)}({TABLE})")
        part.add_products(first)
        for member, v in product((i for i, pairs in enumerate(common) if pairs), self.vectors):
            for copy, half in zip(self.accumulator(member + 1, v), self.accumulator(member, v), strict=True):
                part.emit("vmovdqa64", copy, half)
        part.add_products(then)
        return self._add_part(part)

    def _reduce_into_second(self, groups: list[Group]) -> None:
        """Each stage runs on all groups before the next, so that one group's work hides another's waiting."""
        parts = [self._products(group) for group in groups]
        for base in (FIRST, SECOND):
            for part, group in zip(parts, groups, strict=True):
                self._call_part(part, base)
                quotients = "folded_quotients" if folds_quotients(group) else "quotients"
                self._call_routine(quotients if base == FIRST else "to_second", group)

    def _reduce_into_first(self, group: Group, is_direct: bool) -> None:
        """The next step waits for these stores, so the second base, which is ready, is copied before them."""
        homes = [(member, SCRATCH, self._memory.slots[step]) for member, step in enumerate(group)]
        if is_direct:
            outputs = self._plan.outputs.items()
            homes = [(group.index(r), ARGUMENTS[a], i) for (a, i), r in outputs if r in group]
            for (member, pointer, index), v in product(homes, self.vectors):
                slot = self._memory.slots[group[member]]
                self.emit("vmovdqu64", SPARE, f"{self.offset(slot, SECOND, v)}({SCRATCH})")
                self.emit("vmovdqu64", f"{self.offset(index, SECOND, v)}({pointer})", SPARE)
        self._call_routine("to_first", group)
        for (member, pointer, index), v in product(homes, self.vectors):
            self.emit(
                "vmovdqu64", f"{self.offset(index, FIRST, v)}({pointer})", self.accumulator(member, v)[1]
            )

    def _write(self, outputs: dict[Place, Step]) -> None:
        if not outputs:
            return
        early: list[Vector] = [
            (step, v)
            for place, step in outputs.items()
            if isinstance(step, Sum) and any(may_be_replaced(term, place) for term in operands(step))
            for v in self.vectors
        ]
        stores = [(place, (step, v)) for place, step in outputs.items() for v in self.vectors]
        part = Part(self.bases, self._memory, early + [vector for _, vector in stores], set())
        for vector in early:
            part.use(vector)
        for (argument, index), vector in stores:
            part.emit("vmovdqu64", part.address(ARGUMENTS[argument], index, vector[1]), part.use(vector))
        name = self._add_part(part)
        for base in (FIRST, SECOND):
            self._call_part(name, base)

    def _enclose(self, table: str) -> None:
        body, self.lines = self.lines, []
        self.emit("leaq", SCRATCH, "63(%rsp)")
        self.emit("andq", SCRATCH, "$-64")
        self.emit("leaq", TABLE, f"{table}(%rip)")
        framed = enclose([*self.lines, *body, "vzeroupper"], ("%rbx", "%rbp"), self.stack)
        self.lines = [f"movq\t%rdx, {ARGUMENTS[2]}", *framed]
