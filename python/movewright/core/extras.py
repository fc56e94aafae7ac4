"""Packages that only some users install."""

import shlex
import sys
from importlib import import_module
from typing import Any

from movewright.core.errors import MovewrightError
from movewright.core.messages import msg


class MissingExtra(MovewrightError, ImportError):
    """Its message holds the command that installs the extra."""


def import_extra(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        from subprocess import list2cmdline

        join = list2cmdline if sys.platform == "win32" else shlex.join
        # Named in full, since `scripts/movewright` has a Python of its own.
        command = join([sys.executable, "-m", "pip", "install", f".[{extra}]"])
        words = msg("this needs the extra {!r}; in Movewright's checkout, run: {}")
        raise MissingExtra(words.format(extra, command), name=error.name) from None
