"""A board typed as a grid, pasted from a spreadsheet, or printed by another program."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from movewright.core.errors import NotationError, Place
from movewright.core.messages import counted, msg
from movewright.core.text.fields import Field
from movewright.core.text.source import SEPARATORS, Line, split_items
from movewright.qwirkle.notation import (
    Reader,
    checked_cell,
    find_tile,
    is_colour,
    letter_index,
    tile_words,
)
from movewright.qwirkle.tiles import TILES, Cell, extent

_MARK_EMPTY_CELLS = msg("write '.' for every empty cell")
_EMPTY_MARKS = {mark * length for mark in ".-_" for length in (1, 2, 3)}
_LABEL = re.compile(r"([+-]?[0-9]{1,12}|[A-Za-z]):?")
_CORNER = re.compile(r"(?i)[xy] ?[\\/] ?[xy]")
# As a terminal shows a move, the last turn and a standing tile.
_MARKED_TILE = r"[\[(!](\w\S)[\])!]"


class _Row(NamedTuple):
    cells: list[str]
    line: Line


class Laid(NamedTuple):
    tile: int
    cell: Cell
    place: Place
    stands: bool = False


def read_grid(board: Field, reader: Reader) -> Iterator[Laid]:
    beside_key = bool(board.first.text.strip(SEPARATORS))
    key_space = " " * len(f"{board.key}:")
    lines = [board.first._replace(text=key_space + board.first.text)] * beside_key + board.rest
    lines = [line for line in lines if line.text.strip(" ") and not _is_rule(line.text)]
    lines = [line._replace(text=re.sub(_MARKED_TILE, _unmarked, line.text)) for line in lines]
    while lines and not lines[-1].text.strip(SEPARATORS):
        lines.pop()
    top = next((line.text for line in lines if line.text.strip(SEPARATORS)), "")
    columns, lines = _take_column_labels(lines)
    reader.has_lettered_columns = bool(columns) and not re.search("[0-9]", top)
    delimiter, rows = _split_rows(lines)
    # A spreadsheet may hold the key in a column of its own, and the grid beside it.
    if beside_key and all(row.cells[:1] == [""] for row in rows):
        rows = [_Row(row.cells[1:], row.line) for row in rows]
    ys, rows = _take_row_labels(rows)
    _check_widths(rows, columns, delimiter)
    if not delimiter:
        # A row beside the key lines up with the others only if they are indented past the key.
        is_offset = beside_key and not all(row.line.text.startswith(key_space) for row in rows)
        _check_alignment(rows[is_offset:])
    left = columns[0] if columns else 0
    for y, (cells, line) in zip(ys, rows, strict=True):
        for x, word in enumerate(cells, left):
            if word and word not in _EMPTY_MARKS:
                tile = reader.tile(word.removesuffix("!"), line.place)
                yield Laid(tile, checked_cell(x, y, line.place), line.place, word.endswith("!"))


def without_title(lines: list[Line]) -> list[Line]:
    """A bare grid, less any words above it and the blank rows that follow those."""
    words = [split_items(line.text.replace("|", " ")) for line in lines]
    top = next((n for n, row in enumerate(words) if row and not _is_prose(row)), 0)
    return lines[top:] if any(words[:top]) else lines


def refuse_hash_cells(board: Field, written: Iterable[Line]) -> None:
    """`written` are the grid's lines before their comments were cut off."""
    width = max((len(tile_words(line.text.replace("|", " "))) for line in board.lines()), default=0)
    for text, place in written:
        words = tile_words(text.replace("|", " ")) if "#" in text else []
        marks = [word for word in words if not word.strip("#")]
        others = [word for word in words if word.strip("#") and word not in _EMPTY_MARKS]
        are_cells = (_LABEL.fullmatch(word) or find_tile(word) is not None for word in others)
        # A row that is commented out has one word more than the others.
        is_row = len(marks) > 1 or len(words) == width
        if marks and others and is_row and all(are_cells):
            cause = msg("'#' starts a comment, but here it looks like a cell")
            raise NotationError(cause, place, _MARK_EMPTY_CELLS)


def write_grid(board: Mapping[Cell, int]) -> list[str]:
    """The board with its rows and columns numbered."""
    xs, ys = extent(board)
    width = max(2, *(len(str(x)) for x in xs))
    margin = max(len(str(y)) for y in ys)
    rows = [("", [str(x) for x in xs])]
    rows += [(str(y), [TILES[board[x, y]] if (x, y) in board else "." for x in xs]) for y in ys]
    return [
        " ".join([label.rjust(margin), *(cell.rjust(width) for cell in cells)])
        for label, cells in rows
    ]


def _unmarked(tile: re.Match[str]) -> str:
    """It keeps its place in the row, and a standing tile keeps one mark."""
    return f" {tile[1]}!" if tile[0][0] == "!" else f" {tile[1]} "


def _is_prose(words: list[str]) -> bool:
    is_tile = (is_colour(word) or find_tile(word) is not None for word in words)
    return any(len(word) > 3 and word[:4].isalpha() for word in words) and not any(is_tile)


def _is_rule(text: str) -> bool:
    """`-----`, `+--+--+` or `|:-:|`, but not `- - -` or `-- --`, which are empty cells."""
    bare = text.strip(SEPARATORS)
    if bare.strip("-=+|: "):
        return False
    if ":-" in bare or "-:" in bare:
        return True
    if " " in bare:
        return "----" in bare or "+-" in bare or ("|" in bare and "---" in bare)
    return "---" in bare or "==" in bare or "+-" in bare or "|--" in bare


