"""What every game's position has. A subclass adds the pieces and the moves."""

from abc import ABC, abstractmethod
from typing import Generic, Protocol, TypeVar

from movewright.core.caveats import Caveat
from movewright.core.play.history import History, unlink


class Native(Protocol):
    """A position inside the extension."""

    @property
    def seat(self) -> int: ...
    @property
    def to_move(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...


NativeT = TypeVar("NativeT", bound=Native)
TurnT = TypeVar("TurnT")


class BasePosition(ABC, Generic[NativeT, TurnT]):
    __slots__ = ("_history", "_native")

    _native: NativeT
    _history: History

    @abstractmethod
    def _facts(self) -> tuple[object, ...]:
        """All that equality looks at."""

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

    @property
    def history(self) -> tuple[TurnT, ...]:
        """The public turns, oldest first, as far as they are known. Equality ignores them."""
        return unlink(self._history)

    @property
    def _caveats(self) -> tuple[Caveat, ...]:
        return ()

    def __eq__(self, other: object) -> bool:
        return self._facts() == other._facts() if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._facts())
