"""From the tables of a deck's file to its pieces. Every fault names its card, if it has one."""

import re
from collections.abc import Collection, Mapping
from types import MappingProxyType

from movewright.ahrbol.deck.answers import LONGEST_NAME, first_letter
from movewright.ahrbol.deck.cards import (
    BORDER_BY_NAME,
    BORDERS,
    EASY,
    FACES,
    HARD,
    LETTERS_A_FACE,
    Card,
    Thing,
)
from movewright.ahrbol.deck.pictures import PictureReader
from movewright.core.errors import NotationError, Place
from movewright.core.language import LANGUAGES
from movewright.core.messages import counted, msg, nearest, quote, suggest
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
        raise table.fault(msg("has no die"), msg("give one for en, for nl, or for both"))
    return {language: _read_die(dice[language]) for language in LANGUAGES if language in dice}


def read_facts(table: Setting | None, languages: Collection[str]) -> dict[str, Mapping[str, str]]:
    entries = _entries(table) if table else {}
    if table and len(entries) > MOST_FACTS:
        raise table.fault(msg("has {} questions, over the limit of {}", len(entries), MOST_FACTS))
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
            raise table.fault(msg("has {}, and must have {} to {}", count, CARDS[0], CARDS[-1]))
        numbers = [str(number) for number in range(1, len(entries) + 1)]
        for key, entry in entries.items():
            if key not in numbers:
                advice = msg("number the cards from 1 to {}, with no gaps", len(entries))
                raise entry.fault(msg("is not a card's number"), advice)
        cards = tuple(self._card(number, entries[number]) for number in numbers)
        for key in self._entries:  # a spare thing is left out, but has to be sound
            self._without_parts(key)
        return cards

    def _card(self, number: str, entry: Setting) -> Card:
        try:
            fields = entry.table(("border", "things"))
            keys = _references(fields["things"], self._entries, "things", MOST_THINGS_A_CARD)
            if not keys:
                raise fields["things"].fault(msg("is empty"))
            return Card(int(number), _read_border(fields["border"]), tuple(map(self._thing, keys)))
        except NotationError as error:
            cause, place = msg("card {}: {}", number, error.cause), Place(error.file, error.line)
            raise NotationError(cause, place, error.suggestion) from None

    def _thing(self, key: str) -> Thing:
        if key not in self._whole:
            thing, part_keys = self._without_parts(key)
            if not thing.picture:
                cause = msg("has no picture")
                raise self._entries[key].fault(cause, msg("only a part can do without one"))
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
            advice = msg("use up to {} letters, digits, spaces and hyphens", LONGEST_NAME)
            raise entry.fault(msg("cannot be a key"), advice)
        if entries.setdefault(key, entry) is not entry:
            raise entry.fault(msg("is given twice"))
    return entries


def _text(setting: Setting) -> str:
    if not isinstance(setting.value, str):
        raise setting.fault(msg('must be text in " "'))
    text = " ".join(setting.value.split())
    if not text.isprintable() and re.search("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", text):
        raise setting.fault(msg("has a control character in {}", quote(text)))
    # An escape can spell what reading a file tidies away, and a saved deck must stay equal.
    return text if text.isascii() else " ".join(tidy(text).split())


def _items(setting: Setting, most: int) -> list[str]:
    """A list, written with commas or semicolons in one text or as TOML's own."""
    values = setting.value if isinstance(setting.value, list) else [setting.value]
    texts = (_text(Setting(value, setting.path, setting.source)) for value in values)
    written = ",".join(texts).replace(";", ",").split(",")
    items = [item for part in written if (item := part.strip())]
    if len(items) > most:
        raise setting.fault(msg("has {} items, over the limit of {}", len(items), most))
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
            advice = msg("did you mean {!r}?", near) if near else msg("put commas between keys")
            raise setting.fault(msg("has {}, which is not under [{}]", quote(key), table), advice)
        if keys.count(key) > 1:
            raise setting.fault(msg("has {} twice", quote(key)))
    return keys


def _names(setting: Setting, language: str) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(_items(setting, MOST_NAMES)))
    if not names:
        raise setting.fault(msg("has no name"))
    for name in names:
        if len(name) > LONGEST_NAME:
            raise setting.fault(msg("has a name over the limit of {} characters", LONGEST_NAME))
        if not name[-1].isalpha() and not first_letter(name, language):
            raise setting.fault(msg("has {}, which has no letter", quote(name)))
    return names


def _read_question(setting: Setting) -> str:
    question = _text(setting)
    if not 0 < len(question) <= _LONGEST_QUESTION:
        raise setting.fault(msg("must be a question of up to {} characters", _LONGEST_QUESTION))
    return question


def _read_border(setting: Setting) -> str:
    written = _text(setting).casefold()
    if written not in BORDER_BY_NAME:
        cause = msg("has {}, which is no border", quote(written))
        raise setting.fault(cause, suggest(written, BORDERS))
    return BORDER_BY_NAME[written]


def _read_die(setting: Setting) -> tuple[str, ...]:
    faces = tuple(face.replace(" ", "").upper() for face in _items(setting, 100))
    if len(faces) != FACES:
        advice = msg('write them as in "AGMT, BEKR, ..."')
        cause = msg("has {}, and must have {}", counted(len(faces), "face"), FACES)
        raise setting.fault(cause, advice)
    for face in faces:
        if not re.fullmatch("[A-Z]+", face) or not len(face) == len(set(face)) == LETTERS_A_FACE:
            advice = msg("use {} different letters from A to Z", LETTERS_A_FACE)
            raise setting.fault(msg("has the face {}", quote(face)), advice)
    return faces
