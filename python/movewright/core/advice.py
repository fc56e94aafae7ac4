"""One entry of a hint."""

from typing import Any, NamedTuple


class Advice(NamedTuple):
    """A move and what is known about it. The last four fields are None without a search."""

    move: Any
    score: int | None
    """The move's points, in games where a move has any."""
    worth: float
    """What `fast` thinks of the move."""
    win: float | None = None
    spread: float | None = None
    win_interval: tuple[float, float] | None = None
    why: str | None = None

    def to_dict(self) -> dict[str, Any]:
        return {**self._asdict(), "move": str(self.move)}
