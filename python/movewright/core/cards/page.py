"""What the pages of the card games share."""

from collections.abc import Sequence
from typing import Any

from movewright.core.page import TurnPage


class CardPage(TurnPage):
    def named(self, position: Any, names: Sequence[str]) -> Any:
        return type(position)(position._native, position._rules, names, position._history)
