"""The answers that cards hold, and which of them a player typed."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from movewright.ahrbol.deck.cards import HARD, Card, Thing
from movewright.ahrbol.deck.word_forms import other_forms

LONGEST_NAME = 60

_ARTICLES = {
    "en": re.compile(r"(?:an?|the|some) (?:pair of )?(?=.)"),
    "nl": re.compile(r"(?:de|het|een|t|n) (?=.)"),
}
# Unicode does not take these apart.
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"})
_SHORTEST_SINGULAR = 3


class Word(NamedTuple):
    """One answer that the deck lists."""

    text: str
    card: Card
    thing: Thing
    """What it names. Two names of one thing count once in a chain."""
    whole: Thing
    """The picture to point at: `thing` itself, or what that is a part of."""
    level: int
    """From `EASY` to `HARD`. A second name, or a part, is one step less obvious."""
    first: str
    last: str
    """Both letters are capitals, as on the die."""


def words(cards: Iterable[Card], language: str) -> list[Word]:
    """Every answer on `cards`: card by card, with whole things before parts."""
    return [word for card in cards for word in _words_on(card, language)]


def match(typed: str, cards: Iterable[Card], language: str) -> list[Word]:
    """The answers on `cards` that `typed` spells, with exact spellings first.

    An empty list means unknown, not wrong: the jury decides. A word that is found keeps the
    letters of its listed name, so "cats" ends in T.
    """
    typed = typed.strip()
    spelling = _spelling(typed, language) if len(typed) <= 4 * LONGEST_NAME else ""
    if not spelling:
        return []
    listed = [(_spelling(word.text, language), word) for word in words(cards, language)]
    plurals = other_forms(spelling, language) if len(spelling) >= _SHORTEST_SINGULAR else set()
    exact = [word for name, word in listed if name == spelling]
    # Either side may be the plural, and no form changes the first letter.
    inflected = [
        word
        for name, word in listed
        if name != spelling
        and name[0] == spelling[0]
        and (name in plurals or spelling in other_forms(name, language))
    ]
    return exact + inflected


def first_letter(text: str, language: str) -> str:
    """A capital, after any article; empty if there is no letter. Dutch ij gives I."""
    return _letters(text, language)[:1]


def last_letter(text: str, language: str) -> str:
    """As `first_letter`. Dutch ij gives J."""
    return _letters(text, language)[-1:]


def _letters(text: str, language: str) -> str:
    return "".join(filter(str.isalpha, _spelling(text, language))).upper()


@lru_cache(maxsize=8192)
def _spelling(text: str, language: str) -> str:
    """What is compared: no case, accents, article, spaces or punctuation."""
    if not text.isascii():
        text = re.sub("[\u0300-\u036f]", "", normalize("NFKD", text))
    phrase = " ".join(re.findall(r"[^\W_]+(?:-[^\W_]+)*", text.casefold()))
    article = _ARTICLES[language].match(phrase)
    # The T of a "T shirt" is no article.
    if article and not phrase.startswith("t shirt"):
        phrase = phrase[article.end() :]
    return phrase.replace(" ", "").replace("-", "").translate(_PLAIN_LETTERS)


@lru_cache(maxsize=1024)
def _words_on(card: Card, language: str) -> tuple[Word, ...]:
    named = [(thing, thing) for thing in card.things]
    named += [(part, thing) for thing in card.things for part in thing.parts]
    wholes: dict[str, tuple[Thing, Thing]] = {}
    for thing, whole in named:
        wholes.setdefault(thing.key, (thing, whole))
    return tuple(word for pair in wholes.values() for word in _names(card, *pair, language))


def _names(card: Card, thing: Thing, whole: Thing, language: str) -> Iterator[Word]:
    for rank, text in enumerate(thing.names[language]):
        level = min(HARD, thing.level + (rank > 0) + (thing is not whole))
        if letters := _letters(text, language):
            yield Word(text, card, thing, whole, level, letters[0], letters[-1])
