"""No child can keep its caller waiting."""

import sys
from contextlib import closing

import pytest

from movewright.core.search.guests.process import Ended, Process


def python(script):
    return closing(Process([sys.executable, "-S", "-u", "-c", script]))


def test_a_line_comes_whole_however_slowly_it_is_written():
    with python("import time; print('a', end=''); time.sleep(0.1); print(len(input()))") as child:
        child.send(b"x" * 10**6 + b"\n")
        assert child.receive(60) == b"a1000000"


def test_a_child_that_never_reads_is_only_late():
    with python("import time; time.sleep(600)") as child:
        child.send(b"x" * 10**6)
        assert child.receive(0.05) is None


def test_its_last_line_comes_before_its_end():
    with python("print('bye'); raise SystemExit(4)") as child:
        assert child.receive(60) == b"bye"
        with pytest.raises(Ended, match="exit status 4"):
            child.receive(60)
