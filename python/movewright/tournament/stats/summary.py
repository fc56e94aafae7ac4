"""The figures of a tournament."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple

from movewright.core.caveats import Caveat, caveat_keys
from movewright.core.messages import msg
from movewright.core.play.protocols import Json
from movewright.tournament.sprt import Verdict
from movewright.tournament.stats.head_to_head import Meeting
from movewright.tournament.stats.intervals import Interval


class Standing(NamedTuple):
    """Of a bot, a seat or a place in turn. A figure is None where there are no games to give it."""

    name: str
    games: int
    """A bot on two sides of a game counts it twice."""
    forfeits: int
    win_rate: float | None = None
    win_interval: Interval | None = None
    mean_score: float | None = None
    """Scores and spreads are of the games that nobody forfeited."""
    score_interval: Interval | None = None
    mean_spread: float | None = None
    spread_interval: Interval | None = None
    seconds_per_move: float | None = None
    rating: float | None = None
    """In Elo, for bots only."""
    rating_interval: Interval | None = None


class Forfeit(NamedTuple):
    game: int
    bot: str
    seat: int
    reason: str
    record: str
    """The game up to the fault."""

    def __str__(self) -> str:
        return msg("in game {}, {} (seat {}) {}", self.game, self.bot, self.seat, self.reason)


class Loss(NamedTuple):
    game: int
    bot: str
    seat: int
    spread: int
    record: str
    """Empty if this engine cannot replay the game."""

    def __str__(self) -> str:
        return msg(
            "in game {}, {} (seat {}) lost by {}", self.game, self.bot, self.seat, -self.spread
        )


class Change(NamedTuple):
    """A figure under the tournament's rules and under the others."""

    base: float
    compared: float
    difference: float
    interval: Interval | None
    """Of the difference. None for a mean that changed alike in every deal."""


class Changes(NamedTuple):
    name: str
    win_rate: Change | None
    mean_score: Change | None
    mean_spread: Change | None


class Comparison(NamedTuple):
    rules: Json
    """Those that are changed."""
    games: int
    """Under each set."""
    bots: list[Changes]
    seats: list[Changes]
    turn_order: list[Changes]


@dataclass(frozen=True, repr=False)
class Summary:
    """Lists of bots are in the order given."""

    games: int
    deals: int
    cycle: int
    """The seating is balanced if `games` is a multiple of this."""
    bots: list[Standing]
    seats: list[Standing]
    turn_order: list[Standing]
    """The side that opened, the side after it, and so on."""
    openers: list[Standing]
    """Each bot, in the games that it opened."""
    cross_table: list[list[Meeting | None]]
    sprt: Verdict | None
    faults: list[Forfeit]
    """The first few of each bot."""
    settings: Json
    version: str
    """Of the engine that played."""
    _caveats: tuple[Caveat, ...]
    losses: Sequence[Loss] = ()
    """The worst few of each bot."""
    less_luck: list[Standing] | None = None
    """Each bot's wins and spread, with the luck of the draws taken out."""
    comparison: Comparison | None = None

    def to_dict(self) -> Json:
        """What `--json` prints."""
        names = [field.name for field in fields(self) if not field.name.startswith("_")]
        return {name: _plain(getattr(self, name)) for name in names} | caveat_keys(self._caveats)


def _plain(value: object) -> object:
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _plain(part) for key, part in value.items()}
    return [_plain(part) for part in value] if isinstance(value, list | tuple) else value
