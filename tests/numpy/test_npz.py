""".npz archives, to and from NumPy."""

import csv
import io
import zipfile

import abi
import archives
import cudaops
import numpy as np
import pytest
from archives import METHODS, NUMPY_SAVE, assert_refused, bits, npy, zipped
from devices import only_on_request
from test_npy import SHAPES, random_bits

NAMES = ["größe", "日本語𝄞", "", " a b ", "two\nlines", "layer/0/w", "../up", "X", "x", "y.npy", "n" * 65531]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.npz"


def every_kind():
    return {f"{dtype} {shape}": random_bits(dtype, shape) for dtype in cudaops.NUMPY_DTYPES for shape in SHAPES}


def assert_we_read(path, expected):
    assert archives.names(path) == list(expected)
    for name, values in expected.items():
        assert bits(archives.load(path, name).numpy()) == bits(values), name


def assert_both_read(path, expected):
    assert_we_read(path, expected)
    with np.load(path) as archive:
        assert archive.files == list(expected)
        for name, values in expected.items():
            assert bits(archive[name]) == bits(values), name


@METHODS
def test_loads_what_numpy_saves(path, method):
    NUMPY_SAVE[method](path, **every_kind())
    assert_we_read(path, every_kind())


@METHODS
def test_loads_big_endian_arrays_in_fortran_order(path, method):
    expected = {str(dtype): random_bits(dtype, (3, 4)) for dtype in map(np.dtype, ["i2", "f4", "c16"])}
    NUMPY_SAVE[method](path, **{k: v.astype(v.dtype.newbyteorder(">"), order="F") for k, v in expected.items()})
    assert_we_read(path, expected)


@METHODS
def test_saves_the_entries_that_numpy_saves(path, method):
    expected = every_kind()
    archives.save(path, expected.items(), method)
    assert_both_read(path, expected)
    with zipfile.ZipFile(path) as archive:
        assert {entry.compress_type for entry in archive.infolist()} == {method}
        assert [archive.read(f"{name}.npy") for name in expected] == [npy(values) for values in expected.values()]


def test_saves_views_expressions_and_weak_scalars(path):
    values = np.arange(12.0).reshape(3, 4)
    a = cudaops.array(values)
    archives.save(path, [("view", a[::-1, ::2]), ("sum", cudaops.elementwise("add", a, 1)), ("weak", 2.5)])
    assert_both_read(path, {"view": values[::-1, ::2], "sum": values + 1, "weak": np.array(2.5)})


@METHODS
def test_streams_arrays_of_many_pieces(path, method):
    # Zeros come close to deflate's greatest ratio.
    expected = {"noise": random_bits(np.dtype("u2"), (4_300_001,)), "zeros": np.zeros(20_000_000, "u1")}
    archives.save(path, expected.items(), method)
    assert_both_read(path, expected)


def test_no_arrays(path):
    for save in (np.savez, lambda path: archives.save(path, [])):
        save(path)
        assert_both_read(path, {})
        assert_refused("ARGUMENT", "no array named 'a': it is empty", archives.load, path, "a")


def test_names_may_be_any_text(path):
    expected = {name: np.array(i) for i, name in enumerate(NAMES)}
    archives.save(path, expected.items())
    assert_both_read(path, expected)
    NUMPY_SAVE[zipfile.ZIP_STORED](path, **expected)
    assert_we_read(path, expected)


def test_the_ending_of_a_name_is_optional(path):
    path.write_bytes(zipped([("a.npy", npy(1)), ("bare", npy(2)), ("c.npy", npy(3)), ("c.npy.npy", npy(4))]))
    assert archives.names(path) == ["a", "bare", "c", "c.npy"]
    assert [archives.load(path, name).numpy() for name in ("a", "a.npy", "bare", "c", "c.npy")] == [1, 1, 2, 3, 4]


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_a_name_with_two_entries_is_refused(path):
    path.write_bytes(zipped([("a.npy", npy(1)), ("a.npy", npy(2))]))
    assert_refused("FORMAT", "several entries have the name 'a.npy'", archives.load, path, "a")


def test_loads_a_name_in_the_dos_code_page(path):
    path.write_bytes(zipped([("gr@@e.npy", npy(1))]).replace(b"@@", "öß".encode("cp437")))
    assert_both_read(path, {"größe": np.array(1)})


