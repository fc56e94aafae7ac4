"""The shape that every game's objects have, for code that serves them all."""

from collections.abc import Sequence
from typing import Any, Final, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from movewright.core.caveats import Caveat

POLICIES: Final = ("random", "easy", "medium", "greedy", "fast")
"""The bots that every game's engine plays without a search."""

Json: TypeAlias = dict[str, Any]


class Move(Protocol):
    """`str` gives its notation."""

    @property
    def kind(self) -> str: ...
    def to_dict(self) -> Json: ...


class Turn(Protocol):
    """What everyone saw of a move. `str` gives its notation."""

    @property
    def seat(self) -> int: ...


class Status(Protocol):
    """How a game stands."""

    @property
    def to_move(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def scores(self) -> tuple[int, ...]: ...


class Position(Status, Protocol):
    """What one seat knows. Immutable, and `str` gives text that parses back."""

    @property
    def seat(self) -> int: ...
    @property
    def hand(self) -> Sequence[object] | None: ...
    @property
    def history(self) -> Sequence[Turn]: ...
    @property
    def caveats(self) -> tuple[Caveat, ...]: ...
    def moves(self) -> Sequence[Move]: ...
    def move(self, move: Any, /) -> Move:
        """The legal move that this notation names. Raises NotationError or IllegalMove."""

    def sample(self, seed: int | None = None) -> Any:
        """A game that fits it, with what is hidden dealt at random."""

    def to_dict(self) -> Json: ...


class Bot(Protocol):
    """It may also have `start(*, seat, seed, move_time)`, called before its first move."""

    def choose(self, position: Any, /) -> Any: ...


class State(Status, Protocol):
    """A whole game, hidden pieces and all."""

    def copy(self) -> Self: ...


class EngineState(State, Protocol):
    def playout(self, policy: Any, seed: int, /) -> tuple[int, ...]: ...


PositionT = TypeVar("PositionT", bound=Position)


class Scene(NamedTuple, Generic[PositionT]):
    """A position, and who is playing."""

    position: PositionT
    names: tuple[str, ...]


def holds_movers_hand(position: Position) -> bool:
    return position.hand is not None and position.seat == position.to_move
