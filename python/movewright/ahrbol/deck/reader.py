"""From the tables of a deck's file to its pieces. Every fault names its card, if it has one."""

import re
from collections.abc import Collection, Mapping
from types import MappingProxyType

from movewright.ahrbol.deck.answers import LONGEST_NAME, first_letter
from movewright.ahrbol.deck.cards import BORDERS, EASY, FACES, HARD, LETTERS_A_FACE, Card, Thing
from movewright.ahrbol.deck.pictures import PictureReader
from movewright.ahrbol.wording import BORDER_BY_NAME, LANGUAGES
from movewright.core.errors import NotationError, Place
from movewright.core.phrases import counted, nearest, quote, suggest
from movewright.core.text.data_file import Setting
from movewright.core.text.source import tidy

CARDS = range(8, 501)
"""Eight give every player a card, and always hold a pair."""
MOST_THINGS_A_CARD, MOST_NAMES, MOST_PARTS, MOST_FACTS = 9, 20, 20, 200

_LONGEST_QUESTION = 120
_KEY = re.compile(rf"[\w-][\w' -]{{0,{LONGEST_NAME - 1}}}")


def read_dice(table: Setting) -> dict[str, tuple[str, ...]]:
    dice = table.table((), LANGUAGES)
    if not dice:
        raise table.fault("has no die", "give one for en, for nl, or for both")
    return {language: _read_die(dice[language]) for language in LANGUAGES if language in dice}


def read_facts(table: Setting | None, languages: Collection[str]) -> dict[str, Mapping[str, str]]:
    entries = _entries(table) if table else {}
    if table and len(entries) > MOST_FACTS:
        raise table.fault(f"has {len(entries)} questions, over the limit of {MOST_FACTS}")
    facts: dict[str, Mapping[str, str]] = {}
    for key, entry in entries.items():
        wording = entry.table(languages, LANGUAGES)
        facts[key] = MappingProxyType({code: _read_question(wording[code]) for code in languages})
    return facts


class CardReader:
    """Reads each thing when a card first needs it, so that its fault can name that card."""

    def __init__(self, things: Setting, languages: Collection[str], facts: Collection[str]) -> None:
        self._entries = _entries(things)
        self._languages = languages
        self._facts = facts
        self._pictures = PictureReader()
        self._plain: dict[str, tuple[Thing, list[str]]] = {}
        self._whole: dict[str, Thing] = {}

    def read(self, table: Setting) -> tuple[Card, ...]:
        entries = table.members()
        if len(entries) not in CARDS:
            count = counted(len(entries), "card")
            raise table.fault(f"has {count}, and must have {CARDS[0]} to {CARDS[-1]}")
        numbers = [str(number) for number in range(1, len(entries) + 1)]
        for key, entry in entries.items():
            if key not in numbers:
                advice = f"number the cards from 1 to {len(entries)}, with no gaps"
                raise entry.fault("is not a card's number", advice)
        cards = tuple(self._card(number, entries[number]) for number in numbers)
        for key in self._entries:  # a spare thing is left out, but has to be sound
            self._without_parts(key)
        return cards

    def _card(self, number: str, entry: Setting) -> Card:
        try:
            fields = entry.table(("border", "things"))
            keys = _references(fields["things"], self._entries, "things", MOST_THINGS_A_CARD)
            if not keys:
                raise fields["things"].fault("is empty")
            return Card(int(number), _read_border(fields["border"]), tuple(map(self._thing, keys)))
        except NotationError as error:
            place = Place(error.file, error.line)
            raise NotationError(f"card {number}: {error.cause}", place, error.suggestion) from None

    def _thing(self, key: str) -> Thing:
        if key not in self._whole:
            thing, part_keys = self._without_parts(key)
            if not thing.picture:
                raise self._entries[key].fault("has no picture", "only a part can do without one")
            # As a part a thing is only its names, so no thing can contain itself.
            parts = (self._without_parts(part)[0] for part in part_keys)
            bare = tuple(part._replace(picture="", facts=frozenset()) for part in parts)
            self._whole[key] = thing._replace(parts=bare)
        return self._whole[key]

    def _without_parts(self, key: str) -> tuple[Thing, list[str]]:
        if key not in self._plain:
            optional = ("picture", "parts", "facts", "level", *LANGUAGES)
            fields = self._entries[key].table(self._languages, optional)
            picture, level = fields.get("picture"), fields.get("level")
            thing = Thing(
                key,
                self._pictures.read(picture, _text(picture)) if picture else "",
                MappingProxyType({code: _names(fields[code], code) for code in self._languages}),
                (),
                frozenset(_references(fields.get("facts"), self._facts, "facts", MOST_FACTS)),
                level.number(least=EASY, most=HARD) if level else EASY,
            )
            parts = _references(fields.get("parts"), self._entries, "things", MOST_PARTS)
            self._plain[key] = thing, parts
        return self._plain[key]


