"""Moves and the state of a game in words."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import groupby

from movewright.core.messages import Notation, Plural, about, counted, joined, listed, msg
from movewright.core.play.protocols import Scene
from movewright.gameone.moves import Event, Move, Turn
from movewright.gameone.pieces import COLOUR_NAMES, COLOURS, colour_of, name_card
from movewright.gameone.position import Position

_PHRASES = {
    "red": msg("sends the {pawns} back from red {squares}"),
    "captured": msg("captures the {pawns} on {squares}"),
    "swept": msg("sweeps the {pawns} on {squares}"),
    "parked": msg("parks the {pawns} on {squares}"),
    "home": msg("brings the {pawns} home on {squares}"),
    "first-row": msg("fills the first row for {colour}"),
}
_BACKWARD = 3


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
    goal = msg(" The first full row wins.") if position._rules.first_row_wins else ""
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
