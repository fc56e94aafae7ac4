"""Moves and the state of a game in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from movewright.core.phrases import counted, listed
from movewright.core.play.protocols import Scene
from movewright.gameone.moves import Event, Move, Turn
from movewright.gameone.pieces import COLOURS, colour_of, name_card
from movewright.gameone.position import Position

_PHRASES = {
    "red": "sends the {pawns} back from red {squares}",
    "captured": "captures the {pawns} on {squares}",
    "swept": "sweeps the {pawns} on {squares}",
    "parked": "parks the {pawns} on {squares}",
    "home": "brings the {pawns} home on {squares}",
    "first-row": "fills the first row for {colour}",
}
_BACKWARD = 3


def describe(position: Position, move: Move) -> str:
    if move.kind == "fold":
        return "show the hand, and sit out until the next deal"
    if move.kind == "redraw":
        return "shuffle the hand back into the deck, and draw six"
    card = name_card(move.card or "")
    if move.kind == "enter":
        action = f"enter a pawn with the {card}"
    elif move.kind == "swap":
        action = "swap your pawn on {} with theirs on {}".format(*move.steps[0])
    else:
        own = position.pawns[position.to_move % 2]
        steps = (
            f"{'your' if left in own else 'their'} pawn from {left} "
            f"{'back ' * ((left - landed) % position.board.squares == _BACKWARD)}to {landed}"
            for left, landed in move.steps
        )
        action = f"move {', then '.join(steps)} with the {card}"
    return action + _consequences(position.effect(move).events)


def describe_plan(position: Position, move: Move) -> str:
    """`move`, and how the rest of the hand would follow it."""
    rest = ", ".join(map(str, position.plan(move)[1:]))
    return describe(position, move) + (f"; then, if nobody interferes: {rest}" if rest else "")


def announce(turn: Turn, names: Sequence[str]) -> str:
    if turn.kind == "fold":
        action = " ".join(["folds", *turn.shown])
    elif turn.kind == "redraw":
        action = "uses the bad hand, and draws six new cards"
    else:
        action = f"plays {turn}{_consequences(turn.events)}"
    return f"{action}, and the deal ends" if turn.ends_deal else action


def _event_phrases(events: Sequence[Event]) -> Iterator[str]:
    """One for each run of events of a kind and a colour."""
    for (kind, colour), run in groupby(events, key=lambda event: event[:2]):
        squares = [str(event.square) for event in run]
        pawns = f"{colour} pawn{'s' * (len(squares) > 1)}"
        yield _PHRASES[kind].format(pawns=pawns, squares=listed(squares), colour=colour)


def state_line(scene: Scene[Position]) -> str:
    position, names = scene
    if position.is_over:
        return f"The game is over: {f'{position.winner} wins' if position.winner else 'a draw'}."
    goal = " The first full row wins." if position._rules.first_row_wins else ""
    return f"Deal {position.deal}. {names[position.to_move]} to move, for {position.turn}.{goal}"


def colour_facts(position: Position, side: int) -> str:
    first = " and the first row" if position.first_row == COLOURS[side] else ""
    return f"{len(position.home[side])} home{first}, {position.reserves[side]} in reserve"


def seat_facts(position: Position, seat: int) -> str:
    facts: list[str] = [colour_of(seat)]
    if not position.is_over:
        facts.append(counted(position.hand_sizes[seat], "card"))
        facts += ["bad hand unused"] if position.may_redraw[seat] else []
    return ", ".join(facts)


def _consequences(events: Sequence[Event]) -> str:
    return f", which {listed(_event_phrases(events))}" if events else ""