def _entries(table: Setting) -> dict[str, Setting]:
    entries: dict[str, Setting] = {}
    for written, entry in table.members().items():
        key = " ".join(written.casefold().split())
        if not _KEY.fullmatch(key):
            advice = f"use up to {LONGEST_NAME} letters, digits, spaces and hyphens"
            raise entry.fault("cannot be a key", advice)
        if entries.setdefault(key, entry) is not entry:
            raise entry.fault("is given twice")
    return entries


def _text(setting: Setting) -> str:
    if not isinstance(setting.value, str):
        raise setting.fault('must be text in " "')
    text = " ".join(setting.value.split())
    if not text.isprintable() and re.search("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", text):
        raise setting.fault(f"has a control character in {quote(text)}")
    # An escape can spell what reading a file tidies away, and a saved deck must stay equal.
    return text if text.isascii() else " ".join(tidy(text).split())


def _items(setting: Setting, most: int) -> list[str]:
    """A list, written with commas or semicolons in one text or as TOML's own."""
    values = setting.value if isinstance(setting.value, list) else [setting.value]
    texts = (_text(Setting(value, setting.path, setting.source)) for value in values)
    written = ",".join(texts).replace(";", ",").split(",")
    items = [item for part in written if (item := part.strip())]
    if len(items) > most:
        raise setting.fault(f"has {len(items)} items, over the limit of {most}")
    return items


def _references(
    setting: Setting | None, known: Collection[str], table: str, most: int
) -> list[str]:
    if setting is None:
        return []
    keys = [item.casefold() for item in _items(setting, most)]
    for key in keys:
        if key not in known:
            near = nearest(key, known)
            advice = f"did you mean {near!r}?" if near else "put commas between keys"
            raise setting.fault(f"has {quote(key)}, which is not under [{table}]", advice)
        if keys.count(key) > 1:
            raise setting.fault(f"has {quote(key)} twice")
    return keys


def _names(setting: Setting, language: str) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(_items(setting, MOST_NAMES)))
    if not names:
        raise setting.fault("has no name")
    for name in names:
        if len(name) > LONGEST_NAME:
            raise setting.fault(f"has a name over the limit of {LONGEST_NAME} characters")
        if not name[-1].isalpha() and not first_letter(name, language):
            raise setting.fault(f"has {quote(name)}, which has no letter")
    return names


def _read_question(setting: Setting) -> str:
    question = _text(setting)
    if not 0 < len(question) <= _LONGEST_QUESTION:
        raise setting.fault(f"must be a question of up to {_LONGEST_QUESTION} characters")
    return question


def _read_border(setting: Setting) -> str:
    written = _text(setting).casefold()
    if written not in BORDER_BY_NAME:
        raise setting.fault(f"has {quote(written)}, which is no border", suggest(written, BORDERS))
    return BORDER_BY_NAME[written]


def _read_die(setting: Setting) -> tuple[str, ...]:
    faces = tuple(face.replace(" ", "").upper() for face in _items(setting, 100))
    if len(faces) != FACES:
        advice = 'write them as in "AGMT, BEKR, ..."'
        raise setting.fault(f"has {counted(len(faces), 'face')}, and must have {FACES}", advice)
    for face in faces:
        if not re.fullmatch("[A-Z]+", face) or not len(face) == len(set(face)) == LETTERS_A_FACE:
            advice = f"use {LETTERS_A_FACE} different letters from A to Z"
            raise setting.fault(f"has the face {quote(face)}", advice)
    return faces
