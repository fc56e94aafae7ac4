"""The clock of a table, which runs only while a page is watching."""

from collections.abc import Callable
from typing import Final

ABSENT_SECONDS: Final = 5.0
"""A page that is silent for longer has been closed or hidden, and the game is paused."""
# Less than any bot takes to move, so that a stutter skips nothing that people should see.
_LONGEST_STEP: Final = 1.0


class Pace:
    """Call it for the game's time, which moves only in `advance`. It starts paused."""

    def __init__(self, wall: Callable[[], float]) -> None:
        self._wall = wall
        self._seen_at = wall()
        self._seconds = self._linger = 0.0
        self.is_paused = True

    def __call__(self) -> float:
        return self._seconds

    @property
    def is_lingering(self) -> bool:
        return self._linger > 0

    def linger(self, seconds: float) -> None:
        """Stand still for a moment, so that people can take in what happened."""
        self._linger = seconds

    def advance(self) -> None:
        now = self._wall()
        gap, self._seen_at = now - self._seen_at, now
        self.is_paused |= gap > ABSENT_SECONDS
        if self.is_paused:
            return
        if self.is_lingering:
            self._linger -= gap
        else:
            self._seconds += min(gap, _LONGEST_STEP)
