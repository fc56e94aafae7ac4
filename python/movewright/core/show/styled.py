"""Text for a terminal, kept as data. It is never parsed, so a user's text cannot become markup."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias


class Span(NamedTuple):
    text: str
    style: str = ""
    """In Rich's words, such as `bold red`."""
    fancy: str | None = None
    """What stands for `text`, at the same width, in a terminal that can show it."""


Row: TypeAlias = Sequence[Span | str]
"""One line of output."""


def table(
    headings: Sequence[str], rows: Iterable[Sequence[str]], *, align: str
) -> Iterator[list[Span]]:
    """Plain columns. `align` has a `<` or a `>` for each."""
    cells = [headings, *rows]
    widths = [max(map(width_of, column)) for column in zip(*cells, strict=True)]
    for number, row in enumerate(cells):
        text = "  ".join(padded(*cell) for cell in zip(row, widths, align, strict=True))
        yield [Span(text.rstrip(), "" if number else "bold")]


def width_of(text: str) -> int:
    """In a terminal's columns. Most commands print only ASCII, and start without Rich."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def padded(text: str, width: int, side: str = "<") -> str:
    padding = " " * (width - width_of(text))
    return text + padding if side == "<" else padding + text


class Answer(NamedTuple):
    """One result in both forms: `data` for `--json`, and `rows` for people."""

    data: dict[str, Any]
    rows: Iterable[Row]
    status: int = 0
