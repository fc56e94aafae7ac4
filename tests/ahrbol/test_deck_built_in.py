import pickle
from collections import Counter
from math import comb
from pathlib import Path
from xml.etree import ElementTree

import pytest

from movewright.ahrbol.deck import Deck
from movewright.ahrbol.deck import deck as deck_module
from movewright.ahrbol.deck.answers import words
from movewright.ahrbol.deck.cards import BORDERS, EASY
from movewright.ahrbol.search.questions import rank_questions
from scripts.ahrbol_deck import build

DECK = Deck.built_in()


def test_96_cards_with_16_of_each_border():
    assert Counter(card.border for card in DECK.cards) == dict.fromkeys(BORDERS, 16)


def test_each_card_has_several_things_and_no_picture_comes_twice():
    assert {len(card.things) for card in DECK.cards} == {4, 5}
    pictures = [thing.picture for card in DECK.cards for thing in card.things]
    assert len(set(pictures)) == len(pictures) == len(DECK.things) >= 400


@pytest.mark.parametrize("language", ["en", "nl"])
def test_no_two_things_are_shown_under_one_name(language):
    names = Counter(thing.name(language) for thing in DECK.things.values())
    assert [name for name, count in names.items() if count > 1] == []


def test_a_dog_face_is_a_dog():
    dog = DECK.things["dog"]
    assert (dog.picture, dog.name("en"), dog.name("nl")) == ("🐶", "dog", "hond")


@pytest.mark.parametrize("language", ["en", "nl"])
def test_every_face_nearly_always_has_an_answer_that_a_child_knows(language):
    die = DECK.die(language)
    assert "AGMT" in die
    assert len(set("".join(die))) == 24
    easy = [word for word in words(DECK.cards, language) if word.level == EASY]
    for face in die:
        without = 96 - len({word.card for word in easy if word.first in face})
        assert comb(without, 30) / comb(96, 30) < 1e-6


def test_questions_find_any_thing_within_25_noes_even_among_all_cards():
    """A plan for the whole deck serves every field."""
    things = list(DECK.things.values())
    questions = [
        sum(1 << bit for bit, thing in enumerate(things) if fact in thing.facts)
        for fact in DECK.facts
    ]
    assert all(question.bit_count() >= 2 for question in questions)
    _, cost = rank_questions((1 << len(things)) - 1, questions)[0]
    assert cost.worst < 25


@pytest.mark.parametrize(
    ("wider", "narrower"),
    [
        ("animal", "mammal bird reptile crawly pet hunter hooves horns stings woods"),
        ("plant", "flower tree fruit vegetable"),
        ("food", "fruit vegetable sweet dough meat dairy warm drink"),
        ("made", "vehicle building wear toy tool electric music house kitchen"),
        ("vehicle", "engine car rails siren two_wheels"),
        ("wear", "head feet legs sleeves"),
        ("person", "job child female hat"),
    ],
)
def test_facts_agree_with_each_other(wider, narrower):
    things = [thing for thing in DECK.things.values() if thing.facts & set(narrower.split())]
    assert things
    assert [thing for thing in things if wider not in thing.facts] == []


def test_nothing_is_both_big_and_small():
    assert [thing for thing in DECK.things.values() if thing.facts >= {"big", "small"}] == []


def test_it_survives_saving_and_pickling():
    assert Deck.parse(str(DECK)).cards == DECK.cards
    assert pickle.loads(pickle.dumps(DECK)) == DECK


def test_its_picture_shows_every_thing():
    drawn = ElementTree.fromstring(DECK._repr_svg_()).iterfind(".//{*}text")
    assert {text.text for text in drawn} >= {thing.picture for thing in DECK.things.values()}


def test_cldr_is_credited_beside_it():
    notice = Path(deck_module.__file__).with_name("LICENSE-CLDR").read_text("utf-8")
    assert "Unicode, Inc." in notice
    assert "Unicode CLDR" in Deck.template()


@pytest.mark.skipif(not build.ANNOTATIONS.is_dir(), reason="needs Debian's unicode-cldr-core")
def test_the_script_builds_this_very_file():
    assert build.build(build.ANNOTATIONS) == Deck.template()
