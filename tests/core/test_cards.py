import pickle

import pytest

from movewright import NotationError
from movewright.core.cards.pack import CARDS, Card, read_cards, read_ranks, spell_cards


@pytest.mark.parametrize(
    ("written", "cards"),
    [
        ("10h Th 10♥ h10 10H ♡10", "10h 10h 10h 10h 10h 10h"),
        ("Bd Vs Hh Hs sH hK", "Jd Qs Kh Ks Ks Kh"),
        ("seven of hearts, Queen Spades; 10 ♦", "7h Qs 10d"),
        ("schoppen aas hartenboer klaveren 3 ruiten vrouw", "As Jh 3c Qd"),
        ("7h+7s [Kc] 2c2d\tas", "7h 7s Kc 2c 2d As"),
        ("7 h 8 s", "7h 8s"),
        ("-", ""),
    ],
)
def test_cards_are_read_as_people_write_them(written, cards):
    assert spell_cards(read_cards(written)) == cards


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        ("7", "takes a suit"),
        ("7k", "takes a suit"),
        ("1h", "2 to 10"),
        ("kings", "did you mean 'king'"),
        ("seven of harts", "takes a suit"),
    ],
)
def test_what_is_no_card_is_refused_with_advice(written, advice):
    with pytest.raises(NotationError, match=advice):
        read_cards(written)


@pytest.mark.parametrize(
    ("written", "ranks"),
    [
        ("2 10 T 5.0 x Joker", [0, 8, 8, 3, 13, 13]),
        ("boer, Vrouw; heer aas", [9, 10, 11, 12]),
        ("7 H", [5, 11]),
        ("2c, seven of hearts, harten boer, 10♦", [0, 5, 9, 8]),
        ("none", []),
    ],
)
def test_ranks_are_read_without_their_suits(written, ranks):
    assert list(read_ranks(written)) == ranks


def test_every_card_is_read_back_from_its_notation_its_name_and_a_pickle():
    for card in CARDS:
        assert Card(str(card)) is Card(card.name) is pickle.loads(pickle.dumps(card)) is card
