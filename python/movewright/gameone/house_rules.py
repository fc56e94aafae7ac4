"""The settings that a table may agree on."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, Self

from movewright._engine import gameone as engine
from movewright.core.errors import NOWHERE, OptionError, Place
from movewright.core.messages import msg
from movewright.core.options import whole_number
from movewright.core.text.records import check_rule_keys
from movewright.core.text.source import read_number, read_yes_or_no
from movewright.gameone.board import Board, native_rules

PLAYERS = range(2, 5, 2)
USUAL_DEALS = 1_000
MOST_DEALS = 65_535


class HouseRules(NamedTuple):
    board: Board
    first_row_wins: bool = False
    max_deals: int = USUAL_DEALS

    @classmethod
    def checked(cls, board: Board, first_row_wins: bool, max_deals: int) -> Self:
        if first_row_wins not in (True, False):
            raise OptionError(msg("first_row_wins must be True or False, not {!r}", first_row_wins))
        return cls(board, bool(first_row_wins), whole_number("max_deals", max_deals, 1, MOST_DEALS))

    def amended(self, written: Mapping[str, str], place: Place = NOWHERE) -> Self:
        """With the house rules that are given as text."""
        check_rule_keys(written, ("first_row_wins", "max_deals"), place)
        is_short, deals = self.first_row_wins, self.max_deals
        if "first_row_wins" in written:
            is_short = read_yes_or_no(written["first_row_wins"], place)
        if "max_deals" in written:
            deals = read_number(written["max_deals"], place, least=1, most=MOST_DEALS)
        return self._replace(first_row_wins=is_short, max_deals=deals)

    def written(self) -> dict[str, str]:
        """The rules that are not the default, as `amended` reads them."""
        rules = {"first_row_wins": "yes"} if self.first_row_wins else {}
        if self.max_deals != USUAL_DEALS:
            rules["max_deals"] = str(self.max_deals)
        return rules


@lru_cache(maxsize=16)
def engine_rules(rules: HouseRules) -> engine.Rules:
    return native_rules(rules.board, first_row_wins=rules.first_row_wins, max_deals=rules.max_deals)
