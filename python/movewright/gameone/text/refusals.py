"""Sentences for the engine's refusals. The engine decides; this only words it."""

from movewright._engine import Refusal, SetupError
from movewright._engine import gameone as engine
from movewright.core.cards.moves import RawMove
from movewright.core.errors import IllegalMove, NotationError, Place
from movewright.gameone.board import Board
from movewright.gameone.moves import Event, Move, events_of
from movewright.gameone.pieces import CARDS, COLOURS, colour_of, name_card

_WHAT_A_CARD_DOES = {
    "A": "enters a pawn, or moves one 1 forward",
    "K": "enters a pawn, or moves one 2 forward",
    "Q": "moves a pawn 12 forward",
    "J": "swaps a pawn of yours with one of the other colour",
    "X": "moves any pawn 1 to 5 forward, or one of the other colour 3 back",
    "3": "moves a pawn 3 forward or 3 back",
    "5": "moves a pawn 5, or two pawns 1 and 4, 2 and 3, or 2 forward and 3 back",
    "6": "moves a pawn of the other colour 6 forward",
}


def illegal_move(
    refusal: Refusal, move: Move, position: engine.Position, board: Board
) -> IllegalMove:
    """The error for a move that was refused in `position`."""
    reason, squares, count = refusal.args
    square = squares[0] if squares else None
    card = name_card(move.card or "X")
    match reason:
        case "not-in-hand" if position.hand is None or position.seat != position.to_move:
            message = f"every {card} of the mover's deck has been seen"
        case "not-in-hand":
            message = f"the hand has no {card}"
        case "must-play":
            message = f"the {name_card(CARDS[count])} can be played, and whoever can play must"
        case "no-redraw" if count:
            message = "the mover has no bad hand left to use"
        case "no-redraw":
            message = "the bad hand can be used only on a player's first turn of a deal"
        case "wrong-steps" if max(squares, default=0) >= board.squares:
            message = _off_ring(max(squares), board)
        case "wrong-steps":
            does = _WHAT_A_CARD_DOES.get(CARDS[count], f"moves a pawn {card} forward")
            message = f"{move} does not fit the card: the {card} {does}"
        case "no-reserve":
            message = f"{colour_of(position.to_move)} has no pawn in reserve"
        case "same-pawn":
            message = f"a split 5 takes two pawns, and the one on {square} has just moved"
        case "no-pawn" if count:
            message = f"the first step sent the pawn on {square} back to its reserve"
        case "no-pawn":
            message = f"there is no pawn on {square}"
        case "wrong-colour":
            message = (
                f"the pawn on {square} is {COLOURS[1 - count]}, "
                f"and this move of the {card} needs a {COLOURS[count]} one there"
            )
        case "pawn-home":
            message = f"the pawn on {square} is home, and never moves again"
        case "cannot-swap":
            state = "safe" if count else "parked"
            message = f"the pawn on {square} is {state}, and cannot be swapped"
        case "safe-square":
            message = f"the pawn on {square} is safe, so nobody may land there"
        case "home-order" if len(squares) > 1:
            message = (
                f"a home row fills in order, and its next square is {squares[1]}, not {square}"
            )
        case "home-order" | "cannot-park" if len(squares) == 1:
            message = f"the home square {square} is taken"
        case "cannot-park":
            message = f"a colour may park one pawn, and has one on {squares[1]} already"
        case _:
            message = "the game is over"
    return IllegalMove(reason, message, squares)


def impossible_position(error: SetupError, board: Board, place: Place) -> NotationError:
    reason, squares, count = error.args
    advice: str | None = None
    match reason:
        case "too-many-pawns":
            cause = f"{COLOURS[count]} has more than its ten pawns"
        case "off-ring":
            cause = _off_ring(squares[0], board)
        case "shared-square":
            cause = f"two pawns stand on square {squares[0]}"
        case "on-red":
            cause = f"a pawn stands on {squares[0]}, a red square"
            advice = "one that lands there goes back to its reserve"
        case "home-order":
            cause = f"home square {squares[0]} is filled before {squares[1]}"
            advice = "a row fills in order"
        case "two-parked":
            cause = f"two pawns of one colour are parked, on {squares[0]} and {squares[1]}"
            advice = "only one may stand in the other colour's home rows"
        case "first-row":
            cause = "'first_row' must name a colour that has a full row, if any has"
        case "hand-sizes":
            cause = f"the size of seat {count}'s hand does not fit its cards, or is 0 on its turn"
            advice = "'hands:' gives every hand's size, the mover's first"
        case "too-many-cards":
            cause = f"seat {count} has had more of the card {CARDS[squares[0]]} than its deck holds"
            advice = "a deck has four of each rank and two jokers"
        case "too-many-seen":
            cause = f"seat {count} has shown more cards than it was dealt since the last shuffle"
        case "deal":
            cause, advice = f"the game has no deal {count}", "add 'rules: max_deals=N' for more"
        case "players":
            cause = f"GameOne is for 2 or 4 players, not {count}"
        case _:
            cause, advice = f"there is no seat {count}", "seats count from 0"
    if board.is_stand_in and reason in ("off-ring", "on-red", "home-order", "two-parked"):
        advice = f"{advice}, and " if advice else ""
        advice += "this is the stand-in board (--board gives your own)"
    return NotationError(cause, place, advice)


def _off_ring(square: int, board: Board) -> str:
    return f"square {square} is off the ring, which runs from 0 to {board.squares - 1}"


def judge(
    position: engine.Position, move: RawMove, board: Board
) -> tuple[RawMove, tuple[Event, ...]]:
    """The move as it is listed, and what it does when it is made that way."""
    try:
        listed, events = position.effect(move)
    except Refusal as refusal:
        raise illegal_move(refusal, Move(move), position, board) from None
    return listed, events_of(events if listed == move else position.effect(listed)[1])
