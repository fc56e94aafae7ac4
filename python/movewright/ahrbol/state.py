"""All that a table holds at one moment, and the part of it that a seat knows."""

from dataclasses import dataclass, replace
from typing import Final, NamedTuple, Self

from movewright.ahrbol.deck.cards import Card
from movewright.ahrbol.house_rules import HouseRules
from movewright.ahrbol.moves import Move, cell_names, to_clock

UNKNOWN: Final = 0
"""In place of the number of a card that a seat has not seen."""
TIMER_SECONDS: Final = 30.0
CHANCES: Final = 25
SPEED_COLUMNS: Final = 4

_JURY = ("jury", "settle")
PHASES: Final = {
    "abc": ("search", "answer", *_JURY),
    "pairs": ("turn",),
    "speed": ("search", "answer", *_JURY),
    "chain": ("open", "name", *_JURY),
    "memory": ("pick", "ask", "reply", "reveal", "jury"),
}
"""Of each game, besides `over`."""


class Link(NamedTuple):
    """A word of a chain."""

    cell: str
    text: str
    thing: str
    """The key of what it names. A word that the jury accepted has one of its own."""


class Question(NamedTuple):
    """An `ask` or a `guess` of Memory."""

    move: Move
    answer: bool | None = None
    """None while the leader has yet to give it."""
    was_disputed: bool = False


@dataclass(slots=True)
class State:
    """Every value is immutable, so a shallow copy is independent. Cards are their numbers."""

    rules: HouseRules
    game: str
    """Which of the five is being played."""
    points: tuple[int, ...]
    games_won: tuple[int, ...]
    phase: str = "over"
    is_tie_break: bool = False
    winner: int | None = None
    leader: int = 0
    turn: int = 0
    """Whose turn it is, or who called."""
    steps: int = 0
    clock: float = 0.0
    """When the last thing happened."""
    timer: float | None = None
    """The seconds that were left then."""

    field: tuple[int | None, ...] = ()
    """In Speed, each seat's top card, or None."""
    pile: tuple[int, ...] = ()
    """In Speed, the cards that were put away."""
    won: tuple[int, ...] = ()
    stacks: tuple[tuple[int, ...], ...] = ()
    covered: tuple[int, ...] = ()

    letters: str = ""
    idle_rolls: int = 0
    out: frozenset[int] = frozenset()
    """For this round."""
    dropped: frozenset[int] = frozenset()
    """For this game."""
    passed: frozenset[int] = frozenset()
    """Who gave up the search, abstained, or has no dispute."""
    claim: Move | None = None
    """What the jury has before it."""
    ayes: frozenset[int] = frozenset()
    noes: frozenset[int] = frozenset()

    turned: str | None = None
    seen: tuple[str, ...] = ()
    """The face-down cells that have been shown, the latest last."""
    chain: tuple[Link, ...] = ()
    secret: str | None = None
    asked: tuple[Question, ...] = ()

    @property
    def players(self) -> int:
        return len(self.points)

    @property
    def language(self) -> str:
        return self.rules.language

    @property
    def scores(self) -> tuple[int, ...]:
        return self.games_won if self.rules.variant == "olympiad" else self.points

    @property
    def columns(self) -> int:
        return SPEED_COLUMNS if self.game == "speed" else self.rules.columns

    @property
    def cells(self) -> tuple[str, ...]:
        return cell_names(len(self.field), self.columns)

    @property
    def cards(self) -> dict[str, Card]:
        """The known cards of the field, by cell."""
        deck = self.rules.deck.cards
        return {cell: deck[n - 1] for cell, n in zip(self.cells, self.field, strict=True) if n}

    @property
    def chances(self) -> int:
        return CHANCES - sum(question.answer is False for question in self.asked)

    @property
    def deadline(self) -> float | None:
        """When the timer runs out. It stands still while someone answers a call, or a jury sits."""
        is_running = self.timer is not None and self.phase in ("search", "name")
        return to_clock(self.clock + (self.timer or 0)) if is_running else None

    @property
    def contenders(self) -> list[int]:
        """Those who are still in the round."""
        gone = self.out | self.dropped
        return [seat for seat in range(self.players) if seat not in gone]

    @property
    def claimant(self) -> int:
        """Whose answer is before the jury."""
        return self.leader if self.game == "memory" else self.turn

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that have something to decide."""
        if self.phase == "search":
            return tuple(seat for seat in self.contenders if seat not in self.passed)
        if self.phase in ("jury", "reveal"):
            done = self.passed | self.ayes | self.noes | {self.claimant}
            return tuple(seat for seat in range(self.players) if seat not in done)
        if self.phase in ("settle", "open", "pick", "reply"):
            return (self.leader,)
        return () if self.phase == "over" else (self.turn,)

    def copy(self) -> Self:
        return replace(self)

    def seen_by(self, seat: int) -> Self:
        field = self.field
        if self.game == "pairs":
            known = zip(self.cells, field, strict=True)
            field = tuple(card if cell in self.seen else UNKNOWN for cell, card in known)
        knows_secret = seat == self.leader or self.phase in ("reveal", "jury", "over")
        return replace(
            self,
            field=field,
            pile=(),
            stacks=tuple((UNKNOWN,) * len(stack) for stack in self.stacks),
            secret=self.secret if knows_secret else None,
        )
