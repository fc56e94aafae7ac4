"""What the pages of the card games share."""

from collections.abc import Sequence
from typing import Any

from movewright.core.page import TurnPage

_DUTCH_SIGNS = {"J": "B", "Q": "V", "K": "H"}


def rank_sign(rank: str, language: str) -> str:
    """As a pack of cards in that language has it in the corner."""
    return _DUTCH_SIGNS.get(rank, rank) if language == "nl" else rank


class CardPage(TurnPage):
    def named(self, position: Any, names: Sequence[str]) -> Any:
        return type(position)(position._native, position._rules, names, position._history)
