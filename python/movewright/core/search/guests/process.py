"""A child process that is spoken to in lines, and that cannot outlive this one.

It uses `subprocess`, since a Dask worker may not have `multiprocessing` children.

Windows cannot wait for a pipe with a time limit, and a thread that reads would add a hand-over to
every move. So the caller reads, and a thread wakes it by writing ticks into the same pipe.
"""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from io import FileIO
from queue import SimpleQueue
from subprocess import Popen, TimeoutExpired
from threading import Event, Thread
from time import monotonic

from movewright.core.errors import Foul
from movewright.core.messages import msg
from movewright.core.search.guests.tether import tethered

_LONGEST_LINE = 1 << 24
_BYTES_A_READ = 1 << 16
_LEAST_PIPE_BYTES = 512
_SECONDS_A_TICK = 0.02
_SECONDS_TO_FLUSH = 1.0
# No UTF-8 holds this byte.
_TICK = b"\xff"


class Late(Foul):
    def __init__(self, seconds: float) -> None:
        super().__init__(msg("overran its time of {:g} s", seconds))


class Ended(Foul):
    def __init__(self, status: int) -> None:
        how = signal.strsignal(-status) if status < 0 else msg("exit status {}", status)
        super().__init__(msg("ended its process ({})", how))


class Process:
    """`look` is called many times a second during a wait, and may raise to end it."""

    def __init__(
        self,
        command: Sequence[str],
        *,
        folder: str | None = None,
        environment: Mapping[str, str] | None = None,
        look: Callable[[], None] = lambda: None,
    ) -> None:
        self._look = look
        self._lines: deque[bytes] = deque()
        self._unfinished_line, self._is_waiting = b"", False
        self._unsent: SimpleQueue[bytes | None] = SimpleQueue()
        with ExitStack() as stack, ExitStack() as childs_ends:
            (its_input, self._input), (errors, its_errors) = _pipe(), _pipe()
            childs_ends.enter_context(its_input)
            childs_ends.enter_context(its_errors)
            stack.callback(_in_background(_relay, errors).join, _SECONDS_TO_FLUSH)
            _in_background(self._write)
            stack.callback(self._unsent.put, None)
            self._output, its_output = _pipe()
            stack.enter_context(self._output)
            closed = Event()
            stack.callback(closed.set)
            _in_background(self._tick, its_output, closed)
            start = partial(
                Popen,
                command,
                stdin=its_input,
                stdout=its_output,
                stderr=its_errors,
                cwd=folder,
                env=environment and {**os.environ, **environment},
            )
            self._child = tethered(start, stack)
            self._stack = stack.pop_all()

    def send(self, data: bytes, *, has_read_all: bool = False) -> None:
        """It never blocks. If the child `has_read_all` that was sent, a little goes out quicker."""
        if has_read_all and len(data) <= _LEAST_PIPE_BYTES:
            _write_or_drop(self._input.fileno(), data)
        else:
            self._unsent.put(data)

    def receive(self, seconds: float | None) -> bytes | None:
        """The next line, or None if `seconds` pass without one. Raises Ended."""
        deadline = float("inf") if seconds is None else monotonic() + seconds
        while not self._lines:
            self._look()
            # Judged before the pipe is looked at, so that no line can slip in between.
            is_late, status = monotonic() > deadline, self._child.poll()
            if not self._read() and status is not None:
                raise Ended(status)
            if is_late and not self._lines:
                return None
        return self._lines.popleft()

    def signal(self, number: int) -> None:
        self._child.send_signal(number)

    def close(self, grace: float = 0) -> None:
        """Ends its input, and after at most `grace` seconds, kills it and its children."""
        with self._stack, suppress(TimeoutExpired):
            self._unsent.put(None)
            self._child.wait(grace)

    def _read(self) -> bool:
        self._is_waiting = True
        try:
            data = self._output.read(_BYTES_A_READ).replace(_TICK, b"")
        finally:
            self._is_waiting = False
        *lines, self._unfinished_line = (self._unfinished_line + data).split(b"\n")
        self._lines += lines
        if len(self._unfinished_line) > _LONGEST_LINE:
            raise Foul(msg("wrote a line of more than 16 MB"))
        return bool(data)

    def _write(self) -> None:
        with self._input:
            while (data := self._unsent.get()) is not None:
                _write_or_drop(self._input.fileno(), data)

    def _tick(self, pipe: FileIO, closed: Event) -> None:
        with pipe:
            while not closed.wait(_SECONDS_A_TICK):
                if self._is_waiting:
                    _write_or_drop(pipe.fileno(), _TICK)


def _relay(errors: FileIO) -> None:
    """If nobody reads our standard error any more, a bot's `print` must still succeed."""
    with errors:
        while data := errors.read(_BYTES_A_READ):
            if sys.__stderr__:
                _write_or_drop(2, data)


def _write_or_drop(descriptor: int, data: bytes) -> None:
    with suppress(OSError):
        while data:
            data = data[os.write(descriptor, data) :]


def _pipe() -> tuple[FileIO, FileIO]:
    reader, writer = os.pipe()
    return FileIO(reader), FileIO(writer, "w")


def _in_background(work: Callable[..., None], *arguments: object) -> Thread:
    thread = Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread
