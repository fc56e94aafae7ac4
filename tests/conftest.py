import signal
from pathlib import Path

import pytest

from movewright.core.registry import GAMES, Registration

# A shell's background job ignores Ctrl-C, and so would these tests and the processes they start.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parent.parent / "examples"


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a scratch file, and gives its path."""

    def write(content, name="input.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def with_pips(monkeypatch):
    """The line in the registry for the game that lives in the tests."""
    monkeypatch.setitem(GAMES, "pips", Registration("tests.pips", "lay digits", has_engine=False))
