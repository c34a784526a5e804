import os
from pathlib import Path

import pytest


@pytest.fixture
def test_data():
    """The folder of test data."""
    folder = os.environ.get("CUDAOPS_TEST_DATA")
    if not folder:
        pytest.skip("set CUDAOPS_TEST_DATA to the folder of test data to run this test")
    return Path(folder)
