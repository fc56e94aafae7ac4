"""Qwirkle drawn as SVG."""

from collections.abc import Iterator
from math import cos, pi, sin
from textwrap import wrap

from movewright.core.messages import Say, counted, laid_out, msg
from movewright.core.play.protocols import Scene
from movewright.core.show import svg
from movewright.qwirkle.moves import Move
from movewright.qwirkle.position import Position
from movewright.qwirkle.show import layout
from movewright.qwirkle.show.layout import PALETTE, TILE_FACE, Mark
from movewright.qwirkle.show.words import describe
from movewright.qwirkle.tiles import Cell, Tile, extent

_PITCH = 44
_MARGIN = 24
_LINE_HEIGHT = 22
_LEAST_WIDTH = 440
_CHARACTER_WIDTH = 8.5
_OUTLINES = {Mark.MOVE: "#00b3a4", Mark.LAST_TURN: "#b59a5b", Mark.STANDING: "#e0245e"}
_OUTLINES[Mark.LIT] = "#ffc933"


def _star(points: int, outer: float, inner: float, first_angle: float) -> str:
    corners = (
        (inner if corner % 2 else outer, first_angle + corner * pi / points)
        for corner in range(2 * points)
    )
    path = " ".join(f"{radius * cos(a):.1f},{radius * sin(a):.1f}" for radius, a in corners)
    return f'<polygon points="{path}"/>'


# Centred on the origin.
_SHAPES = {
    "circle": '<circle r="13"/>',
    "square": '<rect x="-11.5" y="-11.5" width="23" height="23"/>',
    "diamond": _star(2, 15, 15, 0),
    "cross": _star(4, 19, 6.5, pi / 4),
    "star": _star(8, 16, 7, 0),
    "clover": "".join(
        f'<circle cx="{x}" cy="{y}" r="6.2"/>'
        for x, y in ((0, -9), (9, 0), (0, 9), (-9, 0), (0, 0))
    ),
}


@laid_out
def picture(say: Say, scene: Scene[Position], move: Move | None) -> str:
    position = scene.position
    board = layout.marked_board(position, move)
    xs, ys = extent(board, margin=1)
    width = max(_LEAST_WIDTH, 2 * _MARGIN + _PITCH * len(xs) + _MARGIN)
    left = (width + _MARGIN - _PITCH * len(xs)) // 2
    parts = list(_board(say, board, xs, ys, left, top=_MARGIN + 12))
    bottom = _MARGIN + 12 + _PITCH * len(ys)
    if position.hand:
        bottom += _PITCH + 12
        parts.append(svg.text(say(msg("Hand")), _MARGIN, bottom - _PITCH // 2 + 5))
        for slot, tile in enumerate(position.hand):
            parts.append(_tile(say, tile, _MARGIN + 70 + slot * _PITCH, bottom - _PITCH // 2))
    bottom += 6
    for line, colour in _caption(say, scene, move, int((width - 2 * _MARGIN) / _CHARACTER_WIDTH)):
        bottom += _LINE_HEIGHT
        parts.append(svg.text(line, _MARGIN, bottom, colour))
    return svg.document(say(msg("A Qwirkle position")), width, bottom + _MARGIN, parts)


def _board(
    say: Say, board: dict[Cell, tuple[Tile, Mark]], xs: range, ys: range, left: int, top: int
) -> Iterator[str]:
    across = {x: left + _PITCH * column + _PITCH // 2 for column, x in enumerate(xs)}
    down = {y: top + _PITCH * row + _PITCH // 2 for row, y in enumerate(ys)}
    yield '<g font-size="12" text-anchor="middle">'
    yield from (svg.text(str(x), across[x], top - 6, svg.FAINT) for x in xs)
    yield from (svg.text(str(y), left - 14, down[y] + 4, svg.FAINT) for y in ys)
    yield f'</g><g fill="{svg.RULE}">'
    for y in ys:
        empty = (x for x in xs if (x, y) not in board)
        yield "".join(f'<circle cx="{across[x]}" cy="{down[y]}" r="2"/>' for x in empty)
    yield "</g>"
    # Marked tiles go last, so that no neighbour covers an outline.
    for (x, y), (tile, mark) in sorted(board.items(), key=lambda item: item[1][1] in _OUTLINES):
        yield _tile(say, tile, across[x], down[y], mark)


def _tile(say: Say, tile: Tile, x: int, y: int, mark: Mark = Mark.NONE) -> str:
    outline = f' stroke="{_OUTLINES[mark]}" stroke-width="4"' if mark in _OUTLINES else ""
    return (
        f'<g transform="translate({x},{y})" fill="{PALETTE[tile.colour]}">'
        f"<title>{say(tile.name)}</title>"
        f'<rect x="-20.5" y="-20.5" width="41" height="41" rx="5" fill="{TILE_FACE}"{outline}/>'
        f"{_SHAPES[tile.shape]}</g>"
    )


def _caption(
    say: Say, scene: Scene[Position], move: Move | None, room: int
) -> list[tuple[str, str]]:

    lines = [(layout.score_line(scene), svg.INK), (layout.state_line(scene), svg.FAINT)]
    if move is not None:
        words = describe(scene.position.board, move)
        lines.insert(0, (counted(move.score, "point") + ": " + words, svg.ACCENT))
    return [(part, colour) for line, colour in lines for part in wrap(say(line), room)]
