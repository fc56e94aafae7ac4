"""Plays games in a worker process, and outlives whatever a bot does to it.

It uses `subprocess`, since a Dask worker may not have `multiprocessing` children.
"""

import json
import os
import pickle
import selectors
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from threading import Event
from time import monotonic, sleep
from typing import Any, TypeAlias

from movewright.core.errors import MovewrightError, OptionError
from movewright.core.messages import listed, msg
from movewright.tournament.running.loop import Fault, Outcome, abandoned, too_slow
from movewright.tournament.running.plan import Plan

HANG_SECONDS = 60.0
"""For a move when there is no move time, and for making and starting a bot."""
LOAD_SECONDS = 300.0
# A move that is only a little late is left to end, which saves starting a new process.
_SECONDS_BEFORE_KILLING = 0.25
_SECONDS_A_LOOK = 0.05
# News is left to pile up for this long, since waking for each move would cost as much as the move.
_SECONDS_TO_GATHER = 0.002
_STANDARD_ERROR = 2
# A bot has one core, and one that walks through a set must play alike in every worker.
_USUAL_ENVIRONMENT = {"OMP_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}

Fixture: TypeAlias = tuple[int, Sequence[int]]
"""A seed, and the entrants by seat."""


class Halted(Exception):
    """The tournament has stopped, and nobody waits for this batch."""


class Supervisor:
    """For one thread at a time. The process starts when it is needed, and again once it is lost."""

    def __init__(self, plan: Plan, halt: Event) -> None:
        self._plan = plan
        self._halt = halt
        self._process: _Process | None = None

    def start(self) -> "_Process":
        """Raises OptionError if a bot cannot be loaded."""
        if self._process is None:
            plan = self._plan
            self._process = process = _Process(self._halt, shows_crashes=plan.fail_fast)
            try:
                process.send((plan.setup, plan.entrants, plan.move_time))
                kind, *details = process.receive(LOAD_SECONDS)
                if kind == "refused":
                    raise OptionError(details[0])
                if kind != "ready":
                    names = [repr(bot.name) for bot in plan.entrants if not bot.is_built_in]
                    what = details[0] if kind == "ended" else too_slow(LOAD_SECONDS)
                    who = listed(names or [msg("a bot")], "or")
                    raise OptionError(msg("while it was loaded, {} {}", who, what))
            except BaseException:
                self.close()
                raise
        return self._process

    def play(self, fixtures: Sequence[Fixture]) -> Iterator[Outcome]:
        waiting = deque(fixtures)
        try:
            while waiting:
                process = self.start()
                process.send(list(waiting))
                while waiting and self._process is process:
                    if outcome := self._follow(process, *waiting[0]):
                        waiting.popleft()
                        yield outcome
        finally:
            if waiting:
                self.close()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()

    def _follow(self, process: "_Process", seed: int, seating: Sequence[int]) -> Outcome | None:
        """None if the process was lost before a user's bot had any part in the game."""
        plan, moves = self._plan, []
        suspect: int | None = None
        limit: float | None = None
        while True:
            match process.receive(limit and limit + _SECONDS_BEFORE_KILLING):
                case ["turn", seat, is_move, new_moves]:
                    moves += new_moves
                    limit = None
                    if not plan.entrants[seating[seat]].is_built_in:
                        suspect, limit = seat, (is_move and plan.move_time) or HANG_SECONDS
                case ["over", *facts, fault]:
                    process.has_played = True
                    return Outcome._make([*facts, fault and Fault(*fault)])
                case ["ended", reason]:
                    break
                case _:
                    reason = too_slow(limit or 0)
                    if plan.fail_fast:
                        process.show_stack()
                    break
        self.close()
        if suspect is not None:
            return abandoned(plan.setup, seed, moves, Fault(suspect, reason))
        if not process.has_played:
            raise MovewrightError(msg("a worker {}, through no bot's fault", reason))
        return None


class _Process:
    def __init__(self, halt: Event, *, shows_crashes: bool) -> None:
        self.has_played = False
        self._halt = halt
        (orders, self._orders), (self._news, news) = os.pipe(), os.pipe()
        lifeline, self._lifeline = os.pipe()
        theirs = (orders, news, lifeline)
        flags = ["-P", "-u", *(["-X", "faulthandler"] if shows_crashes else [])]
        path = os.pathsep.join(entry or os.curdir for entry in sys.path)
        try:
            self._child = subprocess.Popen(
                [
                    sys.executable,
                    *flags,
                    "-m",
                    "movewright.tournament.running.worker",
                    *map(str, theirs),
                ],
                stdin=subprocess.DEVNULL,
                stdout=_STANDARD_ERROR,
                pass_fds=theirs,
                env={**_USUAL_ENVIRONMENT, **os.environ, "PYTHONPATH": path},
                # Ctrl-C must not look like a bot's fault, and a bot's children must die with it.
                start_new_session=True,
            )
        finally:
            for pipe in theirs:
                os.close(pipe)
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._news, selectors.EVENT_READ)
        self._lines: deque[bytes] = deque()
        self._unfinished_line = b""

    def send(self, order: object) -> None:
        # If the process has ended, `receive` says how.
        with suppress(BrokenPipeError), open(self._orders, "wb", closefd=False) as pipe:
            pickle.dump(order, pipe)

    def receive(self, seconds: float | None) -> list[Any]:
        """The next message, or else `["silent"]` or `["ended", how]`."""
        began = monotonic()
        while not self._lines:
            if self._halt.is_set():
                raise Halted
            sleep(_SECONDS_TO_GATHER)
            # Judged before the pipe is looked at, so that no news can slip in between.
            is_late = seconds is not None and monotonic() - began > seconds
            has_ended = self._child.poll() is not None
            if self._selector.select(_SECONDS_A_LOOK) and (data := os.read(self._news, 1 << 16)):
                *lines, self._unfinished_line = (self._unfinished_line + data).split(b"\n")
                self._lines += lines
            elif has_ended:
                return ["ended", _describe_end(self._child.returncode)]
            elif is_late:
                return ["silent"]
        message: list[Any] = json.loads(self._lines.popleft())
        return message

    def show_stack(self) -> None:
        """Has the process write where it is to standard error."""
        self._child.send_signal(signal.SIGUSR1)
        sleep(_SECONDS_BEFORE_KILLING)

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._child.pid, signal.SIGKILL)
        self._child.wait()
        self._selector.close()
        for pipe in (self._orders, self._news, self._lifeline):
            os.close(pipe)


def _describe_end(status: int) -> str:
    how = signal.strsignal(-status) if status < 0 else msg("exit status {}", status)
    return msg("ended its process ({})", how)
