"""Moves and the state of a game in words, and why a move is good or bad by the engine's facts."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import groupby

from movewright.core.cards.moves import raw_of
from movewright.core.cards.position import rules_of
from movewright.core.messages import (
    Notation,
    Plural,
    about,
    counted,
    joined,
    listed,
    msg,
    sentences,
)
from movewright.core.play.position import native_of
from movewright.core.play.protocols import Scene
from movewright.gameone.moves import Event, Move, Turn, events_of
from movewright.gameone.pieces import (
    COLOUR_NAMES,
    COLOURS,
    Colour,
    cards_of,
    colour_of,
    name_card,
    without,
)
from movewright.gameone.position import Position
from movewright.gameone.text.position_file import varied

_PHRASES = {
    "red": msg("sends the {pawns} back from red {squares}"),
    "captured": msg("captures the {pawns} on {squares}"),
    "swept": msg("sweeps the {pawns} on {squares}"),
    "parked": msg("parks the {pawns} on {squares}"),
    "home": msg("brings the {pawns} home on {squares}"),
    "first-row": msg("fills the first row for {colour}"),
}
_BACKWARD = 3
SENT_BACK = ("red", "captured", "swept")
# Below this, the risk of a fold is not worth a remark.
_NOTABLE_SHARE = 0.01


def describe(position: Position, move: Move) -> str:
    if move.kind == "fold":
        return msg("show the hand, and sit out until the next deal")
    if move.kind == "redraw":
        return msg("shuffle the hand back into the deck, and draw six")
    card = name_card(move.card or "")
    if move.kind == "enter":
        action = msg("enter a pawn with the {}", card)
    elif move.kind == "swap":
        action = msg("swap your pawn on {} with theirs on {}").format(*move.steps[0])
    else:
        steps = reduce(msg("{}, then {}").format, (_step(position, *step) for step in move.steps))
        action = msg("move {} with the {}", steps, card)
    return action + _consequences(position.effect(move).events)


def describe_plan(position: Position, move: Move) -> str:
    """`move`, and how the rest of the hand would follow it."""
    rest = joined(", ", (Notation(step) for step in position.plan(move)[1:]))
    return describe(position, move) + (rest and msg("; then, if nobody interferes: {}", rest))


def announce(turn: Turn, names: Sequence[str], *, spell_entry: bool = False) -> str:
    name = names[turn.seat]
    if turn.kind == "fold":
        action = about(name, "folds {}", "fold {}", Notation(" ".join(turn.shown)))
        action = action if turn.shown else about(name, "folds", "fold")
    elif turn.kind == "redraw":
        action = about(
            name,
            "uses the bad hand, and draws six new cards",
            "use the bad hand, and draw six new cards",
        )
    elif turn.kind == "enter" and spell_entry:
        card = Notation(turn.move.card)
        action = about(name, "enters a pawn with the {}", "enter a pawn with the {}", card)
    else:
        action = about(name, "plays {}", "play {}", Notation(turn))
    action += _consequences(turn.events)
    return msg("{}, and the deal ends", action) if turn.ends_deal else action


def _step(position: Position, left: int, landed: int) -> str:
    pawn = msg("your pawn") if left in position.pawns[position.to_move % 2] else msg("their pawn")
    if (left - landed) % position.board.squares == _BACKWARD:
        return msg("{} from {} back to {}", pawn, left, landed)
    return msg("{} from {} to {}", pawn, left, landed)


def _event_phrases(events: Sequence[Event]) -> Iterator[str]:
    """One for each run of events of a kind and a colour."""
    for (kind, colour), run in groupby(events, key=lambda event: event[:2]):
        squares = [str(event.square) for event in run]
        name = COLOUR_NAMES[colour]
        pawns = Plural("{1} pawn", "{1} pawns", len(squares), name)
        yield _PHRASES[kind].format(pawns=pawns, squares=listed(squares), colour=name)


def state_line(scene: Scene[Position]) -> str:
    position, names = scene
    if position.is_over:
        result = msg("{} wins", COLOUR_NAMES[position.winner]) if position.winner else msg("a draw")
        return msg("The game is over: {}.", result)
    goal = msg(" The first full row wins.") if rules_of(position).first_row_wins else ""
    mover, colour = names[position.to_move], COLOUR_NAMES[position.turn]
    return msg("Deal {}. {} to move, for {}.", position.deal, mover, colour) + goal


def colour_facts(position: Position, side: int) -> str:
    first = msg(" and the first row") if position.first_row == COLOURS[side] else ""
    return msg("{} home{}, {} in reserve", len(position.home[side]), first, position.reserves[side])


def seat_facts(position: Position, seat: int) -> str:
    facts: list[str] = [COLOUR_NAMES[colour_of(seat)]]
    if not position.is_over:
        facts.append(counted(position.hand_sizes[seat], "card"))
        facts += [msg("bad hand unused")] if position.may_redraw[seat] else []
    return joined(", ", facts)


def _consequences(events: Sequence[Event]) -> str:
    return msg(", which {}", listed(_event_phrases(events))) if events else ""


def explain(position: Position, plan: Sequence[Move], notes: Sequence[float] | None) -> str:
    """`notes` are the share of deals in which the mover folds, and the pawns lost, in this deal."""
    first, *rest = plan
    now, *later = _events(position, plan)
    after = native_of(position).after(raw_of(first))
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
    native = native_of(position).seen_by(position.seat, None)
    for move in plan:
        yield events_of(native.effect(raw_of(move))[1])
        after = native.after(raw_of(move))
        native = varied(native, rules_of(position), pawns=after.pawns, first_row=after.first_row)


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
    left = native_of(position).hand or b""
    for move in plan:
        left = without(left, raw_of(move)[1]) if move.card else left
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
        if lost := sum(kind in SENT_BACK for kind in kinds):
            reds = kinds.count("red")
            how = "" if not reds else msg(" on red") if reds == lost else msg(" ({} on red)", reds)
            pawns = whose.format(counted(lost, "pawn")) + how
            clauses.append(msg("loses {}", pawns) if is_own else msg("sends back {}", pawns))
    return clauses
