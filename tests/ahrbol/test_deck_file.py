import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from movewright import NotationError, OptionError
from movewright.ahrbol.deck import Deck
from movewright.ahrbol.deck.answers import match
from movewright.ahrbol.deck.pictures import MOST_IMAGE_BYTES

MANUAL = Path(__file__).parents[2] / "docs/reference/ahrbol-deck.md"
OWN = re.search(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[1]
PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)


@pytest.fixture
def read(write):
    """Reads the manual's deck, with one piece of it replaced."""
    write(PNG, "rex.png")

    def read(old="", new="", encoding="utf-8"):
        assert old in OWN
        return Deck.read(write(OWN.replace(old, new, 1).encode(encoding), "deck.toml"))

    return read


def test_the_manual_s_deck_has_an_image_emoji_and_a_letter(read):
    deck = read()
    assert (len(deck.cards), deck.languages) == (8, ("en",))
    assert deck.things["rex"].picture.startswith("data:image/png;base64,")
    assert [deck.things[key].picture for key in ("apple", "m")] == ["🍎", "M"]
    assert [word.whole.key for word in match("tails", deck.cards[:1], "en")] == ["rex"]
    assert [word.thing.key for word in match("m", deck.cards[1:2], "en")] == ["m"]


def test_a_saved_deck_holds_its_images(read, tmp_path):
    deck = read()
    (tmp_path / "rex.png").unlink()
    assert Deck.parse(str(deck)).cards == deck.cards


def test_a_missing_language_is_named(read):
    with pytest.raises(OptionError, match="no language 'nl', only en"):
        read().die("nl")


@pytest.mark.parametrize(
    ("old", "new", "encoding"),
    [
        ("", "", "utf-16"),
        ("", "", "utf-8-sig"),
        ('"white"', '" Wit "', "utf-8"),
        ('"white"', "\u201cwhite\u201d", "utf-8"),
        ('"rex, apple"', '["Rex", "APPLE"]', "utf-8"),
        ('"dog, puppy"', '"dog; puppy;"', "utf-8"),
        ("AGMT", "a g m t", "utf-8"),
        ("[cards]", "[Cards]\r", "utf-8"),
        ("rex.png", ".\\\\rex.png", "utf-8"),
    ],
)
def test_a_file_as_people_write_it_is_the_same_deck(read, old, new, encoding):
    assert read(old, new, encoding) == read()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"green"', '"grean"', "card 2: .*'grean', which is no border.*green"),
        ('border = "green", ', "", "card 2: .*border' is missing"),
        ('"rex, apple"', '"rex, aple"', "card 1: .*'aple'.*did you mean 'apple'"),
        ('"rex, apple"', '"rex, rex"', "card 1: .*'rex' twice"),
        ('"rex, apple"', '""', "card 1: .*is empty"),
        ('"rex, apple"', '"tail"', "card 1: .*has no picture"),
        ('"rex, apple"', "3", "card 1: .*must be text"),
        ("rex.png", "max.png", "card 1: .*'max.png', and there is no such file"),
        ("rex.png", "deck.toml", "card 1: .*is not an image"),
        ("rex.png", "../rex.png", "card 1: .*not a path inside the deck's folder"),
        ("rex.png", "data:image/png;base64,!", "card 1: .*damaged image"),
        ("🍎", "apple", "card 1: .*not a picture"),
        ('en = "apple"', 'nl = "appel"', "card 1: .*apple.en' is missing"),
        ('"dog, puppy"', '"dog, 101"', "card 1: .*'101', which has no letter"),
        ('"dog, puppy"', '"dog\\u0007"', "card 1: .*control character"),
        ('"dog, puppy"', f'"{"o" * 61}"', "card 1: .*limit of 60 characters"),
        ('facts = "animal"', 'facts = "animl"', "card 1: .*not under \\[facts\\]"),
        ('parts = "tail"', 'parts = "nose"', "card 1: .*not under \\[things\\]"),
        ("level = 2", "level = 4", "card 3: .*from 1 to 3"),
        ("8 = {", "9 = {", "is not a card's number"),
        ("8 = {", "# 8 = {", "has 7 cards, and must have 8 to 500"),
        ("AGMT, ", "", "has 5 faces"),
        ("AGMT", "AGMM", "the face 'AGMM'"),
        ("version = 1", "version = 2", "only 1 is known"),
    ],
)
def test_a_fault_is_refused_with_its_card_and_cause(read, old, new, cause):
    with pytest.raises(NotationError, match=cause):
        read(old, new)


def test_a_fault_has_the_thing_s_line_though_a_question_has_the_same_key():
    lines = Deck.template().splitlines()
    at = next(n for n, line in enumerate(lines) if line.startswith("orange = { picture"))
    lines[at] = lines[at].replace("🍊", "oops")
    with pytest.raises(NotationError) as refusal:
        Deck.parse("\n".join(lines))
    assert refusal.value.line == at + 1


def test_images_past_the_limit_are_refused(read, write):
    write(PNG + bytes(MOST_IMAGE_BYTES), "rex.png")
    with pytest.raises(NotationError, match=r"card 1: .*limit of 600 kB"):
        read()


def test_a_deck_given_as_text_reads_no_file(read, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(NotationError, match="not read from a file of its own"):
        Deck.parse(OWN)


def test_a_name_stays_text_in_the_picture(read):
    picture = ElementTree.fromstring(read('"dog, puppy"', '"<b>dog</b>"')._repr_svg_())
    assert "<b>dog</b>" in [title.text for title in picture.iterfind(".//{*}title")]
