"""The moves of the card games, which their engines give as a kind, a number and some bytes."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from movewright.core.errors import IllegalMove, NotationError, Place
from movewright.core.messages import msg
from movewright.core.text.source import SEPARATORS, tidy

RawMove: TypeAlias = tuple[str, int, bytes]

_LONGEST_MOVE = 300


class CardMove:
    """A subclass adds the notation."""

    __slots__ = ("_raw",)

    def __init__(self, raw: RawMove, /) -> None:
        self._raw = raw

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        return self._raw == other._raw if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._raw)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._raw,)


MoveT = TypeVar("MoveT", bound=CardMove)


def raw_of(move: CardMove) -> RawMove:
    return move._raw


class Moves(tuple[MoveT, ...]):
    """Legal moves in their documented order. `in` takes a move's notation too."""

    _check: Callable[[str], MoveT]

    def __contains__(self, move: object) -> bool:
        try:
            return super().__contains__(self._check(move) if isinstance(move, str) else move)
        except (IllegalMove, NotationError):
            return False

    def __eq__(self, other: object) -> bool:
        return super().__eq__(tuple(other) if isinstance(other, list) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__


def tidy_move(text: str, place: Place) -> str:
    """A move as it was typed, in plain characters and with single spaces."""
    if not isinstance(text, str):
        raise TypeError(f"expected a Move or its notation, not {type(text).__name__}")
    if len(text) > _LONGEST_MOVE:
        raise NotationError(msg("a move has at most {} characters", _LONGEST_MOVE), place)
    return " ".join(tidy(text).split()).strip(SEPARATORS)
