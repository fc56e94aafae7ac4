"""A child process that is spoken to in lines, and that cannot outlive this one.

It uses `subprocess`, since a Dask worker may not have `multiprocessing` children.
"""

import os
import selectors
import signal
import sys
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from time import monotonic, sleep

from movewright.core.errors import Foul
from movewright.core.messages import msg

_LONGEST_LINE = 1 << 24
_SECONDS_A_LOOK = 0.05
_SECONDS_TO_FLUSH = 1.0
# Its input closes however this process ends. A thread in the child would need the GIL.
_GUARD = ["/bin/sh", "-c", "read _; kill -9 0"]
# If nobody reads our standard error any more, a bot's `print` must still succeed.
_RELAY = ["/bin/sh", "-c", "cat; exec cat >/dev/null"]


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
        self._unfinished_line, self._unsent = b"", b""
        with ExitStack() as stack:
            errors = sys.__stderr__ or DEVNULL
            relay = Popen(_RELAY, stdin=PIPE, stdout=errors, stderr=DEVNULL, start_new_session=True)
            stack.callback(_await_end, relay, _SECONDS_TO_FLUSH)
            assert relay.stdin
            with relay.stdin:
                # Ctrl-C must not look like a bot's fault, and a bot's children must die with it.
                guard = stack.enter_context(
                    Popen(_GUARD, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0)
                )
                self._child = child = Popen(
                    command,
                    bufsize=0,
                    stdin=PIPE,
                    stdout=PIPE,
                    stderr=relay.stdin,
                    cwd=folder,
                    env=environment and {**os.environ, **environment},
                    process_group=guard.pid,
                )
            stack.enter_context(child)
            stack.callback(child.kill)
            stack.callback(_kill_group, guard.pid)
            assert child.stdin
            assert child.stdout
            self._input, self._output = child.stdin, child.stdout
            os.set_blocking(self._input.fileno(), False)
            self._selector = stack.enter_context(selectors.DefaultSelector())
            self._selector.register(self._output, selectors.EVENT_READ)
            self._stack = stack.pop_all()

    def send(self, data: bytes) -> None:
        """It never blocks: what does not fit the pipe goes out during `receive`."""
        was_waiting, self._unsent = bool(self._unsent), self._unsent + data
        try:
            self._unsent = self._unsent[self._input.write(self._unsent) or 0 :]
        except BrokenPipeError:
            self._unsent = b""  # `receive` will say how it ended.
        if self._unsent and not was_waiting:
            self._selector.register(self._input, selectors.EVENT_WRITE)
        elif was_waiting and not self._unsent:
            self._selector.unregister(self._input)

    def receive(self, seconds: float | None) -> bytes | None:
        """The next line, or None if `seconds` pass without one. Raises Ended."""
        deadline = float("inf") if seconds is None else monotonic() + seconds
        while not self._lines:
            self._look()
            # Judged before the pipe is looked at, so that no line can slip in between.
            left, status = deadline - monotonic(), self._child.poll()
            wait = max(0, min(left, _SECONDS_A_LOOK)) if status is None else 0
            ready = {key.fileobj for key, _ in self._selector.select(wait)}
            if self._input in ready:
                self.send(b"")
            if self._output in ready and not self._read():
                sleep(min(wait, 0.001))
                ready.clear()
            if status is not None and self._output not in ready:
                raise Ended(status)
            if left < 0 and not self._lines:
                return None
        return self._lines.popleft()

    def signal(self, number: int) -> None:
        self._child.send_signal(number)

    def close(self, grace: float = 0) -> None:
        """Ends its input, and after at most `grace` seconds, kills it and its children."""
        with self._stack:
            self._input.close()
            _await_end(self._child, grace)

    def _read(self) -> bool:
        data = self._output.read(1 << 16)
        *lines, self._unfinished_line = (self._unfinished_line + data).split(b"\n")
        self._lines += lines
        if len(self._unfinished_line) > _LONGEST_LINE:
            raise Foul(msg("wrote a line of more than 16 MB"))
        return bool(data)


def _await_end(process: "Popen[bytes]", seconds: float) -> None:
    with suppress(TimeoutExpired):
        process.wait(seconds)


def _kill_group(leader: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)
