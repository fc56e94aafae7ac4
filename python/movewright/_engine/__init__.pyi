"""The private extension. Users import the package, never this."""

from collections.abc import Callable, Sequence
from typing import (
    Final,
    Generic,
    Literal,
    Protocol,
    Self,
    TypeAlias,
    TypedDict,
    TypeVar,
    final,
    type_check_only,
)

import numpy as np
from numpy.typing import NDArray

from . import gameone as gameone
from . import qwirkle as qwirkle
from . import split as split

__all__ = [
    "BUILD_PROFILE",
    "FINGERPRINT",
    "VERSION",
    "Arena",
    "Refusal",
    "SetupError",
    "Tables",
    "Weights",
    "derive_seed",
    "gameone",
    "qwirkle",
    "simd",
    "split",
    "usable_cores",
]

_MoveT = TypeVar("_MoveT")
_Policy: TypeAlias = Literal["random", "easy", "medium", "greedy", "fast"]
_PositionT = TypeVar("_PositionT")
_RulesT = TypeVar("_RulesT")
_CardMove: TypeAlias = tuple[str, int, bytes]
# Told about twenty times a second what share of the effort is spent. A true result stops the
# search, which then gives what it has; an exception stops it and is passed on, as Ctrl-C is.
_Poll: TypeAlias = Callable[[float], object]
# An episode's seed, the index of each finished move, and the actions since the last.
_Record: TypeAlias = tuple[int, Sequence[int], Sequence[int]]

VERSION: Final[str]
FINGERPRINT: Final[str]
"""Of the engine's source and its shipped weights."""
BUILD_PROFILE: Final[Literal["release", "debug"]]

@type_check_only
class _Verdict(TypedDict, Generic[_MoveT]):
    move: _MoveT
    worth: float
    """To `fast`."""
    win: float
    win_interval: tuple[float, float]
    spread: float
    spread_error: float
    """Half the width of its interval."""
    rollouts: int
    is_proven: bool
    plan: list[_MoveT]
    """In a card game: `move`, and those meant to follow it."""
    notes: list[float]
    """The means of two figures that the game notes in each rollout."""

class Refusal(Exception):
    """An illegal move. `args` holds the reason code, then the game's own facts about it."""

class SetupError(Exception):
    """An impossible position. `args` holds the reason code, then the game's own facts."""

@final
class Weights:
    """A game's weights, from the bytes of a file. Raises ValueError, which says what is wrong with
    it. Whatever takes weights raises ValueError too if they are another game's."""

    def __new__(cls, game: str, data: bytes, /) -> Weights: ...
    def __getnewargs__(self) -> tuple[str, bytes]: ...

def simd() -> str:
    """The vector instructions in use. `MOVEWRIGHT_SIMD=baseline` turns off run-time choice."""

def usable_cores() -> int:
    """As far as this process's affinity and its container's CPU quota allow."""

def derive_seed(seed: int, purpose: str, index: int, /) -> int:
    """A 64-bit seed that does not reveal the 64-bit seed it came from."""

