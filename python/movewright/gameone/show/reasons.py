"""Why a move is good or bad, in plain words. Each remark is a fact that the engine supplied."""

from collections.abc import Iterator, Sequence

from movewright.core.phrases import counted, listed, sentences
from movewright.gameone.moves import Event, Move, events_of
from movewright.gameone.pieces import Colour, cards_of, name_card, without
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
        result = {None: "draws", position.seat % 2: "wins"}.get(after.winner, "loses")
        return sentences([*remarks, f"{result} the game, at {own} to {other}"])
    if rest:
        remarks += _plan(position, plan, [event for events in later for event in events])
    if notes:
        folds, lost = notes
        if folds >= _NOTABLE_SHARE and first.kind != "fold":
            remarks.append(f"you have to fold in {folds:.0%} of the deals tried")
        remarks.append(f"{position.turn} loses {lost:.1f} pawns on average by the end of this deal")
    return sentences(remarks or ["brings no pawn home, and sends none back"])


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
        yield "uses up the bad hand, which is allowed once in a game"
        kept = position.plan(max(others, key=position.evaluate))
        played = sum(step.card is not None for step in kept)
        if kept[-1].kind == "fold":
            yield f"the plan for these cards plays {played or 'none'} of them, and folds"
    elif move.kind == "fold":
        yield f"no card can be played{', and this saves the bad hand' if others else ''}"
    elif not others:
        yield "it is the only legal move"
    elif position.hand and len(position.hand) > 1:
        playable = {other.card for other in (move, *others)}
        if stuck := [card for card in dict.fromkeys(position.hand) if card not in playable]:
            yield f"the {listed(map(name_card, stuck))} cannot be played yet"


def _plan(position: Position, plan: Sequence[Move], events: Sequence[Event]) -> Iterator[str]:
    """What the rest of the hand would come to."""
    left = position._native.hand or b""
    for move in plan:
        left = without(left, move._raw[1]) if move.card else left
    outcomes = _tally(events, position.turn)
    if plan[-1].kind == "fold":
        outcomes.append(f"leaves {' '.join(cards_of(left))} to be folded")
    elif not left:
        outcomes.append(f"keeps the {name_card(plan[-1].card or '')} for last")
    if outcomes:
        yield f"the rest of the plan {listed(outcomes)}"


def _tally(events: Sequence[Event], own: Colour) -> list[str]:
    """What some events add up to, for each colour."""
    clauses = []
    for is_own in (True, False):
        kinds = [event.kind for event in events if (event.colour == own) == is_own]
        whose = "of yours" if is_own else "of theirs"
        if homes := kinds.count("home"):
            clauses.append(f"brings {counted(homes, 'pawn')} {whose} home")
        if "first-row" in kinds:
            clauses.append(f"fills the first row for {'you' if is_own else 'them'}")
        if lost := sum(kind in _SENT_BACK for kind in kinds):
            reds = kinds.count("red")
            how = "" if not reds else " on red" if reds == lost else f" ({reds} on red)"
            clauses.append(
                f"{'loses' if is_own else 'sends back'} {counted(lost, 'pawn')} {whose}{how}"
            )
    return clauses
