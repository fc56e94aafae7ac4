"""Text for a terminal, kept as data. It is never parsed, so a user's text cannot become markup."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple, TypeAlias

from movewright.core.messages import Layout, Say, laid_out, msg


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

    @cache
    def lines(say: Say) -> list[str]:
        texts = [list(map(say, row)) for row in cells]
        widths = [max(map(width_of, column)) for column in zip(*texts, strict=True)]
        return ["  ".join(map(_padded, row, widths, align)).rstrip() for row in texts]

    def line(number: int, say: Say) -> str:
        return lines(say)[number]

    return ([Span(Layout(partial(line, n)), "" if n else "bold")] for n in range(len(cells)))


def width_of(text: str) -> int:
    """In a terminal's columns. Most commands print only ASCII, and start without Rich."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


@laid_out
def padded(say: Say, text: str, width: int, side: str = "<") -> str:
    return _padded(say(text), width, side)


def _padded(text: str, width: int, side: str) -> str:
    padding = " " * (width - width_of(text))
    return text + padding if side == "<" else padding + text


def hand_label(names: Sequence[str], seat: int, mover: int) -> str:
    return msg("Hand") if seat == mover else msg("Hand of {}", names[seat])
