"""cudaops_read_elements and cudaops_write_elements."""

import abi
import cudaops
import numpy as np
import pytest
from devices import only_on_request
from transfers import MIB, noise


def read(a, first, count):
    host = np.zeros(count, a.dtype)
    abi.call("read_elements", a, first, count, host.ctypes.data)
    return host


def write(a, first, host):
    abi.call("write_elements", a, first, host.size, host.ctypes.data)


def zeros(dtype, *shape):
    return cudaops.apply("zeros", cudaops.code(dtype), *cudaops.extents(shape))


@pytest.mark.parametrize("key", [np.s_[:], np.s_[2:], np.s_[::-1, 1::2]], ids=["whole", "run", "strided"])
def test_runs_are_in_row_major_order(key):
    values = noise(7 * 10, np.int16).reshape(7, 10)
    a, expected = cudaops.array(values)[key], values[key].copy()
    for first, count in [(3, 14), (0, 1), (expected.size - 1, 1), (expected.size, 0), (0, expected.size)]:
        assert np.array_equal(read(a, first, count), expected.ravel()[first : first + count])
        run = noise(count, np.int16, seed=first)
        write(a, first, run)
        expected.ravel()[first : first + count] = run
        assert np.array_equal(a.numpy(), expected)


def test_a_write_changes_only_its_handle():
    a = cudaops.array(np.arange(6))
    view, pending = a[1:], cudaops.elementwise("negative", a)
    write(a, 2, np.array([70, 80]))
    assert a.numpy().tolist() == [0, 1, 70, 80, 4, 5]
    assert view.numpy().tolist() == [1, 2, 3, 4, 5]
    assert pending.numpy().tolist() == [0, -1, -2, -3, -4, -5]


def test_bools_and_weak_scalars():
    flags, number = zeros(bool, 4), cudaops.operand(2.5)
    write(flags, 1, np.array([200, 0, 2], np.uint8))
    assert flags.numpy().view(np.uint8).tolist() == [0, 1, 0, 1]
    assert read(number, 0, 1).tolist() == [2.5]
    assert read(number, 1, 0).size == 0
    write(number, 0, np.array([4.0]))
    assert number.shape == ()
    assert number.numpy() == 4.0


@pytest.mark.parametrize("shape", [(200 * 4096,), (200, 4096)])
def test_filling_and_reading_piece_by_piece_copy_nothing_else(shape):
    values = noise(200 * 4096, np.int32)
    a = zeros(np.int32, *shape)
    copied, live = cudaops.counter("copied_bytes"), cudaops.counter("live_bytes")
    abi.call("reset_peak_bytes")
    for first in range(0, values.size, 4096):
        write(a, first, values[first : first + 4096])
    launches = cudaops.counter("launches")
    pieces = [read(a, first, 4096) for first in range(0, values.size, 4096)]
    assert np.array_equal(np.concatenate(pieces), values)
    assert cudaops.counter("launches") == launches
    assert cudaops.counter("copied_bytes") == copied
    assert cudaops.counter("peak_bytes") - live < 1.1 * values.nbytes


def test_a_run_of_a_pending_array_is_all_that_is_computed():
    positions = cudaops.apply("arange", 0, 2**40, 1, cudaops.code(np.int64))
    assert read(positions, 2**39, 3).tolist() == [2**39, 2**39 + 1, 2**39 + 2]


@pytest.mark.parametrize(("first", "count"), [(-1, 2), (5, 2), (7, 0), (0, 7), (2**63 - 1, 2), (1, 2**63 - 1), (0, -1)])
@pytest.mark.parametrize("name", ["read_elements", "write_elements"])
def test_a_run_out_of_range_is_refused(name, first, count):
    a, host = cudaops.array(np.arange(6)), np.full(8, -1)
    wrong = "the count is -1" if count < 0 else f"{count} elements from position {first} .* of size 6"
    with pytest.raises(abi.Error, match=f"{name}: {wrong}"):
        abi.call(name, a, first, count, host.ctypes.data)
    with pytest.raises(abi.Error, match="data is NULL"):
        abi.call(name, a, 0, 1, None)
    assert a.numpy().tolist() == list(range(6))
    assert (host == -1).all()


@only_on_request
def test_more_than_two_billion_elements_move_in_pieces():
    piece = noise(64 * MIB + 1)
    starts = range(0, 2**31 + piece.size, piece.size)
    a = zeros(np.uint8, len(starts), piece.size)
    for number, first in enumerate(starts):
        write(a, first, piece + np.uint8(number))
    for number, first in enumerate(starts):
        assert np.array_equal(read(a, first, piece.size), piece + np.uint8(number))
    assert a[-1, -1].numpy() == piece[-1] + np.uint8(len(starts) - 1)
