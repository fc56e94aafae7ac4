"""Moves, plans and the state of a game in words."""

from collections.abc import Sequence

from movewright.core.cards.pack import Card, plural
from movewright.core.phrases import counted
from movewright.core.play.protocols import Scene
from movewright.core.play.seats import rotated
from movewright.split.moves import Move, Turn, grade
from movewright.split.position import Position

BONUSES = {
    "perfect": "another player marks a minus box",
    "strong": "you may draw a card",
    "weak": "you may swap two matches of one grade, if there are any",
}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def describe(position: Position, move: Move) -> str:
    """The plan that begins with `move`, or the move alone if the mover's hand is not known."""
    plan = position.plan(move) if position._holds_movers_hand else [move]
    names = rotated(position._names, position.to_move)
    return ", ".join(" ".join(_clause(step, names, "your", position.row)) for step in plan)


def announce(turn: Turn, names: Sequence[str]) -> str:
    verb, rest = _clause(turn.move, rotated(names, turn.seat), "their", turn.taken)
    ending = ", and the round ends" if turn.ends_round else ""
    return f"{verb}{'es' if verb == 'match' else 's'} {rest}{ending}"


def state_line(scene: Scene[Position]) -> str:
    position, names = scene
    if position.is_over:
        return "The game is over."
    stage = f"Round {position.round} of {position.rounds}"
    if position.phase == "scoring":
        return f"{stage} is over, and the next is not dealt."
    if position.bonus:
        due = f"settle the bonus of a {position.bonus} match"
    elif position.must_play:
        due = f"play {position.must_play}"
    else:
        due = "draw or take" if position.phase == "take" else "play or discard"
    return f"{stage}, {position.pile_size} in the pile. {names[position.to_move]} to {due}."


def seat_label(scene: Scene[Position], seat: int) -> str:
    """A name with the distance that moves may use in its place."""
    position, names = scene
    distance = (seat - position.to_move) % position.players
    return names[seat] if position.is_over else f"{names[seat]} (+{distance})"


def _clause(move: Move, names: Sequence[str], own: str, row: Sequence[Card]) -> tuple[str, str]:
    """A verb and the rest. `names` run from the mover on, and `row` ends with any cards taken."""
    cards, other = move.cards, names[move.player or 0]
    match move.kind:
        case "draw":
            return "draw", "from the pile"
        case "take":
            taken = row[-(move.count or 0) :]
            count = _NUMBERS[len(taken) - 1] if len(taken) <= len(_NUMBERS) else len(taken)
            return "take", f"{count} from the row ({' '.join(taken)})"
        case "match":
            return "match", f"the {plural(cards[0].rank)} ({'+'.join(cards)}, {grade(*cards)})"
        case "upgrade":
            whose = f"{other}'s" if move.player else own
            return "upgrade", f"{whose} {'+'.join(cards[:2])} with {cards[2]}"
        case "penalize":
            return "penalize", other
        case "bonus-draw":
            return "draw", "the bonus card"
        case "swap":
            return "swap", f"{own} {'+'.join(cards[:2])} for {other}'s {'+'.join(cards[2:])}"
        case "skip":
            return "skip", "the bonus"
    return "discard", f"the {cards[0].name}"


def seat_facts(position: Position, seat: int) -> str:
    score = f"score {position.scores[seat]}"
    if position.is_over:
        return score
    cards = counted(position.hand_sizes[seat], "card")
    return f"{cards}, {score} ({position.standings[seat]} if the round ended now)"
