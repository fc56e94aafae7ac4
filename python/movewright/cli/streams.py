"""The process's standard streams."""

import os
import sys
from io import BytesIO, TextIOWrapper
from typing import TextIO


def stand_in_for_closed_streams() -> None:
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, TextIOWrapper(BytesIO(), "utf-8"))


def enable_escape_codes() -> None:
    """Windows' console obeys them only when it is asked to."""
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def reserve_output() -> TextIO:
    """From now on only `sys.stdout` reaches standard output. What C code prints goes to errors."""
    if (output := sys.__stdout__) and sys.stdout is output:
        errors = sys.__stderr__.fileno() if sys.__stderr__ else os.open(os.devnull, os.O_WRONLY)
        sys.stdout = os.fdopen(os.dup(output.fileno()), "w", encoding=output.encoding)
        os.dup2(errors, output.fileno())
    return sys.stdout
