"""Python processes of ours, which run users' bots. Orders are pickled, and news is JSON."""

import faulthandler
import json
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from time import sleep
from typing import Any, TypeAlias

from movewright.core.errors import Foul, MovewrightError, OptionError
from movewright.core.messages import msg
from movewright.core.search.guests.process import Late, Process

Tell: TypeAlias = Callable[..., None]
Serve: TypeAlias = Callable[[Iterator[Any], Tell], None]
"""What a worker does with its orders. Once its bots are loaded, it tells "ready", and
the `greeting`."""

LOAD_SECONDS = 300.0
_SECONDS_FOR_A_STACK = 0.25
_SHOW_STACK = getattr(signal, "SIGUSR1", None)
# Not through PYTHONPATH, which a program's own Python would inherit.
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import main; main()"
# Whatever else is on a worker's output was printed while Python started.
_MARK = b"\x1e"


class Worker:
    """Raises OptionError if its bots cannot be loaded. `who` names them."""

    def __init__(
        self,
        serve: Serve,
        who: str,
        environment: Mapping[str, str] | None = None,
        look: Callable[[], None] = lambda: None,
        load_seconds: float | None = LOAD_SECONDS,
    ) -> None:
        path = [entry or os.curdir for entry in sys.path]
        command = [sys.executable, "-P", "-u", "-c", _START, *path]
        self._shows_stack = bool((environment or os.environ).get("PYTHONFAULTHANDLER"))
        self._process = Process(command, environment=environment, look=look)
        try:
            self.send(serve)
            _, *self.greeting = self.receive(load_seconds)
        except BaseException as error:
            self.close()
            if isinstance(error, Foul):
                raise OptionError(msg("while it was loaded, {} {}", who, error.reason)) from None
            raise

    def send(self, order: object) -> None:
        """Only once the last order has been answered."""
        self._process.send(pickle.dumps(order), has_read_all=True)

    def receive(self, seconds: float | None) -> list[Any]:
        """The next news. Raises Late or Ended, or the OptionError that the worker met."""
        while (line := self._process.receive(seconds)) is not None:
            if _MARK in line:
                news: list[Any] = json.loads(line.rpartition(_MARK)[2])
                if news[0] == "refused":
                    raise OptionError(news[1])
                return news
        if self._shows_stack and _SHOW_STACK:
            self._process.signal(_SHOW_STACK)
            sleep(_SECONDS_FOR_A_STACK)
        raise Late(seconds or 0)

    def close(self, grace: float = 0) -> None:
        self._process.close(grace)


def main() -> None:
    orders, news = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # It spells out what its encoding lacks, where standard output would raise.
    sys.stdout = sys.stderr
    del sys.argv[1:]
    if sys.platform != "win32" and _SHOW_STACK:
        faulthandler.register(_SHOW_STACK, all_threads=False)

    def tell(*message: object) -> None:
        news.write(b"%b%b\n" % (_MARK, json.dumps(message).encode()))
        news.flush()

    with suppress(EOFError, BrokenPipeError):
        try:
            pickle.load(orders)(iter(lambda: pickle.load(orders), None), tell)
        except MovewrightError as error:
            tell("refused", str(error))
