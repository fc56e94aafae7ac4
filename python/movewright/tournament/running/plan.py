"""Everything that fixes a tournament's games, checked once."""

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Self

from movewright.core.bulk.arena import Setup
from movewright.core.errors import OptionError
from movewright.core.messages import msg, quote
from movewright.core.options import MAX_SEED, check_duration, whole_number
from movewright.core.play.protocols import Json
from movewright.core.search.bots import NativeBot
from movewright.tournament.running.entrants import Entrant, checked_name
from movewright.tournament.running.schedule import Schedule
from movewright.tournament.sprt import Sprt

SEATINGS = ("balanced", "fixed")


@dataclass(frozen=True)
class Plan:
    setup: Setup
    entrants: tuple[Entrant, ...]
    seed: int = 0
    gauntlet: bool = False
    seating: str = "balanced"
    move_time: float | None = None
    sprt: Sprt | None = None
    fail_fast: bool = False
    """It changes no game, so it is not stored."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "seed", whole_number("seed", self.seed, 0, MAX_SEED))
        if self.seating not in SEATINGS:
            given = quote(str(self.seating))
            raise OptionError(msg("seating must be 'balanced' or 'fixed', not {}", given))
        if self.move_time is not None:
            check_duration("move_time", self.move_time)
        if not isinstance(self.sprt, Sprt | None):
            raise OptionError(msg("sprt must be True, or a Sprt"))
        if self.sprt and len(self.entrants) != 2:
            raise OptionError(msg("the SPRT compares two bots, not {}", len(self.entrants)))

    @cached_property
    def schedule(self) -> Schedule:
        return Schedule(
            len(self.entrants),
            self.setup.sides,
            seed=self.seed,
            gauntlet=self.gauntlet,
            balanced=self.seating == "balanced",
        )

    @cached_property
    def native_bots(self) -> list[NativeBot | None]:
        return [
            self.setup.native_bot(entrant.spec, self.move_time) if entrant.spec else None
            for entrant in self.entrants
        ]

    @cached_property
    def repeats(self) -> list[bool]:
        """Whether each entrant is known to play the same again from a seed."""
        return [bot is not None and not isinstance(bot[1], float) for bot in self.native_bots]

    def to_dict(self) -> Json:
        bots = [
            {"name": bot.name, "spec": bot.spec, "fingerprint": bot.fingerprint}
            for bot in self.entrants
        ]
        return self.setup.to_dict() | {
            "bots": bots,
            "seed": self.seed,
            "gauntlet": self.gauntlet,
            "seating": self.seating,
            "move_time": self.move_time,
            "sprt": self.sprt and asdict(self.sprt),
        }

    @classmethod
    def from_dict(cls, stored: Json) -> Self:
        """Without the code of users' bots, which is enough to sum up and to replay."""
        return cls(
            Setup.from_dict(stored),
            tuple(
                Entrant(checked_name(bot["name"]), bot["spec"], bot["fingerprint"])
                for bot in stored["bots"]
            ),
            stored["seed"],
            stored["gauntlet"],
            stored["seating"],
            stored["move_time"],
            stored["sprt"] and Sprt(**stored["sprt"]),
        )
