"""Moves, and what the table sees of a move."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, cast

from movewright._engine import split as engine
from movewright.core.cards.moves import CardMove, RawMove
from movewright.core.cards.pack import CARDS, Card, cards_of, read_card, spell_cards
from movewright.core.play.protocols import Json

Kind: TypeAlias = Literal[
    "draw", "take", "match", "upgrade", "penalize", "bonus-draw", "swap", "skip", "discard"
]
Grade: TypeAlias = Literal["perfect", "strong", "weak"]

DRAWS = ("draw", "bonus-draw")
AT_A_PLAYER = ("upgrade", "penalize", "swap")


def grade(one: str, other: str, /) -> Grade | None:
    """The grade of the match that two cards make, or None if they make none."""
    return engine.grade(read_card(one), read_card(other))


def spell_match(match: bytes) -> str:
    return "+".join(cards_of(match))


def spell_move(raw: RawMove, player: str | None = None) -> str:
    """`player` stands for the distance of whoever the move concerns."""
    kind, number, cards = raw
    player = player or f"+{number}"
    match kind:
        case "take":
            return f"take {number}"
        case "upgrade":
            return f"upgrade {player} {spell_match(cards[:2])} {CARDS[cards[2]]}"
        case "penalize":
            return f"penalize {player}"
        case "swap":
            return f"swap {spell_match(cards[:2])} {player} {spell_match(cards[2:])}"
    return f"{kind} {spell_cards(cards)}".rstrip()


class Move(CardMove):
    """One decision of a turn. Two are equal when their notation is."""

    __slots__ = ()

    @property
    def kind(self) -> Kind:
        return cast(Kind, self._raw[0])

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that its notation names, in that order."""
        return cards_of(self._raw[2])

    @property
    def count(self) -> int | None:
        """How many cards a take picks up."""
        return self._raw[1] if self._raw[0] == "take" else None

    @property
    def player(self) -> int | None:
        """Whom an upgrade, a penalty or a swap concerns, by distance from the mover."""
        return self._raw[1] if self._raw[0] in AT_A_PLAYER else None

    def to_dict(self) -> Json:
        return {
            "move": str(self),
            "kind": self.kind,
            "cards": [str(card) for card in self.cards],
            "count": self.count,
            "player": self.player,
        }

    def __str__(self) -> str:
        return spell_move(self._raw)


class Turn(NamedTuple):
    """What everyone saw of a move, which is never the card that was drawn."""

    seat: int
    move: Move
    taken: tuple[Card, ...]
    """The cards that a take picked up, oldest first."""
    ends_round: bool

    @property
    def kind(self) -> Kind:
        return self.move.kind

    def to_dict(self) -> Json:
        return self._asdict() | {"move": str(self), "taken": [str(card) for card in self.taken]}

    def __str__(self) -> str:
        return str(self.move)

    def __repr__(self) -> str:
        return f"<Turn of seat {self.seat}: {self}>"


class Effect(NamedTuple):
    """What a move does to the sheets, once the round is scored."""

    grade: Grade | None
    """Of the match that it makes."""
    gains: Sequence[int]
    """By seat, through the matches on the table and a minus box."""