def _label_value(word: str) -> int | None:
    match = _LABEL.fullmatch(word)
    if not match:
        return None
    return letter_index(match[1]) if match[1].isalpha() else int(match[1])


def _column_labels(line: Line) -> list[int]:
    """The line's labels, if it holds nothing else."""
    words = tile_words(_CORNER.sub("", line.text).replace("|", " "))
    labels = [label for word in words if (label := _label_value(word)) is not None]
    return labels if len(labels) == len(words) else []


def _take_column_labels(lines: list[Line]) -> tuple[list[int], list[Line]]:
    top = next((i for i, line in enumerate(lines) if line.text.strip(SEPARATORS)), None)
    labels = [] if top is None else _column_labels(lines[top])
    # A lone label before empty cells is a row's.
    if (
        top is None
        or not labels
        or (len(labels) == 1 and re.match(r" *\w+ *[|,;\t]", lines[top].text))
    ):
        return [], lines
    _check_steps([(label, lines[top].place) for label in labels], msg("column"))
    rest = lines[top + 1 :]
    if len(labels) > 1 and rest and _column_labels(rest[-1]) == labels:
        rest.pop()
    return labels, rest


def _check_steps(labels: list[tuple[int, Place]], kind: str) -> None:
    for (before, _), (label, place) in pairwise(labels):
        if label != before + 1:
            cause = msg("the {} labels do not go up one at a time", kind)
            raise NotationError(cause, place, msg("x grows to the right and y downward"))


def _split_rows(lines: list[Line]) -> tuple[str, list[_Row]]:
    """The delimiter, between two of which a cell may be blank, and the cells of each line."""
    for delimiter in "|\t;,":
        if not any(delimiter in line.text for line in lines):
            continue
        texts = [line.text for line in lines]
        if delimiter == "|":
            texts = [text.strip(SEPARATORS).removesuffix("|") for text in texts]
            if all(text.startswith("|") for text in texts):
                texts = [text[1:] for text in texts]
        split = [[tile_words(cell) for cell in text.split(delimiter)] for text in texts]
        # With several tiles between two of them, it is only a border or padding.
        if all(len(words) <= 1 for cells in split for words in cells):
            rows = [["".join(words) for words in cells] for cells in split]
            return delimiter, [_Row(*row) for row in zip(rows, lines, strict=True)]
    loose = (_Row(tile_words(line.text.replace("|", " ")), line) for line in lines)
    return "", [row for row in loose if row.cells]


def _take_row_labels(rows: list[_Row]) -> tuple[list[int], list[_Row]]:
    filled = [row for row in rows if any(row.cells)]
    if not filled or _label_value(filled[0].cells[0]) is None:
        return list(range(len(rows))), rows
    labels, bare = [], []
    for (label, *cells), line in filled:
        y = _label_value(label)
        if y is None:
            raise NotationError(msg("this row has no label, but the first one has"), line.place)
        labels.append((y, line.place))
        bare.append(_Row(cells[:-1] if cells[-1:] == [label] else cells, line))
    _check_steps(labels, msg("row"))
    return [y for y, _ in labels], bare


def _is_marked(rows: list[_Row]) -> bool:
    return any(cell in _EMPTY_MARKS for row in rows for cell in row.cells)


def _filled_width(cells: list[str]) -> int:
    return next((width for width in range(len(cells), 0, -1) if cells[width - 1]), 0)


def _check_widths(rows: list[_Row], columns: list[int], delimiter: str) -> None:
    """Refuse rows of unequal length, in which a missing cell may have shifted the rest."""
    rows = [row for row in rows if any(row.cells)]
    if not rows:
        return
    # Where empty cells are blank, a short row has only lost the blanks at its end.
    may_be_short = not _is_marked(rows) and (
        delimiter == "\t" or (delimiter != "|" and any("" in row.cells for row in rows))
    )
    is_block = len({len(row.cells) for row in rows}) == 1
    expected = len(columns) or _filled_width(rows[0].cells)
    for cells, line in rows:
        width = _filled_width(cells)
        if columns:
            fits = width <= expected and (may_be_short or len(cells) >= expected)
        else:
            fits = is_block or may_be_short or width == expected
        if not fits:
            standard = msg("line {} has {}", rows[0].line.place.line, expected)
            standard = msg("the labels give {}", expected) if columns else standard
            found = counted(width, "cell")
            cause = msg("the grid is ragged: this row has {}, but {}", found, standard)
            raise NotationError(cause, line.place, _MARK_EMPTY_CELLS)


def _check_alignment(rows: list[_Row]) -> None:
    """Refuse a grid that seems to leave cells empty with spaces, which would be dropped."""
    if _is_marked(rows) or any(len(cell) != 2 for row in rows for cell in row.cells):
        return
    lines = [row.line for row in rows]
    ends = [[word.end() for word in re.finditer(r"[^\s,;|]+", line.text)] for line in lines]
    ends = [row_ends[-len(row.cells) :] for row_ends, row in zip(ends, rows, strict=True)]
    steps = [[after - before for before, after in pairwise(row_ends)] for row_ends in ends]
    narrowest = min((step for row_steps in steps for step in row_steps), default=0)
    for line, row_ends, row_steps in zip(lines, ends, steps, strict=True):
        if abs(row_ends[0] - ends[0][0]) > 1 or any(step >= narrowest + 3 for step in row_steps):
            cause = msg("the grid is ambiguous: spaces here may stand for an empty cell")
            raise NotationError(cause, line.place, _MARK_EMPTY_CELLS)
