"""What a deck is made of."""

from collections.abc import Mapping
from typing import NamedTuple

BORDERS = ("white", "green", "yellow", "blue", "purple", "red")
BORDER_BY_NAME = dict(
    zip((*BORDERS, "wit", "groen", "geel", "blauw", "paars", "rood"), 2 * BORDERS, strict=True)
)
FACES, LETTERS_A_FACE = 6, 4

EASY, MEDIUM, HARD = range(1, 4)
"""How familiar a name is: to a child of five, to one of nine, or to a grown-up."""


class Thing(NamedTuple):
    """Something that can be pointed at and named. Its `key` is unique in its deck."""

    key: str
    picture: str
    """An emoji, a letter, or an image as a `data:` address. Empty for what is only ever a part."""
    names: Mapping[str, tuple[str, ...]]
    """By language. The first is the one shown."""
    parts: tuple["Thing", ...]
    facts: frozenset[str]
    """The keys of the questions to which the answer is yes."""
    level: int

    def name(self, language: str) -> str:
        return self.names[language][0]

    @property
    def is_image(self) -> bool:
        return self.picture.startswith("data:")

    def label(self, language: str) -> str:
        """What stands for it in a terminal, which cannot show an image."""
        return f"[{self.name(language)}]" if self.is_image else self.picture

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"<ahrbol.Thing {self.key!r}>"


class Card(NamedTuple):
    number: int
    """From 1, in the order of the deck: `deck.cards[number - 1]` is this card."""
    border: str
    things: tuple[Thing, ...]

    def __hash__(self) -> int:
        return self.number

    def __repr__(self) -> str:
        things = ", ".join(thing.key for thing in self.things)
        return f"<ahrbol.Card {self.number}, {self.border}: {things}>"
