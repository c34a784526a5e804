"""Awkward values of each dtype, and conversions for bfloat16."""

import numpy as np
from cudaops import BFLOAT16


def name_of(dtype):
    return "bfloat16" if dtype == BFLOAT16 else dtype.name


def widen(values):
    """bfloat16 as float32. Other dtypes stay as they are."""
    if values.dtype != BFLOAT16:
        return values
    return (values["bfloat16"].astype(np.uint32) << 16).view(np.float32)


def to_bfloat16(values):
    """Rounds once, to 8 significant bits, with ties to even."""
    wide = np.asarray(values).astype(np.longdouble)
    exponent = np.maximum(np.frexp(wide)[1], -125) - 8
    rounded = np.ldexp(np.rint(np.ldexp(wide, -exponent)), exponent).astype(np.float32)
    return np.asarray(rounded.view(np.uint32) >> 16).astype(np.uint16).view(BFLOAT16)


def _integers(dtype):
    info = np.iinfo(dtype)
    near = [0, 1, 2, 3, 7, 10, 100, info.bits - 1, info.bits, info.bits + 1, 2049, 2**24 + 1, 2**53 + 1, 2**63]
    values = {*near, *(-n for n in near), info.min, info.min + 1, info.max - 1, info.max, info.max // 2}
    return np.array(sorted(v for v in values if info.min <= v <= info.max), dtype)


def _floats(dtype):
    info = np.finfo(dtype)
    ordinary = [0, 1e-5, 0.1, 0.5, 0.75, 1, 1.5, 2, 2.5, 3, np.pi, 7, 11.25, 88.5, 100, 255.5, 709.5, 2**23 + 1, 1e15]
    limits = [info.smallest_subnormal, info.tiny / 2, info.tiny, 1 - info.epsneg, 1 + info.eps, info.max, np.inf]
    positive = np.unique(np.array(ordinary + limits).astype(dtype))
    return np.concatenate([positive, -positive, np.array([np.nan], dtype)])


def _complexes(dtype):
    part = np.finfo(dtype)
    large = 4 * np.sqrt(part.max)  # its square overflows
    parts = np.array([0, -0.0, 1, -1, 0.5, -2.5, 30, 1 / large, large, np.inf, -np.inf, np.nan], part.dtype)
    return np.stack(pairs(parts, parts), axis=1).view(dtype).ravel()


def awkward(dtype):
    """Zeros, extremes, subnormals, infinities and NaN, as far as the dtype has them, and some ordinary values."""
    if dtype == BFLOAT16:
        return to_bfloat16(np.append(_floats(np.float32), [2.0**-133, 255 * 2.0**120]))
    if dtype.kind == "b":
        return np.array([False, True])
    return {"i": _integers, "u": _integers, "f": _floats, "c": _complexes}[dtype.kind](dtype)


def scattered(dtype, count, seed):
    """Random values over several orders of magnitude."""
    rng = np.random.default_rng(seed)
    if dtype.kind in "iu":
        return rng.integers(0, 2**64, count, np.uint64).astype(dtype) >> rng.integers(
            0, 8 * dtype.itemsize, count, dtype
        )
    values = rng.standard_normal((2, count)) * 10 ** rng.uniform(-2, 1.5, (2, count))
    if dtype == BFLOAT16:
        return to_bfloat16(values[0])
    return {"b": values[0] > 0, "f": values[0], "c": values[0] + 1j * values[1]}[dtype.kind].astype(dtype)


def small_integers(dtype, shape, seed):
    """Whole numbers whose sums are exact in any order."""
    dtype = np.dtype(dtype)
    low, high = {"b": (0, 2), "u": (0, 19)}.get(dtype.kind, (-9, 10))
    real, imaginary = np.random.default_rng(seed).integers(low, high, (2, *shape))
    if dtype == BFLOAT16:
        return to_bfloat16(real)
    return np.asarray(real + 1j * imaginary if dtype.kind == "c" else real).astype(dtype)


def pairs(first, second):
    """Two arrays that hold every combination of an element of each."""
    return np.repeat(first, len(second)), np.tile(second, len(first))
