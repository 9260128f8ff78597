"""The reduction of the residue engine on AVX-512 IFMA, as routines that all kernels of one size share.

A routine works on a group of sums at once, so that the multipliers stay busy. It finds their accumulators in
the first vector registers, the table at TABLE, and a slot for each sum at SLOTS. An element, and so a slot or
a row of the table, is its lanes in the first base and then those in the second.
"""

from collections.abc import Iterator

from thimble_gen.residues.bases import DIGIT_BITS, MODULUS_BITS, Bases
from thimble_gen.residues.plan import largest_group

TABLE, SLOTS = "%r10", "%r11"
FIRST, SECOND = 0, 1
# The rows of src/fp/residues/table.h.
MODULI, INVERSES, EXCESSES, LOW_BITS, BIAS, CORRECTION, HIGH_CORRECTION, SPREAD = range(8)


def zmm(number: int) -> str:
    return f"%zmm{number}"


class Code:
    """Lines of assembly for elements in these bases."""

    def __init__(self, bases: Bases) -> None:
        self.bases, self.vectors = bases, range(bases.vectors)
        self.lines: list[str] = []

    def emit(self, mnemonic: str, *operands: str) -> None:
        """One instruction, destination first."""
        self.lines.append("\t".join([mnemonic, ", ".join(reversed(operands))]).rstrip())

    def offset(self, element: int, base: int = FIRST, vector: int = 0) -> int:
        return 64 * ((2 * element + base) * self.bases.vectors + vector)

    def accumulator(self, member: int, vector: int) -> tuple[str, str]:
        """The low halves of a sum's products, and the high ones."""
        number = 2 * (member * self.bases.vectors + vector)
        return zmm(number), zmm(number + 1)

    def accumulators(self, members: int) -> Iterator[tuple[int, int, str, str]]:
        return ((i, v, *self.accumulator(i, v)) for i in range(members) for v in self.vectors)

    def start_sums(self, members: int, bias: str) -> None:
        """The bias makes the low accumulator round up when it is divided."""
        self.emit("vmovdqu64", zmm(0), bias)
        for _, _, low, high in self.accumulators(members):
            self.emit("vpxorq", high, high, high)
            if low != zmm(0):
                self.emit("vmovdqa64", low, zmm(0))

    def add_product(self, member: int, vector: int, x: str, y: str) -> None:
        low, high = self.accumulator(member, vector)
        self.emit("vpmadd52luq", low, x, y)
        self.emit("vpmadd52huq", high, x, y)

    def fold(self, lanes: str, temporary: str, low_bits: str, excess: str) -> None:
        """2^50 is the excess, modulo each modulus."""
        self.emit("vpsrlq", temporary, lanes, f"${MODULUS_BITS}")
        self.emit("vpandq", lanes, lanes, low_bits)
        self.emit("vpmadd52luq", lanes, temporary, excess)


class Routine(Code):
    def __init__(self, bases: Bases, members: int) -> None:
        super().__init__(bases)
        self.members = members
        free = (zmm(n) for n in range(2 * largest_group(bases) * bases.vectors, 32))
        self.factor, self.inverse, self.modulus, self.low_bits, self.excess = (next(free) for _ in range(5))
        self.row = [next(free) for _ in self.vectors]
        self.corrections = [(next(free), next(free)) for _ in range(members)]

    def table(self, row: int, base: int, vector: int = 0, lane: int = 0) -> str:
        return f"{self.offset(row, base, vector) + 8 * lane}({TABLE})"

    def slot(self, member: int, base: int, vector: int = 0, lane: int = 0) -> str:
        return f"{self.offset(member, base, vector) + 8 * lane}({SLOTS})"

    def divide(self, base: int, folds: bool = True, stores: bool = True) -> None:
        """Montgomery's reduction in each lane. Results stay in the high halves, and may go to the slots."""
        needed = {self.inverse: INVERSES, self.modulus: MODULI}
        needed |= {self.low_bits: LOW_BITS, self.excess: EXCESSES} if folds else {}
        for v in self.vectors:
            for register, row in needed.items():
                self.emit("vmovdqu64", register, self.table(row, base, v))
            sums = [self.accumulator(i, v) for i in range(self.members)]
            for low, high in sums:
                self.emit("vmovdqa64", self.factor, self.inverse)
                self.emit("vpmadd52luq", self.factor, low, self.inverse)
                self.emit("vpsrlq", low, low, f"${DIGIT_BITS}")
                self.emit("vpaddq", high, high, low)
                self.emit("vpmadd52huq", high, self.factor, self.modulus)
            for i, (low, high) in enumerate(sums):
                if folds:
                    self.fold(high, low, self.low_bits, self.excess)
                if stores:
                    self.emit("vmovdqu64", self.slot(i, base, v), high)
        self.emit("ret")

    def load_row(self, row: int, base: int) -> None:
        for v in self.vectors:
            self.emit("vmovdqu64", self.row[v], self.table(row, base, v))

    def spread(self, lane: int, base: int) -> None:
        """Add one lane of the other base, times its row. A broadcast from memory takes no arithmetic unit."""
        self.load_row(SPREAD + lane, base)
        for i in range(self.members):
            self.emit("vpbroadcastq", self.factor, self.slot(i, 1 - base, lane=lane))
            for v in self.vectors:
                self.add_product(i, v, self.factor, self.row[v])

    def find_correction(self, member: int) -> None:
        """k, on the scalar units while the vector ones spread."""
        self.emit("movabsq", "%rbx", f"${1 << 63:#x}")
        self.emit("xorq", "%rbp", "%rbp")
        for lane in range(self.bases.size):
            self.emit("movq", "%rax", self.slot(member, SECOND, lane=lane))
            self.emit("mulq", self.table(CORRECTION, SECOND, lane=lane))
            self.emit("addq", "%rbx", "%rax")
            self.emit("adcq", "%rbp", "%rdx")
        low, high = self.corrections[member]
        self.emit("vpbroadcastq", low, "%rbp")
        if self.bases.long_correction:
            self.emit("vpsrlq", high, low, f"${DIGIT_BITS}")

    def to_second(self) -> None:
        for lane in range(self.bases.size):
            self.spread(lane, SECOND)
        self.divide(SECOND)

    def to_first(self) -> None:
        """The caller stores the results."""
        self.start_sums(self.members, self.table(BIAS, FIRST))
        for step in range(max(self.bases.size, self.members)):
            if step < self.members:
                self.find_correction(step)
            if step < self.bases.size:
                self.spread(step, FIRST)
        self.load_row(CORRECTION, FIRST)
        for i, v, _, _ in self.accumulators(self.members):
            self.add_product(i, v, self.corrections[i][0], self.row[v])
            if self.bases.long_correction:
                self.add_product(i, v, self.corrections[i][1], self.table(HIGH_CORRECTION, FIRST, v))
        self.divide(FIRST, stores=False)


def routines(bases: Bases) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for members in range(1, largest_group(bases) + 1):
        plain, folded, second, first = (Routine(bases, members) for _ in range(4))
        plain.divide(FIRST, folds=False)
        folded.divide(FIRST)
        second.to_second()
        first.to_first()
        names = ("quotients", "folded_quotients", "to_second", "to_first")
        pairs = zip(names, (plain, folded, second, first), strict=True)
        found |= {f"{name}_{members}": routine.lines for name, routine in pairs}
    return found
