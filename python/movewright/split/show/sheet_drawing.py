"""A score sheet, blank or with one player's marks, for a terminal and as SVG."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from movewright.core.messages import Say, joined, laid_out, msg
from movewright.core.show import svg
from movewright.core.show.styled import Row, Span, padded
from movewright.split.sheet import MINUS, Marks, Sheet
from movewright.split.show.words import name_row

_BOXES_A_LINE = 11
_BOX_WIDTH, _BOX_HEIGHT, _MARGIN, _GUTTER = 50, 28, 24, 84
_TERMINAL_BOXES = {
    "marked": (" {} ", "dim"),
    "counts": ("[{}]", "bold reverse"),
    "open": (" {} ", ""),
}
_FILLS = {"marked": "#e4ddcc", "counts": "#ffd966", "open": "#fff"}


class _Line(NamedTuple):
    """A row of the sheet, or a part of a long one. Only its first line has a label and a value."""

    label: str
    boxes: list[tuple[int, Literal["marked", "counts", "open"]]]
    value: str


def draw(sheet: Sheet, marks: Marks | None) -> Iterator[Row]:
    lines = list(_lines(sheet, marks))
    width = max(len(str(value)) for values in sheet.rows.values() for value in values)
    if marks is not None:
        heading = padded(msg("value"), width + 3, ">")
        yield [Span(joined(" ", [padded(msg("row"), 5, ">"), heading, "", msg("boxes")]), "bold")]
    for label, boxes, value in lines:
        row = [Span(padded(name_row(label), 5, ">") + " ", "bold")]
        if marks is not None:
            row.append(Span(f"{value:>{width + 3}} "))
        for points, state in boxes:
            form, style = _TERMINAL_BOXES[state]
            row.append(Span(form.format(f"{'x' if state == 'marked' else points:>{width}}"), style))
        yield row
    if marks is not None:
        yield [Span(padded(msg("total"), 6) + f"{sheet.total(marks):>{width + 3}}", "bold")]


@laid_out
def picture(say: Say, sheet: Sheet, marks: Marks | None = None) -> str:
    lines = list(_lines(sheet, marks))
    right = _GUTTER + _BOX_WIDTH * max(4, *(len(line.boxes) for line in lines))
    right += 0 if marks is None else 70
    parts, y = [svg.text(say(msg("Split score sheet")), _MARGIN, 36)], 52
    for label, boxes, value in lines:
        y += 12 if label == MINUS else 0
        parts.append(svg.text(say(name_row(label)), _GUTTER - 12, y + 18, anchor="end"))
        parts += (_box(_GUTTER + n * _BOX_WIDTH, y, *box) for n, box in enumerate(boxes))
        parts.append(svg.text(value, right, y + 18, anchor="end"))
        y += _BOX_HEIGHT
    if marks is not None:
        y += 28
        total = svg.text(say(msg("Total {}", sheet.total(marks))), right, y, anchor="end")
        parts.append(f'<g font-weight="bold">{total}</g>')
    return svg.document(say(msg("A Split score sheet")), right + _MARGIN, y + _MARGIN, parts)


def _lines(sheet: Sheet, marks: Marks | None) -> Iterator[_Line]:
    values = sheet.values(marks or {})
    for row, points in sheet.rows.items():
        counts = -1 if marks is None else min(marks[row], len(points) - 1)
        whole = _Line(row, [], "")
        for n, box in enumerate(points):
            whole.boxes.append(
                (box, "marked" if n < counts else "open" if n > counts else "counts")
            )
        value = "" if marks is None else str(-values[row] if row == MINUS else values[row])
        for start in range(0, len(points), _BOXES_A_LINE):
            boxes = whole.boxes[start : start + _BOXES_A_LINE]
            yield _Line("", boxes, "") if start else _Line(row, boxes, value)


def _box(x: int, y: int, points: int, state: str) -> str:
    width, height = _BOX_WIDTH - 4, _BOX_HEIGHT - 4
    ink = svg.FAINT if state == "marked" else svg.INK
    parts = [
        f'<rect width="{width}" height="{height}" rx="4" fill="{_FILLS[state]}" '
        f'stroke="{svg.RULE}"/>',
        svg.text(str(points), width // 2, 17, ink, anchor="middle"),
    ]
    if state == "marked":
        cross = f"M12 4L{width - 12} {height - 4}M12 {height - 4}L{width - 12} 4"
        parts.append(f'<path d="{cross}" stroke="#2f55b5" stroke-width="2"/>')
    return f'<g transform="translate({x},{y})" font-size="13">{"".join(parts)}</g>'
