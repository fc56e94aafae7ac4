"""GameOne drawn as SVG."""

from collections.abc import Iterator, Sequence
from math import atan2, cos, degrees, dist, sin

from movewright.core.caveats import caveat_texts
from movewright.core.messages import Say, capitalised, laid_out, msg, sentences, vocabulary
from movewright.core.play.protocols import Scene
from movewright.core.show import svg
from movewright.gameone.board import Board, points_of
from movewright.gameone.moves import Move
from movewright.gameone.pieces import CARD_NAMES, COLOUR_NAMES, COLOURS, Colour
from movewright.gameone.points import Point, extent
from movewright.gameone.position import Position
from movewright.gameone.show.layout import (
    Square,
    board_squares,
    hand_cards,
    marked_steps,
    position_squares,
)
from movewright.gameone.show.words import colour_facts, describe, seat_facts, state_line

_PITCH, _RADIUS, _LEAST_WIDTH = 40, 16, 640
_PANEL_WIDTH, _SCORE_HEIGHT, _KEY_HEIGHT = 380, 56, 84
_CARD_WIDTH, _CARD_HEIGHT = 40, 56
# Fill and edge. A colour's squares are tinted, since white and grey are left to the pawns.
_TINTS = {"white": ("#f8dc94", "#a87408"), "grey": ("#bcd7f5", "#2f62a8")}
_PLAIN, _RED, _TRACK = ("#efe8d8", svg.EDGE), ("#e2585c", "#a3262b"), "#ddd3bc"
# Fill and lettering.
_PAWNS = {"white": ("#fff", svg.INK), "grey": ("#5c616b", "#fff")}
_START_SIGNS = vocabulary("A", "K")
_KEY = (
    (Square(0, pawn="white"), msg("white pawn")),
    (Square(0, pawn="grey"), msg("grey pawn")),
    (Square(0, "red"), msg("red")),
    (Square(0, "start", "white", "A"), msg("start, by card")),
    (Square(0, "safe", "white", "+"), msg("safe")),
    (Square(0, "home", "white", "1"), msg("home, 1 to 5")),
    (Square(0, "safe", "white"), msg("white's")),
    (Square(0, "safe", "grey"), msg("grey's")),
)


@laid_out
def picture(say: Say, scene: Scene[Position], move: Move | None) -> str:
    position, names = scene
    page, points = _begin(say, position.board, state_line(scene))
    steps = marked_steps(position, move)
    page.parts += _ring(say, position_squares(position, move), points)
    ink = svg.ACCENT if move else svg.FAINT
    page.parts += (_arrow(points, *step, ink) for step in steps if step[0] != step[1])
    _panel(page, points, [_score(say, position, side) for side in range(len(COLOURS))])
    page.rule()
    for seat, name in enumerate(names):
        is_mover = seat == position.to_move and not position.is_over
        page.write(name + ": " + seat_facts(position, seat), svg.ACCENT if is_mover else svg.INK)
        if seat == position.seat and position.hand and not position.is_over:
            for n, (card, is_played) in enumerate(hand_cards(position, move)):
                x = svg.MARGIN + n * (_CARD_WIDTH + 6)
                page.parts.append(_at((x, page.bottom + 10), _card(say, card, is_played)))
            page.bottom += _CARD_HEIGHT + 12
    if move is not None:
        page.rule()
        page.write(f"{move}: " + sentences([describe(position, move)]), svg.ACCENT)
    return page.document(msg("A GameOne position"))


@laid_out
def board_picture(say: Say, board: Board) -> str:
    page, points = _begin(say, board, msg("A ring of {} squares.", board.squares))
    page.parts += _ring(say, board_squares(board), points)
    _panel(page, points, [])
    return page.document(msg("A GameOne board"))


def _begin(say: Say, board: Board, heading: str) -> tuple[svg.Page, list[Point]]:
    """A page with room for the ring below its heading, and the centre of each square on it."""
    units = points_of(board)
    width, height = (round(side * _PITCH) for side in extent(units))
    page = svg.Page(say, max(width + _PITCH + 2 * svg.MARGIN, _LEAST_WIDTH))
    page.write(heading)
    for text in caveat_texts(board.caveats):
        page.write(text, svg.FAINT)
    left, top = (page.width - width) / 2, page.bottom + _PITCH + 4
    page.bottom = top + height + _PITCH // 2
    return page, [(round(left + x * _PITCH, 1), round(top + y * _PITCH, 1)) for x, y in units]


def _ring(say: Say, squares: Sequence[Square], points: Sequence[Point]) -> Iterator[str]:
    outline = " ".join(f"{x},{y}" for x, y in points)
    yield (
        f'<polygon points="{outline}" fill="none" stroke="{_TRACK}" '
        f'stroke-width="{_PITCH + 4}" stroke-linejoin="round"/>'
    )
    for square, point in zip(squares, points, strict=True):
        yield _at(point, _square(square, str(square.number)))
    # After every square, so that no neighbour covers one.
    for square, point in zip(squares, points, strict=True):
        if square.sign:
            yield _at(point, _badge(say, square))


def _square(square: Square, label: str) -> str:
    fill, edge = _TINTS[square.owner] if square.owner else _RED if square.role == "red" else _PLAIN
    ink = "#fff" if square.role == "red" else edge if square.owner else svg.FAINT
    # Home squares are square, for eyes that cannot tell the tints apart.
    corner = 5 if square.role == "home" else _RADIUS
    parts = []
    if square.mark:
        halo = svg.MARKED_EDGE if square.mark == "move" else svg.EDGE
        parts.append(_box(_RADIUS + 5, corner + 5, halo, halo))
    parts.append(_box(_RADIUS, corner, fill, edge))
    if square.pawn:
        parts.append(_pawn(square.pawn, _RADIUS - 2))
        ink = _PAWNS[square.pawn][1]
    weight = "bold" if square.pawn else "normal"
    number = svg.text(label, 0, 4, ink, anchor="middle")
    return f'{"".join(parts)}<g font-size="12" font-weight="{weight}">{number}</g>'


