"""A record as a game's rules read it. Following and reviewing need nothing else of a game."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from movewright.core.errors import IllegalMove
from movewright.core.play.protocols import Position, PositionT, Turn


class Mistake(NamedTuple):
    """Something that a table got wrong."""

    line: int | None
    reason: str
    message: str
    stands: bool
    """Whether the record marks it as accepted by the table."""


class Played(NamedTuple):
    line: int | None
    turn: Turn
    notation: str
    points: int
    """What counted for the mover."""
    written: int | None
    """The points in the record, if any."""
    position: Position
    """What the mover knew, as far as the record tells."""
    move: Any | None
    """None unless the mover's hand is known and this is a legal move of it."""
    scores: tuple[int, ...]
    """After the turn."""


class Transcript(NamedTuple, Generic[PositionT]):
    turns: Sequence[Played]
    views: Sequence[PositionT]
    """What each seat knows after the last of `turns`."""
    mistakes: Sequence[Mistake]
    refusal: IllegalMove | None
    """What stopped the replay early. It is the last of `mistakes` too."""
    spell: Callable[[str], str] = str
    """Puts standard notation in the record's own spelling."""
