import io
import json
from typing import NamedTuple

import pytest

from movewright.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in ("FORCE_COLOR", "NO_COLOR", "LC_ALL", "LANG", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs `movewright GAME ...` in this process."""

    def run(*arguments, typed="", game="qwirkle"):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        status = main([game, *map(str, arguments)])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def position(write):
    return write("hand: Rd Rx Gs Gl Yt Pc\nboard:\nRc Rs .\n.  Bs Bd\n")
