"""The picture cards, with the names, the questions and the dice that go with them."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Self

from movewright.ahrbol.deck.cards import EASY, Card, Thing
from movewright.ahrbol.deck.reader import CardReader, read_dice, read_facts
from movewright.core.errors import OptionError
from movewright.core.messages import listed, msg, quote
from movewright.core.text.data_file import DataFile, Setting, blocks_of, in_force
from movewright.core.text.source import Source, StrPath

MOST_SAVED_BYTES = 900_000
"""Leaves room for the game in a record of 1 MB."""


class Deck(DataFile):
    """Get one from `built_in`, `parse` or `read`. Its `str` holds any images too."""

    __slots__ = ("_cards", "_dice", "_facts", "_things", "_toml")

    _GAME = "ahrbol"
    _KIND = "deck"
    _KEYS = ("dice", "cards", "things")
    _OPTIONAL_KEYS = ("facts",)

    def __init__(
        self,
        cards: tuple[Card, ...],
        dice: Mapping[str, tuple[str, ...]],
        facts: Mapping[str, Mapping[str, str]],
        /,
    ) -> None:
        self._cards, self._dice, self._facts = cards, dice, facts
        self._things = {thing.key: thing for card in cards for thing in card.things}
        self._toml: str | None = None

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._cards

    @property
    def things(self) -> Mapping[str, Thing]:
        """Everything that is pictured on a card, by key."""
        return MappingProxyType(self._things)

    @property
    def facts(self) -> Mapping[str, Mapping[str, str]]:
        """The yes/no questions, by key and then by language."""
        return MappingProxyType(self._facts)

    @property
    def languages(self) -> tuple[str, ...]:
        """`en`, `nl` or both. Every thing and every question has each of them."""
        return tuple(self._dice)

    def die(self, language: str) -> tuple[str, ...]:
        """Six faces, such as `AGMT`. Raises OptionError if the deck lacks the language."""
        if language not in self._dice:
            has = listed(self._dice)
            cause = msg("this deck has no language {}, only {}", quote(str(language)), has)
            raise OptionError(cause)
        return self._dice[language]

    @classmethod
    def _from_settings(cls, settings: Mapping[str, Setting]) -> Self:
        dice = read_dice(settings["dice"])
        facts = read_facts(settings.get("facts"), dice)
        deck = cls(CardReader(settings["things"], dice, facts).read(settings["cards"]), dice, facts)
        if _may_be_large(deck, settings) and len(str(deck).encode()) > MOST_SAVED_BYTES:
            cause = msg("takes the deck over the limit of {} kB", MOST_SAVED_BYTES // 1000)
            raise settings["things"].fault(cause, msg("a record has to hold it, images and all"))
        return deck

    def _body(self) -> str:
        if self._toml is None:
            parts = {part.key: part for thing in self._things.values() for part in thing.parts}
            things = sorted((parts | self._things).items())
            lines = [
                "[dice]",
                *(f"{language} = {_list(faces)}" for language, faces in self._dice.items()),
                "[cards]",
                *map(spell_card, self._cards),
                "[facts]",
                *(spell_fact(key, wording) for key, wording in self._facts.items()),
                "[things]",
                *(spell_thing(thing) for _, thing in things),
            ]
            self._toml = "\n".join(lines) + "\n"
        return self._toml

    def __repr__(self) -> str:
        return f"<ahrbol.Deck: {len(self._cards)} cards, {len(self._things)} things>"


def _may_be_large(deck: Deck, settings: Mapping[str, Setting]) -> bool:
    """Spares the built-in deck the time that spelling it out takes."""
    written = sum(len(line.text) for line in settings["things"].source.lines)
    return written > MOST_SAVED_BYTES // 6 or any(t.is_image for t in deck.things.values())


def spell_card(card: Card) -> str:
    things = _list(thing.key for thing in card.things)
    return _entry(str(card.number), {"border": _quoted(card.border), "things": things})


def spell_fact(key: str, wording: Mapping[str, str]) -> str:
    return _entry(key, {language: _quoted(question) for language, question in wording.items()})


def spell_thing(thing: Thing) -> str:
    fields = {
        "picture": thing.picture and _quoted(thing.picture),
        **{language: _list(names) for language, names in thing.names.items()},
        "level": "" if thing.level == EASY else str(thing.level),
        "parts": _list(part.key for part in thing.parts),
        "facts": _list(sorted(thing.facts)),
    }
    return _entry(thing.key, fields)


def _entry(key: str, fields: Mapping[str, str]) -> str:
    written = key if re.fullmatch("[a-z0-9_-]+", key) else _quoted(key)
    return f"{written} = {{ {', '.join(f'{k} = {v}' for k, v in fields.items() if v)} }}"


def _list(items: Iterable[str]) -> str:
    text = ", ".join(items)
    return text and _quoted(text)


def _quoted(text: str) -> str:
    """JSON's strings are TOML's too."""
    return json.dumps(text, ensure_ascii=False)


@lru_cache(maxsize=4)
def deck_block(deck: Deck) -> Source:
    return blocks_of(deck, even_built_in=True)["deck"]


def deck_in_force(blocks: Mapping[str, Source], given: Deck | StrPath | None) -> Deck:
    """Most records hold the deck that is at hand anyway, and reading it again is slow."""
    at_hand = in_force(Deck, given)
    if "deck" in blocks and _texts(blocks["deck"]) == _texts(deck_block(at_hand)):
        return at_hand
    return in_force(Deck, given and at_hand, blocks)


def _texts(block: Source) -> list[str]:
    return [line.text for line in block.lines]
