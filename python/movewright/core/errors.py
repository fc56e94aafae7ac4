"""The errors that users see."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from movewright.core.messages import joined, msg, vocabulary


class Place(NamedTuple):
    """Where some text came from. Lines count from 1."""

    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        return joined(", ", filter(None, (self.file, self.line and msg("line {}", self.line))))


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
        advice = msg("if the table let it stand, end the line with 'stands'") if can_stand else None
        return NotationError(msg("illegal ({}): {}", self.reason, self.message), place, advice)


class IllegalBotMove(IllegalMove):
    """The same from a bot, which cannot be asked to try again."""


class Foul(MovewrightError):
    """What a bot did wrong, in words that follow its name."""

    def __init__(self, reason: str, traceback: str = "") -> None:
        super().__init__(reason)
        self.reason, self.traceback = reason, traceback


class NotationError(MovewrightError, ValueError):
    """Text that cannot be read, or that describes something impossible."""

    def __init__(self, cause: str, place: Place = NOWHERE, suggestion: str | None = None) -> None:
        super().__init__(cause, place, suggestion)
        self.cause = cause
        self.file, self.line = place
        self.suggestion = suggestion

    def __str__(self) -> str:
        message = joined("; ", filter(None, (self.cause, self.suggestion)))
        return joined(": ", filter(None, (str(Place(self.file, self.line)), message)))


def strerror(error: OSError) -> str:
    """The system's words for a failure. The catalogue has the usual ones."""
    usual = vocabulary("No such file or directory", "Is a directory", "Not a directory")
    usual |= vocabulary("Permission denied", "No space left on device", "Read-only file system")
    return usual.get(error.strerror or "", str(error.strerror))


class OptionError(MovewrightError, ValueError):
    """A setting or a request that cannot be honoured: an unknown bot, a fifth player."""