@type_check_only
class _Bot(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def effort(self) -> float | int | None: ...
    @property
    def seed(self) -> int | None: ...
    @property
    def weights(self) -> Weights | None: ...

@type_check_only
class _Played(TypedDict):
    """A row for each game. Where there are columns they are by seat, and partners have the same."""

    scores: NDArray[np.int32]
    spreads: NDArray[np.int64]
    wins: NDArray[np.float64]
    decisions: NDArray[np.uint32]
    seconds: NDArray[np.float64]
    """Spent choosing; 0 in a game that is not `timed`."""
    timed: NDArray[np.bool_]
    """Every game if a bot searches; otherwise the first seed's, and about one in 64."""
    opener: NDArray[np.uint8]
    moves: list[list[int]] | None
    """Each move's index in its position's `moves()`."""

@final
class Arena:
    """A game with its rules and number of players, from its module's `Game.arena`."""

    @property
    def players(self) -> int: ...
    @property
    def actions(self) -> int: ...
    @property
    def observation_size(self) -> int: ...
    def play(
        self,
        bots: Sequence[_Bot],
        seating: NDArray[np.uint8],
        seeds: NDArray[np.uint64],
        /,
        *,
        keep_moves: bool = False,
    ) -> _Played | None:
        """Plays the game of each seed, as a Python loop would, on this thread and without the GIL.
        `seating` has each game's index in `bots` by seat. Many threads may call it at once. It
        does not watch for Ctrl-C: another thread calls `halt`, and it then gives None."""
    def tables(self, bots: Sequence[_Bot | None], /) -> Tables:
        """None marks a learner's seat. There are no tables until `resume`."""
    def spell(self, place: int, /) -> list[int]:
        """The actions of the move at this place, in the game of seed 0. Raises ValueError."""
    def afterstates(self) -> NDArray[np.int16]:
        """What the mover of that game sees after each move, end to end."""
    def self_play(
        self, bot: _Bot, seed: int, number: int, /, *, afterstates: bool
    ) -> NDArray[np.int16] | None:
        """The rows of the game of `seed + number`, end to end. It is halted as `play` is."""
    def luck(self, seed: int, moves: Sequence[int], /) -> list[list[tuple[float, float]]]:
        """For each move of the game of `seed`, and each seat, how much more of the win and how much
        more spread its draws brought than the average draw. That has a mean of zero, whoever plays.
        A move is its index in `moves()`."""
    def oracle(
        self, seed: int, moves: Sequence[int], /, *, deals: int, turns: int
    ) -> tuple[float, float]:
        """The chance to win and the spread after the last of `moves`, if `fast` plays on for that
        seat's next `turns` moves. Every move of a position meets the same `deals`."""
    def halt(self) -> None:
        """Stops this arena's games and bots at once, and for good."""

@final
class Tables:
    """Episodes. Callers hold a lock around it. An illegal action ends its episode as a loss."""

    def resume(self, records: Sequence[_Record], /) -> None:
        """A table for each record, played on up to a learner's turn. Raises ValueError."""
    def step(
        self,
        actions: NDArray[np.int64] | None,
        observations: NDArray[np.int16],
        masks: NDArray[np.int8],
        states: NDArray[np.int8],
        outcomes: NDArray[np.float32],
        /,
        *,
        restart: bool,
    ) -> None:
        """Takes an action at each table, unless `actions` is None, and fills a row of each array.

        The observation and mask are those of the seat to move, or after the end the first
        learner's. A state is the seat to move or -1, whether the episode ended, and the seat that
        ended it with an illegal action or -1. An outcome is each seat's share of the win and then
        each seat's spread, or zeros before the end. With `restart`, a table whose episode ends
        starts another at once, which the observation, the mask and the seat to move are of.
        """
    def observe(
        self, table: int, seat: int, observation: NDArray[np.int16], mask: NDArray[np.int8], /
    ) -> None: ...
    def record(self, table: int, /) -> _Record: ...

@type_check_only
class _CardPosition:
    """What one seat of Split or GameOne knows. Immutable. With no hand, it holds the public facts
    alone. A move is checked against a hand only if the position holds the mover's."""

    @property
    def seat(self) -> int: ...
    @property
    def to_move(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def scores(self) -> tuple[int, ...]:
        """In Split the sheets as they are marked now; in GameOne, each seat's colour's."""
    @property
    def hand(self) -> bytes | None: ...
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...
    def moves(self) -> list[_CardMove]:
        """Empty unless the hand is known, its seat is to move and the game goes on."""
    def possible_moves(self) -> list[_CardMove]:
        """The moves of every hand that the mover could hold."""
    def move_rows(self) -> NDArray[np.int64]:
        """A row for each move: its kind's place in the manual, its number, and four bytes or -1."""
    def evaluate(self, move: _CardMove, /) -> float:
        """The final lead that `fast` expects, less the lead now, which in Split is that of
        `standings` over the others' mean. Raises Refusal, or ValueError without the hand."""
    def choose(
        self, policy: _Policy, seed: int, weights: Weights | None = None, /
    ) -> _CardMove | None: ...
    def plan(self, move: _CardMove, weights: Weights | None = None, /) -> list[_CardMove]:
        """`move` and how `fast` would go on: in Split to the end of the turn or the next unknown
        card, and in GameOne to the end of the hand if nobody else moved. Raises as `evaluate`."""
    def search(
        self,
        *,
        effort: float | int,
        seed: int,
        threads: int,
        top: int,
        consider: Sequence[_CardMove],
        weights: Weights | None = None,
        poll: _Poll | None = None,
    ) -> list[_Verdict[_CardMove]]:
        """As Qwirkle's."""
    def seen_by(self, seat: int, hand: bytes | None, /) -> Self:
        """The same public facts with another viewer. Raises SetupError."""
    def sample(self, seed: int, /) -> list[bytes]:
        """Hands for every seat that fit what the position knows."""

@type_check_only
class _CardGame(Generic[_PositionT, _RulesT]):
    """A whole game of Split or GameOne. Callers hold a lock around it."""

    def __new__(cls, position: _PositionT, hands: Sequence[bytes], seed: int, /) -> Self:
        """The public facts of `position` with these hands; `seed` fixes the later draws.
        Raises SetupError."""
    @classmethod
    def deal(cls, rules: _RulesT, /, *, players: int, seed: int) -> Self:
        """Raises SetupError. It goes on as `Game(dealt.view(0), dealt.hands, seed)` does."""
    @property
    def to_move(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def hands(self) -> list[bytes]: ...
    def view(self, seat: int, /) -> _PositionT:
        """Raises SetupError."""
    @staticmethod
    def arena(rules: _RulesT, /, *, players: int) -> Arena:
        """Deals as `deal` does. Raises SetupError."""
    @staticmethod
    def arena_from(position: _PositionT, /) -> Arena:
        """One in which a seed gives the library's `position.sample(seed)`. Raises SetupError."""
    def copy(self) -> Self: ...
    def playout(self, policy: _Policy, seed: int, /) -> tuple[int, ...]: ...
