"""Slices, take and scatter_add."""

import itertools

import abi
import cudaops
import numpy as np
import oracle
import pytest
from checks import assert_same
from samples import name_of, small_integers, widen

BOUNDS = [None, -7, -5, -2, 0, 1, 4, 5, 7]
INTEGERS = [dtype for dtype in cudaops.DTYPES if dtype.kind in "iu"]


@pytest.mark.parametrize("step", [None, 2, 7, -1, -3])
def test_every_slice_of_a_short_axis(step):
    host = np.arange(5, dtype=np.int32)
    for start, stop in itertools.product(BOUNDS, BOUNDS):
        key = slice(start, stop, step)
        array = cudaops.array(host)
        bounds = (abi.NONE if part is None else part for part in (start, stop, step))
        assert_same(cudaops.apply("slice", array, 0, *bounds), host[key])
        changed = host.copy()
        changed[key] = host[key][::-1]
        array[key] = array[key][::-1]
        assert_same(array, changed)


@pytest.mark.parametrize("dtype", cudaops.DTYPES, ids=name_of)
def test_take_and_scatter_add_of_each_dtype(dtype):
    """Neighbouring narrow elements share a word, so an update that is not atomic loses some."""
    target = small_integers(dtype, (37,), seed=1)
    count = 300 if dtype.itemsize == 2 and dtype.kind not in "iu" else 20000  # keeps 16-bit floats exact
    indices = np.random.default_rng(2).integers(-37, 37, count)
    values = small_integers(dtype, (count,), seed=3)
    on_device = [cudaops.array(x) for x in (target, indices, values)]
    assert_same(cudaops.apply("take", *on_device[:2], 0), target[indices])
    expected = oracle.cast(oracle.scatter_add(widen(target), indices, widen(values), 0), dtype)
    assert_same(cudaops.apply("scatter_add", *on_device, 0), expected, signed_zeros=False)


@pytest.mark.parametrize("dtype", INTEGERS, ids=name_of)
def test_indices_of_each_dtype(dtype):
    host = small_integers(np.float32, (2, 300, 3), seed=1)
    indices = np.random.default_rng(2).integers(-128 if dtype.kind == "i" else 0, 128, (4, 5)).astype(dtype)
    array, positions = cudaops.array(host), cudaops.array(indices)
    assert_same(cudaops.apply("take", array, positions, 1), host[:, indices])
    result = cudaops.apply("scatter_add", array, positions, cudaops.operand(0.5), 1)
    assert_same(result, oracle.scatter_add(host, indices, 0.5, 1))
