"""A plan as the steps that src/fp/residues/twin.c runs. twin.h has their format."""

from dataclasses import dataclass

from thimble_gen.residues.plan import Constant, Input, Plan, Reduction, Step, Sum, folds_quotients

SCRATCH, TABLE, AREA = 4, 5, 1 << 12
DIGIT, SUM, FOLDED_SUM, REDUCTION, FOLDED_REDUCTION = range(1, 6)


@dataclass(frozen=True)
class Program:
    steps: list[list[int]]
    scratch: int


def program_of(plan: Plan) -> Program:
    steps: list[list[int]] = []
    slots: dict[Step, int] = {}
    folding = {r for groups in plan.rounds for group in groups if folds_quotients(group) for r in group}

    def at(area: int, index: int) -> int:
        assert index < AREA
        return area * AREA + index

    def place(step: Step) -> int:
        if isinstance(step, Constant):
            return at(TABLE, step.row)
        if isinstance(step, Input) and not step.is_digit:
            return at(*step.place)
        if step not in slots:
            kind, pairs = describe(step)
            slots[step] = at(SCRATCH, len(slots))
            steps.append([kind, slots[step], len(pairs), *(n for pair in pairs for n in pair)])
        return slots[step]

    def describe(step: Step) -> tuple[int, list[tuple[int, int]]]:
        if isinstance(step, Sum):
            return FOLDED_SUM if step.folds else SUM, [(place(term), c) for term, c in step.terms]
        if isinstance(step, Reduction):
            kind = FOLDED_REDUCTION if step in folding else REDUCTION
            return kind, [(place(x), place(y)) for x, y in step.products]
        assert isinstance(step, Input)
        return DIGIT, [step.place]

    copies = [[SUM, at(*target), 1, place(step), 1] for target, step in plan.outputs.items()]
    return Program(steps + copies, max(len(slots), 1))
