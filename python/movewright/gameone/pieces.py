"""The colours and the cards, by the numbers that the engine has for them."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from movewright.core.cards.pack import RANKS
from movewright.core.messages import msg, vocabulary

Colour: TypeAlias = Literal["white", "grey"]

COLOURS: Final[tuple[Colour, Colour]] = ("white", "grey")
CARD_NAMES = {**RANKS, "X": msg("joker")}
COLOUR_NAMES = vocabulary("white", "grey")
CARDS = tuple(CARD_NAMES)
HAND_SIZE = 6


def colour_of(seat: int) -> Colour:
    return COLOURS[seat % 2]


def name_colour(seat: int) -> str:
    return COLOUR_NAMES[colour_of(seat)]


def cards_of(codes: Iterable[int]) -> tuple[str, ...]:
    return tuple([CARDS[code] for code in codes])


def spell_cards(codes: Iterable[int]) -> str:
    return " ".join(cards_of(codes))


def name_card(card: str) -> str:
    """As it stands in a sentence: `7`, `ace`."""
    return card if card.isdecimal() else CARD_NAMES[card]


def without(hand: bytes, card: int) -> bytes:
    return hand.replace(bytes([card]), b"", 1)
