"""argparse, with its help and its complaints in the reader's language."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NoReturn

from movewright.core.errors import OptionError
from movewright.core.language import Language
from movewright.core.messages import Message, msg, vocabulary

# What argparse itself says, so that the catalogue has it.
vocabulary(
    "usage: ", "positional arguments", "options", "show this help message and exit",
    "show program's version number and exit", "argument %(argument_name)s: %(message)s",
    "the following arguments are required: %s", "unrecognized arguments: %s",
    "expected one argument", "expected at least one argument", "not allowed with argument %s",
    "invalid %(type)s value: %(value)r", "invalid choice: %(value)r (choose from %(choices)s)",
)  # fmt: skip


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, summary: str, say: Language, words: Sequence[str]) -> None:
        self._say = say
        # Only help needs the terminal's width and the usage, which take a twentieth of a run.
        usage, width = (None, None) if {"-h", "--help"} & set(words) else ("", 80)
        formatter = partial(_Formatter, say=say, width=width)
        with self.translating():
            super().__init__(prog, usage, summary, formatter_class=formatter, allow_abbrev=False)

    def parse(self, words: Sequence[str], known: argparse.Namespace) -> argparse.Namespace:
        with self.translating():
            if self.usage is None:  # The other way cuts the usage at the length of "usage: ".
                return self.parse_args(words, known)
            return self.parse_intermixed_args(words, known)

    @contextmanager
    def translating(self) -> Iterator[None]:
        """argparse calls gettext by the name `_`, and has no way to be given a catalogue."""
        names = vars(argparse)
        usual, names["_"] = names["_"], self._say.look_up
        try:
            yield
        finally:
            names["_"] = usual

    def error(self, message: str) -> NoReturn:
        message = message.replace("invalid int value", "not a whole number")
        message = message.replace("invalid float value", "not a number")
        raise OptionError(msg("{} (see '{} --help')", message, self.prog))


class _Formatter(argparse.HelpFormatter):
    """A help text needs no `msg`: it is never the user's, so it is its own template."""

    def __init__(self, prog: str, say: Language, width: int | None) -> None:
        super().__init__(prog, width=width)
        self._language = say

    def _say(self, text: str | None) -> str | None:
        return text and self._language(text if isinstance(text, Message) else msg(text))

    def add_text(self, text: str | None) -> None:
        super().add_text(self._say(text))

    def start_section(self, heading: str | None) -> None:
        super().start_section(self._say(heading))

    def _get_help_string(self, action: argparse.Action) -> str:
        return str(self._say(action.help))
