"""Work that allocates in each of the ways that the library does.

A workload takes `attempt`, through which it makes each call that may allocate, and checks its own results. `attempt`
also takes the arrays that the caller holds meanwhile, each with the value that it must keep if the call fails.
"""

import ctypes
import functools
from ctypes import byref, c_double, c_int64

import abi
import cudaops
import graphs
import numpy as np
from cudaops import elementwise as f
from numpy.testing import assert_allclose, assert_array_equal

VALUES = np.random.default_rng(5).integers(-50, 50, 6000, dtype=np.int32)
MATRIX = VALUES[:4096].reshape(64, 64) + 4000 * np.eye(64)

_SOURCE = b"""
__global__ void add_to(int* total, const int* term, int count) {
    const int at = blockIdx.x * blockDim.x + threadIdx.x;
    if (at < count) total[at] += term[at];
}
__global__ void sample(int* out, cudaTextureObject_t texture, int count) {
    const int at = blockIdx.x * blockDim.x + threadIdx.x;
    if (at < count) out[at] = tex1D<int>(texture, at + 0.5f);
}
__global__ void locate(unsigned long long* address, const unsigned char* array) {
    *address = reinterpret_cast<unsigned long long>(array);
}
__global__ void spin(long long ticks) {
    for (const long long start = clock64(); clock64() - start < ticks;) {}
}
"""


class _Argument(ctypes.Structure):
    _fields_ = (("kind", c_int64), ("handle", abi.Handle), ("integer", c_int64), ("real", c_double))


@functools.cache
def _kernels():
    names = (b"add_to", b"sample", b"locate", b"spin")
    kernels = (abi.Handle * len(names))()
    abi.call("compile_kernels", _SOURCE, (ctypes.c_char_p * len(names))(*names), len(names), None, 0, kernels)
    return dict(zip(names, kernels, strict=True))


def _argument(value):
    if isinstance(value, cudaops.Array):
        return _Argument(0, value._as_parameter_)
    return _Argument(1, integer=value) if isinstance(value, int) else _Argument(4, value)


def launch(name, elements, *arguments):
    listed = (_Argument * len(arguments))(*map(_argument, arguments))
    abi.call("launch_elements", _kernels()[name.encode()], c_int64(elements), listed, len(arguments))


def plainly(call, *_):
    return call()


def _expression(attempt, values, build, expected, tolerance=0):
    x = attempt(lambda: cudaops.array(values))
    result = attempt(lambda: build(x), (x, values))
    assert_allclose(attempt(result.numpy, (x, values)), expected, rtol=0, atol=tolerance)


def fused_kernels(attempt):
    x = attempt(lambda: cudaops.array(VALUES))
    doubled = f("multiply", x, 2)
    steps = f("subtract", doubled[1:], doubled[:-1])
    shifted = f("add", doubled, 1)
    attempt(lambda: cudaops.evaluate(steps, shifted, doubled), (x, VALUES))
    assert_array_equal(steps.numpy(), np.diff(2 * VALUES))
    assert_array_equal(shifted.numpy(), 2 * VALUES + 1)


def a_split_reduction(attempt):
    many = np.resize(VALUES, 300_000)
    _expression(attempt, many, lambda x: f("subtract", x[:9], cudaops.reduce("sum", x)), many[:9] - many.sum())


def writes(attempt):
    """The first write is to a shared array and the others are in place. None may be lost, or applied twice."""
    x = attempt(lambda: cudaops.array(VALUES))
    shared = cudaops.apply("copy", x)
    at = attempt(lambda: cudaops.array(np.array([3, 3, 70])))
    attempt(lambda: x.__setitem__(slice(0, 3000), f("add", x[3000:], 1)), (shared, VALUES))
    for _ in range(2):
        abi.call("assign", x, cudaops.apply("scatter_add", x, at, cudaops.operand(10), 0))
    wide = f("add", x, 0.5)
    expected = np.concatenate([VALUES[3000:] + 1, VALUES[3000:]])
    np.add.at(expected, [3, 3, 70], 20)
    assert_array_equal(attempt(wide.numpy, (shared, VALUES)), expected + 0.5)
    assert_array_equal(attempt(x.numpy, (shared, VALUES)), expected)


def a_sort(attempt):
    _expression(attempt, VALUES, lambda x: cudaops.apply("argsort", x, 0, False), np.argsort(VALUES, stable=True))


def a_scan(attempt):
    _expression(attempt, VALUES, lambda x: cudaops.apply("cumulative_sum", f("abs", x), 0), np.cumsum(abs(VALUES)))


def a_mask(attempt):
    _expression(attempt, VALUES, lambda x: x[f("greater", x, 7)], VALUES[VALUES > 7])


def unique_counts(attempt):
    x = attempt(lambda: cudaops.array(VALUES))
    handles = abi.Handle(), abi.Handle()
    attempt(lambda: abi.call("unique_counts", x, *map(byref, handles)), (x, VALUES))
    for result, expected in zip([*map(cudaops.Array, handles)], np.unique(VALUES, return_counts=True), strict=True):
        assert_array_equal(attempt(result.numpy, (x, VALUES)), expected)


def a_users_kernel(attempt):
    total = attempt(lambda: cudaops.array(VALUES))
    shared = cudaops.apply("copy", total)
    term = f("multiply", total, 2)
    attempt(lambda: launch("add_to", VALUES.size, total, term, VALUES.size), (total, VALUES), (shared, VALUES))
    assert_array_equal(total.numpy(), 3 * VALUES)
    assert_array_equal(shared.numpy(), VALUES)


def a_texture(attempt):
    x = attempt(lambda: cudaops.array(VALUES))
    texture = attempt(lambda: abi.call("make_texture", f("multiply", x, 2), None), (x, VALUES))
    out = f("negative", x)
    attempt(lambda: launch("sample", VALUES.size, out, texture, VALUES.size), (x, VALUES))
    abi.call("release_texture", texture)
    assert_array_equal(out.numpy(), 2 * VALUES)


def a_large_upload(attempt):
    many = np.resize(VALUES, 3 << 20)
    assert np.array_equal(attempt(lambda: cudaops.array(many)).numpy(), many)


def a_product(attempt):
    _expression(attempt, MATRIX, lambda x: cudaops.apply("matmul", x, f("add", x, 1)), MATRIX @ (MATRIX + 1))


def a_solver(attempt):
    _expression(attempt, MATRIX, lambda x: cudaops.apply("solve", x, x[:, :2]), np.eye(64, 2), 1e-12)


def a_fourier_transform(attempt):
    expected = np.fft.rfft(MATRIX, axis=0)
    _expression(attempt, MATRIX, lambda x: cudaops.apply("rfft", x, abi.NONE, 0, b"backward"), expected, 1e-9)


def a_captured_step(attempt):
    x = attempt(lambda: cudaops.array(VALUES))
    graph = attempt(lambda: graphs.capture(lambda a: [cudaops.apply("sort", f("negative", a), 0, False)], x))
    [first] = attempt(lambda: graph(x), (x, VALUES))
    [second] = attempt(lambda: graph(first), (first, np.sort(-VALUES)))
    assert_array_equal(attempt(second.numpy), np.sort(VALUES))


WORKLOADS = [
    fused_kernels,
    a_split_reduction,
    writes,
    a_sort,
    a_scan,
    a_mask,
    unique_counts,
    a_users_kernel,
    a_texture,
    a_large_upload,
    a_product,
    a_solver,
    a_fourier_transform,
    a_captured_step,
]
