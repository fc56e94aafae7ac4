"""Lines through the turns of a game, or through games, drawn for a terminal and as SVG."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from movewright.core.messages import Say, laid_out, msg
from movewright.core.show import svg
from movewright.core.show.styled import Row, Span, padded

# By seat. Marks differ as well as colours, for plain text and for colour-blind eyes.
_MARKS = "*o+x#@"
_COLOURS = ("#0f9d8f", "#e0632f", "#7b61d9", "#b08b00", "#d6408f", "#3f7fd9")

_ROWS, _COLUMNS = 11, 72
_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM = 720, 64, 696, 52, 292


class Chart(NamedTuple):
    title: str
    step: str
    """What is counted along it."""
    labels: Sequence[str]
    """Of each step."""
    names: Sequence[str]
    lines: Sequence[tuple[tuple[int, float], ...]]
    """By name: the numbers of some steps, from 1, each with its value."""
    notes: Sequence[str] = ()
    top: float = 1.0
    figure: str = "{:.0%}"


def draw(chart: Chart) -> Iterator[Row]:
    last = len(chart.labels)
    width = min(_COLUMNS, max(3 * last, _COLUMNS // 2))

    def column(number: int) -> int:
        return (number - 1) * width // last

    grid = [[Span("-" if 2 * row == _ROWS - 1 else " ", "dim")] * width for row in range(_ROWS)]
    legend: list[Span | str] = [" " * 6]
    for seat, points in _known(chart):
        mark = Span(_MARKS[seat], f"bold {_COLOURS[seat]}")
        legend += [mark, f" {chart.names[seat]}   "]
        for number, value in points:
            grid[round((1 - value / chart.top) * (_ROWS - 1))][column(number)] = mark
    yield [Span(chart.title, "bold")]
    for row, cells in enumerate(grid):
        label = "" if row % 5 else _figure(chart, chart.top * (1 - row / (_ROWS - 1)))
        yield [Span(padded(label, 4, ">") + " |", "dim"), *cells]
    ticks = ""
    for number in _ticks(last):
        ticks = ticks.ljust(column(number)) + str(number)
    yield [Span(padded(chart.step, 6) + ticks, "dim")]
    yield legend


@laid_out
def picture(say: Say, chart: Chart) -> str:
    last = len(chart.labels)

    def x(number: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (number - 1) / max(last - 1, 1), 1)

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / chart.top, 1)

    known = _known(chart)
    heading = chart.title if known else msg("No turn has a known hand to judge")
    parts = [svg.text(say(heading), _LEFT, 30)]
    for value in (chart.top * quarter / 4 for quarter in range(5)):
        parts.append(f'<path d="M{_LEFT} {y(value)}H{_RIGHT}" stroke="{svg.RULE}"/>')
        parts.append(svg.text(say(_figure(chart, value)), _LEFT - 10, y(value) + 5, anchor="end"))
    parts += (svg.text(str(n), x(n), _BOTTOM + 22, anchor="middle") for n in _ticks(last))
    bottom = _BOTTOM + 28
    for seat, points in known:
        colour, bottom = _COLOURS[seat], bottom + 22
        path = " ".join(f"{x(number)},{y(value)}" for number, value in points)
        parts.append(f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>')
        for number, value in points:
            title = escape(say(chart.labels[number - 1] + ", " + _figure(chart, value)))
            dot = f'cx="{x(number)}" cy="{y(value)}" r="3.5" fill="{colour}"'
            parts.append(f"<circle {dot}><title>{title}</title></circle>")
        parts.append(svg.text(say(chart.names[seat]), _LEFT, bottom, colour))
    for text in chart.notes:
        bottom += 26
        parts.append(svg.text(say(text), _LEFT, bottom, svg.FAINT))
    return svg.document(say(chart.title), _WIDTH, bottom + 20, parts)


def _figure(chart: Chart, value: float) -> str:
    return msg(chart.figure).format(value)


def _known(chart: Chart) -> list[tuple[int, tuple[tuple[int, float], ...]]]:
    return [(seat, points) for seat, points in enumerate(chart.lines) if points]


def _ticks(last: int) -> list[int]:
    step = 5 * (1 + last // 60) if last >= 10 else 1
    return sorted({1, *range(step, last + 1, step)})
