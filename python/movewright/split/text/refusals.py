"""Sentences for the engine's refusals. The engine decides; this only words it."""

from collections.abc import Sequence

from movewright._engine import Refusal, SetupError
from movewright._engine import split as engine
from movewright.core.cards.moves import RawMove
from movewright.core.cards.pack import CARDS
from movewright.core.errors import IllegalMove, NotationError, Place
from movewright.core.messages import Notation, about, counted, msg, subject, vocabulary
from movewright.core.play.seats import rotated
from movewright.split.moves import spell_match

GRADES = vocabulary("perfect", "strong", "weak")
_DUE = {
    "take": msg("the turn begins with 'draw' or 'take'"),
    "play": msg("the turn goes on with 'match', 'upgrade' or 'discard'"),
    "perfect": msg("the perfect match's bonus comes first, with 'penalize'"),
    "strong": msg("the strong match's bonus comes first, with 'bonus-draw' or 'skip'"),
    "weak": msg("the weak match's bonus comes first, with 'swap' or 'skip'"),
}


def illegal_move(
    refusal: Refusal, move: RawMove, position: engine.Position, names: Sequence[str]
) -> IllegalMove:
    """The error for a move that was refused in `position`."""
    reason, cards, count = refusal.args
    card = _name_card(cards[-1]) if cards else ""
    match = Notation(spell_match(cards[:2]))
    match reason:
        case "wrong-phase":
            message = msg("cannot {} now: {}", move[0], _DUE[position.bonus or position.phase])
        case "no-such-player" if count:
            message = msg("there is no player +{} among {} players", count, len(names))
        case "no-such-player":
            message = msg("{!r} needs another player, and +0 is the mover", move[0])
        case "not-in-hand" if position.hand is None or position.seat != position.to_move:
            copies = msg("only one copy") if count else msg("no copy")
            message = msg("the mover's hand can hold {} of {}", copies, card)
        case "not-in-hand" if count:
            message = msg("{} is only once in the hand", card)
        case "not-in-hand":
            message = msg("{} is not in the hand", card)
        case "row-too-short":
            message = msg("cannot take {}: the row has {}", move[1], counted(count, "card"))
        case "cannot-play":
            message = msg(
                "{} may be taken only to be matched or to upgrade at once, and cannot be", card
            )
        case "not-a-match":
            message = _not_a_match(cards)
        case "no-such-match":
            owner = rotated(names, position.to_move)[count]
            has = about(owner, "has no match {}", "have no match {}", match)
            message = msg("{} (+{}) {} on the table", subject(owner), count, has)
        case "no-upgrade":
            message = msg("{} would not raise the grade of {}", card, match)
        case "grades-differ":
            mine, theirs = (GRADES[engine.grade(*pair) or ""] for pair in (cards[:2], cards[2:]))
            words = msg("a swap takes two matches of one grade, but {} is {} and {} is {}")
            message = words.format(match, mine, Notation(spell_match(cards[2:])), theirs)
        case "must-play":
            message = msg("{} was taken from the row, and must be played first", card)
        case "last-cards":
            message = msg("laying {} would leave no card to discard", match)
        case _:
            message = msg("the game is over") if position.is_over else msg("the round is over")
    return IllegalMove(reason, message)


def impossible_position(error: SetupError, place: Place) -> NotationError:
    reason, cards, count = error.args
    card = _name_card(cards[0]) if cards else msg("the card")
    advice: str | None = None
    match reason:
        case "third-copy":
            cause = msg("there is a third copy of {}", card)
            advice = msg("the game has two of each")
        case "not-a-match":
            cause = _not_a_match(cards)
        case "hand-sizes":
            cause = msg("the size of seat {}'s hand is 0, or does not fit its cards", count)
            advice = msg("'hands:' gives every hand's size, the mover's first")
        case "not-held":
            cause = msg("seat {} is known to hold {}, which its hand lacks", count, card)
        case "empty-pile":
            cause = msg(
                "the hands, the row and the table hold {} cards, which leaves no pile", count
            )
        case "must-play":
            cause = msg("{} must be played, but cannot be", card)
            advice = msg("it takes phase 'play', and a match or an upgrade from the mover's hand")
        case "bonus":
            cause = msg("the mover cannot have this bonus to settle")
            advice = msg(
                "it takes phase 'play', a match of that grade, and if weak, something to swap"
            )
        case "round":
            cause = msg("the game has no round {}", count)
            advice = msg("add 'rules: rounds=N' for more")
        case "players":
            cause = msg("Split is for 2 to 6 players, not {}", count)
        case _:
            cause, advice = msg("there is no seat {}", count), msg("seats count from 0")
    return NotationError(cause, place, advice)


def _name_card(code: int) -> str:
    return msg("the {} ({})", CARDS[code].name, Notation(CARDS[code]))


def _not_a_match(cards: bytes) -> str:
    first, second = (Notation(CARDS[code]) for code in cards[:2])
    return msg("{} and {} are not a match, since their ranks differ", first, second)
