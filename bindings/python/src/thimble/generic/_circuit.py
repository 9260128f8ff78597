"""The builder of circuits."""

import operator
import threading
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic

from thimble._errors import ArgumentError, Error, LengthError
from thimble._library import Functions
from thimble._memory import Resource, copy_of, joined, name_of, packed
from thimble._native import Function, Memory
from thimble.generic._field import FieldArray, S
from thimble.generic._r1cs import FirstFailing, R1cs
from thimble.generic._wire import Layout, Operand, Wire, Wires

_MOST_WIRES = 2**32 - 2
_WIRE_BYTES = 8


class Circuit(Resource, Generic[S]):
    """Build it once, from wires. Then take its r1cs, and solve it for as many inputs as you like.

    A mistake raises at once. One that the C library finds, such as a false constraint on constants, also
    sticks: from then on building and solving raise it again. Threads may solve together while none builds.
    The costs below are in constraints, for operands that are not constants.
    """

    __slots__ = ("_hints", "_lock", "_outputs", "_public", "_secret")
    _c = Functions(kind="circuit")
    _scalars: ClassVar[type[FieldArray[S]]]
    _r1cs: ClassVar[type[R1cs[S]]]

    def __init__(self) -> None:
        self._open(self._c.new, self._scalars._c.curve.encode())
        self._hints: list[object] = []  # C points to each, and the collector sees them only here
        self._public: list[Layout[Any]] = []
        self._secret: list[Layout[Any]] = []
        self._outputs: list[Layout[Any]] = []
        self._lock = threading.RLock()  # keeps those three in the order that C has

    # ---- Calls to C ----

    def _check(self) -> None:
        try:
            self._c.status(self._handle)
        except Error as error:
            raise type(error)(self._c.message(self._handle)) from None

    def _build(self, function: Function, *arguments: object) -> None:
        function(self._handle, *arguments)
        self._check()

    def _wire(self, number: int) -> Wire[S]:
        if not number:
            self._check()
        wire: Wire[S] = object.__new__(Wire)
        wire._circuit, wire._number = self, number
        return wire

    def _number(self, operand: object) -> int:
        if not isinstance(operand, Wire):
            return self._wire(self._c.constant(self._handle, self._scalars._store(operand)))._number
        if operand._circuit._scalars is not self._scalars:
            raise TypeError(f"expected a wire of a {name_of(type(self))}, not {operand!r}")
        if operand._circuit is not self:
            raise ArgumentError("the wire is another circuit's")
        return operand._number

    def _numbers(self, operands: Iterable[object]) -> tuple[Memory, int]:
        numbers = list(map(self._number, operands))
        return packed("Q", numbers), len(numbers)

    def _computed(self, function: Function, *operands: object) -> Wire[S]:
        return self._wire(function(self._handle, *map(self._number, operands)))

    def _filled(self, count: int, function: Function, *arguments: object) -> list[Wire[S]]:
        """The wires that a function writes to the parameter after the circuit."""
        if not 0 <= operator.index(count) <= _MOST_WIRES:
            raise LengthError(f"a circuit cannot have {count} wires")
        out = Memory(count * _WIRE_BYTES)
        self._build(function, out, *arguments)
        return [self._wire(number) for number in memoryview(out).cast("Q")]

    # ---- Inputs, outputs and constants ----

    def _element_layout(self) -> Layout[S]:
        return Layout(self._scalars._element, 1, self._scalars._store, self._scalars._load)

    def _input(self, layout: Layout[Any], is_public: bool) -> list[Wire[S]]:
        function = self._c.public_input if is_public else self._c.secret_input
        with self._lock:
            wires = [self._computed(function) for _ in range(layout.width)]
            (self._public if is_public else self._secret).append(layout)
        return wires

    def public_input(self) -> Wire[S]:
        """A value that is given to the solver, and that the verifier knows."""
        return self._input(self._element_layout(), is_public=True)[0]

    def secret_input(self) -> Wire[S]:
        return self._input(self._element_layout(), is_public=False)[0]

    def output(self, a: Operand[S] | Wires[S, Any]) -> None:
        """Make this the next public value that the solver computes. Costs 1 for each wire."""
        layout, operands = (a._layout, list(a)) if isinstance(a, Wires) else (self._element_layout(), [a])
        with self._lock:
            for number in list(map(self._number, operands)):
                self._build(self._c.output, number)
            self._outputs.append(layout)

    def constant(self, value: S | int) -> Wire[S]:
        return self._wire(self._number(value))

    def hint(
        self, function: Callable[..., Iterable[S | int]], inputs: Iterable[Operand[S]], count: int
    ) -> list[Wire[S]]:
        """count new secret wires, to which the solver gives what function(*values of inputs) returns.

        NOTHING BINDS THEM: a cheating prover picks any values, so constrain them until only the right ones
        pass. The function runs only if all earlier constraints hold, and what it raises comes out of solving.
        """
        if not callable(function):
            raise TypeError(f"a hint must be callable, not {name_of(type(function))}")
        scalars, count = self._scalars, operator.index(count)

        def run(memory: Memory) -> Memory:
            values = scalars._of(function(*scalars._over(memory)))
            if len(values) != count:
                raise LengthError(f"a hint gave {len(values)} values, not {count}")
            return values

        numbers, context = self._numbers(inputs), (run, scalars.itemsize)
        self._hints.append(context)
        return self._filled(count, self._c.hint, count, *numbers, context)

    # ---- Constraints ----

    def assert_equal(self, a: Operand[S], b: Operand[S]) -> None:
        """Costs 1."""
        self._build(self._c.assert_equal, self._number(a), self._number(b))

    def assert_product(self, a: Operand[S], b: Operand[S], product: Operand[S]) -> None:
        """Constrain a * b = product. Costs 1."""
        self._build(self._c.assert_product, *map(self._number, (a, b, product)))

    def assert_bit(self, a: Operand[S]) -> None:
        """Costs 1, once for each wire. The methods that take bits do this themselves."""
        self._build(self._c.assert_bit, self._number(a))

    def assert_at_most(self, a: Operand[S], bound: S | int) -> None:
        """Compare as integers below r. Costs about as many as the bound has bits."""
        self._build(self._c.assert_at_most, self._number(a), self._scalars._canonical([bound]))

    def is_zero(self, a: Operand[S]) -> Wire[S]:
        """A bit. Costs 3."""
        return self._computed(self._c.is_zero, a)

    def to_bits(self, a: Operand[S], count: int) -> list[Wire[S]]:
        """Its bits, lowest first, which also constrains it to be below 2^count. Costs about count."""
        count, most = operator.index(count), self._scalars._element.modulus.bit_length()
        if count > most:
            raise LengthError(f"the field has {most} bits, not {count}")
        return self._filled(count, self._c.to_bits, count, self._number(a))

    def from_bits(self, bits: Iterable[Operand[S]]) -> Wire[S]:
        """The integer with these bits, lowest first, modulo r."""
        return self._wire(self._c.from_bits(self._handle, *self._numbers(bits)))

    def select(self, a: Operand[S], b: Operand[S], choose_b: Operand[S]) -> Wire[S]:
        """b if the bit is 1, and a if it is 0. Costs 1."""
        return self._computed(self._c.select, a, b, choose_b)

    def lookup2(self, table: Iterable[Operand[S]], low: Operand[S], high: Operand[S]) -> Wire[S]:
        """table[low + 2 * high], for two bits. Costs 3, and 1 for a table of constants."""
        numbers, count = self._numbers(table)
        if count != 4:
            raise LengthError(f"the table needs 4 entries, not {count}")
        return self._wire(self._c.lookup2(self._handle, numbers, self._number(low), self._number(high)))

    # ---- The finished circuit ----

    @property
    def constraint_count(self) -> int:
        """How many there are so far, which is also the number of the next."""
        return int(self._c.constraint_count(self._handle))

    @property
    def variable_count(self) -> int:
        """How many elements a witness has."""
        return int(self._c.variable_count(self._handle))

    def r1cs(self) -> R1cs[S]:
        """The constraints so far."""
        self._check()
        return object.__new__(self._r1cs)._open(self._c.r1cs, self._handle)

    def _stored(self, layouts: list[Layout[Any]], values: Iterable[object], which: str) -> Memory:
        if isinstance(values, self._scalars):
            given, wanted = len(values), sum(layout.width for layout in layouts)
        elif isinstance(values, bytes | bytearray | memoryview):
            raise TypeError(f"bytes are not {which} inputs")
        else:
            values = list(values)
            given, wanted = len(values), len(layouts)
        if given != wanted:
            raise LengthError(f"the circuit takes {wanted} {which} inputs, not {given}")
        if isinstance(values, self._scalars):
            return values
        return joined([layout.store(value) for layout, value in zip(layouts, values, strict=True)])

    def solve_vartime(self, *, public: Iterable[object] = (), secret: Iterable[object] = ()) -> FieldArray[S]:
        """The witness, or UnsatisfiedError.

        Give a value for each input, in the order in which they were made: an element or an int for a wire,
        a point for a point, and so on. An FrArray instead has an element for each wire.
        """
        self._check()
        inputs = self._stored(self._public, public, "public"), self._stored(self._secret, secret, "secret")
        with FirstFailing() as failing:
            return self._scalars._made(
                self.variable_count, self._c.solve_vartime, failing, self._handle, *inputs
            )

    def outputs(self, witness: Iterable[S | int]) -> list[Any]:
        """The value of each output in a witness: an element for a wire, a point for a point, and so on."""
        array, start, values = self._scalars._of(witness), 1, []
        if len(array) != self.variable_count:
            raise LengthError(f"the witness has {len(array)} elements, and needs {self.variable_count}")
        for layout in self._outputs:
            values.append(layout.load(copy_of(array, start * array.itemsize, layout.width * array.itemsize)))
            start += layout.width
        return values
