"""What is compared, and the goal of each comparison."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .goals import AtMost, FasterAsDefault, Goal, MemoryCeiling, OverFastest, SpeedUp
from .units import MIB

MSM_LOG_SIZES = (4, 8, 12, 16, 20)
FFT_LOG_SIZES = (16, 20)
EDWARDS_CURVES = ("bls12_377", "bls12_379", "bls24_315")  # Those whose G1 has a twisted Edwards form.
WIDE_CURVES = ("bls24_315", "bls24_317", "bw6_761", "bw6_633")  # gnark-crypto's BLS24 and BW6 curves.
GNARK_CURVES = ("bls12_381", "bls12_377", "bn254", *WIDE_CURVES)
CEILING = 8 * MIB
STACK_ALLOWANCE = MIB // 4  # A ceiling leaves out stacks, and the resident set does not.

VECTOR_BACKEND = "x86_64-ifma"  # Its MSM and its single calls have goals of their own.
VECTOR_GOALS = {("g1", 16): 2.5, ("g1", 20): 3.5, ("g2", 16): 3.5}
VECTOR_GOALS_ON_BLS12_381 = {("g1", 4): 1.3, ("g1", 8): 1.3, ("g1", 12): 2.0}
SCALAR_GOALS = {("g1", 12): 1.25, ("g1", 16): 1.25, ("g1", 20): 1.25, ("g2", 16): 1.15}

# Speed-ups of single calls: over blst on bls12_381, by row, and of the pairing over gnark-crypto, by curve.
VECTOR_GOALS_OVER_BLST = {
    "pairing": 4.2,
    "check/2": 4.2,
    "check/64": 4.2,
    "g1_mul": 3.0,
    "g2_mul": 3.7,
    "g1_hash": 1.1,
    "g2_hash": 2.0,
    "g1_decode": 1.7,
}
SCALAR_GOALS_OVER_BLST = {"pairing": 1.2, "g1_mul": 1.1, "g2_mul": 1.1, "g1_hash": 1.1, "g2_hash": 1.1}
VECTOR_PAIRING_GOALS = {
    "bls12_377": 3.0,
    "bls24_315": 3.0,
    "bls24_317": 3.0,
    "bw6_761": 3.0,
    "bw6_633": 2.5,
    "bn254": 2.0,
}
SCALAR_PAIRING_GOALS = {"bls12_377": 1.05, "bn254": 1.05} | dict.fromkeys(WIDE_CURVES, 1.1)

# On curves with one group: the goals of single calls, and those of an MSM of 2^16 on the vector back end.
PLAIN_GOALS = {
    ("bandersnatch", "point_mul"): SpeedUp("gnark", 1.15),
    ("bandersnatch", "point_mul_vartime"): SpeedUp("gnark", 1.3),
    ("jubjub", "point_mul"): SpeedUp("gnark", 1.15),
}
PLAIN_VECTOR_MSM_GOALS = {
    "bandersnatch": SpeedUp("arkworks", 5),
    "jubjub": SpeedUp("arkworks", 5),
    "secp256k1": SpeedUp("gnark", 4),
}

# The shapes of bench/common/msm.hpp, and the most time that each may take, as a share of uniform scalars'.
SKEWED_GOALS = {
    "zeros": 1.2,
    "half_zeros": 1.2,
    "ones": 1.2,
    "bits": 0.1,
    "small": 1.2,
    "64_bit": 0.35,
    "few_distinct": 1.2,
    "all_equal": 1.2,
    "witness": 1.2,
}
STREAM_FEEDS = 16

SETUP = "setup"  # The one kind of operand that is text: Ethereum's trusted setup.
BLOB_TABLES = 96 * MIB  # What c-kzg's 8-bit tables take.


@dataclass(frozen=True)
class Work:
    """An operation of the protocol, on files of `count` elements of each kind in `operands`."""

    curve: str
    operation: str
    operands: tuple[str, ...]
    count: int


@dataclass(frozen=True)
class Variant:
    """thimble with other options, as its own rival."""

    name: str
    options: tuple[str, ...] = ()
    work: Work | None = None
    """In place of the row's. On other operands, its result is not compared."""
    calls: int | None = None
    """In place of the row's."""


