"""Build Ahrbol's built-in deck from Unicode CLDR and the labels beside this script.

apt-get install unicode-cldr-core
python scripts/ahrbol_deck/build.py
"""

import re
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from string import ascii_uppercase
from xml.etree import ElementTree

from movewright.ahrbol.deck.answers import words
from movewright.ahrbol.deck.cards import BORDERS, EASY, FACES, LETTERS_A_FACE, Card, Thing
from movewright.ahrbol.deck.deck import Deck, spell_card, spell_fact, spell_thing
from movewright.core.language import LANGUAGES
from movewright.core.text.source import write_text

HERE = Path(__file__).parent
DECK = HERE.parents[1] / "python/movewright/ahrbol/deck/deck.toml"
ANNOTATIONS = Path("/usr/share/unicode/cldr/common/annotations")

CARDS = 96
KNOWN_FACE = "AGMT"

TEMPLATE = """\
# A deck for Ahrbol. To make your own, edit this and check it with: movewright ahrbol deck FILE.toml
#
# The names start from the emoji annotations of Unicode CLDR, copyright 1991-2022 Unicode, Inc.;
# see LICENSE-CLDR. The other names, the levels, the parts and the facts are model-labelled.
version = 1

# Six faces of four letters for each language of the deck: en, nl or both.
[dice]
{dice}

# Numbered from 1. A border is white, green, yellow, blue, purple or red.
[cards]
{cards}

# The yes/no questions for Memory.
[facts]
{facts}

# picture  an emoji, a letter, or an image file in this file's folder; a mere part needs none
# en, nl   the names that count; the first is shown
# level    known to a child of five (1, if left out), to one of nine (2), or to a grown-up (3)
# parts    other things that can be seen on this one
# facts    the questions to which the answer is yes
[things]
{things}

{parts}
"""


def main() -> None:
    parser = ArgumentParser(description="Build Ahrbol's built-in deck.")
    parser.add_argument("--annotations", type=Path, default=ANNOTATIONS, help="CLDR's folder")
    parser.add_argument("--output", type=Path, default=DECK)
    options = parser.parse_args()
    if not (options.annotations / "en.xml").is_file():
        parser.error(f"no en.xml in {options.annotations}; install unicode-cldr-core")
    text = build(options.annotations)
    deck = Deck.parse(text)
    write_text(options.output, text)
    print(f"{options.output}: {deck!r}")


def build(annotations: Path) -> str:
    cldr = {language: read_cldr(annotations / f"{language}.xml") for language in LANGUAGES}
    parts = list(read_parts())
    things = list(read_things(cldr))
    by_key = {thing.key: thing for thing in (*parts, *(thing for thing, _ in things))}
    wholes = [thing._replace(parts=tuple(by_key[key] for key in keys)) for thing, keys in things]
    cards = deal(wholes)
    return TEMPLATE.format(
        dice="\n".join(f'{code} = "{", ".join(choose_die(cards, code))}"' for code in LANGUAGES),
        cards="\n".join(map(spell_card, cards)),
        facts="\n".join(
            spell_fact(key, dict(zip(LANGUAGES, wording, strict=True)))
            for key, *wording in rows("facts.txt")
        ),
        things="\n".join(map(spell_thing, wholes)),
        parts="\n".join(map(spell_thing, parts)),
    )


def rows(name: str) -> Iterator[list[str]]:
    for line in (HERE / name).read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            yield [cell.strip() for cell in line.split("|")]


def read_cldr(path: Path) -> dict[str, str]:
    """Each emoji's short name, without soft hyphens and with plain apostrophes."""
    return {
        entry.attrib["cp"]: (entry.text or "").replace("\u00ad", "").replace("\u2019", "'")
        for entry in ElementTree.parse(path).iter("annotation")
        if entry.get("type") == "tts"
    }


def read_parts() -> Iterator[Thing]:
    for label, *lists in rows("parts.txt"):
        key, level = with_level(label)
        names = {code: tuple(text.split(", ")) for code, text in zip(LANGUAGES, lists, strict=True)}
        yield Thing(key, "", names, (), frozenset(), level)


def read_things(cldr: Mapping[str, Mapping[str, str]]) -> Iterator[tuple[Thing, list[str]]]:
    """Each thing, with the keys of its parts."""
    shared_parts = shared_facts = ""
    for row in rows("things.txt"):
        if row[0].startswith("["):
            shared_parts, shared_facts = (cell.strip("[]") for cell in row)
            continue
        label, *lists, parts, facts = row
        emoji, level = with_level(label)
        names = {
            code: tuple((text or "*").replace("*", cldr[code][emoji]).split(", "))
            for code, text in zip(LANGUAGES, lists, strict=True)
        }
        key = re.sub(r"\W+", "_", names["en"][0].lower())
        holds = frozenset(f"{shared_facts} {facts}".split())
        yield Thing(key, emoji, names, (), holds, level), f"{parts} {shared_parts}".split()


def with_level(label: str) -> tuple[str, int]:
    name, _, level = label.partition(" ")
    return name, int(level or EASY)


def deal(things: Sequence[Thing]) -> list[Card]:
    """Each thing goes on one card. Like things are listed together, so dealing round parts them.

    Hashes stand in for shuffling, so that every version of Python builds the same deck.
    """
    hands = [sorted(things[start::CARDS], key=_scrambled) for start in range(CARDS)]
    hands.sort(key=lambda hand: _scrambled(hand[-1])[::-1])
    return [
        Card(index + 1, BORDERS[index % len(BORDERS)], tuple(hand))
        for index, hand in enumerate(hands)
    ]


def _scrambled(thing: Thing) -> bytes:
    return sha256(thing.key.encode()).digest()


def choose_die(cards: Sequence[Card], language: str) -> list[str]:
    """The commonest first letters, each given in turn to the face with the fewest easy answers."""
    listed = words(cards, language)
    answers = Counter(word.first for word in listed if word.level == EASY)
    at_any_level = Counter(word.first for word in listed)
    letters = [letter for letter in ascii_uppercase if letter not in KNOWN_FACE]
    letters.sort(key=lambda letter: (-answers[letter], -at_any_level[letter]))
    faces: list[list[str]] = [[] for _ in range(FACES - 1)]
    for letter in letters[: len(faces) * LETTERS_A_FACE]:
        unfilled = (face for face in faces if len(face) < LETTERS_A_FACE)
        min(unfilled, key=lambda face: sum(answers[other] for other in face)).append(letter)
    return [KNOWN_FACE, *sorted("".join(sorted(face)) for face in faces)]


if __name__ == "__main__":
    main()
