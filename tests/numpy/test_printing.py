"""cudaops_to_string against NumPy's str()."""

import math

import cudaops
import numpy as np
import pytest

FLOATS = [np.dtype(name) for name in ("f2", "f4", "f8")]
SPECIALS = [0.0, -0.0, np.nan, -np.nan, np.inf, -np.inf]

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def assert_prints_alike(values):
    assert str(cudaops.array(values)) == str(values)


def random_floats(rng, dtype, count):
    match rng.integers(5):
        case 0:
            values = np.frombuffer(rng.bytes(count * dtype.itemsize), dtype).copy()
        case 1:
            values = rng.normal(0, 10.0 ** rng.integers(-6, 10), count)
        case 2:
            values = rng.uniform(1, 10, count) * 10.0 ** rng.integers(-5, 9)
        case 3:
            values = rng.uniform(-100, 100, count).round(rng.integers(4))
        case _:
            values = rng.integers(1, 100, count) * 10.0 ** rng.integers(-9, 9, count)
    if rng.random() < 0.3:
        chosen = rng.random(count) < rng.choice([0.2, 1.0])
        values[chosen] = rng.choice(SPECIALS, chosen.sum())
    return values.astype(dtype)


def random_array(rng, dtype, shape):
    count = math.prod(shape)
    if dtype.kind == "f":
        values = random_floats(rng, dtype, count)
    elif dtype.kind == "c":
        values = np.stack([random_floats(rng, np.finfo(dtype).dtype, count) for _ in range(2)], axis=1).view(dtype)
    elif dtype.kind == "b":
        values = rng.random(count) < rng.choice([0.5, 1.0])
    else:
        values = np.frombuffer(rng.bytes(count * dtype.itemsize), dtype) >> int(rng.integers(8 * dtype.itemsize))
    return values.reshape(shape)


def random_shape(rng):
    rank = rng.integers(5)
    return tuple(int(extent) for extent in rng.integers(1, [1, 60, 16, 6, 4][rank] + 1, rank))


@pytest.mark.parametrize("dtype", cudaops.NUMPY_DTYPES, ids=str)
def test_random_arrays(dtype):
    rng = np.random.default_rng(cudaops.code(dtype))
    for _ in range(150):
        assert_prints_alike(random_array(rng, dtype, random_shape(rng)))


@pytest.mark.parametrize("dtype", ["?", "i2", "f4", "c16"])
@pytest.mark.parametrize(
    "shape",
    [(0,), (3, 0, 2), (1000,), (1001,), (6, 200), (200, 7), (7, 12, 13), (2, 600, 1), (4,) * 5, (1,) * 15 + (9,)],
    ids=str,
)
def test_empty_summarised_and_deep_arrays(shape, dtype):
    assert_prints_alike(random_array(np.random.default_rng(len(shape)), np.dtype(dtype), shape))


def test_hidden_elements_do_not_affect_the_format():
    values = np.ones(2000)
    values[3:-3] = 1e300
    assert_prints_alike(values)


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
def test_values_at_the_bounds_of_each_notation(dtype):
    for bound in np.array([1e-4, 1e3, 1e6, 1e8, 1e16]).astype(dtype):
        for value in (np.nextafter(bound, dtype.type(0)), bound, np.nextafter(bound, dtype.type(np.inf))):
            for values in (value, [value], [value, 1], [value * dtype.type(0.3), 0.3]):
                assert_prints_alike(np.array(values, dtype))


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
def test_powers_of_two_whose_neighbours_are_unevenly_spaced(dtype):
    info = np.finfo(dtype)
    for exponent in range(info.minexp - info.nmant, info.maxexp):
        assert_prints_alike(np.array(2.0**exponent, dtype))
        assert_prints_alike(np.array([2.0**exponent, info.max], dtype))


@pytest.mark.parametrize("dtype", ["c8", "c16"])
def test_special_complex_scalars(dtype):
    for real in [*SPECIALS, 1.5]:
        for imaginary in [*SPECIALS, -2.0]:
            assert_prints_alike(np.array(complex(real, imaginary), dtype))


def test_bfloat16_prints_few_digits_that_read_back():
    for bits in range(1, 0x7F80, 13):
        text = str(cudaops.array(np.array(bits, np.uint16).view(cudaops.BFLOAT16)))
        below, value, above = (np.array([bits - 1, bits, bits + 1], np.uint32) << 16).view(np.float32).tolist()
        assert (below + value) / 2 <= float(text) <= (value + above) / 2
        assert len(text.partition("e")[0].replace(".", "").strip("0")) <= 4