@dataclass(frozen=True)
class Row:
    label: str
    work: Work
    goal: Goal | None = None
    calls: int = 1
    """How many calls one repeat of the work makes. Times are given for one."""
    options: tuple[str, ...] = ()
    """For our worker."""
    against: Variant | None = None
    """The rival, in place of the peers."""
    peers_operation: str | None = None
    """What the peers run, if they do the same work by another operation."""

    @property
    def name(self) -> str:
        return f"{self.work.curve}/{self.label}"

    @property
    def measures_memory(self) -> bool:
        return isinstance(self.goal, MemoryCeiling)


ONE_THREAD = Variant("one thread")


def _against_gnark(curve: str, factor: float) -> Goal | None:
    return SpeedUp("gnark", factor) if curve in GNARK_CURVES else None


def _single_call_goal(curve: str, backend: str, label: str) -> Goal | None:
    is_vector = backend == VECTOR_BACKEND
    if curve == "bls12_381":
        goals = VECTOR_GOALS_OVER_BLST if is_vector else SCALAR_GOALS_OVER_BLST
        return SpeedUp("blst", goals[label]) if label in goals else None
    goals = VECTOR_PAIRING_GOALS if is_vector else SCALAR_PAIRING_GOALS
    return SpeedUp("gnark", goals[curve]) if label == "pairing" and curve in goals else None


def _field_calls(curve: str) -> Iterator[Row]:
    yield Row("fp_mul", Work(curve, "fp_mul", ("fp",), 257), calls=256)
    yield Row("fp_inv", Work(curve, "fp_inv", ("fp",), 256), calls=256)


def _single_calls(curve: str, backend: str) -> Iterator[Row]:
    """Each has inputs enough that a branch predictor cannot learn them."""

    def row(operation: str, operands: tuple[str, ...], count: int) -> Row:
        goal = _single_call_goal(curve, backend, operation)
        return Row(operation, Work(curve, operation, operands, count), goal, calls=count)

    for group in ("g1", "g2"):
        yield row(f"{group}_mul", (group, "fr"), 32)
        yield row(f"{group}_mul_vartime", (group, "fr"), 32)
        yield row(f"{group}_hash", ("fr",), 32)
    yield row("g1_decode", ("g1",), 32)
    yield row("pairing", ("g1", "g2"), 4)
    for pairs in (2, 64):
        label, work = f"check/{pairs}", Work(curve, "check", ("balanced_g1", "balanced_g2"), pairs)
        yield Row(label, work, _single_call_goal(curve, backend, label))


def _msm(curve: str, group: str, log_n: int, verb: str = "msm") -> Work:
    return Work(curve, f"{group}_{verb}", (group, "fr"), 1 << log_n)


def _msm_goal(curve: str, backend: str, group: str, log_n: int) -> Goal | None:
    if curve not in GNARK_CURVES:
        return None
    if curve in WIDE_CURVES:
        return SpeedUp("gnark", 3.5) if backend == VECTOR_BACKEND and log_n == 16 else None
    if backend == VECTOR_BACKEND:
        goals = VECTOR_GOALS | (VECTOR_GOALS_ON_BLS12_381 if curve == "bls12_381" else {})
        return OverFastest(goals[group, log_n]) if (group, log_n) in goals else None
    return SpeedUp("gnark", SCALAR_GOALS[group, log_n]) if (group, log_n) in SCALAR_GOALS else None


def _plain_msms(curve: str, log_sizes: Sequence[int], backend: str) -> Iterator[Row]:
    for group, usual_sizes in (("g1", MSM_LOG_SIZES), ("g2", (16,))):
        for log_n in log_sizes or usual_sizes:
            goal = _msm_goal(curve, backend, group, log_n)
            yield Row(f"{group}_msm/{log_n}", _msm(curve, group, log_n), goal)


