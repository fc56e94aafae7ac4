"""The figures of a tournament."""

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
