"""Every pair of dtypes, and every dtype with weak scalars."""

import cudaops
import numpy as np
import oracle
import pytest
from checks import assert_none, assert_same, function_problems
from samples import awkward, name_of, pairs

# One of each family: together they fit one kernel.
EVALUATED = ["add", "subtract", "divide", "floor_divide", "maximum", "equal", "less", "logical_and", "bitwise_xor"]
WEAK_SCALARS = [True, 0, 3, -1, 127, 128, 255, 256, -129, 2049, 2**31, 2**53 + 1, -(2**63), 2**63, 2**64 - 1]
WEAK_SCALARS_NOT_WHOLE = [0.1, -0.0, 2.0, 1e300, float("nan"), -float("inf"), 1.5 - 2j]

every_dtype = pytest.mark.parametrize("dtype", cudaops.NUMPY_DTYPES, ids=name_of)


@every_dtype
def test_two_arrays(dtype):
    problems = []
    for other in cudaops.NUMPY_DTYPES:
        operands = pairs(awkward(dtype), awkward(other))
        problems += function_problems(oracle.BINARY, *operands, values=False)
        problems += function_problems(["where"], operands[0] != 0, *operands, values=False)
        problems += function_problems(EVALUATED, *operands)
    assert_none(problems)


@pytest.mark.parametrize("other", [*cudaops.NUMPY_DTYPES, 1, 1.0, 1j], ids=str)
def test_bfloat16_promotes_like_float16(other):
    operand = np.ones(1, other) if isinstance(other, np.dtype) else other
    expected = np.result_type(np.float16, operand)
    if expected == np.float16:
        expected = np.dtype(np.float32) if other is np.dtype(np.float16) else cudaops.BFLOAT16
    half = oracle.cast([1.5], cudaops.BFLOAT16)
    assert cudaops.elementwise("add", operand, half).dtype == expected
    assert_same(cudaops.elementwise("add", half, operand), oracle.cast([1.5 + np.sum(operand)], expected))


@every_dtype
def test_an_array_and_a_weak_scalar(dtype):
    values = awkward(dtype)
    problems = []
    for scalar in [*WEAK_SCALARS, *WEAK_SCALARS_NOT_WHOLE]:
        for operands in ((values, scalar), (scalar, values)):
            problems += function_problems(oracle.BINARY, *operands, values=False)
            problems += function_problems(EVALUATED, *operands)
    assert_none(problems)


@pytest.mark.parametrize("dtype", ["int32", "float32", "float64"])
@pytest.mark.parametrize("exponent", [0, 1, 2, 3, -1, 0.5, 2.0, -2.0])
def test_a_weak_exponent(dtype, exponent):
    assert_none(function_problems(["pow"], awkward(np.dtype(dtype)), exponent))


def test_two_weak_scalars():
    numbers = [7, -2, 0.1, 1.5 - 2j]
    assert_none([problem for a in [True, *numbers] for b in numbers for problem in function_problems(EVALUATED, a, b)])
