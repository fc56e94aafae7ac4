"""The main jobs in a Python that lacks what Windows lacks. This is no run on Windows."""

import json
import os
import subprocess
import sys
from functools import partial

import pytest

from movewright.core.search.guests.program import read_command
from movewright.core.text.source import write_text
from tests.tournament.helpers import COMMAND, bot, has_ended, wait_until

# Every Python that is started runs it, workers too. `subprocess` and the libraries for locks and
# processes have code of their own for Windows, so they are loaded first.
SITECUSTOMIZE = """
import faulthandler, os, select, selectors, signal, subprocess, sys
if "--out" in sys.orig_argv:
    import filelock
if "psutil" in " ".join(sys.orig_argv):
    import psutil
for name in "fcntl termios tty pty pwd grp resource readline".split():
    sys.modules[name] = None
for module, names in {
    os: "fork killpg getpgid setpgid setsid set_blocking wait4 mkfifo sched_getaffinity",
    signal: "SIGUSR1 SIGPIPE SIGALRM SIGHUP alarm setitimer pthread_kill",
    select: "select poll epoll",
    selectors: "DefaultSelector",
    faulthandler: "register",
}.items():
    for name in names.split():
        vars(module).pop(name, None)

class Popen(subprocess.Popen):
    def __init__(self, command, **options):
        assert command[0] != "/bin/sh"
        assert not {"process_group", "start_new_session", "preexec_fn", "pass_fds"} & set(options)
        super().__init__(command, **options)
subprocess.Popen = Popen
"""
PARENT = """
import os, pathlib, subprocess, sys, time
class Bot:
    def choose(self, position):
        child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(120)"])
        for pid in os.getpid(), child.pid:
            pathlib.Path(__file__).with_name(f"{pid}.pid").touch()
        time.sleep(120)
"""


@pytest.fixture
def without_posix(write, monkeypatch):
    folder = write(SITECUSTOMIZE, "sitecustomize.py").parent
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)


def test_a_tournament_of_every_kind_of_bot_is_played_and_read(without_posix, tmp_path):
    def answer(*arguments):
        command = [*COMMAND, *arguments, "--out", tmp_path / "out", "--json"]
        return json.loads(subprocess.check_output(command))

    program = f"cmd:'{sys.executable}' -m movewright qwirkle engine easy"
    bots = [bot("Faulty:fault=vanishes"), program]
    played = answer(*bots, "--games", "2", "--jobs", "1", "--rule", "rounds=3")
    assert [(fault["game"], fault["reason"]) for fault in played["faults"]] == [
        (1, "ended its process (exit status 7)")
    ]
    assert answer() == played


def test_a_bot_and_its_child_die_with_their_command(without_posix, write, tmp_path):
    with subprocess.Popen([*COMMAND, f"{write(PARENT, 'a.py')}:Bot", "easy", "--jobs=1"]) as run:
        wait_until(lambda: len([*tmp_path.glob("*.pid")]) == 2 or run.poll() is not None)
        run.kill()
    worker, child = (int(file.stem) for file in tmp_path.glob("*.pid"))
    wait_until(partial(has_ended, worker))
    wait_until(partial(has_ended, child))


@pytest.mark.parametrize(
    ("separator", "command", "words"),
    [
        ("\\", r'bots\a.exe "C:\My bots\#1"', [r"bots\a.exe", r"C:\My bots\#1"]),
        ("/", r"./my\ bot #1", ["./my bot", "#1"]),
    ],
)
def test_a_backslash_is_no_escape_where_paths_have_it(monkeypatch, separator, command, words):
    with monkeypatch.context() as patch:
        patch.setattr(os, "sep", separator)
        read = read_command(command)
    assert read == words


def test_a_file_is_saved_once_its_reader_lets_go(write, monkeypatch):
    path, replace, refusals = write("old"), os.replace, [PermissionError()]

    def replace_later(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", replace_later)
    write_text(path, "new")
    assert (path.read_text(), refusals) == ("new", [])
