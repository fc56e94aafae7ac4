"""What everyone at the table sees happen."""

from typing import NamedTuple

from movewright.ahrbol.moves import Move


class Event(NamedTuple):
    """`sentence` puts it in words."""

    kind: str
    seat: int | None = None
    cell: str | None = None
    words: str | None = None
    card: int | None = None
    """The number of a card that was shown."""

    def to_dict(self) -> dict[str, object]:
        return self._asdict()


class Turn(NamedTuple):
    """A move and what came of it. With no move, the leader dealt or saw the timer run out."""

    at: float
    """In seconds since the game began."""
    seat: int
    move: Move | None
    """A `pick` is without its secret."""
    events: tuple[Event, ...]

    def to_dict(self) -> dict[str, object]:
        events = [event.to_dict() for event in self.events]
        return self._asdict() | {"move": self.move and str(self.move), "events": events}

    def __str__(self) -> str:
        return str(self.move or self.events[0].kind)
