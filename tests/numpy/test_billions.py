"""Each kind of schedule on billions of elements, where an index of 32 bits is nearly or wholly used up.

An input repeats a small period along its first axis, so NumPy's result for one period speaks for the whole. No period
divides a power of two, so an index that wraps meets other values.
"""

import math

import cudaops
import numpy as np
import pytest
from cudaops import apply, reduce
from cudaops import elementwise as f
from devices import only_on_request
from products import reshaped

pytestmark = only_on_request
sizes = pytest.mark.parametrize(
    ("dtype", "count"), [("f4", 2**31 - 2**27), ("f4", 2**31 + 2**26), ("f2", 2**32 + 2**26)], ids=str
)

# The second axis is the one that is reduced.
ROWS = [(1009, 3), (1009, 17), (101, 64), (101, 100), (11, 1001), (7, 4096), (3, 100_000), (3, 1_000_003)]
COLUMNS = [(3, 7, 1001), (3, 1000, 64), (3, 5000, 65)]


def repeated(shape, dtype, count):
    """A period of small whole numbers, in float64, and a stored array of at least `count` elements that repeats it."""
    period = np.random.default_rng(3).integers(-4, 5, shape).astype(float)
    repeats = math.ceil(count / period.size)
    blank = apply("zeros", cudaops.code(dtype), *cudaops.extents([repeats] + [1] * len(shape)))
    whole = reshaped(f("add", blank, period.astype(dtype)), repeats * shape[0], *shape[1:])
    cudaops.evaluate(whole)
    return period, whole


def assert_repeats(result, expected, ulps=0):
    cudaops.evaluate(result)
    allowed = np.spacing(abs(expected).astype(result.dtype)).astype(float) * ulps if ulps else 0
    assert np.all(abs(result[-len(expected) :].numpy() - expected) <= allowed)
    errors = f("abs", f("subtract", reshaped(result, -1, *expected.shape), expected.astype(float)))
    assert reduce("all", f("less_equal", errors, allowed)).numpy()


@sizes
@pytest.mark.parametrize("shape", [*ROWS, *COLUMNS], ids=str)
def test_reductions_along_rows_and_columns(shape, dtype, count):
    period, x = repeated(shape, dtype, count)
    assert_repeats(reduce("sum", x, [1]), period.sum(1).astype(dtype))
    assert_repeats(reduce("argmin", x, [1]), period.argmin(1))
    assert_repeats(reduce("var", x, [1]), period.var(1), ulps=16)


@sizes
@pytest.mark.parametrize("shape", [*ROWS, *COLUMNS], ids=str)
def test_rows_and_columns_of_several_passes(shape, dtype, count):
    period, x = repeated(shape, dtype, count)
    raised = f("subtract", x[:, 1:], reduce("min", x[:, 1:], [1], True))
    centred = f("subtract", raised, reduce("mean", raised, [1], True))
    expected = period[:, 1:] - period[:, 1:].min(1, keepdims=True)
    assert_repeats(centred, expected.astype(dtype) - expected.mean(1, keepdims=True).astype(dtype))
    del raised, centred

    # The 3 keeps the longest rows' sums within float16.
    powers = apply("exp", f("subtract", f("subtract", x, reduce("max", x, [1], True)), 3))
    expected = np.exp(period - period.max(1, keepdims=True))
    assert_repeats(f("divide", powers, reduce("sum", powers, [1], True)), expected / expected.sum(1, keepdims=True), 16)


@sizes
def test_operands_that_cross(dtype, count):
    period, x = repeated((3, 300, 300), dtype, count)
    difference = f("subtract", f("multiply", x, 2), apply("permute_dims", x, *cudaops.axes([0, 2, 1])))
    expected = period * 2 - period.swapaxes(1, 2)
    assert_repeats(reduce("sum", difference, [2]), expected.sum(2))
    assert_repeats(difference, expected)


@sizes
def test_a_stencil(dtype, count):
    period, x = repeated((3, 131, 130), dtype, count)
    around = f("add", f("subtract", x[:, :-2, 1:-1], x[:, 2:, 1:-1]), f("multiply", x[:, 1:-1, :-2], x[:, 1:-1, 2:]))
    assert_repeats(around, period[:, :-2, 1:-1] - period[:, 2:, 1:-1] + period[:, 1:-1, :-2] * period[:, 1:-1, 2:])


@sizes
def test_a_gather_and_a_scatter_into_bins(dtype, count):
    period, x = repeated((100_003,), dtype, count)
    labels, known = f("add", x, 4).astype(np.int32), period.astype(int) + 4
    table = np.arange(9, dtype=dtype) ** 2
    assert_repeats(apply("take", cudaops.array(table), labels, 0), table[known])
    counts = apply("scatter_add", cudaops.array(np.zeros(9, np.int64)), labels, cudaops.operand(1), 0)
    assert counts.numpy().tolist() == (np.bincount(known) * (x.shape[0] // period.size)).tolist()


@sizes
@pytest.mark.parametrize("width", [1, 3, 64, 1001])
def test_columns_that_many_blocks_share(width, dtype, count):
    period, x = repeated((1009, width), dtype, count)
    totals = reduce("sum", x.astype(np.int64), [0])
    assert totals.numpy().tolist() == (period.sum(0) * (x.shape[0] // len(period))).tolist()
    x[-2] = -5
    assert reduce("argmin", x, [0]).numpy().tolist() == [x.shape[0] - 2] * width
