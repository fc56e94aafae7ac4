"""Sentences for the engine's refusals. The engine decides; this only words it."""

from collections.abc import Sequence

from movewright._engine import Refusal, SetupError
from movewright._engine import split as engine
from movewright.core.cards.moves import RawMove
from movewright.core.cards.pack import CARDS
from movewright.core.errors import IllegalMove, NotationError, Place
from movewright.core.phrases import counted
from movewright.core.play.seats import rotated
from movewright.split.moves import spell_match

_DUE = {
    "take": "the turn begins with 'draw' or 'take'",
    "play": "the turn goes on with 'match', 'upgrade' or 'discard'",
    "perfect": "the perfect match's bonus comes first, with 'penalize'",
    "strong": "the strong match's bonus comes first, with 'bonus-draw' or 'skip'",
    "weak": "the weak match's bonus comes first, with 'swap' or 'skip'",
}


def illegal_move(
    refusal: Refusal, move: RawMove, position: engine.Position, names: Sequence[str]
) -> IllegalMove:
    """The error for a move that was refused in `position`."""
    reason, cards, count = refusal.args
    card = _name_card(cards[-1]) if cards else ""
    match = spell_match(cards[:2])
    match reason:
        case "wrong-phase":
            message = f"cannot {move[0]} now: {_DUE[position.bonus or position.phase]}"
        case "no-such-player" if count:
            message = f"there is no player +{count} among {len(names)} players"
        case "no-such-player":
            message = f"{move[0]!r} needs another player, and +0 is the mover"
        case "not-in-hand" if position.hand is None or position.seat != position.to_move:
            message = f"the mover's hand can hold {'only one' if count else 'no'} copy of {card}"
        case "not-in-hand":
            message = f"{card} is {'only once' if count else 'not'} in the hand"
        case "row-too-short":
            message = f"cannot take {move[1]}: the row has {counted(count, 'card')}"
        case "cannot-play":
            message = f"{card} may be taken only to be matched or to upgrade at once, and cannot be"
        case "not-a-match":
            message = _not_a_match(cards)
        case "no-such-match":
            owner = rotated(names, position.to_move)[count]
            message = f"{owner} (+{count}) has no match {match} on the table"
        case "no-upgrade":
            message = f"{card} would not raise the grade of {match}"
        case "grades-differ":
            mine, theirs = engine.grade(*cards[:2]), engine.grade(*cards[2:])
            message = (
                f"a swap takes two matches of one grade, but {match} is {mine} "
                f"and {spell_match(cards[2:])} is {theirs}"
            )
        case "must-play":
            message = f"{card} was taken from the row, and must be played first"
        case "last-cards":
            message = f"laying {match} would leave no card to discard"
        case _:
            message = "the game is over" if position.is_over else "the round is over"
    return IllegalMove(reason, message)


def impossible_position(error: SetupError, place: Place) -> NotationError:
    reason, cards, count = error.args
    card = _name_card(cards[0]) if cards else "the card"
    advice: str | None = None
    match reason:
        case "third-copy":
            cause, advice = f"there is a third copy of {card}", "the game has two of each"
        case "not-a-match":
            cause = _not_a_match(cards)
        case "hand-sizes":
            cause = f"the size of seat {count}'s hand is 0, or does not fit its cards"
            advice = "'hands:' gives every hand's size, the mover's first"
        case "not-held":
            cause = f"seat {count} is known to hold {card}, which its hand lacks"
        case "empty-pile":
            cause = f"the hands, the row and the table hold {count} cards, which leaves no pile"
        case "must-play":
            cause = f"{card} must be played, but cannot be"
            advice = "it takes phase 'play', and a match or an upgrade from the mover's hand"
        case "bonus":
            cause = "the mover cannot have this bonus to settle"
            advice = "it takes phase 'play', a match of that grade, and if weak, something to swap"
        case "round":
            cause, advice = f"the game has no round {count}", "add 'rules: rounds=N' for more"
        case "players":
            cause = f"Split is for 2 to 6 players, not {count}"
        case _:
            cause, advice = f"there is no seat {count}", "seats count from 0"
    return NotationError(cause, place, advice)


def _name_card(code: int) -> str:
    return f"the {CARDS[code].name} ({CARDS[code]})"


def _not_a_match(cards: bytes) -> str:
    return f"{CARDS[cards[0]]} and {CARDS[cards[1]]} are not a match, since their ranks differ"