def test_a_missing_name_lists_the_others(path):
    np.savez(path, *range(10))
    assert_refused("ARGUMENT", "no array named 'b': it has 'arr_0', .*'arr_7' and 2 more", archives.load, path, "b")


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["a", "b", "a"], "two arrays have the name 'a'"),
        (["a.npy", "a"], "'a' and 'a.npy' for the same name"),
        (["n" * 65532], "65532 bytes is above the limit of 65531"),
        (["a\1"], "control character"),
        (["gr\udcf6\udcdfe"], "not UTF-8"),
        (["cut\udce6\udc97"], "not UTF-8"),
        (["\udced\udca0\udc80"], "not UTF-8"),
    ],
)
def test_bad_names_leave_the_old_file(path, names, words):
    path.write_bytes(b"old")
    assert_refused("ARGUMENT", words, archives.save, path, [(name, 1) for name in names])
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"old"]


def test_bfloat16_is_refused_by_name(path):
    pairs = [("a", 1), ("b", np.zeros(2, cudaops.BFLOAT16))]
    assert_refused("DTYPE", "array 'b'.*bfloat16", archives.save, path, pairs)
    assert not path.exists()


def test_null_names_are_errors(path):
    assert_refused("ARGUMENT", "name is NULL", abi.call, "load_npz", bytes(path), None)
    assert_refused("ARGUMENT", "path is NULL", abi.call, "npz_names", None)
    assert_refused("ARGUMENT", "names is NULL", abi.call, "save_npz", bytes(path), None, None, 1)


class Unseekable(io.BytesIO):
    def seek(self, *arguments):
        raise OSError


@METHODS
def test_loads_a_streamed_archive_with_a_comment_and_other_files(path, method):
    file = Unseekable()
    with zipfile.ZipFile(file, "w", method) as archive:
        archive.comment = b"a comment"
        archive.mkdir("folder")
        archive.writestr("folder/a.npy", npy([1, 2]) + b"bytes after the array")
        archive.writestr("notes.txt", "no array")
    path.write_bytes(file.getvalue())
    assert archives.names(path) == ["folder/", "folder/a", "notes.txt"]
    assert archives.load(path, "folder/a").numpy().tolist() == [1, 2]
    assert_refused("FORMAT", "entry 'notes.txt': it is not a .npy file", archives.load, path, "notes.txt")


@METHODS
def test_loads_zip64_sizes_and_offsets(path, method, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 10)
    expected = {"a": np.arange(5), "b": np.eye(3)}
    NUMPY_SAVE[method](path, **expected)
    assert b"PK\6\6" in path.read_bytes()
    assert_we_read(path, expected)


@pytest.mark.parametrize("count", [65535, 65536])
def test_as_many_arrays_as_plain_zip_counts_and_more(path, count):
    zero = cudaops.array(0)
    names = [str(i) for i in range(count)]
    archives.save(path, [*((name, zero) for name in names[:-1]), (names[-1], 7)])
    with np.load(path) as archive:
        assert archive.files == archives.names(path) == names
        assert archive[names[-1]] == archives.load(path, names[-1]).numpy() == 7


def test_real_archives(test_data):
    with open(test_data / "npy/expected.tsv") as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if row["member"]]
    assert rows
    for row in rows:
        path = test_data / "npy" / row["file"]
        assert archives.names(path) == [other["member"] for other in rows if other["file"] == row["file"]]
        if row["dtype"] == "refuse":
            assert_refused("FORMAT", f"{row['member']}.npy.*not supported", archives.load, path, row["member"])
            continue
        values = archives.load(path, row["member"]).numpy()
        assert (values.dtype.name, ",".join(map(str, values.shape))) == (row["dtype"], row["shape"])
        assert np.cumsum(np.arange(1.0, values.size + 1) * values.ravel())[-1] == float(row["weighted_sum"])


@METHODS
@only_on_request
def test_an_entry_and_an_offset_past_4_gib(path, method):
    count = 2**29 + 3
    big = cudaops.apply("zeros", cudaops.code("i8"), *cudaops.extents([count]))
    big[-1] = 5
    archives.save(path, [("big", big), ("after", 7)], method)
    del big
    with np.load(path) as archive:
        assert archive.zip.testzip() is None
        assert archive["after"] == archives.load(path, "after").numpy() == 7
    big = archives.load(path, "big")
    assert (big.shape, big[-1].numpy()) == ((count,), 5)
    path.unlink()
