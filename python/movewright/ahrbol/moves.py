"""What a player can do, how it is written, and what everyone at the table sees happen."""

import re
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Final, NamedTuple, Self

from movewright.core.errors import NOWHERE, NotationError, Place
from movewright.core.messages import msg, quote, suggest
from movewright.core.options import MOST_SECONDS
from movewright.core.printable import is_printable
from movewright.core.text.source import tidy

CELL: Final = r"[A-Fa-f][1-6]"
"""The pattern of a cell's name."""
LONGEST_WORDS: Final = 120

# For each kind, what follows it, and an example.
_FORMS: Final = {
    "call": ("", "call"),
    "pass": ("", "pass"),
    "answer": (rf"(?P<cell>{CELL}) (?P<words>.+)", "answer B2 dog"),
    "turn": (rf"(?P<cell>{CELL})", "turn B2"),
    "pick": (rf"(?:(?P<cell>{CELL}) )?(?P<words>.+)", "pick dog"),
    "ask": (r"(?P<words>.+)", "ask animal"),
    "guess": (rf"(?:{CELL} )?(?P<words>.+)", "guess dog"),
    "dispute": (r"(?P<words>[0-9]{1,4})?", "dispute 2"),
    "yes": ("", "yes"),
    "no": ("", "no"),
}
KINDS: Final = tuple(_FORMS)


@cache
def cell_names(count: int, columns: int) -> tuple[str, ...]:
    """Row by row from `A1` at the top left, which is the order of every list of cells."""
    return tuple(f"{'ABCDEF'[index % columns]}{index // columns + 1}" for index in range(count))


@dataclass(frozen=True, slots=True)
class Move:
    """`str` gives its notation, such as `answer B2 dog` or `after 3.5 call`."""

    kind: str
    cell: str | None = None
    words: str | None = None
    after: float = 0.0
    """The seconds that the player takes over it, since the last thing that happened."""

    @classmethod
    def parse(cls, text: str, place: Place = NOWHERE) -> Self:
        """Raises NotationError."""
        # Records and positions give these marks a meaning of their own.
        text = " ".join(re.sub('["#:,;`]', " ", tidy(text)).split())
        after = 0.0
        if delayed := re.fullmatch(r"after (\S+) (.+)", text, re.IGNORECASE):
            after, text = read_seconds(delayed[1], place), delayed[2]
        written, _, rest = text.partition(" ")
        kind = written.casefold()
        if kind not in _FORMS:
            raise NotationError(msg("{} is not a move", quote(text)), place, suggest(kind, KINDS))
        if len(rest) > LONGEST_WORDS or not is_printable(rest):
            cause = msg("{} is not up to {} printable characters", quote(rest), LONGEST_WORDS)
            raise NotationError(cause, place)
        form, example = _FORMS[kind]
        match = re.fullmatch(form, rest)
        if not match:
            cause = msg("{} is not a move", quote(text))
            raise NotationError(cause, place, msg("write it as {!r}", example))
        cell, words = map(match.groupdict().get, ("cell", "words"))
        return cls(kind, cell and cell.upper(), words, after)

    def delayed(self, seconds: float) -> Self:
        """The same move, made after `seconds`."""
        return replace(self, after=to_clock(seconds))

    def to_dict(self) -> dict[str, object]:
        return {"move": str(self), **asdict(self)}

    def __str__(self) -> str:
        delay = self.after and f"after {write_seconds(self.after)}"
        return " ".join(str(part) for part in (delay, self.kind, self.cell, self.words) if part)

    def __repr__(self) -> str:
        return f"<Move {self}>"


def as_move(move: Move | str) -> Move:
    """A move that was put together by hand is held to the notation too."""
    if not isinstance(move, Move | str):
        raise NotationError(msg("expected a move or its notation, not {}", type(move).__name__))
    return Move.parse(str(move))


def read_seconds(word: str, place: Place) -> float:
    if not re.fullmatch(r"[0-9]{1,12}(?:\.[0-9]{1,20})?", word):
        cause = msg("{} is not a number of seconds", quote(word))
        raise NotationError(cause, place, msg("write it as 3.5"))
    if float(word) > MOST_SECONDS:
        raise NotationError(msg("{} seconds is over the limit of {:,}", word, MOST_SECONDS), place)
    return to_clock(float(word))


def write_seconds(seconds: float) -> str:
    return f"{seconds:.3f}".rstrip("0").rstrip(".")


def to_clock(seconds: float) -> float:
    """The clock counts milliseconds, so that a record holds every time exactly."""
    return round(float(seconds), 3)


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
