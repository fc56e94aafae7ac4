import pytest

from movewright.ahrbol.deck import Deck
from movewright.ahrbol.deck.answers import first_letter, last_letter, match, words
from movewright.ahrbol.deck.cards import EASY, HARD, MEDIUM

DECK = Deck.built_in()


def card_with(key):
    return next(card for card in DECK.cards if DECK.things[key] in card.things)


def found(typed, key, language):
    return [word.thing.key for word in match(typed, [card_with(key)], language)]


@pytest.mark.parametrize(
    ("key", "language", "spellings"),
    [
        ("dog", "en", ["dog", " DOG ", "a dog", "The Dogs!", "puppies", "\uff44og"]),
        ("mouse", "en", ["mice"]),
        ("knife", "en", ["knives"]),
        ("snowman", "en", ["snowmen", "snow man"]),
        ("tomato", "en", ["tomatoes"]),
        ("cherries", "en", ["cherry", "a cherry"]),
        ("scissors", "en", ["a pair of scissors"]),
        ("t_shirt", "en", ["T-shirt", "t shirt", "tshirts", "a t shirt"]),
        ("t_shirt", "nl", ["t shirt", "het T-shirt"]),
        ("dog", "nl", ["de hond", "honden", "'n hondje", "hondjes"]),
        ("penguin", "nl", ["pinguin", "PINGUÏNS", "pingui\u0308n"]),
        ("tree", "nl", ["bomen", "boompje"]),
        ("cat", "nl", ["katten", "poezen", "poesje"]),
        ("house", "nl", ["'t huis", "huizen"]),
        ("car", "nl", ["auto's", "auto\u2019s", "autootje"]),
        ("egg", "nl", ["eieren", "een ei", "eitje"]),
        ("cow", "nl", ["koeien"]),
        ("ship", "nl", ["schepen", "scheepje"]),
        ("grapes", "nl", ["druif"]),
        ("cookie", "nl", ["koeken", "koekjes"]),
        ("ice_cream", "nl", ["\u0133sje", "IJsje"]),
    ],
)
def test_case_accents_articles_and_plurals_do_not_matter(key, language, spellings):
    assert [typed for typed in spellings if key not in found(typed, key, language)] == []


@pytest.mark.parametrize("typed", ["", "  ", "?!", "the", "do", "dogma", "hond", "dog " * 10**5])
def test_what_is_not_listed_matches_nothing(typed):
    assert found(typed, "dog", "en") == []


def test_a_thing_on_another_card_is_no_match():
    assert card_with("dog") != card_with("cat")
    assert found("cat", "dog", "en") == []


def test_a_part_points_at_its_whole():
    [word] = match("slurf", [card_with("elephant")], "nl")
    assert (word.thing.key, word.whole.key) == ("trunk", "elephant")


def test_an_exact_spelling_comes_before_another_word_s_plural():
    cards = [card_with("milk"), card_with("glasses")]
    assert [word.text for word in match("glasses", cards, "en")] == ["glasses", "glass"]


def test_a_plural_keeps_the_letters_of_the_listed_name():
    [word] = match("the cats", [card_with("cat")], "en")
    assert (word.first, word.last) == ("C", "T")


@pytest.mark.parametrize(
    ("text", "language", "letters"),
    [
        ("ijsbeer", "nl", "IR"),
        ("de bij", "nl", "BJ"),
        ("b\u0133", "nl", "BJ"),
        ("Één café!", "nl", "CE"),
        ("an éclair", "en", "ER"),
        ("a", "en", "AA"),
        ("42", "en", ""),
    ],
)
def test_first_and_last_letters(text, language, letters):
    assert first_letter(text, language) + last_letter(text, language) == letters


def test_second_names_and_parts_are_less_obvious():
    levels = {word.text: word.level for word in words([card_with("elephant")], "en")}
    assert [levels[text] for text in ("elephant", "trunk", "tusk")] == [EASY, MEDIUM, HARD]
    levels = {word.text: word.level for word in words([card_with("dog")], "en")}
    assert [levels["dog"], levels["puppy"]] == [EASY, MEDIUM]


@pytest.mark.parametrize("language", DECK.languages)
def test_every_listed_name_finds_itself(language):
    for card in DECK.cards:
        for word in words([card], language):
            assert word in match(word.text.upper(), [card], language)
