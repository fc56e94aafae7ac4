"""Why a move is good or bad, in plain words. Each remark is a fact that the engine supplied."""

from collections.abc import Iterator, Sequence

from movewright.core.messages import Notation, counted, listed, msg, sentences
from movewright.gameone.moves import Event, Move, events_of
from movewright.gameone.pieces import COLOUR_NAMES, Colour, cards_of, name_card, without
from movewright.gameone.position import Position
from movewright.gameone.text.position_file import varied

_SENT_BACK = ("red", "captured", "swept")
# Below this, the risk of a fold is not worth a remark.
_NOTABLE_SHARE = 0.01


def explain(position: Position, plan: Sequence[Move], notes: Sequence[float] | None) -> str:
    """`notes` are the share of deals in which the mover folds, and the pawns lost, in this deal."""
    first, *rest = plan
    now, *later = _events(position, plan)
    after = position._native.after(first._raw)
    remarks = list(_choice(position, first))
    if tally := _tally(now, position.turn):
        remarks.append(listed(tally))
    if after.is_over:
        own, other = after.scores[position.seat], after.scores[1 - position.seat % 2]
        results = {None: msg("draws the game"), position.seat % 2: msg("wins the game")}
        result = results.get(after.winner, msg("loses the game"))
        return sentences([*remarks, msg("{}, at {} to {}", result, own, other)])
    if rest:
        remarks += _plan(position, plan, [event for events in later for event in events])
    if notes:
        folds, lost = notes
        if folds >= _NOTABLE_SHARE and first.kind != "fold":
            remarks.append(msg("you have to fold in {:.0%} of the deals tried", folds))
        losses = msg("{} loses {:.1f} pawns on average by the end of this deal")
        remarks.append(losses.format(COLOUR_NAMES[position.turn], lost))
    return sentences(remarks or [msg("brings no pawn home, and sends none back")])


def _events(position: Position, plan: Sequence[Move]) -> Iterator[tuple[Event, ...]]:
    """What each move of the plan does, if nobody else moves."""
    native = position._native.seen_by(position.seat, None)
    for move in plan:
        yield events_of(native.effect(move._raw)[1])
        after = native.after(move._raw)
        native = varied(native, position._rules, pawns=after.pawns, first_row=after.first_row)


def _choice(position: Position, move: Move) -> Iterator[str]:
    """What the mover could do instead."""
    others = [other for other in position.moves() if other != move]
    if move.kind == "redraw":
        yield msg("uses up the bad hand, which is allowed once in a game")
        kept = position.plan(max(others, key=position.evaluate))
        played = sum(step.card is not None for step in kept)
        if kept[-1].kind == "fold":
            yield msg("the plan for these cards plays {} of them, and folds", played or msg("none"))
    elif move.kind == "fold":
        saving = msg(", and this saves the bad hand") if others else ""
        yield msg("no card can be played") + saving
    elif not others:
        yield msg("it is the only legal move")
    elif position.hand and len(position.hand) > 1:
        playable = {other.card for other in (move, *others)}
        if stuck := [card for card in dict.fromkeys(position.hand) if card not in playable]:
            yield msg("the {} cannot be played yet", listed(map(name_card, stuck)))


def _plan(position: Position, plan: Sequence[Move], events: Sequence[Event]) -> Iterator[str]:
    """What the rest of the hand would come to."""
    left = position._native.hand or b""
    for move in plan:
        left = without(left, move._raw[1]) if move.card else left
    outcomes = _tally(events, position.turn)
    if plan[-1].kind == "fold":
        outcomes.append(msg("leaves {} to be folded", Notation(" ".join(cards_of(left)))))
    elif not left:
        outcomes.append(msg("keeps the {} for last", name_card(plan[-1].card or "")))
    if outcomes:
        yield msg("the rest of the plan {}", listed(outcomes))


def _tally(events: Sequence[Event], own: Colour) -> list[str]:
    """What some events add up to, for each colour."""
    clauses = []
    for is_own in (True, False):
        kinds = [event.kind for event in events if (event.colour == own) == is_own]
        whose = msg("{} of yours") if is_own else msg("{} of theirs")
        if homes := kinds.count("home"):
            clauses.append(msg("brings {} home", whose.format(counted(homes, "pawn"))))
        if "first-row" in kinds:
            clauses.append(msg("fills the first row for {}", msg("you") if is_own else msg("them")))
        if lost := sum(kind in _SENT_BACK for kind in kinds):
            reds = kinds.count("red")
            how = "" if not reds else msg(" on red") if reds == lost else msg(" ({} on red)", reds)
            pawns = whose.format(counted(lost, "pawn")) + how
            clauses.append(msg("loses {}", pawns) if is_own else msg("sends back {}", pawns))
    return clauses
