"""The settings that a table may agree on."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, Self, TypeAlias

from movewright._engine import split as engine
from movewright.core.errors import NOWHERE, NotationError, OptionError, Place
from movewright.core.messages import msg, quote
from movewright.core.options import whole_number
from movewright.core.text.records import check_rule_keys
from movewright.core.text.source import read_number
from movewright.split.sheet import Sheet

ReplacedHalf: TypeAlias = Literal["hand", "row"]

PLAYERS = range(2, 7)
MOST_ROUNDS = 100
_KEYS = ("rounds", "replaced_half")


class HouseRules(NamedTuple):
    sheet: Sheet
    rounds: int = 3
    replaced_half: ReplacedHalf = "hand"

    @classmethod
    def checked(cls, sheet: Sheet, rounds: int, replaced_half: str) -> Self:
        rounds = whole_number("rounds", rounds, 1, MOST_ROUNDS)
        if replaced_half not in ("hand", "row"):
            given = quote(str(replaced_half))
            raise OptionError(msg("replaced_half must be 'hand' or 'row', not {}", given))
        return cls(sheet, rounds, "row" if replaced_half == "row" else "hand")

    def amended(self, written: Mapping[str, str], place: Place = NOWHERE) -> Self:
        """With the house rules that are given as text."""
        check_rule_keys(written, _KEYS, place)
        rounds = read_number(written.get("rounds", str(self.rounds)), place, least=-999, most=999)
        half = written.get("replaced_half", self.replaced_half).casefold()
        try:
            return self.checked(self.sheet, rounds, half)
        except OptionError as error:
            raise NotationError(str(error), place) from None

    def written(self) -> dict[str, str]:
        """The rules that are not the default, as `amended` reads them."""
        usual = self._field_defaults
        return {key: str(getattr(self, key)) for key in _KEYS if getattr(self, key) != usual[key]}


@lru_cache(maxsize=16)
def engine_rules(rules: HouseRules) -> engine.Rules:
    rows = list(rules.sheet.rows.values())
    return engine.Rules(sheet=rows, rounds=rules.rounds, half_to_row=rules.replaced_half == "row")
