"""Moves and the state of a game in words, and why a plan is good or bad by the engine's facts."""

from collections import Counter
from collections.abc import Iterator, Sequence

from movewright.core.cards.moves import raw_of
from movewright.core.cards.pack import RANKS, Card, plural
from movewright.core.cards.position import rules_of
from movewright.core.messages import (
    Notation,
    Plural,
    about,
    counted,
    is_me,
    joined,
    listed,
    msg,
    sentences,
    vocabulary,
)
from movewright.core.play.position import native_of
from movewright.core.play.protocols import Scene, holds_movers_hand
from movewright.core.play.seats import rotated
from movewright.split.moves import DRAWS, Move, Turn, grade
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
# Below this, the end of the round is not worth a remark.
_NOTABLE_SHARE = 0.1


def describe(position: Position, move: Move) -> str:
    """The plan that begins with `move`, or the move alone if the mover's hand is not known."""
    return describe_plan(position, position.plan(move) if holds_movers_hand(position) else [move])


def describe_plan(position: Position, plan: Sequence[Move]) -> str:
    names = rotated(position.names, position.to_move)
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


def explain(position: Position, plan: Sequence[Move], notes: Sequence[float] | None) -> str:
    steps = [position]
    for move in plan[:-1]:
        steps.append(view_after(steps[-1], move))
    effects = (step.effect(move).gains for step, move in zip(steps, plan, strict=True))
    last, final = steps[-1], plan[-1]
    after = view_after(last, final)
    remarks = list(_gains(position, after, list(map(sum, zip(*effects, strict=True)))))
    if after.phase == "scoring":
        how = msg("draws the pile's last card") if final.kind in DRAWS else msg("goes out")
        ended = msg("game") if position.round == position.rounds else msg("round")
        remarks.append(msg("{}, which ends the {}", how, ended))
        if not native_of(after).early_seats:
            others = list(after.standings)
            remarks.append(msg("you then have {} to {}", others.pop(position.seat), max(others)))
        return sentences(remarks)
    if final.kind in DRAWS:
        remarks += _draw(last)
    else:
        remarks += _kept(after)
        if final.kind == "discard":
            remarks += _discard(after, final.cards[0].rank)
    # Shares of the deals that the search tried.
    row_is_taken, round_ends = notes or (0, 0)
    if notes and final.kind == "discard":
        remarks.append(msg("the next player takes from the row in {:.0%} of deals", row_is_taken))
    if round_ends >= _NOTABLE_SHARE:
        remarks.append(msg("the round ends within a turn each in {:.0%} of deals", round_ends))
    return sentences(remarks)


def view_after(position: Position, move: Move) -> Position:
    """The mover's view after `move`. A draw leaves the hand unknown."""
    public, hand = native_of(position).after(raw_of(move))
    view = public.seen_by(position.seat, None if move.kind in DRAWS else hand)
    return Position(view, rules_of(position), position.names)


def _gains(position: Position, after: Position, gains: Sequence[int]) -> Iterator[str]:
    had, has = (Counter(one.rank for one, _ in p.tables[p.seat]) for p in (position, after))
    own = gains[position.seat]
    if own > 0:
        source = msg(", with {}", listed(map(plural, has - had))) if has - had else ""
        yield msg("adds {} to your sheet{}", own, source)
    elif own < 0:
        yield msg("takes {} off your sheet", -own)
    for seat, (name, gain) in enumerate(zip(position.names, gains, strict=True)):
        if gain and seat != position.seat:
            points = counted(abs(gain), "point")
            yield msg("gives {} {}", name, points) if gain > 0 else msg("costs {} {}", name, points)


def _draw(position: Position) -> Iterator[str]:
    if position.phase == "take" and len(position.moves()) == 1:
        yield msg("nothing in the row can be played")
    held = Counter(card.rank for card in position.hand or ())
    unseen = position.unseen
    pairing = sum(held[card.rank] % 2 for card in unseen)
    yield msg("{} of {} would make a new pair", pairing, counted(len(unseen), "unseen card"))


def _kept(after: Position) -> Iterator[str]:
    held = Counter(card.rank for card in after.hand or ())
    pairs = [plural(rank) for rank, count in held.items() if count > 1]
    among = msg(", with {} to match later", listed(pairs)) if pairs else ""
    yield msg("keeps {}{}", counted(held.total(), "card"), among)


def _discard(after: Position, rank: str) -> Iterator[str]:
    for seat, cards in enumerate(after.known):
        if seat != after.seat and (seen := [card for card in cards if card.rank == rank]):
            yield msg("you saw {} pick up {}", after.names[seat], listed(map(Notation, seen)))
    unseen = sum(card.rank == rank for card in after.unseen)
    name = RANKS[rank] if unseen == 1 else plural(rank)
    some = Plural("{} {} is unseen", "{} {} are unseen", unseen, name)
    yield some if unseen else msg("no {} are unseen", name)
