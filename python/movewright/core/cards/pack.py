"""Playing cards as people write them, in English or Dutch. A card's code is 4 * rank + suit."""

import re
from collections.abc import Iterable

from movewright.core.errors import NOWHERE, NotationError, Place
from movewright.core.messages import msg, nearest, quote, suggest, vocabulary
from movewright.core.text.source import tidy

_ONE = vocabulary("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ONE |= vocabulary("jack", "queen", "king", "ace")
_MANY = vocabulary("twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens")
_MANY |= vocabulary("jacks", "queens", "kings", "aces")
RANKS = dict(zip([*"23456789", "10", *"JQKA"], _ONE.values(), strict=True))
SUIT_NAMES = vocabulary("clubs", "diamonds", "hearts", "spades")
SUITS = {name[0]: name for name in SUIT_NAMES}
GLYPHS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
JOKER = len(RANKS)

_DUTCH_RANKS = "twee drie vier vijf zes zeven acht negen tien boer vrouw heer aas"
_DUTCH_SUITS = "klaveren ruiten harten schoppen"
_JOKERS = ("x", "joker", "jk", "jkr", "*", "🃏")
_LONGEST_SPELLING = 20
# Room for a deck that is spelled like `seven of hearts`.
_MOST_WORDS = 200
_WORD = r"[^\s,;+/|()\[\]'\"]+"


def _by_spelling(*spellings: Iterable[str]) -> dict[str, int]:
    return {word.casefold(): code for words in spellings for code, word in enumerate(words)}


_RANK_BY_SIGN = _by_spelling(RANKS, "23456789TBVH")
_RANK_BY_SPELLING = _RANK_BY_SIGN | _by_spelling(RANKS.values(), _DUTCH_RANKS.split())
# No Dutch letters for suits: with k for klaveren, `hk` could be either of two kings.
_SUIT_BY_LETTER = _by_spelling(SUITS)
_SUIT_BY_WORD = _by_spelling(
    SUITS.values(),
    [name.removesuffix("s") for name in SUITS.values()],
    _DUTCH_SUITS.split(),
    ["klaver"],
    GLYPHS.values(),
    "♧♢♡♤",
)
_SHORT_CARD = r"(?:10|[2-9tjqka])[cdhs♣♦♥♠]"


class Card(str):
    """A playing card. It is its own notation, so `Card("7h") == "7h"`."""

    __slots__ = ()

    def __new__(cls, notation: str) -> "Card":
        return CARDS[read_card(notation)]

    @property
    def rank(self) -> str:
        return self[:-1]

    @property
    def suit(self) -> str:
        return SUITS[self[-1]]

    @property
    def colour(self) -> str:
        return "red" if self[-1] in "dh" else "black"

    @property
    def name(self) -> str:
        return msg("{rank} of {suit}", rank=RANKS[self.rank], suit=SUIT_NAMES[self.suit])

    def __reduce__(self) -> tuple[object, ...]:
        return Card, (str(self),)


CARDS = tuple(str.__new__(Card, rank + suit) for rank in RANKS for suit in SUITS)


def cards_of(codes: Iterable[int]) -> tuple[Card, ...]:
    return tuple([CARDS[code] for code in codes])


def spell_cards(codes: Iterable[int]) -> str:
    return " ".join(cards_of(codes))


def plural(rank: str) -> str:
    return _MANY["sixes" if rank == "6" else f"{RANKS[rank]}s"]


def find_rank(word: str) -> int | None:
    """The place in `RANKS` of the rank that `word` spells, if any."""
    return _RANK_BY_SPELLING.get(word.casefold())


def find_card(word: str) -> int | None:
    """The code of the card that `word` spells, with its rank or its suit first."""
    word = word.casefold()
    if len(word) > _LONGEST_SPELLING:
        return None
    for cut in range(1, len(word)):
        front, back = word[:cut].strip(), word[cut:].strip()
        for rank, suit in ((front, back), (back, front)):
            # A suit's letter goes with a rank's sign only, or `kings` would be a card.
            if rank in _RANK_BY_SIGN and suit in _SUIT_BY_LETTER:
                return 4 * _RANK_BY_SIGN[rank] + _SUIT_BY_LETTER[suit]
            if rank in _RANK_BY_SPELLING and suit in _SUIT_BY_WORD:
                return 4 * _RANK_BY_SPELLING[rank] + _SUIT_BY_WORD[suit]
    return None


def card_words(text: str) -> list[str]:
    """Split a list into its items, keeping `seven of hearts` together and parting `7h7d`."""
    words: list[str] = []
    for word in re.findall(_WORD, text):
        folded = word.casefold()
        if words and _is_half(words[-1]) and folded == "of":
            continue
        if words and _is_half(words[-1]) and find_card(f"{words[-1]} {word}") is not None:
            words[-1] += f" {word}"
        elif re.fullmatch(f"(?:{_SHORT_CARD}){{2,}}+", folded):
            words += re.findall(_SHORT_CARD, folded)
        else:
            words.append(word)
    return words


def read_cards(text: str, place: Place = NOWHERE) -> bytes:
    """The codes of a list of cards, in the order written. A lone dash is an empty list."""
    words = card_words(text)
    if _is_empty_list(words):
        return b""
    return bytes(_read_word(word, place) for word in words)


def read_ranks(text: str, place: Place = NOWHERE) -> bytes:
    """For a game in which suits play no part: places in `RANKS`, or `JOKER`, as they are written.

    A suit may be given with its card, but not as a letter apart, since `H` is a Dutch king.
    """
    words = re.findall(_WORD, text)
    if _is_empty_list(words):
        return b""
    if len(words) > _MOST_WORDS:
        raise NotationError(msg("this is more cards than a deck has"), place)
    ranks = (word for word in words if word.casefold() not in ("of", *_SUIT_BY_WORD))
    return bytes(_read_rank(word, place) for word in ranks)


def find_rank_or_joker(word: str) -> int | None:
    word = word.casefold().removesuffix(".0")
    if word in _JOKERS:
        return JOKER
    card = find_card(word)
    return _RANK_BY_SPELLING.get(word, card and card // 4)


def read_card(text: str, place: Place = NOWHERE) -> int:
    if not isinstance(text, str):
        raise TypeError(f"a card is text such as '7h', not {type(text).__name__}")
    cards = read_cards(tidy(text), place)
    if len(cards) != 1:
        cause = msg("{} is not one card", quote(text))
        raise NotationError(cause, place, msg("write it like 7h or Qs"))
    return cards[0]


def _is_empty_list(words: list[str]) -> bool:
    return len(words) == 1 and words[0].casefold() in ("-", "none", "empty")


def _read_rank(word: str, place: Place) -> int:
    rank = find_rank_or_joker(word)
    if rank is None:
        near = nearest(word, [name for name in (*_RANK_BY_SPELLING, "joker") if len(name) > 2])
        advice = suggest(word, [near]) if near else msg("use 2 to 10, J, Q, K, A, or X for a joker")
        raise NotationError(msg("{} is not a card", quote(word)), place, advice)
    return rank


def _is_half(word: str) -> bool:
    folded = word.casefold()
    return folded in _RANK_BY_SPELLING or folded in _SUIT_BY_WORD or folded in _SUIT_BY_LETTER


def _read_word(word: str, place: Place) -> int:
    card = find_card(word)
    if card is None:
        raise NotationError(msg("{} is not a card", quote(word)), place, _advice(word.casefold()))
    return card


def _advice(word: str) -> str:
    names = (name for name in (*_RANK_BY_SPELLING, *_SUIT_BY_WORD) if len(name) > 2)
    if not _is_half(word) and (near := nearest(word, names)):
        return msg("did you mean {!r}?", near)
    if word in _RANK_BY_SPELLING or word[:-1] in _RANK_BY_SIGN:
        return msg("a rank takes a suit: c (clubs), d (diamonds), h (hearts) or s (spades)")
    return msg("write a rank (2 to 10, J, Q, K or A) and a suit (c, d, h or s), like 7h or Qs")
