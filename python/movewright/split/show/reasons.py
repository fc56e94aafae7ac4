"""Why a plan is good or bad, in plain words. Each remark is a fact that the engine supplied."""

from collections import Counter
from collections.abc import Iterator, Sequence

from movewright.core.cards.pack import RANKS, plural
from movewright.core.messages import Notation, Plural, counted, listed, msg, sentences
from movewright.split.moves import DRAWS, Move
from movewright.split.position import Position

# Below this, the end of the round is not worth a remark.
_NOTABLE_SHARE = 0.1


def explain(position: Position, plan: Sequence[Move], notes: Sequence[float] | None) -> str:
    steps = [position]
    for move in plan[:-1]:
        steps.append(_after(steps[-1], move))
    effects = (step.effect(move).gains for step, move in zip(steps, plan, strict=True))
    last, final = steps[-1], plan[-1]
    after = _after(last, final)
    remarks = list(_gains(position, after, list(map(sum, zip(*effects, strict=True)))))
    if after.phase == "scoring":
        how = msg("draws the pile's last card") if final.kind in DRAWS else msg("goes out")
        ended = msg("game") if position.round == position.rounds else msg("round")
        remarks.append(msg("{}, which ends the {}", how, ended))
        if not after._native.early_seats:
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


def _after(position: Position, move: Move) -> Position:
    """The mover's view after `move`. A draw leaves the hand unknown."""
    public, hand = position._native.after(move._raw)
    view = public.seen_by(position.seat, None if move.kind in DRAWS else hand)
    return Position(view, position._rules, position._names, None)


def _gains(position: Position, after: Position, gains: Sequence[int]) -> Iterator[str]:
    had, has = (Counter(one.rank for one, _ in p.tables[p.seat]) for p in (position, after))
    own = gains[position.seat]
    if own > 0:
        source = msg(", with {}", listed(map(plural, has - had))) if has - had else ""
        yield msg("adds {} to your sheet{}", own, source)
    elif own < 0:
        yield msg("takes {} off your sheet", -own)
    for seat, (name, gain) in enumerate(zip(position._names, gains, strict=True)):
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
            yield msg("you saw {} pick up {}", after._names[seat], listed(map(Notation, seen)))
    unseen = sum(card.rank == rank for card in after.unseen)
    name = RANKS[rank] if unseen == 1 else plural(rank)
    some = Plural("{} {} is unseen", "{} {} are unseen", unseen, name)
    yield some if unseen else msg("no {} are unseen", name)