def _box(half: int, corner: int, fill: str, edge: str) -> str:
    size = f'x="{-half}" y="{-half}" width="{2 * half}" height="{2 * half}" rx="{corner}"'
    return f'<rect {size} fill="{fill}" stroke="{edge}"/>'


def _pawn(colour: Colour, radius: int) -> str:
    return (
        f'<circle cy="{radius / 5}" r="{radius + 1}" fill="{svg.INK}"/>'
        f'<circle r="{radius}" fill="{_PAWNS[colour][0]}" stroke="{svg.INK}" stroke-width="1.5"/>'
    )


def _badge(say: Say, square: Square) -> str:
    fill = _TINTS[square.owner or "white"][1]
    sign = say(_START_SIGNS.get(square.sign, square.sign))
    sign = svg.text(sign, 13, -9.5, "#fff", anchor="middle")
    disc = f'<circle cx="13" cy="-13" r="7" fill="{fill}"/>'
    return f'{disc}<g font-size="10" font-weight="bold">{sign}</g>'


def _arrow(points: Sequence[Point], left: int, landed: int, ink: str) -> str:
    """A curve between the rims of two squares, which bends clear of the others, or else inward."""
    start, end = points[left], points[landed]
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    heading, bend = atan2(end[1] - start[1], end[0] - start[0]), 52 + dist(start, end) / 6
    sides = (_towards(middle, heading + turn, bend) for turn in (1.57, -1.57))

    def crowding(control: Point) -> tuple[float, float]:
        apex = (control[0] + middle[0]) / 2, (control[1] + middle[1]) / 2
        room = min(dist(apex, point) for point in points)
        return max(_RADIUS + 8 - room, 0), dist(control, _centre(points))

    control = min(sides, key=crowding)
    leaving, arriving = (atan2(control[1] - y, control[0] - x) for x, y in (start, end))
    tail, neck = _towards(start, leaving, _RADIUS + 5), _towards(end, arriving, _RADIUS + 15)
    curve = "M{} {}Q{} {} {} {}".format(*tail, *control, *neck)
    head = f'<path d="M-11 0L1-6V6Z" fill="{ink}" transform="rotate({degrees(arriving):.0f})"/>'
    return f'<path d="{curve}" fill="none" stroke="{ink}" stroke-width="3"/>{_at(neck, head)}'


def _panel(page: svg.Page, points: Sequence[Point], scores: Sequence[str]) -> None:
    """The scores and the key: in the middle of the ring if there is room, or else below it."""
    height = _SCORE_HEIGHT * len(scores) + _KEY_HEIGHT
    x, y = _centre(points)
    left, top = x - _PANEL_WIDTH / 2, y - height / 2
    # Arrows pass just inside the ring.
    clear = 1.8 * _PITCH
    if any(
        abs(px - x) < _PANEL_WIDTH / 2 + clear and abs(py - y) < height / 2 + clear
        for px, py in points
    ):
        top, page.bottom = page.bottom + 24, page.bottom + 24 + height
    for score in scores:
        page.parts.append(_at((left, top), score))
        top += _SCORE_HEIGHT
    for n, (square, meaning) in enumerate(_KEY):
        sample = _square(square, "") + (_badge(page.say, square) if square.sign else "")
        words = f'<g font-size="13">{svg.text(page.say(meaning), 18, 4, svg.FAINT)}</g>'
        place = left + 10 + n % 3 * 130, top + 16 + n // 3 * 28
        page.parts.append(_at(place, f'<g transform="scale(0.62)">{sample}</g>{words}'))


def _score(say: Say, position: Position, side: int) -> str:
    """A colour's score, above the pawns of its reserve."""
    colour = COLOURS[side]
    name = say(capitalised(COLOUR_NAMES[colour]))
    score = svg.text(f"{name} {position.scores[side]}", 0, 14, _TINTS[colour][1])
    facts = svg.text(f"({say(colour_facts(position, side))})", 80, 14)
    reserve = (_at((9 + 21 * n, 32), _pawn(colour, 7)) for n in range(position.reserves[side]))
    return f'<g font-weight="bold">{score}</g><g font-size="13">{facts}</g>{"".join(reserve)}'


def _card(say: Say, card: str, is_played: bool) -> str:
    face, edge = (svg.MARKED_FACE, svg.MARKED_EDGE) if is_played else ("#fff", svg.EDGE)
    sign = svg.text(card, _CARD_WIDTH / 2, 35, anchor="middle")
    return (
        f"<title>{say(CARD_NAMES[card])}</title>"
        f'<rect width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" '
        f'rx="6" fill="{face}" stroke="{edge}" stroke-width="{3 if is_played else 1}"/>'
        f'<g font-size="20" font-weight="bold">{sign}</g>'
    )


def _centre(points: Sequence[Point]) -> Point:
    x, y = ((min(axis) + max(axis)) / 2 for axis in zip(*points, strict=True))
    return x, y


def _towards(point: Point, heading: float, distance: float) -> Point:
    x, y = point[0] + distance * cos(heading), point[1] + distance * sin(heading)
    return round(x, 1), round(y, 1)


def _at(point: Point, drawing: str) -> str:
    return f'<g transform="translate({point[0]:g},{point[1]:g})">{drawing}</g>'
