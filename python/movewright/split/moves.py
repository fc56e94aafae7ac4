"""Moves, and what the table sees of a move."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeAlias, cast

from movewright._engine import split as engine
from movewright.core.cards import CARDS, Card, cards_of, read_card, spell_cards

Kind: TypeAlias = Literal[
    "draw", "take", "match", "upgrade", "penalize", "bonus-draw", "swap", "skip", "discard"
]
Grade: TypeAlias = Literal["perfect", "strong", "weak"]
RawMove: TypeAlias = tuple[str, int, bytes]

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


class Move:
    """One decision of a turn. Two are equal when their notation is."""

    __slots__ = ("_raw",)

    def __init__(self, raw: RawMove, /) -> None:
        self._raw = raw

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

    def to_dict(self) -> dict[str, Any]:
        return {
            "move": str(self),
            "kind": self.kind,
            "cards": [str(card) for card in self.cards],
            "count": self.count,
            "player": self.player,
        }

    def __str__(self) -> str:
        return spell_move(self._raw)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        return self._raw == other._raw if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._raw)

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (self._raw,)


class Moves(tuple[Move, ...]):
    """Legal moves in their documented order. `in` takes a move's notation too."""

    __slots__ = ()

    def __contains__(self, move: object) -> bool:
        from movewright.split.notation import is_among

        return is_among(move, self) if isinstance(move, str) else super().__contains__(move)

    def __eq__(self, other: object) -> bool:
        return super().__eq__(tuple(other) if isinstance(other, list) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__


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
