"""How much to test on the device at hand."""

import os

import abi
import cudaops
import numpy as np
import pytest
from samples import name_of

ON_EMULATOR = abi.call("device") == b"emulator"

# The emulator compiles each kernel with the host's compiler, which is slow.
SWEPT_DTYPES = [np.dtype(d) for d in ("i1", "u8", "f2", "f8")] if ON_EMULATOR else cudaops.DTYPES
swept_dtypes = pytest.mark.parametrize("dtype", SWEPT_DTYPES, ids=name_of)

not_on_emulator = pytest.mark.skipif(ON_EMULATOR, reason="the emulator leaves this to the CPU's own routines")

only_on_request = pytest.mark.skipif(
    os.environ.get("CUDAOPS_TEST_LARGE") != "1", reason="set CUDAOPS_TEST_LARGE=1 to use many GiB"
)
