"""The chance of a pair in this turn, for each card that could be turned."""

from collections import Counter
from collections.abc import Mapping

from movewright.ahrbol.state import State


def pair_odds(view: State, known: Mapping[str, str]) -> dict[str, float]:
    """`known` has the borders that the player remembers, by cell, with any card that is up."""
    deck = view.rules.deck.cards
    hidden = Counter(card.border for card in deck)
    hidden.subtract([*known.values(), *(deck[number - 1].border for number in view.won)])
    total, counts = hidden.total(), Counter(known.values())
    cells = [cell for cell in view.cells if cell != view.turned]
    unknown = len(view.cells) - len(known)

    def share(cards: int, among: int) -> float:
        return cards / among if among > 0 else 0.0

    if view.turned:
        border = known[view.turned]
        by_luck = share(hidden[border], total)
        return {cell: float(known[cell] == border) if cell in known else by_luck for cell in cells}

    def after_known(border: str) -> float:
        return 1.0 if counts[border] > 1 else share(hidden[border], total) * (unknown > 0)

    after_unknown = sum(
        share(cards, total)
        * (1.0 if counts[border] else share(cards - 1, total - 1) * (unknown > 1))
        for border, cards in hidden.items()
    )
    return {cell: after_known(known[cell]) if cell in known else after_unknown for cell in cells}
