"""Starts a child that is killed with its own children, however this process ends.

A guard process waits for its input to close. A thread in the child would need the GIL. The child is
in a group apart from ours, since Ctrl-C must not look like a bot's fault.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

_GROUP_GUARD = "read _; kill -9 0"
_TREE_GUARD = """
import contextlib, sys, psutil
child = psutil.Process(int(sys.argv[1]))
sys.stdin.read()
for each in [child, *child.children(recursive=True)]:
    with contextlib.suppress(psutil.Error):
        each.kill()
"""


def tethered(start: Callable[..., "Popen[Any]"], stack: ExitStack) -> "Popen[Any]":
    """`start` takes keywords of `Popen`. Closing `stack` kills the child."""
    start_guard = partial(Popen, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL)
    if hasattr(os, "killpg"):
        # A group also holds the orphans, which no walk of the tree would find.
        guard = stack.enter_context(start_guard(["/bin/sh", "-c", _GROUP_GUARD], process_group=0))
        child = stack.enter_context(start(process_group=guard.pid))
        stack.callback(child.kill)
        stack.callback(_kill_group, guard.pid)
    else:
        apart = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        child = stack.enter_context(start(creationflags=apart))
        stack.callback(child.kill)
        command = [sys.executable, "-P", "-c", _TREE_GUARD, str(child.pid)]
        stack.enter_context(start_guard(command, creationflags=apart))
    return child


def _kill_group(leader: int) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
