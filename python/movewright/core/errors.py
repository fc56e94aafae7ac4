"""The errors that users see."""

from collections.abc import Iterable
from typing import Any, NamedTuple


class Place(NamedTuple):
    """Where some text came from. Lines count from 1."""

    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        parts = (self.file, self.line and f"line {self.line}")
        return ", ".join(part for part in parts if part)


NOWHERE = Place()


class MovewrightError(Exception):
    """The base of every error that Movewright raises on purpose."""


class IllegalMove(MovewrightError, ValueError):
    """A move that the rules refuse, with the code of the `reason` and the `cells` at fault."""

    def __init__(self, reason: str, message: str, cells: Iterable[Any] = ()) -> None:
        self.reason = reason
        self.message = message
        self.cells = tuple(cells)
        super().__init__(reason, message, self.cells)

    def __str__(self) -> str:
        return self.message

    def in_record(self, place: Place, can_stand: bool) -> "NotationError":
        """The error for a record that holds this move, or this impossible hand or draw."""
        advice = "if the table let it stand, end the line with 'stands'" if can_stand else None
        return NotationError(f"illegal ({self.reason}): {self}", place, advice)


class IllegalBotMove(IllegalMove):
    """The same from a bot, which cannot be asked to try again."""


class NotationError(MovewrightError, ValueError):
    """Text that cannot be read, or that describes something impossible."""

    def __init__(self, cause: str, place: Place = NOWHERE, suggestion: str | None = None) -> None:
        super().__init__(cause, place, suggestion)
        self.cause = cause
        self.file, self.line = place
        self.suggestion = suggestion

    def __str__(self) -> str:
        place = str(Place(self.file, self.line))
        message = f"{self.cause}; {self.suggestion}" if self.suggestion else self.cause
        return f"{place}: {message}" if place else message


class OptionError(MovewrightError, ValueError):
    """A setting or a request that cannot be honoured: an unknown bot, a fifth player."""
