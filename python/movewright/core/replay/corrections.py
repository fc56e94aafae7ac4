"""Putting an older turn right, while the lines below it wait to be checked again."""

from collections.abc import Iterable
from contextlib import suppress
from copy import copy

from movewright.core.errors import MovewrightError, OptionError
from movewright.core.messages import msg
from movewright.core.replay.following import (
    AnyFollowedGame,
    enter_again,
    entry_of,
    leave_out,
    replay_of,
    take_back_from,
)
from movewright.core.text.records import Entry, FactLine, MoveLine


class Correction:
    """It is over when no `lines` are left."""

    def __init__(
        self, game: AnyFollowedGame, lines: Iterable[str] = (), *, is_replacing: bool = False
    ) -> None:
        self.game, self.lines = game, [*lines]
        self.is_replacing = is_replacing
        """Whether the first line waits for what is to replace it, or else until it fits again."""

    @property
    def first(self) -> Entry | FactLine:
        return entry_of(self.game, self.lines[0])

    @property
    def fault(self) -> MovewrightError | None:
        """Why the first line cannot be kept."""
        try:
            enter_again(copy(self.game), self.lines[0])
        except MovewrightError as error:
            return error
        return None

    def go_back(self, turn: int) -> None:
        """To before a turn, counted from 1. The next move that is entered replaces it."""
        self.lines[:0] = take_back_from(self.game, turn)
        self.is_replacing = True

    def replace(self) -> None:
        self._check_begun()
        self.is_replacing = True

    def keep(self, *, stands: bool = False) -> None:
        self._check_begun()
        enter_again(self.game, self.lines[0], stands=stands)
        del self.lines[0]
        self._go_on()

    def drop(self) -> None:
        self._check_begun()
        leave_out(self.game, self.lines.pop(0))
        self._go_on()

    def note_entry(self) -> None:
        """For after a line was entered in the game. A hand that is mended replaces no turn."""
        if not self.lines:
            return
        first, entered = self.first, replay_of(self.game).record.entries[-1]
        if isinstance(first, MoveLine):
            is_replaced = self.is_replacing and isinstance(entered, MoveLine)
        else:
            is_replaced = _subject(first) == _subject(entered)
        if is_replaced:
            self.drop()
        elif not self.is_replacing:
            self._go_on()

    def _check_begun(self) -> None:
        if not self.lines:
            raise OptionError(msg("no turn is being put right"))

    def _go_on(self) -> None:
        self.is_replacing = False
        with suppress(MovewrightError):
            while self.lines:
                enter_again(self.game, self.lines[0])
                del self.lines[0]


def _subject(entry: Entry | FactLine) -> object:
    return entry.key if isinstance(entry, FactLine) else type(entry), entry.seat
