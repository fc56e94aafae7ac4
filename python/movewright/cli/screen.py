"""Writes rows to a terminal in colour, and to anything else as plain text."""

import os
from collections.abc import Iterable
from typing import NamedTuple, TextIO

from movewright.core.errors import strerror
from movewright.core.messages import Say
from movewright.core.printable import spelled_out
from movewright.core.show.styled import Row, Span

_PAGE_WIDTH = 80
_INDENT = 4


class _Remark(NamedTuple):
    """A row that is wrapped once its language is known."""

    indent: str
    span: Span


class Screen:
    def __init__(self, stream: TextIO, say: Say = str) -> None:
        self._stream, self.say = stream, say
        self._encoding = stream.encoding or "utf-8"
        self._is_terminal = stream.isatty() or bool(os.environ.get("FORCE_COLOR"))
        self._has_glyphs = self._encoding.lower().startswith("utf") and not _is_ascii_locale()

    def show(self, rows: Iterable[Row]) -> None:
        lines = [line for row in rows for line in self._lines(row)]
        if self._is_terminal and lines:
            self._paint(lines)
            return
        plain = ("".join([self.say(span.text) for span in line]) for line in lines)
        self._stream.write("".join(f"{self.safe(line).rstrip()}\n" for line in plain))

    def fits(self, rows: Iterable[Row]) -> bool:
        """Whether a terminal would still show the first of these rows, above its next prompt."""
        if not self._stream.isatty():
            return True
        from shutil import get_terminal_size

        return sum(len(self._lines(row)) for row in rows) < get_terminal_size().lines

    def clear(self) -> None:
        self._stream.write("\x1b[H\x1b[2J\x1b[3J")

    def _lines(self, row: Row) -> list[list[Span]]:
        line = [Span(part) if isinstance(part, str) else part for part in row]
        if not isinstance(row, _Remark):
            return [line]
        from textwrap import wrap

        parts = wrap(self.say(row.span.text), _PAGE_WIDTH - _INDENT, break_on_hyphens=False)
        return [[line[0], Span(part, row.span.style)] for part in parts]

    def _paint(self, lines: list[list[Span]]) -> None:
        # Rich is a third of the start-up time, which a pipe need not pay.
        from rich.console import Console
        from rich.segment import Segment, Segments
        from rich.style import Style

        segments = []
        for line in lines:
            for text, style, fancy in line:
                shown = fancy if fancy and self._has_glyphs else self.say(text)
                segments.append(Segment(self.safe(shown), Style.parse(style) if style else None))
            segments.append(Segment.line())
        Console(file=self._stream).print(Segments(segments), crop=False)

    def safe(self, text: str) -> str:
        """Spell out what would steer the terminal, and what its encoding lacks."""
        text = spelled_out(text)
        if text.isascii():
            return text
        return text.encode(self._encoding, "backslashreplace").decode(self._encoding)


def remark_rows(remark: str | None, style: str = "", indent: int = _INDENT) -> list[Row]:
    return [_Remark(" " * indent, Span(remark, style))] if remark else []


def describe_error(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return (f"{error.filename}: " if error.filename else "") + strerror(error)
    return str(error)


def _is_ascii_locale() -> bool:
    """Python writes UTF-8 in the C locale, whatever the terminal can show."""
    return os.environ.get("LC_ALL") in ("C", "POSIX") or (
        not os.environ.get("LC_ALL") and os.environ.get("LANG") in ("C", "POSIX")
    )
