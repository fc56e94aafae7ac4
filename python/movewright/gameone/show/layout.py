"""What the terminal and the picture both show: the squares and the hand, with a move marked."""

from typing import Literal, NamedTuple

from movewright.core.play.protocols import holds_movers_hand
from movewright.gameone.board import Board
from movewright.gameone.moves import Move
from movewright.gameone.pieces import COLOURS, Colour
from movewright.gameone.position import Position

_ENTERING_CARDS = ("A", "K")


class Square(NamedTuple):
    number: int
    role: Literal["plain", "red", "start", "safe", "home"] = "plain"
    owner: Colour | None = None
    sign: str = ""
    """The card that enters on a start square, `+` for a safe one, or a home square's number."""
    pawn: Colour | None = None
    mark: Literal["move", "last"] | None = None
    """Whether the move in question touches it, or else the last turn did."""


def board_squares(board: Board) -> list[Square]:
    roles = [Square(number, "red") for number in board.red]
    for colour, starts, safe, rows in zip(
        COLOURS, board.starts, board.safe, board.homes, strict=True
    ):
        roles += (Square(at, "start", colour, _ENTERING_CARDS[n]) for n, at in enumerate(starts))
        roles += (Square(at, "safe", colour, "+") for at in safe)
        roles += (Square(at, "home", colour, str(n)) for r in rows for n, at in enumerate(r, 1))
    by_number = {square.number: square for square in roles}
    return [by_number.get(number, Square(number)) for number in range(board.squares)]


def position_squares(position: Position, move: Move | None) -> list[Square]:
    pawns = {at: COLOURS[side] for side, squares in enumerate(position.pawns) for at in squares}
    touched = {square for step in marked_steps(position, move) for square in step}
    return [
        square._replace(
            pawn=pawns.get(square.number),
            mark=("move" if move else "last") if square.number in touched else None,
        )
        for square in board_squares(position.board)
    ]


def marked_steps(position: Position, move: Move | None) -> tuple[tuple[int, int], ...]:
    """Those of `move`, or else of the last turn. An entry begins and ends on its start square."""
    seat = position.to_move
    if move is None:
        if not (history := position.history):
            return ()
        seat, move, *_ = history[-1]
    if move.kind == "enter":
        start = position.board.starts[seat % 2][_ENTERING_CARDS.index(move.card)]
        return ((start, start),)
    return move.steps


def hand_cards(position: Position, move: Move | None) -> list[tuple[str, bool]]:
    """Each card, and whether it is the one that `move` plays."""
    hand = position.hand or ()
    played = hand.index(move.card) if move and move.card and holds_movers_hand(position) else None
    return [(card, n == played) for n, card in enumerate(hand)]
