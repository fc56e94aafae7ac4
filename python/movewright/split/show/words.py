"""Moves, plans and the state of a game in words."""

from collections.abc import Sequence

from movewright.core.cards.pack import Card, plural
from movewright.core.messages import (
    Notation,
    about,
    counted,
    is_me,
    joined,
    msg,
    vocabulary,
)
from movewright.core.play.protocols import Scene
from movewright.core.play.seats import rotated
from movewright.split.moves import Move, Turn, grade
from movewright.split.position import Position
from movewright.split.sheet import MINUS
from movewright.split.text.refusals import GRADES

BONUSES = {
    "perfect": msg("another player marks a minus box"),
    "strong": msg("you may draw a card"),
    "weak": msg("you may swap two matches of one grade, if there are any"),
}
_NUMBERS = vocabulary("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# By kind: as a plan or the first person says it, and in the third person.
_CLAUSES = {
    "draw": (msg("draw from the pile"), msg("draws from the pile")),
    "take": (msg("take {} from the row ({})"), msg("takes {} from the row ({})")),
    "match": (msg("match the {} ({}, {})"), msg("matches the {} ({}, {})")),
    "upgrade": (msg("upgrade {} with {}"), msg("upgrades {} with {}")),
    "penalize": (msg("penalize {}"), msg("penalizes {}")),
    "bonus-draw": (msg("draw the bonus card"), msg("draws the bonus card")),
    "swap": (msg("swap {} for {}"), msg("swaps {} for {}")),
    "skip": (msg("skip the bonus"), msg("skips the bonus")),
    "discard": (msg("discard the {}"), msg("discards the {}")),
}


def describe(position: Position, move: Move) -> str:
    """The plan that begins with `move`, or the move alone if the mover's hand is not known."""
    plan = position.plan(move) if position._holds_movers_hand else [move]
    names = rotated(position._names, position.to_move)
    facts = (_facts(step, names, msg("your {}"), position.row) for step in plan)
    return joined(", ", (_CLAUSES[s.kind][0].format(*f) for s, f in zip(plan, facts, strict=True)))


def announce(turn: Turn, names: Sequence[str]) -> str:
    is_mine = is_me(names[turn.seat])
    own = msg("my {}") if is_mine else msg("their {}")
    facts = _facts(turn.move, rotated(names, turn.seat), own, turn.taken)
    clause = _CLAUSES[turn.move.kind][not is_mine].format(*facts)
    return msg("{}, and the round ends", clause) if turn.ends_round else clause


def state_line(scene: Scene[Position]) -> str:
    position, names = scene
    if position.is_over:
        return msg("The game is over.")
    stage = msg("Round {} of {}", position.round, position.rounds)
    if position.phase == "scoring":
        return msg("{} is over, and the next is not dealt.", stage)
    if position.bonus:
        due = msg("settle the bonus of a {} match", GRADES[position.bonus])
    elif position.must_play:
        due = msg("play {}", position.must_play)
    else:
        due = msg("draw or take") if position.phase == "take" else msg("play or discard")
    mover = names[position.to_move]
    return msg("{}, {} in the pile. {} to {}.", stage, position.pile_size, mover, due)


def seat_label(scene: Scene[Position], seat: int) -> str:
    """A name with the distance that moves may use in its place."""
    position, names = scene
    distance = (seat - position.to_move) % position.players
    return names[seat] if position.is_over else msg("{} (+{})", names[seat], distance)


def _facts(move: Move, names: Sequence[str], own: str, row: Sequence[Card]) -> Sequence[object]:
    """What fills a clause. `names` run from the mover on, and `row` ends with any cards taken."""
    cards, other = move.cards, names[move.player or 0]
    first, second = Notation("+".join(cards[:2])), Notation("+".join(cards[2:]))
    theirs = about(other, "{name}'s {}", "my {}", second if move.kind == "swap" else first)
    match move.kind:
        case "take":
            taken = row[-(move.count or 0) :]
            count = dict(enumerate(_NUMBERS.values(), 1)).get(len(taken), len(taken))
            return count, Notation(" ".join(taken))
        case "match":
            return plural(cards[0].rank), first, GRADES[grade(*cards) or ""]
        case "upgrade":
            return theirs if move.player else own.format(first), second
        case "swap":
            return own.format(first), theirs
        case "discard":
            return [cards[0].name]
    return [other]


def name_row(row: str) -> str:
    return msg("minus") if row == MINUS else row


def seat_facts(position: Position, seat: int) -> str:
    score = msg("score {n}", n=position.scores[seat])
    if position.is_over:
        return score
    cards = counted(position.hand_sizes[seat], "card")
    return msg("{}, {} ({} if the round ended now)", cards, score, position.standings[seat])
