"""The settings that a table may agree on."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Self, TypeAlias

from movewright._engine import qwirkle as engine
from movewright.core.errors import NOWHERE, OptionError
from movewright.core.messages import counted, msg, quote
from movewright.core.options import check_choice, whole_number
from movewright.core.play.protocols import Json
from movewright.core.text.source import read_number, split_items

First: TypeAlias = Literal["longest", "random"] | int

MOST_POINTS = 1_000_000
MOST_ROUNDS = 10_000
MOST_TURNS = 4 * MOST_ROUNDS


class HouseRules(NamedTuple):
    head_start: tuple[int, ...]
    first: First
    rounds: int | None

    @classmethod
    def checked(
        cls,
        players: int,
        *,
        head_start: Sequence[int] | Mapping[int, int] | None = None,
        first: First = "longest",
        rounds: int | None = None,
    ) -> Self:
        players = whole_number("players", players, 2, 4)
        if not isinstance(first, str):
            first = whole_number("first", first, 0, players - 1)
        elif first not in ("longest", "random"):
            cause = msg("first must be 'longest', 'random' or a seat, not {}", quote(first))
            raise OptionError(cause)
        if rounds is not None:
            rounds = whole_number("rounds", rounds, 1, MOST_ROUNDS)
        points = (0,) * players if head_start is None else _by_seat(head_start, players)
        return cls(points, first, rounds)

    def deal(self, seed: int) -> engine.Game:
        return engine.Game.deal(
            seed=seed, head_start=self.head_start, first=self.first, rounds=self.rounds
        )

    def written(self) -> dict[str, str]:
        """The rules that are not the default, as `read_keywords` reads them."""
        values = {
            "first": None if self.first == "longest" else self.first,
            "rounds": self.rounds,
            "head_start": ",".join(map(str, self.head_start)) if any(self.head_start) else None,
        }
        return {key: str(value) for key, value in values.items() if value is not None}


def read_keywords(written: Mapping[str, str]) -> Json:
    """House rules given as text, as keywords for `Game`."""
    keywords: Json = {}
    for key, text in written.items():
        check_choice(key, HouseRules._fields, msg("{} is not a house rule; {}"))
        if key == "head_start":
            keywords[key] = [_read_number(word) for word in split_items(text)]
        else:
            keywords[key] = text.casefold() if text.isalpha() else _read_number(text)
    return keywords


def _read_number(word: str) -> int:
    return read_number(word, NOWHERE, least=-MOST_POINTS, most=MOST_POINTS)


def _by_seat(head_start: Sequence[int] | Mapping[int, int], players: int) -> tuple[int, ...]:
    if isinstance(head_start, Mapping):
        for seat in head_start:
            whole_number(msg("a seat in head_start"), seat, 0, players - 1)
        head_start = [head_start.get(seat, 0) for seat in range(players)]
    if not hasattr(head_start, "__len__") or len(head_start) != players:
        raise OptionError(msg("head_start takes {}, one for each seat", counted(players, "number")))
    return tuple(whole_number("head_start", n, -MOST_POINTS, MOST_POINTS) for n in head_start)
