"""What the terminal and the picture both show: the cards, with those of a move marked."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from movewright.core.cards.pack import Card
from movewright.split.moves import Move
from movewright.split.position import Position

Shown: TypeAlias = tuple[tuple[Card, ...], bool]
"""A card or a match, and whether it is marked."""


class Layout(NamedTuple):
    row: list[Shown]
    tables: list[list[Shown]]
    known: list[list[Shown]]
    """Empty for a seat whose whole hand is shown."""
    hand: list[Shown] | None


def lay_out(position: Position, move: Move | None) -> Layout:
    kind, cards = (move.kind, move.cards) if move else (None, ())
    mover, hand = position.to_move, position.hand
    other = (mover + (move.player or 0)) % position.players if move else mover
    matches = {other: cards[:2]} if kind == "upgrade" else {}
    if kind == "swap":
        matches = {mover: cards[:2], other: cards[2:]}
    played = cards if kind in ("match", "discard") else cards[2:] if kind == "upgrade" else ()
    first_taken = len(position.row) - ((move and move.count) or 0)
    return Layout(
        row=[((card,), n >= first_taken) for n, card in enumerate(position.row)],
        tables=[_marked(t, [matches.get(seat, ())]) for seat, t in enumerate(position.tables)],
        known=[
            [] if seat == position.seat and hand else _marked(zip(known), ())
            for seat, known in enumerate(position.known)
        ],
        hand=None
        if hand is None
        else _marked(zip(hand), zip(played if position.seat == mover else ())),
    )


def _marked(items: Iterable[tuple[Card, ...]], wanted: Iterable[tuple[Card, ...]]) -> list[Shown]:
    """Of two equal items, only as many are marked as are wanted."""
    left = Counter(wanted)
    shown = []
    for item in items:
        shown.append((item, left[item] > 0))
        left[item] -= 1
    return shown