def _skewed_msms(curve: str, log_sizes: Sequence[int]) -> Iterator[Row]:
    for log_n in log_sizes or (16,):
        uniform = Variant("uniform", work=_msm(curve, "g1", log_n))
        for shape, share in SKEWED_GOALS.items():
            work = Work(curve, "g1_msm", ("g1", f"fr_{shape}"), 1 << log_n)
            yield Row(f"skewed/{shape}/{log_n}", work, AtMost(uniform.name, share), against=uniform)


def _tabled_msms(curve: str, log_sizes: Sequence[int]) -> Iterator[Row]:
    for log_n in log_sizes or (8, 12, 16):
        work, plain = _msm(curve, "g1", log_n, "bases_msm"), Variant("plain", work=_msm(curve, "g1", log_n))
        yield Row(f"precomputed/{log_n}", work, options=(f"--table={256 * MIB}",), against=plain)


def _streamed_msms(curve: str) -> Iterator[Row]:
    """The same 2^20 terms, over and over. Times are for one point."""
    work, options = _msm(curve, "g1", 20, "stream"), (f"--feeds={STREAM_FEEDS}",)
    plain = Variant("plain", work=_msm(curve, "g1", 20), calls=work.count)
    points = STREAM_FEEDS * work.count
    yield Row("stream/24/per_point", work, AtMost(plain.name, 1.0), points, options, plain)
    yield Row("stream/24/memory", work, MemoryCeiling(256 * MIB), points, options, plain)


def _threaded_msms(curve: str, log_sizes: Sequence[int]) -> Iterator[Row]:
    for log_n in log_sizes or (18,):
        goal = SpeedUp(ONE_THREAD.name, 1.8) if log_n == 18 else None
        work = _msm(curve, "g1", log_n)
        yield Row(f"two_threads/{log_n}", work, goal, options=("--threads=2",), against=ONE_THREAD)


def _prepared_msms(curve: str, log_sizes: Sequence[int]) -> Iterator[Row]:
    if curve not in EDWARDS_CURVES:
        return
    affine = Variant("affine", ("--bases=affine",))
    goal = FasterAsDefault("edwards", affine.name)
    for log_n in log_sizes or MSM_LOG_SIZES[1:]:
        work = _msm(curve, "g1", log_n, "bases_msm")
        yield Row(f"edwards_bases/{log_n}", work, goal, options=("--bases=edwards",), against=affine)


def _ffts(curve: str, log_sizes: Sequence[int]) -> Iterator[Row]:
    for log_n in log_sizes or FFT_LOG_SIZES:
        work, prepared = (Work(curve, verb, ("fr",), 1 << log_n) for verb in ("fr_fft", "fr_domain_fft"))
        has_goals = log_n in FFT_LOG_SIZES
        goal = _against_gnark(curve, 2.0) if has_goals else None
        threaded = SpeedUp(ONE_THREAD.name, 1.8) if has_goals else None
        yield Row(f"fr_fft/{log_n}", work, goal)
        yield Row(f"fr_domain_fft/{log_n}", prepared, goal)
        yield Row(f"fr_fft/two_threads/{log_n}", work, threaded, options=("--threads=2",), against=ONE_THREAD)


def _decoding(curve: str) -> Iterator[Row]:
    for operation, factor in (("g1_decode_array", 4), ("g1_decode_array_seeded", 8)):
        work = Work(curve, operation, ("g1",), 1 << 16)
        goal = SpeedUp("blst", factor) if curve == "bls12_381" else None
        yield Row(f"{operation}/16", work, goal, peers_operation="g1_decode")
        goal = SpeedUp(ONE_THREAD.name, 1.8)
        yield Row(f"{operation}/16/two_threads", work, goal, options=("--threads=2",), against=ONE_THREAD)


