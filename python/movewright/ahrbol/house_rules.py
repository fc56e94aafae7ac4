"""The settings that a table may agree on."""

import re
from collections.abc import Mapping
from typing import Any, Final, NamedTuple, Self

from movewright.ahrbol.deck import Deck
from movewright.core.errors import NOWHERE, NotationError, OptionError, Place
from movewright.core.messages import msg, quote
from movewright.core.options import check_choice, whole_number
from movewright.core.text.records import check_rule_keys
from movewright.core.text.source import read_number

PLAYERS: Final = range(2, 9)
FIVE_GAMES: Final = ("abc", "pairs", "speed", "chain", "memory")
VARIANTS: Final = (*FIVE_GAMES, "olympiad")
FULL_FIELD: Final = "6x5"
USUAL_TARGET: Final = 5
MOST_TARGET: Final = 25
KEYS: Final = ("variant", "language", "field", "target")
_OWN_ENDS = {"memory": msg("it is won by one guess"), "olympiad": msg("its games always go to 5")}


class HouseRules(NamedTuple):
    deck: Deck
    variant: str
    language: str
    field: str
    """Columns by rows."""
    target: int

    @classmethod
    def checked(
        cls,
        deck: Deck,
        variant: str = "abc",
        language: str | None = None,
        field: str = FULL_FIELD,
        target: int = USUAL_TARGET,
    ) -> Self:
        variant = str(variant).casefold()
        check_choice(variant, VARIANTS, msg("{} is not a variant; {}"))
        language = deck.languages[0] if language is None else str(language).casefold()
        deck.die(language)
        size = re.fullmatch(r" *([2-6]) *[x\u00d7] *([2-5]) *", str(field).casefold())
        if not size:
            cause = msg("field must be from 2x2 to {}, not {}", FULL_FIELD, quote(str(field)))
            raise OptionError(cause)
        target = whole_number("target", target, 1, MOST_TARGET)
        if target != USUAL_TARGET and variant in _OWN_ENDS:
            raise OptionError(msg("{} takes no target: {}", variant, _OWN_ENDS[variant]))
        rules = cls(deck, variant, language, f"{size[1]}x{size[2]}", target)
        if variant != "speed" and rules.cells > len(deck.cards):
            words = msg("a field of {} takes {} cards, and this deck has {}; choose a smaller one")
            raise OptionError(words.format(rules.field, rules.cells, len(deck.cards)))
        return rules

    @classmethod
    def read(cls, deck: Deck, written: Mapping[str, str], place: Place = NOWHERE) -> Self:
        """From house rules that are given as text."""
        check_rule_keys(written, KEYS, place)
        given: dict[str, Any] = dict(written)
        if "target" in written:
            given["target"] = read_number(written["target"], place, least=1, most=MOST_TARGET)
        try:
            return cls.checked(deck, **given)
        except OptionError as error:
            raise NotationError(str(error), place) from None

    def written(self) -> dict[str, str]:
        return {key: str(getattr(self, key)) for key in KEYS}

    @property
    def columns(self) -> int:
        return int(self.field[0])

    @property
    def cells(self) -> int:
        return self.columns * int(self.field[-1])
