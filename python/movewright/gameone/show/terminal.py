"""GameOne drawn in characters. The ring runs clockwise from the top left, whatever its `xy`."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from movewright.core.caveats import caveat_texts
from movewright.core.messages import Say, capitalised, counted, laid_out, msg, sentences, vocabulary
from movewright.core.play.protocols import Scene
from movewright.core.show.styled import Row, Span, hand_label, padded, table
from movewright.gameone.board import Board
from movewright.gameone.moves import Effect, Move
from movewright.gameone.pieces import CARDS, COLOUR_NAMES
from movewright.gameone.position import Position
from movewright.gameone.show.layout import Square, board_squares, hand_cards, position_squares
from movewright.gameone.show.words import colour_facts, describe, seat_facts, state_line

_INKS = {"white": "#d99a1c", "grey": "#5b93d6", None: "#e0484d"}
_GROUNDS = {"white": "#6e4f10", "grey": "#294a73", None: "#8f2226"}
_PAWNS = {"white": "bold #1c1c22 on #fdfbf3", "grey": "bold #ffffff on #70757f"}
_CARD, _MARKED_CARD = "bold #1c1c22 on #f7f3e8", "bold #1c1c22 on #ffd966"
_BRACKETS = {"move": "[]", "last": "()", None: "  "}
_KEY = (
    msg("W G    a white pawn, a grey pawn"),
    msg("wA wK  white's start squares, by card"),
    msg("w+     safe for white    xx  red"),
    msg("w1-w5  a home row of white; g is grey"),
)
_STARTS = vocabulary("wA", "wK", "gA", "gK")
# In characters: a square, and the role and the number beside one on the left or the right.
_PITCH, _SIDE = 4, 7
_MOST_ACROSS = 16


def draw(scene: Scene[Position], move: Move | None) -> Iterator[Row]:
    position, names = scene
    yield [Span(state_line(scene), "bold")]
    yield from _caveat_rows(position.board)
    scores: list[Row] = []
    for side, (colour, name) in enumerate(COLOUR_NAMES.items()):
        score = msg("{:<6}{:>2}", capitalised(name), position.scores[side])
        scores += [[Span(score, f"bold {_INKS[colour]}"), "  (", colour_facts(position, side), ")"]]
    yield from _ring(position_squares(position, move), [*scores, []])
    yield []
    for seat, name in enumerate(names):
        is_mover = seat == position.to_move and not position.is_over
        label = Span(("> " if is_mover else "  ") + name, "bold")
        yield [label, Span("  " + seat_facts(position, seat), "dim")]
    if not position.is_over:
        yield _hand(scene, move)


def draw_board(board: Board) -> Iterator[Row]:
    yield [Span(msg("A ring of {} squares, played clockwise.", board.squares), "bold")]
    yield from _caveat_rows(board)
    yield from _ring(board_squares(board), [])


def effect_rows(position: Position, move: Move, effect: Effect) -> Iterator[Row]:
    yield [sentences([describe(position, move)])]
    for colour, gain in zip(COLOUR_NAMES.values(), effect.gains, strict=False):
        if gain:
            yield [f"{gain:>+5}  ", msg("for {}", colour)]
    points, colour = counted(effect.gains[position.to_move], "point"), COLOUR_NAMES[position.turn]
    yield [Span(msg("{} is legal, and worth {} to {}", move, points, colour), "bold")]


def unseen_rows(position: Position) -> Iterator[Row]:
    yield [msg("The unseen cards of each deck, whether in a hand or still to be dealt")]
    cells = (
        [name, *(str(cards.count(card) or ".") for card in CARDS), str(len(cards))]
        for name, cards in zip(position.names, position.unseen, strict=True)
    )
    yield from table(["", *CARDS, msg("all")], cells, align="<" + ">" * (len(CARDS) + 1))


def _caveat_rows(board: Board) -> Iterator[Row]:
    yield from ([Span(text, "italic")] for text in caveat_texts(board.caveats))
    yield []


def _hand(scene: Scene[Position], move: Move | None) -> Row:
    position, names = scene
    label = hand_label(names, position.seat, position.to_move)
    if not position.hand:
        return [label, "  ", msg("not given") if position.hand is None else msg("empty")]
    row: list[Span | str] = [label, " "]
    for card, is_played in hand_cards(position, move):
        row += [" ", Span(f"[{card}]", _MARKED_CARD) if is_played else Span(f" {card} ", _CARD)]
    return row


def _ring(squares: Sequence[Square], notes: Sequence[Row]) -> Iterator[Row]:
    """The squares around a rectangle, with `notes` and the key inside it if they fit."""
    half = (len(squares) + 1) // 2
    across = min(_MOST_ACROSS, half - 2)
    top, right = squares[:across], squares[across:half]
    bottom, left = squares[half : half + across][::-1], squares[half + across :][::-1]
    notes = [*notes, *([Span(line, "dim")] for line in _KEY)]
    inner, indent = (across - 2) * _PITCH + 1, 5
    fits = len(notes) + 2 <= len(right)
    inside: list[Row] = [*[[]] * ((len(right) - len(notes)) // 2), *notes] if fits else []
    for part in (_role, _number):
        yield [" " * _SIDE, *(_centred(part(square)) for square in top)]
    yield _cells(top)
    for east, west, note in zip_longest(right, left, inside):
        row: list[Span | str] = [" " * (_SIDE + 3)]
        if west:
            row = [_padded(_role(west), 3), _padded(_number(west), 3, ">"), " ", *_cell(west)]
        note = [" " * indent, *(note or ())]
        row += [*note, _filler(note, inner), *_cell(east), " "]
        yield [*row, _padded(_number(east), 4), _role(east)]
    yield _cells(bottom)
    for part in (_number, _role):
        yield [" " * _SIDE, *(_centred(part(square)) for square in bottom)]
    if not fits:
        yield from [[], *notes]


@laid_out
def _filler(say: Say, row: Row, width: int) -> str:
    return " " * (width - sum(len(say(s if isinstance(s, str) else s.text)) for s in row))


def _cells(squares: Sequence[Square]) -> Row:
    return [" " * _SIDE, *(span for square in squares for span in [*_cell(square), Span(" ")])]


def _cell(square: Square) -> list[Span]:
    ground = "" if square.role == "plain" else f"on {_GROUNDS[square.owner]}"
    face = Span(".", ground or "dim", "·")
    if square.pawn:
        ground = _PAWNS[square.pawn]
        face = Span(square.pawn[0].upper(), ground)
    opening, closing = (Span(bracket, f"bold {ground}") for bracket in _BRACKETS[square.mark])
    return [opening, face, closing]


def _role(square: Square) -> Span:
    sign = square.owner[0] + square.sign if square.owner else "xx" * (square.role == "red")
    return Span(_STARTS.get(sign, sign), _INKS[square.owner])


def _number(square: Square) -> Span:
    return Span(str(square.number), "bold" if square.pawn or square.mark else "dim")


def _centred(span: Span) -> Span:
    """Above or below a square."""
    return span._replace(text=padded(padded(span.text, 2, ">"), _PITCH))


def _padded(span: Span, width: int, side: str = "<") -> Span:
    return span._replace(text=padded(span.text, width, side))
