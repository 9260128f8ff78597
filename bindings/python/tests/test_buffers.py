"""Memory that is shared with other libraries."""

import copy
import ctypes
import mmap
from pathlib import Path

import numpy as np
import pytest

import thimble
from thimble import ScalarForm, Strided
from thimble._native import address_of
from thimble.bn254 import G1, Fr, FrArray, G1Array, Kzg


def test_numpy_shares_memory_both_ways() -> None:
    ours = FrArray([1, 2, 3, 4])
    limbs = np.frombuffer(memoryview(ours), np.uint64).reshape(4, 4)
    assert int.from_bytes(limbs[0].tobytes(), "little") == 2**256 % Fr.modulus
    limbs[0] = limbs[3]
    assert ours[0] == 4
    FrArray.from_buffer(limbs[2:]).fft()
    assert ours == FrArray([4, 2, 7, -1])


def test_indices_and_slices() -> None:
    array = FrArray(range(4))
    tail, separate = array[2:], copy.copy(array)
    tail[-1] = 9
    assert (array, separate) == (FrArray([0, 1, 2, 9]), FrArray(range(4)))
    assert (array[::-2], array[3:1]) == (FrArray([9, 1]), FrArray())
    del array
    assert list(tail) == [2, 9]
    for index in (2, -3):
        with pytest.raises(IndexError):
            tail[index] = 0


def test_a_mapped_file_is_pinned_only_while_in_use(tmp_path: Path) -> None:
    g, path = G1.generator(), tmp_path / "points"
    path.write_bytes(G1Array([g, g + g]))
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
        points = G1Array.from_buffer(mapped)
        assert points.msm_vartime([1, 2]) == 5 * g
        with pytest.raises(BufferError):
            mapped.close()
        del points
        with pytest.raises(thimble.EncodingError) as kept:
            Kzg.load_ptau(mapped)
    assert mapped.closed and kept.tb


def test_read_only_memory_is_not_written() -> None:
    array = FrArray.from_buffer(bytes(64))
    with pytest.raises(BufferError):
        array.fft()
    with pytest.raises(TypeError):
        array[0] = 1


def test_memory_is_wiped_when_it_is_freed() -> None:
    """Small blocks come from Python's own pools, which their neighbours keep mapped."""
    arrays = [FrArray([-1] * 14) for _ in range(64)]
    limbs = bytes(arrays[0][:1])
    block = (ctypes.c_char * arrays[32].nbytes).from_address(address_of(arrays[32]))
    assert limbs in block.raw
    del arrays[32]
    assert limbs not in block.raw


def test_bad_buffers() -> None:
    memory = memoryview(FrArray.zeros(4))
    with pytest.raises(thimble.LengthError):
        FrArray.from_buffer_unchecked(memory[:33])
    with pytest.raises(thimble.ArgumentError, match="aligned"):
        FrArray.from_buffer_unchecked(memory[1:33])
    with pytest.raises(thimble.ArgumentError, match="contiguous"):
        FrArray.from_buffer(memory[::2])
    with pytest.raises(TypeError, match="from_buffer"):
        FrArray(bytes(32))
    with pytest.raises((MemoryError, OverflowError)):
        FrArray.zeros(2**57)


@pytest.mark.parametrize(
    ("stride", "offset", "count"), [(64, 0, 3), (65, 0, 2), (64, 1, 2), (64, -1, 1), (63, 0, 1), (64, 0, -1)]
)
def test_strides_stay_in_their_buffer(stride: int, offset: int, count: int) -> None:
    points, scalars = Strided(bytes(128), stride, offset), Strided(bytes(128), 32)
    with pytest.raises((thimble.LengthError, thimble.ArgumentError)):
        G1Array.msm_strided_vartime(points, scalars, count, ScalarForm.MONTGOMERY)
