"""Montgomery products of eight elements at once on AVX-512 IFMA. src/fp/lanes/mont52.h has their contracts.

An element is `limbs` digits of 52 bits, and each digit of all eight fills one register. A column gathers the
halves of products that have one weight. Columns are 64 bits wide, so no carry moves until a column is done.
"""

from collections.abc import Callable, Sequence

RADIX_BITS = 52
MAX_LIMBS = 26  # the live columns and the temporaries fill the registers
ARGUMENTS = ("%rdi", "%rsi", "%rdx", "%rcx", "%r8", "%r9")
REGISTERS = {8: "zmm", 4: "ymm"}  # by their lanes

Digits = Sequence[str]


class Product:
    """One kernel. Step i of the reduction clears column i, so only limbs + 2 columns are ever live."""

    def __init__(self, limbs: int, arguments: Sequence[str], lanes: int) -> None:
        assert limbs <= MAX_LIMBS
        self.limbs, self.lanes = limbs, lanes
        self.lines: list[str] = []
        self._pointers = dict(zip([*arguments, "m"], ARGUMENTS, strict=False))
        self._free = [f"%{REGISTERS[lanes]}{i}" for i in range(32)]
        self._columns: dict[int, str] = {}
        self.q, self.factor, self.cross, self.mask = (self._free.pop() for _ in range(4))
        self._spare = len(self._free) - (limbs + 2)
        self.emit("vpbroadcastq", self.mask, self._table(limbs + 1))

    def emit(self, mnemonic: str, *operands: str) -> None:
        """One instruction, destination first."""
        self.lines.append(f"{mnemonic}\t{', '.join(reversed(operands))}")

    def clear(self, register: str) -> None:
        self.emit("vpxorq", register, register, register)

    def in_memory(self, name: str) -> Digits:
        return [f"{64 * i}({self._pointers[name]})" for i in range(self.limbs)]

    def in_registers(self, name: str) -> Digits:
        """The operand's digits, in as many registers as there are to spare."""
        digits = list(self.in_memory(name))
        for i in range(min(self.limbs, self._spare)):
            self._spare -= 1
            self.emit("vmovdqu64", register := self._free.pop(), digits[i])
            digits[i] = register
        return digits

    def as_factor(self, digit: str) -> str:
        if digit.startswith("%"):
            return digit
        self.emit("vmovdqu64", self.factor, digit)
        return self.factor

    def column(self, weight: int) -> str:
        if weight not in self._columns:
            self._columns[weight] = self._free.pop()
            self.clear(self._columns[weight])
        return self._columns[weight]

    def add_row(self, factor: str, row: Digits, weight: int) -> None:
        factor = self.as_factor(factor)
        for half, offset in (("l", 0), ("h", 1)):
            for j, digit in enumerate(row):
                self.emit(f"vpmadd52{half}uq", self.column(weight + j + offset), factor, digit)

    def add_square_column(self, a: Digits, weight: int) -> None:
        """Each product off the diagonal is made once, and added twice."""
        column = self.column(weight)
        halves = [("l", i, weight - i) for i in range(self.limbs)]
        halves += [("h", i, weight - 1 - i) for i in range(self.limbs)]
        if above := [(half, i, j) for half, i, j in halves if i < j < self.limbs]:
            self.clear(self.cross)
            for half, i, j in above:
                self.emit(f"vpmadd52{half}uq", self.cross, self.as_factor(a[i]), a[j])
            self.emit("vpaddq", self.cross, self.cross, self.cross)
        middle = self.as_factor(a[weight // 2])
        self.emit(f"vpmadd52{'lh'[weight % 2]}uq", self.cross if above else column, middle, middle)
        if above:
            self.emit("vpaddq", column, column, self.cross)

    def reduce(self, overlap: Callable[[int], None]) -> None:
        """Divide by 2^(52 limbs) and store. overlap(i) completes column i + 1 while step i waits for q."""
        p = [f"{self._table(j)}{{1to{self.lanes}}}" for j in range(self.limbs + 1)]
        for i in range(self.limbs):
            low = self.column(i)
            self.clear(self.q)
            self.emit("vpmadd52luq", self.q, low, p[self.limbs])
            overlap(i)
            # q p makes the column a multiple of 2^52: the next one up, which needs no product to find.
            self.emit("vpaddq", low, low, self.mask)
            self._carry(i, low)
            self._free.append(self._columns.pop(i))
            for j in range(self.limbs):
                self.emit("vpmadd52huq", self.column(i + j + 1), self.q, p[j])
                if j + 1 < self.limbs:
                    self.emit("vpmadd52luq", self.column(i + j + 1), self.q, p[j + 1])
        for weight, target in enumerate(self.in_memory("r"), self.limbs):
            column = self.column(weight)
            if weight + 1 < 2 * self.limbs:
                self._carry(weight, self.cross)
                self.emit("vpandq", column, column, self.mask)
            self.emit("vmovdqu64", target, column.replace("ymm", "zmm"))  # whose upper lanes are zero
        self.lines += ["vzeroupper", "ret"]

    def _carry(self, weight: int, temporary: str) -> None:
        self.emit("vpsrlq", temporary, self.column(weight), f"${RADIX_BITS}")
        self.emit("vpaddq", self.column(weight + 1), self.column(weight + 1), temporary)

    def _table(self, index: int) -> str:
        return f"{8 * index}({self._pointers['m']})"


def _sum_of_products(limbs: int, terms: Sequence[tuple[str, str]], lanes: int = 8) -> list[str]:
    kernel = Product(limbs, ["r", *(name for term in terms for name in term)], lanes)
    operands = [(kernel.in_registers(a), kernel.in_memory(b)) for a, b in terms]

    def add_rows(i: int) -> None:
        for a, b in operands if i < limbs else ():
            kernel.add_row(b[i], a, i)

    add_rows(0)
    kernel.reduce(lambda i: add_rows(i + 1))
    return kernel.lines


def _square(limbs: int, lanes: int = 8) -> list[str]:
    kernel = Product(limbs, ["r", "a"], lanes)
    a = kernel.in_registers("a")

    def add_columns(i: int) -> None:
        for weight in (i + 1, limbs + i + 1):
            if weight < 2 * limbs:
                kernel.add_square_column(a, weight)

    kernel.add_square_column(a, 0)
    kernel.reduce(add_columns)
    return kernel.lines


def kernels(limbs: int) -> dict[str, list[str]]:
    """Each kernel's lines, by its name and arguments."""
    return {
        "mul(r, a, b, m)": _sum_of_products(limbs, [("a", "b")]),
        "sqr(r, a, m)": _square(limbs),
        "mul_sum(r, a, b, c, d, m)": _sum_of_products(limbs, [("a", "b"), ("c", "d")]),
        "mul_half(r, a, b, m)": _sum_of_products(limbs, [("a", "b")], lanes=4),
        "sqr_half(r, a, m)": _square(limbs, lanes=4),
    }
