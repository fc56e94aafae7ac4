"""Sentences for the engine's refusals. The engine decides; this only words it."""

from movewright._engine import Refusal, SetupError
from movewright._engine import gameone as engine
from movewright.core.cards.moves import RawMove
from movewright.core.errors import IllegalMove, NotationError, Place
from movewright.core.messages import Notation, msg
from movewright.gameone.board import Board
from movewright.gameone.moves import Event, Move, events_of
from movewright.gameone.pieces import CARDS, name_card, name_colour

_WHAT_A_CARD_DOES = {
    "A": msg("enters a pawn, or moves one 1 forward"),
    "K": msg("enters a pawn, or moves one 2 forward"),
    "Q": msg("moves a pawn 12 forward"),
    "J": msg("swaps a pawn of yours with one of the other colour"),
    "X": msg("moves any pawn 1 to 5 forward, or one of the other colour 3 back"),
    "3": msg("moves a pawn 3 forward or 3 back"),
    "5": msg("moves a pawn 5, or two pawns 1 and 4, 2 and 3, or 2 forward and 3 back"),
    "6": msg("moves a pawn of the other colour 6 forward"),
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
            message = msg("every {} of the mover's deck has been seen", card)
        case "not-in-hand":
            message = msg("the hand has no {}", card)
        case "must-play":
            card = name_card(CARDS[count])
            message = msg("the {} can be played, and whoever can play must", card)
        case "no-redraw" if count:
            message = msg("the mover has no bad hand left to use")
        case "no-redraw":
            message = msg("the bad hand can be used only on a player's first turn of a deal")
        case "wrong-steps" if max(squares, default=0) >= board.squares:
            message = _off_ring(max(squares), board)
        case "wrong-steps":
            does = _WHAT_A_CARD_DOES.get(CARDS[count], msg("moves a pawn {} forward", card))
            message = msg("{} does not fit the card: the {} {}", move, card, does)
        case "no-reserve":
            message = msg("{} has no pawn in reserve", name_colour(position.to_move))
        case "same-pawn":
            message = msg("a split 5 takes two pawns, and the one on {} has just moved", square)
        case "no-pawn" if count:
            message = msg("the first step sent the pawn on {} back to its reserve", square)
        case "no-pawn":
            message = msg("there is no pawn on {}", square)
        case "wrong-colour":
            words = msg("the pawn on {} is {}, and this move of the {} needs a {} one there")
            message = words.format(square, name_colour(1 - count), card, name_colour(count))
        case "pawn-home":
            message = msg("the pawn on {} is home, and never moves again", square)
        case "cannot-swap":
            state = msg("safe") if count else msg("parked")
            message = msg("the pawn on {} is {}, and cannot be swapped", square, state)
        case "safe-square":
            message = msg("the pawn on {} is safe, so nobody may land there", square)
        case "home-order" if len(squares) > 1:
            words = msg("a home row fills in order, and its next square is {}, not {}")
            message = words.format(squares[1], square)
        case "home-order" | "cannot-park" if len(squares) == 1:
            message = msg("the home square {} is taken", square)
        case "cannot-park":
            message = msg("a colour may park one pawn, and has one on {} already", squares[1])
        case _:
            message = msg("the game is over")
    return IllegalMove(reason, message, squares)


def impossible_position(error: SetupError, board: Board, place: Place) -> NotationError:
    reason, squares, count = error.args
    advice: str | None = None
    match reason:
        case "too-many-pawns":
            cause = msg("{} has more than its ten pawns", name_colour(count))
        case "off-ring":
            cause = _off_ring(squares[0], board)
        case "shared-square":
            cause = msg("two pawns stand on square {}", squares[0])
        case "on-red":
            cause = msg("a pawn stands on {}, a red square", squares[0])
            advice = msg("one that lands there goes back to its reserve")
        case "home-order":
            cause = msg("home square {} is filled before {}", squares[0], squares[1])
            advice = msg("a row fills in order")
        case "two-parked":
            cause = msg("two pawns of one colour are parked, on {} and {}", squares[0], squares[1])
            advice = msg("only one may stand in the other colour's home rows")
        case "first-row":
            cause = msg("'first_row' must name a colour that has a full row, if any has")
        case "hand-sizes":
            cause = msg(
                "the size of seat {}'s hand does not fit its cards, or is 0 on its turn", count
            )
            advice = msg("'hands:' gives every hand's size, the mover's first")
        case "too-many-cards":
            card = Notation(CARDS[squares[0]])
            cause = msg("seat {} has had more of the card {} than its deck holds", count, card)
            advice = msg("a deck has four of each rank and two jokers")
        case "too-many-seen":
            cause = msg(
                "seat {} has shown more cards than it was dealt since the last shuffle", count
            )
        case "deal":
            cause = msg("the game has no deal {}", count)
            advice = msg("add 'rules: max_deals=N' for more")
        case "players":
            cause = msg("GameOne is for 2 or 4 players, not {}", count)
        case _:
            cause, advice = msg("there is no seat {}", count), msg("seats count from 0")
    if board.is_stand_in and reason in ("off-ring", "on-red", "home-order", "two-parked"):
        stand_in = msg("this is the stand-in board (--board gives your own)")
        advice = msg("{}, and {}", advice, stand_in) if advice else stand_in
    return NotationError(cause, place, advice)


def _off_ring(square: int, board: Board) -> str:
    return msg("square {} is off the ring, which runs from 0 to {}", square, board.squares - 1)


def judge(
    position: engine.Position, move: RawMove, board: Board
) -> tuple[RawMove, tuple[Event, ...]]:
    """The move as it is listed, and what it does when it is made that way."""
    try:
        listed, events = position.effect(move)
    except Refusal as refusal:
        raise illegal_move(refusal, Move(move), position, board) from None
    return listed, events_of(events if listed == move else position.effect(listed)[1])
