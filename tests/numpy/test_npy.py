""".npy files, to and from NumPy."""

import io
import math

import abi
import cudaops
import numpy as np
import pytest

# The last two have headers of more than 128 bytes.
SHAPES = [(), (0,), (5,), (3, 4), (2, 0, 3), (2, 3, 4), (1,) * 15 + (2,), (0, 10**8, *(1,) * 10, 10**8)]


def random_bits(dtype, shape):
    raw = np.frombuffer(np.random.default_rng(7).bytes(math.prod(shape) * dtype.itemsize), np.uint8)
    return (raw % 2 if dtype.kind == "b" else raw).view(dtype).reshape(shape)


def assert_loads_as(path, expected):
    loaded = cudaops.apply("load_npy", path).numpy()
    assert (loaded.dtype, loaded.shape) == (expected.dtype, expected.shape)
    assert loaded.tobytes() == expected.tobytes()


def assert_saves_as_numpy_does(path, values):
    abi.call("save_npy", bytes(path), cudaops.array(values))
    expected = io.BytesIO()
    np.save(expected, values)
    assert path.read_bytes() == expected.getvalue()


@pytest.mark.parametrize("dtype", cudaops.NUMPY_DTYPES, ids=str)
@pytest.mark.parametrize("byte_order", "<>")
@pytest.mark.parametrize("order", "CF")
def test_loads_what_numpy_saves(tmp_path, dtype, byte_order, order):
    for shape in SHAPES[:6]:
        values = random_bits(dtype, shape)
        np.save(tmp_path / "a.npy", values.astype(dtype.newbyteorder(byte_order), order=order))
        assert_loads_as(tmp_path / "a.npy", values)


@pytest.mark.parametrize("version", [(1, 0), (2, 0), (3, 0)], ids=str)
def test_loads_each_version(tmp_path, version):
    values = random_bits(np.dtype("f4"), (3, 4))
    with open(tmp_path / "a.npy", "wb") as file:
        np.lib.format.write_array(file, values, version)
    assert_loads_as(tmp_path / "a.npy", values)


@pytest.mark.parametrize("dtype", cudaops.NUMPY_DTYPES, ids=str)
def test_saves_the_bytes_that_numpy_saves(tmp_path, dtype):
    for shape in SHAPES:
        assert_saves_as_numpy_does(tmp_path / "a.npy", random_bits(dtype, shape))


def test_pads_a_header_of_each_length_as_numpy_does(tmp_path):
    for digits in range(3):
        for rank in range(2, 17):
            assert_saves_as_numpy_does(tmp_path / "a.npy", np.empty((0, 10**digits, *(1,) * (rank - 2))))


def test_streams_an_array_of_many_pieces(tmp_path):
    values = random_bits(np.dtype("c16"), (1201, 2003))
    assert_saves_as_numpy_does(tmp_path / "a.npy", values)
    np.save(tmp_path / "a.npy", values.astype(">c16"))
    assert_loads_as(tmp_path / "a.npy", values)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        (np.array([{}, None]), "pickled"),
        (np.zeros(2, [("größe", "f4"), ("n", "i2")]), "structured"),
        (np.array(["a"]), "strings"),
        (np.array([1], "M8[s]"), "dates"),
        (np.zeros((1,) * 17), "16 dimensions"),
    ],
)
def test_names_what_it_cannot_load(tmp_path, values, cause):
    np.save(tmp_path / "a.npy", values)
    with pytest.raises(abi.Error, match=cause) as refusal:
        cudaops.apply("load_npy", tmp_path / "a.npy")
    assert refusal.value.status.name == "FORMAT"
