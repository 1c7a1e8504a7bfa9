import os
import signal
import tempfile

import pytest

DATA = "FRACAS_DATA"

# Some content is read while tests are collected, or by fixtures that outlive a test.
_nobodys = tempfile.TemporaryDirectory(prefix="fracas-tests-")
os.environ[DATA] = _nobodys.name

# A shell's background job ignores Ctrl-C, and the programs that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Each test starts with an empty library, and none can touch the user's own."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv(DATA, str(folder))
    return folder


def pytest_unconfigure():
    _nobodys.cleanup()
