"""What every game's position has, its history included. A subclass adds pieces and moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar, cast

from movewright.core.caveats import Caveat
from movewright.core.options import seed_or_random
from movewright.core.play.protocols import Position, Scene, Status
from movewright.core.registry import spec_of
from movewright.core.text.names import default_names

History: TypeAlias = "tuple[Any, History] | None"
"""The last turn and the history before it: a list that shares its past, so views copy nothing."""


def link(turns: Iterable[object]) -> History:
    history: History = None
    for turn in turns:
        history = (turn, history)
    return history


def unlink(history: History) -> tuple[Any, ...]:
    """The turns, oldest first."""
    turns = []
    while history is not None:
        turn, history = history
        turns.append(turn)
    return tuple(reversed(turns))


class Native(Status, Protocol):
    """A position inside the extension."""

    @property
    def seat(self) -> int: ...
    @property
    def hand(self) -> bytes | None: ...
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...


NativeT = TypeVar("NativeT", bound=Native)
TurnT = TypeVar("TurnT")


class BasePosition(ABC, Generic[TurnT]):
    """Its game and its picture are layers above it, so it has them from the spec."""

    __slots__ = ("_history",)

    _NAME: ClassVar[str]
    _history: History

    @abstractmethod
    def _facts(self) -> tuple[object, ...]:
        """All that equality looks at."""

    @property
    @abstractmethod
    def players(self) -> int: ...

    def sample(self, seed: int | None = None) -> Any:
        """A game that fits all this position knows, with what is hidden dealt at random."""
        return spec_of(self._NAME).game._sampled(self, seed_or_random(seed), self._history)

    @property
    def _names(self) -> tuple[str, ...]:
        return default_names(self.players)

    @property
    def history(self) -> tuple[TurnT, ...]:
        """The public turns, oldest first, as far as they are known. Equality ignores them."""
        return unlink(self._history)

    @property
    def caveats(self) -> tuple[Caveat, ...]:
        return ()

    def __eq__(self, other: object) -> bool:
        return self._facts() == other._facts() if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._facts())

    def _repr_svg_(self) -> str | None:
        picture = spec_of(self._NAME).picture
        return picture(Scene(cast("Position", self), self._names), None) if picture else None


class EnginePosition(BasePosition[TurnT], Generic[NativeT, TurnT]):
    __slots__ = ("_native",)

    _native: NativeT

    @property
    def seat(self) -> int:
        """Whose view this is."""
        return self._native.seat

    @property
    def to_move(self) -> int:
        return self._native.to_move

    @property
    def players(self) -> int:
        return len(self._native.hand_sizes)

    @property
    def is_over(self) -> bool:
        return self._native.is_over

    @property
    def scores(self) -> tuple[int, ...]:
        return self._native.scores

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self._native.hand_sizes


PositionT = TypeVar("PositionT", bound=BasePosition[Any])


def game_name(position: BasePosition[TurnT]) -> str:
    return position._NAME


def remembering(position: PositionT, turns: Iterable[object]) -> PositionT:
    """For a position that was just read, and that nobody else holds yet."""
    position._history = link(turns)
    return position


def native_of(position: EnginePosition[NativeT, TurnT]) -> NativeT:
    """For a game's own modules, which ask the engine more than the library promises."""
    return position._native
