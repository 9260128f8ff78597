"""Threads, progress, cancellation and the lifetime of objects."""

import os
import pickle
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from every_curve import integers

import thimble
from thimble.bn254 import G1, Fr, FrArray, G1Array, G1Bases, G1Stream

N = 1 << 12
SCALARS = FrArray(integers(N, Fr.modulus))
POINTS = G1Array.multiples_vartime(G1.generator(), range(N))
TOTAL = G1.mul_generator(SCALARS.inner_product(range(N)))


@pytest.mark.parametrize("threads", [1, 3])
def test_progress(threads: int) -> None:
    reports, callers = [], set()

    def note(done: int, total: int) -> None:
        reports.append((done, total))
        callers.add(threading.get_ident())

    assert POINTS.msm_vartime(SCALARS, threads=threads, progress=note) == TOTAL
    assert len(reports) > 1 and reports == sorted(reports) and reports[-1][0] == reports[-1][1]
    assert threads > 1 or callers == {threading.get_ident()}
    with pytest.raises(thimble.CancelledError):
        POINTS.msm_vartime(SCALARS, threads=threads, progress=lambda done, total: False)
    with pytest.raises(ZeroDivisionError):
        POINTS.msm_vartime(SCALARS, threads=threads, progress=lambda done, total: done / 0 > 1)


def test_a_negative_limit_is_refused() -> None:
    with pytest.raises(OverflowError):
        POINTS.msm_vartime(SCALARS, memory_limit=-1)


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_cancels_an_msm(threads: int) -> None:
    """The thread that sends the signal can run only if the GIL is released. Times are the processor's."""
    points, scalars = G1Array.from_buffer_unchecked(bytes(POINTS) * 256), FrArray.zeros(256 * N)
    memoryview(scalars)[: SCALARS.nbytes] = memoryview(SCALARS)
    scalars.fft()
    before = time.process_time()
    points[: 16 * N].msm_vartime(scalars[: 16 * N], threads=threads)
    start = time.process_time()
    part = start - before  # the whole has 16 times the points, and takes over 10 times as long

    def interrupt() -> None:
        while time.process_time() < start + part / 2:
            time.sleep(0.01)
        os.kill(os.getpid(), signal.SIGINT)

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    sender = threading.Thread(target=interrupt)
    try:
        with pytest.raises(KeyboardInterrupt):
            sender.start()
            points.msm_vartime(scalars, threads=threads)
            sender.join()
    finally:
        signal.signal(signal.SIGINT, handler)
    assert time.process_time() - start < 7 * part
    assert POINTS.msm_vartime(SCALARS) == TOTAL


def test_closing_during_a_call_waits_for_it() -> None:
    bases, entered, closed = G1Bases(POINTS), threading.Event(), threading.Event()

    def pause(done: int, total: int) -> bool:
        entered.set()
        return closed.wait(60)

    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(bases.msm_vartime, SCALARS, threads=1, progress=pause)
        assert entered.wait(60)
        assert bases.msm_vartime(SCALARS) == TOTAL
        with pytest.raises(RuntimeError, match="in use"):
            bases.precompute(1 << 20)
        backwards = POINTS[::-1]
        bases.close()
        other = G1Bases(backwards)  # which would take its memory
        closed.set()
        assert result.result() == TOTAL != other.msm_vartime(SCALARS)
    bases.close()
    with pytest.raises(ValueError, match="closed"):
        bases.msm_vartime(SCALARS)


def test_a_stream_serves_one_call_at_a_time() -> None:
    stream = G1Stream(1 << 20)
    stream.feed_vartime(POINTS[:9], SCALARS[:9])
    with pytest.raises(RuntimeError, match="in use"):
        stream.finish_vartime(progress=lambda done, total: stream.feed_vartime([], []))
    stream.feed_vartime(POINTS, SCALARS)
    assert stream.finish_vartime() == TOTAL
    with pytest.raises(TypeError):
        pickle.dumps(stream)


def test_back_ends_agree() -> None:
    best = thimble.backend()
    try:
        thimble.select_backend("portable")
        assert (thimble.backend(), POINTS.msm_vartime(SCALARS)) == ("portable", TOTAL)
    finally:
        thimble.select_backend(best)
    with pytest.raises(thimble.UnsupportedError):
        thimble.select_backend("abacus")
