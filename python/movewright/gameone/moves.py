"""Moves, and what the table sees of a move."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias, cast

from movewright._engine import gameone as engine
from movewright.core.cards.moves import CardMove
from movewright.core.play.protocols import Json
from movewright.gameone.pieces import CARDS, COLOURS, Colour

Kind: TypeAlias = Literal["go", "enter", "swap", "fold", "redraw"]
EventKind: TypeAlias = Literal["red", "captured", "swept", "parked", "home", "first-row"]

WITHOUT_A_CARD = ("fold", "redraw")


class Move(CardMove):
    """A card and its steps, a fold, or a redraw. Two are equal when their notation is."""

    __slots__ = ()

    @property
    def kind(self) -> Kind:
        return cast(Kind, self._raw[0])

    @property
    def card(self) -> str | None:
        return None if self._raw[0] in WITHOUT_A_CARD else CARDS[self._raw[1]]

    @property
    def steps(self) -> tuple[tuple[int, int], ...]:
        """The square left and the square landed on; for a swap, the mover's pawn and the other."""
        squares = self._raw[2]
        return tuple(zip(squares[::2], squares[1::2], strict=True))

    def to_dict(self) -> Json:
        steps = list(map(list, self.steps))
        return {"move": str(self), "kind": self.kind, "card": self.card, "steps": steps}

    def __str__(self) -> str:
        action = " ".join(f"{left}-{landed}" for left, landed in self.steps) or self.kind
        return f"{self.card} {action}" if self.card else action


class Event(NamedTuple):
    """What befalls the pawn of a colour on a square."""

    kind: EventKind
    colour: Colour
    square: int


def events_of(raw: Iterable[tuple[EventKind, int, int]]) -> tuple[Event, ...]:
    return tuple([Event(kind, COLOURS[colour], square) for kind, colour, square in raw])


class Effect(NamedTuple):
    events: tuple[Event, ...]
    gains: tuple[int, ...]
    """By seat, what its colour's score gains."""


class Turn(NamedTuple):
    """What everyone saw of a move, which is never a hand that was drawn."""

    seat: int
    move: Move
    events: tuple[Event, ...]
    shown: tuple[str, ...]
    """The cards of a fold, as far as they are known."""
    ends_deal: bool
    """Whether a new deal follows."""

    @property
    def kind(self) -> Kind:
        return self.move.kind

    def to_dict(self) -> Json:
        events = [event._asdict() for event in self.events]
        return self._asdict() | {"move": str(self), "events": events, "shown": list(self.shown)}

    def __str__(self) -> str:
        return str(self.move)

    def __repr__(self) -> str:
        return f"<Turn of seat {self.seat}: {self}>"


def gains(before: engine.Position, after: engine.Position) -> tuple[int, ...]:
    return tuple(new - old for old, new in zip(before.scores, after.scores, strict=True))