def _memory(curve: str, backend: str) -> Iterator[Row]:
    work = _msm(curve, "g1", 20)
    usual = MemoryCeiling((128 if backend == VECTOR_BACKEND else 64) * MIB)
    lowered = MemoryCeiling(CEILING + STACK_ALLOWANCE)
    limited = ("--threads=2", f"--memory-limit={CEILING}")
    yield Row("memory/20/one_thread", work, usual)
    yield Row("memory/20/all_threads", work, usual, options=("--threads=0",), against=ONE_THREAD)
    yield Row("memory/20/ceiling", work, lowered, options=limited, against=ONE_THREAD)


def _ethereum(curve: str, backend: str) -> Iterator[Row]:
    """The factors are for the vector back end. The others should be no slower than the peer."""
    if curve != "bls12_381":
        return

    def goal(peer: str, factor: float) -> Goal:
        return SpeedUp(peer, factor if backend == VECTOR_BACKEND else 1)

    def blob(verb: str, factor: float, tables: bool = False) -> Row:
        work = Work(curve, f"blob_{verb}", (SETUP, "fr"), 4096)
        label, options = ("/tables", (f"--table={BLOB_TABLES}",)) if tables else ("", ())
        return Row(work.operation + label, work, goal("c-kzg", factor), options=options)

    for operation, factor in (("bls_sign", 2.5), ("bls_verify", 3)):
        yield Row(operation, Work(curve, operation, ("fr",), 8), goal("blst", factor), calls=8)
    yield Row("bls_batch/64", Work(curve, "bls_batch", ("fr",), 64), goal("blst", 3.5))
    for verb in ("commit", "prove"):
        yield blob(verb, 5, tables=True)
        yield blob(verb, 3)
    yield blob("verify", 2.5)
    yield blob("cells", 3, tables=True)
    yield blob("load", 8)


def _groth16(curve: str, log_sizes: Sequence[int], backend: str) -> Iterator[Row]:
    if curve != "bn254":
        return
    for log_n in log_sizes or (16,):
        work = Work(curve, "groth16_prove", ("fr",), 1 << log_n)
        goal = SpeedUp("gnark", 3.5) if backend == VECTOR_BACKEND and log_n == 16 else None
        yield Row(f"groth16/{log_n}", work, goal)
        yield Row(f"groth16/{log_n}/two_threads", work, options=("--threads=2",), against=ONE_THREAD)


def _one_group(curve: str, log_sizes: Sequence[int], backend: str) -> Iterator[Row]:
    def row(operation: str, operands: tuple[str, ...], peers_operation: str | None = None) -> Row:
        work, goal = Work(curve, operation, operands, 32), PLAIN_GOALS.get((curve, operation))
        return Row(operation, work, goal, calls=work.count, peers_operation=peers_operation)

    # No peer multiplies in constant time on these curves.
    yield row("point_mul", ("point", "fr"), peers_operation="point_mul_vartime")
    yield row("point_mul_vartime", ("point", "fr"))
    yield row("point_hash", ("fr",))
    yield row("point_decode", ("point",))
    for log_n in log_sizes or MSM_LOG_SIZES:
        goal = PLAIN_VECTOR_MSM_GOALS.get(curve) if backend == VECTOR_BACKEND and log_n == 16 else None
        yield Row(f"point_msm/{log_n}", _msm(curve, "point", log_n), goal)


def rows_on(curve: str, first_group: str, log_sizes: Sequence[int], backend: str) -> Iterator[Row]:
    """Any `log_sizes` replace the usual sizes of the timed MSMs."""
    yield from _field_calls(curve)
    if first_group == "point":
        yield from _one_group(curve, log_sizes, backend)
        return
    yield from _single_calls(curve, backend)
    yield from _plain_msms(curve, log_sizes, backend)
    yield from _skewed_msms(curve, log_sizes)
    yield from _threaded_msms(curve, log_sizes)
    yield from _prepared_msms(curve, log_sizes)
    yield from _tabled_msms(curve, log_sizes)
    yield from _streamed_msms(curve)
    yield from _ffts(curve, log_sizes)
    yield from _decoding(curve)
    yield from _memory(curve, backend)
    yield from _ethereum(curve, backend)
    yield from _groth16(curve, log_sizes, backend)
