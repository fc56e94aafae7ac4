"""The keys of a terminal, as they are pressed."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread

_SECONDS_A_LOOK = 0.01


@contextmanager
def keyboard() -> Iterator[Callable[[float], str]]:
    """Gives a function that waits up to some seconds for keys. Arrows and the like are left out."""
    # It is slow to import, and only this prompt needs it.
    from prompt_toolkit.input import create_input
    from prompt_toolkit.keys import Keys

    terminal, stop, typed = create_input(), Event(), SimpleQueue[str]()

    def listen() -> None:
        """In a thread, so that Ctrl-C also interrupts a bot that never answers."""
        while not (stop.wait(_SECONDS_A_LOOK) or terminal.closed):
            # Only a silence tells Escape from the start of an arrow.
            presses = terminal.read_keys() or terminal.flush_keys()
            if any(press.key == Keys.ControlC for press in presses):
                signal.raise_signal(signal.SIGINT)
            texts = (p.data for p in presses if len(p.data) == 1 or p.key == Keys.BracketedPaste)
            if keys := "".join(texts):
                typed.put(keys)

    def read(seconds: float) -> str:
        with suppress(Empty):
            return typed.get(timeout=seconds)
        if terminal.closed:
            raise EOFError
        return ""

    listener = Thread(target=listen, daemon=True)
    with terminal.raw_mode():
        listener.start()
        try:
            yield read
        finally:
            stop.set()
            listener.join()
            terminal.read_keys()  # A late answer must not reach the shell.
