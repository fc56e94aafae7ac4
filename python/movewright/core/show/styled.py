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
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    template = "  ".join(f"{{:{side}{width}}}" for side, width in zip(align, widths, strict=True))
    for number, row in enumerate(cells):
        yield [Span(template.format(*row).rstrip(), "" if number else "bold")]


class Answer(NamedTuple):
    """One result in both forms: `data` for `--json`, and `rows` for people."""

    data: dict[str, Any]
    rows: Iterable[Row]
    status: int = 0
