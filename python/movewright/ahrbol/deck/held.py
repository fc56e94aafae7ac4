"""The deck that a record or a position holds."""

from collections.abc import Mapping
from functools import lru_cache

from movewright.ahrbol.deck import Deck
from movewright.core.text.source import Source


@lru_cache(maxsize=4)
def deck_block(deck: Deck) -> Source:
    return deck._blocks(even_built_in=True)["deck"]


def deck_in_force(blocks: Mapping[str, Source], given: Deck | None) -> Deck:
    """Most records hold the deck that is at hand anyway, and reading it again is slow."""
    at_hand = given or Deck.built_in()
    if "deck" in blocks and _texts(blocks["deck"]) == _texts(deck_block(at_hand)):
        return at_hand
    return Deck._in_force(blocks, given)


def _texts(block: Source) -> list[str]:
    return [line.text for line in block.lines]
