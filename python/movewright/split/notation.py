"""Moves as people write them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import get_args

from movewright.core.cards.moves import RawMove, tidy_move
from movewright.core.cards.pack import CARDS, find_card, read_cards
from movewright.core.errors import NOWHERE, NotationError, Place
from movewright.core.messages import counted, joined, msg, quote, suggest
from movewright.core.text.names import quoted
from movewright.core.text.source import SEPARATORS, read_number, split_items
from movewright.split.moves import AT_A_PLAYER, Kind

_KINDS: tuple[str, ...] = get_args(Kind)
_KIND_BY_WORD = {word: kind for kind in _KINDS for word in (kind, f"{kind}s")} | {
    "matches": "match",
    "penalise": "penalize",
    "penalises": "penalize",
    "bonusdraw": "bonus-draw",
}
# The number of cards that a kind names, and an example.
_FORMS = {
    "match": (2, "match 7d 7h"),
    "upgrade": (3, "upgrade +1 7h+7s 7h"),
    "penalize": (0, "penalize +1"),
    "swap": (4, "swap 7h+7s +1 Kc+Kh"),
    "discard": (1, "discard Qs"),
}
_DISTANCE = re.compile(r"(?<![^\s,;])\+([0-9]{1,2})(?![^\s,;])")


def split_kind(text: str, place: Place = NOWHERE) -> tuple[str, str]:
    """A move's kind, and the rest of its text."""
    text = tidy_move(text, place)
    match = re.fullmatch(r"(?i)(bonus[ _-]draws?|[^\W\d]*):?(.*)", text)
    assert match
    word = re.sub("[ _]", "-", match[1].casefold())
    if word not in _KIND_BY_WORD:
        cause = msg("{} is not a move", quote(text)) if text else msg("the move is missing")
        raise NotationError(cause, place, suggest(word, _KINDS))
    return _KIND_BY_WORD[word], match[2].strip(SEPARATORS)


def read_move(
    text: str, names: Sequence[str] = (), row: bytes = b"", place: Place = NOWHERE
) -> RawMove:
    """`names` are the players', from the mover on. With `row`, a take may name its card."""
    kind, rest = split_kind(text, place)
    if kind == "take":
        return kind, _read_take(rest, row, place), b""
    if kind not in AT_A_PLAYER:
        return kind, 0, _read_its_cards(kind, rest, place)
    readings = list(_players_named(rest, names))
    if not readings:
        choices = joined(", ", (msg("+{} or {}", n, name) for n, name in enumerate(names)))
        advice = msg("use {}", choices) if names else msg("write it like {!r}", _FORMS[kind][1])
        cause = msg("{} names no player", quote(f"{kind} {rest}".strip()))
        raise NotationError(cause, place, advice)
    # A name may look like a card, or be a part of another name.
    for distance, cards in readings[:-1]:
        with suppress(NotationError):
            return kind, distance, _read_its_cards(kind, cards, place)
    distance, cards = readings[-1]
    return kind, distance, _read_its_cards(kind, cards, place)


def is_plain_name(name: str) -> bool:
    """Whether a move in a record can hold `name` with no risk of another reading."""
    words = name.casefold().split()
    is_reserved = {"draws", "stands"} & set(words) or any(find_card(w) is not None for w in words)
    return not is_reserved and re.fullmatch(r"[^\W\d][\w ]*", name) is not None


def _players_named(text: str, names: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Each way to find a player in `text`: the distance, and the text that is left."""
    found = [(int(match[1]), match) for match in _DISTANCE.finditer(text)]
    for distance, name in enumerate(names):
        written = rf"(?i)(?<![^\s,;])(?:{re.escape(quoted(name))}|{re.escape(name)})(?![^\s,;])"
        found += [(distance, match) for match in re.finditer(written, text)]
    for distance, match in found:
        yield distance, f"{text[: match.start()]} {text[match.end() :]}"


def _read_its_cards(kind: str, text: str, place: Place) -> bytes:
    count, example = _FORMS.get(kind, (0, kind))
    if not count and split_items(text):
        cause = msg("{} does not belong after {!r}", quote(text.strip()), kind)
        raise NotationError(cause, place, msg("write it like {!r}", example))
    cards = read_cards(text, place)
    if len(cards) != count:
        cause = msg("{!r} takes {}, not {}", kind, counted(count, "card"), len(cards))
        raise NotationError(cause, place, msg("write it like {!r}", example))
    return cards


def _read_take(text: str, row: bytes, place: Place) -> int:
    if re.fullmatch(r"[+-]?[0-9.]+", text):
        return read_number(text, place, least=0, most=255)
    cards = read_cards(text, place)
    if len(cards) > 1 and row.endswith(cards):
        return len(cards)
    if len(cards) == 1 and row.count(cards) == 1:
        return len(row) - row.index(cards)
    cause = msg("'take' needs a number of cards, or the oldest card to be taken")
    if len(cards) == 1:
        words = msg("{} is twice in the row") if cards in row else msg("{} is not in the row")
        cause = words.format(CARDS[cards[0]])
    raise NotationError(cause, place, msg("'take 3' takes the last three"))
