"""Shuffles and rolls: from a seed, or as a record tells them."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import TypeVar

from movewright._engine import derive_seed
from movewright.core.errors import NOWHERE, NotationError, Place
from movewright.core.messages import counted, msg, quote, suggest
from movewright.core.text.records import FactLine
from movewright.core.text.source import read_number, split_items

T = TypeVar("T")


def fraction(seed: int, purpose: str, index: int = 0) -> float:
    """A number from 0 up to 1 that its arguments fix on every machine."""
    return (derive_seed(seed, purpose, index) >> 11) / 2**53


def pick(items: Sequence[T], seed: int, purpose: str, index: int) -> T:
    return items[derive_seed(seed, purpose, index) % len(items)]


def shuffled(cards: Iterable[int], seed: int) -> list[int]:
    return sorted(cards, key=lambda card: derive_seed(seed, "card", card))


class Chance:
    """The luck of one turn. It follows its `script` while that lasts, and then its seed."""

    def __init__(
        self, seed: int | None, turn: int, script: Iterable[FactLine] = (), place: Place = NOWHERE
    ) -> None:
        self.outcomes: list[FactLine] = []
        self._script = deque(script)
        self._seed, self._turn, self._place = seed, turn, place

    def shuffled(self, cards: Iterable[int]) -> list[int]:
        cards = sorted(cards)
        if told := self._told("deal"):
            order = [
                read_number(word, told.place, least=1, most=9999) for word in split_items(told.text)
            ]
            if sorted(order) != cards:
                raise _misdeal(told, order, cards)
        else:
            order = shuffled(cards, self._next_seed("deal"))
        self.outcomes.append(FactLine("deal", " ".join(map(str, order))))
        return order

    def roll(self, die: Sequence[str]) -> str:
        if told := self._told("roll"):
            face = "".join(split_items(told.text)).upper()
            if face not in die:
                cause = msg("{} is not a face of the die", quote(told.text))
                raise NotationError(cause, told.place, suggest(face, die))
        else:
            face = pick(die, self._next_seed("roll"), "face", 0)
        self.outcomes.append(FactLine("roll", face))
        return face

    def finish(self) -> None:
        if self._script:
            told = self._script[0]
            raise NotationError(msg("no '{}:' is due here", told.key), told.place)

    def _next_seed(self, key: str) -> int:
        if self._seed is None:
            raise NotationError(msg("a '{}:' is missing below this line", key), self._place)
        return derive_seed(derive_seed(self._seed, "turn", self._turn), key, len(self.outcomes))

    def _told(self, key: str) -> FactLine | None:
        if not self._script:
            return None
        told = self._script.popleft()
        if told.key != key:
            cause = msg("a '{}:' is due here, and not a '{}:'", key, told.key)
            raise NotationError(cause, told.place)
        return told


def _misdeal(told: FactLine, order: Sequence[int], cards: Sequence[int]) -> NotationError:
    if missing := set(cards).difference(order):
        cause = msg("card {} is missing", min(missing))
    elif strangers := set(order).difference(cards):
        cause = msg("card {} is not among them", min(strangers))
    else:
        cause = msg("a card is listed twice")
    pile = counted(len(cards), "card")
    return NotationError(msg("this deal shuffles {}: {}", pile, cause), told.place)
