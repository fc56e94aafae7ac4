"""Keys as they are pressed, without waiting for Enter."""

import os
import re
import sys
from codecs import getincrementaldecoder
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from movewright.core.errors import OptionError
from movewright.core.messages import msg

ESCAPE = "\x1b"
_ARROWS_AND_THE_LIKE = re.compile(r"\x1b(?:\[[0-9;]*[@-~]|O.)")


@contextmanager
def keyboard() -> Iterator[Callable[[float], str]]:
    """Gives a function that waits up to some seconds for keys. Ctrl-C still interrupts."""
    if sys.platform == "win32":
        raise OptionError(msg("this terminal cannot run a timer; play with 'movewright serve'"))
    import select
    import termios
    import tty

    descriptor = sys.stdin.fileno()
    decoder = getincrementaldecoder(sys.stdin.encoding or "utf-8")("ignore")

    def read(seconds: float) -> str:
        if not select.select([descriptor], [], [], seconds)[0]:
            return ""
        data = os.read(descriptor, 1024)
        if not data:
            raise EOFError
        return _ARROWS_AND_THE_LIKE.sub("", decoder.decode(data))

    before = termios.tcgetattr(descriptor)
    tty.setcbreak(descriptor)
    try:
        yield read
    finally:
        termios.tcsetattr(descriptor, termios.TCSAFLUSH, before)
