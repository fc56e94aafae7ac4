"""Everything that fixes a tournament's games, checked once."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Self

from movewright.core.bulk.arena import Setup
from movewright.core.errors import OptionError
from movewright.core.messages import msg, quote
from movewright.core.options import MAX_SEED, SHORT_SEED_BITS, check_duration, whole_number
from movewright.core.play.protocols import Json
from movewright.core.search.bots import NativeBot
from movewright.tournament.running.entrants import Entrant, checked_name
from movewright.tournament.running.players import Clock
from movewright.tournament.running.schedule import Schedule
from movewright.tournament.sprt import Sprt

SEATINGS = ("balanced", "fixed")
HANG_SECONDS = 60.0
_FORMER_SEED_BITS = 63


def _usual_variables() -> dict[str, str]:
    # A bot has one core, and one that walks through a set must play alike in every worker.
    usual = {"OMP_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}
    return {name: os.environ.get(name, value) for name, value in usual.items()}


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
    luck: bool = False
    twins: bool = False
    """Whether the entrants are all one bot, so that a deal needs no replays."""
    seed_bits: int = SHORT_SEED_BITS
    """Of each deal's seed. A stored tournament keeps its own."""
    variables: Mapping[str, str] = field(default_factory=_usual_variables)
    """Taken where the tournament is started, since a cluster's workers have their own."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "seed", whole_number("seed", self.seed, 0, MAX_SEED))
        whole_number("seed_bits", self.seed_bits, SHORT_SEED_BITS, _FORMER_SEED_BITS)
        if self.seating not in SEATINGS:
            given = quote(str(self.seating))
            raise OptionError(msg("seating must be 'balanced' or 'fixed', not {}", given))
        if self.move_time is not None:
            check_duration("move_time", self.move_time)
        if not isinstance(self.sprt, Sprt | None):
            raise OptionError(msg("sprt must be True, or a Sprt"))
        if self.sprt and len(self.entrants) != 2:
            raise OptionError(msg("the SPRT compares two bots, not {}", len(self.entrants)))
        if self.luck and self.setup.new_arena() is None:
            raise OptionError(msg("luck is not measured in {}", self.setup.game))

    @property
    def environment(self) -> dict[str, str]:
        """Of a worker."""
        return {**self.variables, **({"PYTHONFAULTHANDLER": "1"} if self.fail_fast else {})}

    @property
    def clock(self) -> Clock:
        return Clock(self.move_time, HANG_SECONDS)

    @cached_property
    def schedule(self) -> Schedule:
        return Schedule(
            len(self.entrants),
            self.setup.sides,
            seed=self.seed,
            gauntlet=self.gauntlet,
            balanced=self.seating == "balanced",
            twins=self.twins,
            seed_bits=self.seed_bits,
        )

    @cached_property
    def native_bots(self) -> list[NativeBot | None]:
        return [
            self.setup.native_bot(entrant.spec, self.move_time) if entrant.spec else None
            for entrant in self.entrants
        ]

    @cached_property
    def repeats(self) -> list[bool]:
        """Whether each entrant is quick to play the same again from a seed."""
        return [bot is not None and bot.effort is None for bot in self.native_bots]

    def resident_of(self, seating: Iterable[int]) -> int | None:
        """The one user's bot in Python, if all the others are built in and do not search."""
        others = {n for n in seating if not self._is_quick[n]}
        if len(others) != 1:
            return None
        bot = self.entrants[resident := others.pop()]
        return None if bot.is_built_in or bot.is_program else resident

    @cached_property
    def _is_quick(self) -> list[bool]:
        pairs = zip(self.entrants, self.native_bots, strict=True)
        return [bot.is_built_in and not (native and native.effort) for bot, native in pairs]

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
            "luck": self.luck,
            "twins": self.twins,
            "seed_bits": self.seed_bits,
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
            luck=stored.get("luck", False),
            twins=stored.get("twins", False),
            seed_bits=stored.get("seed_bits", _FORMER_SEED_BITS),
        )
