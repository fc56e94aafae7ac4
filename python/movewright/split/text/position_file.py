"""A position as text."""

from collections.abc import Mapping
from typing import Any

from movewright._engine import SetupError
from movewright._engine import split as engine
from movewright.core.cards.pack import (
    CARDS,
    card_words,
    find_card,
    read_card,
    read_cards,
    spell_cards,
)
from movewright.core.errors import NotationError, Place
from movewright.core.messages import counted, msg, quote, suggest
from movewright.core.play.seats import rotated
from movewright.core.text.data_file import blocks_of
from movewright.core.text.fields import Field, count_players, read_fields, write_fields
from movewright.core.text.records import read_rules, write_blocks, write_rules
from movewright.core.text.source import SEPARATORS, Source
from movewright.split.house_rules import MOST_ROUNDS, PLAYERS, HouseRules, engine_rules
from movewright.split.moves import spell_match
from movewright.split.sheet import read_marks, spell_marks
from movewright.split.text.refusals import impossible_position

_KEYS = (
    *("hand", "row", "hands", "players", "phase", "bonus", "must_play"),
    *("round", "dealer", "turns", "seat", "to_move", "rules"),
    *(f"{key} +{n}" for key in ("table", "known", "marks") for n in range(PLAYERS[-1])),
)
_FACTS = (
    *("hand", "row", "tables", "hand_sizes", "known", "marks", "phase", "bonus", "must_play"),
    *("round", "dealer", "turns", "seat", "to_move"),
)
_DECK = 2 * len(CARDS)
_USUAL_HAND_SIZE = 9
_KEYS_AT_FAULT = {
    "hand-sizes": ("hands", "hand"),
    "not-held": ("hand",),
    "empty-pile": ("hands", "row"),
    "must-play": ("must_play",),
    "bonus": ("bonus",),
    "round": ("round",),
}


def facts_of(position: engine.Position) -> dict[str, Any]:
    """The keywords that would make the position again."""
    return {name: getattr(position, name) for name in _FACTS}


def varied(position: engine.Position, rules: HouseRules, **changes: Any) -> engine.Position:
    """The position with some of its facts changed. Raises SetupError."""
    return engine.Position(engine_rules(rules), **facts_of(position) | changes)


def read_position(source: Source, rules: HouseRules) -> tuple[engine.Position, HouseRules]:
    """The position, and `rules` with any that it gives itself."""
    fields = _read_keys(source)
    if "rules" in fields:
        text, place = fields["rules"].line()
        rules = rules.amended(read_rules(text, place), place)
    try:
        return engine.Position(engine_rules(rules), **_read_facts(fields, rules)), rules
    except SetupError as error:
        raise impossible_position(error, _place_of_fault(error, fields) or source.place) from None


def write_position(position: engine.Position, rules: HouseRules | None) -> str:
    """Without `rules`, it leaves them and the sheet to the record that holds it."""
    seat, mover, players = position.seat, position.to_move, len(position.hand_sizes)

    def by_distance(key: str, texts: list[str]) -> dict[str, str | None]:
        return {f"{key} +{n}": text or None for n, text in enumerate(rotated(texts, mover))}

    values = {
        "rules": (rules and write_rules(rules.written())) or None,
        "hand": None if position.hand is None else spell_cards(position.hand),
        "row": spell_cards(position.row),
        **by_distance("table", [" ".join(map(spell_match, table)) for table in position.tables]),
        "hands": " ".join(map(str, rotated(position.hand_sizes, mover))),
        **by_distance("known", list(map(spell_cards, position.known))),
        "phase": position.phase,
        "bonus": position.bonus,
        "must_play": None if position.must_play is None else CARDS[position.must_play],
        "round": position.round,
        "dealer": f"+{(position.dealer - mover) % players}",
        "turns": None if position.turns == players else position.turns,
        **by_distance("marks", list(map(spell_marks, position.marks))),
        "seat": seat or None,
        "to_move": None if mover == seat else mover,
    }
    lines = write_fields("split", values)
    lines += write_blocks(blocks_of(rules.sheet) if rules else {})
    return "\n".join(lines) + "\n"


def _read_keys(source: Source) -> dict[str, Field]:
    title, fields = read_fields(source, "split", _KEYS)
    # Cards above the first key must not be dropped as a title.
    for text, place in title:
        words = card_words(text[:200])
        cards = sum(find_card(word) is not None for word in words)
        if 2 * cards > len(words) or cards > 2:
            cause = msg("these cards belong to no key")
            raise NotationError(cause, place, msg("put 'hand:' before them"))
    if "hand" not in fields and "row" not in fields:
        advice = msg("a position looks like 'hand: 7h 7d Kc' with 'row: 3c 9d' on the next line")
        raise NotationError(msg("there is no 'hand:' and no 'row:'"), source.place, advice)
    # A key that is left blank, as on a form, says nothing.
    return {key: field for key, field in fields.items() if field.lines() or key == "hand"}


def _read_facts(fields: Mapping[str, Field], rules: HouseRules) -> dict[str, Any]:
    def number(key: str, least: int, most: int, default: int) -> int:
        return fields[key].number(least=least, most=most) if key in fields else default

    sizes = fields["hands"].numbers(least=0, most=_DECK) if "hands" in fields else []
    players = count_players(fields, sizes, PLAYERS)
    seat = number("seat", 0, players - 1, 0)
    mover = number("to_move", 0, players - 1, seat)

    def by_seat(key: str) -> list[Field | None]:
        return rotated([fields.get(f"{key} +{n}") for n in range(players)], -mover)

    bonus = _read_word(fields.get("bonus"), ("perfect", "strong", "weak"))
    must_play = read_card(*fields["must_play"].line()) if "must_play" in fields else None
    phase = _read_word(fields.get("phase"), ("take", "play", "scoring", "over"))
    phase = phase or ("take" if bonus is None and must_play is None else "play")
    hand = _read_cards(fields.get("hand"))
    sizes = rotated(sizes, -mover)
    if not sizes:
        sizes = [0 if phase == "over" else _USUAL_HAND_SIZE] * players
        sizes[seat] = len(hand) or sizes[seat]
    return {
        # A blank `hand:` is an unknown hand, unless its seat has no cards.
        "hand": hand if hand or ("hand" in fields and not sizes[seat]) else None,
        "row": _read_cards(fields.get("row")),
        "tables": list(map(_read_table, by_seat("table"))),
        "hand_sizes": sizes,
        "known": list(map(_read_cards, by_seat("known"))),
        "marks": [
            read_marks(*field.line()) if field else read_marks("") for field in by_seat("marks")
        ],
        "phase": phase,
        "bonus": bonus,
        "must_play": must_play,
        "round": number("round", 1, MOST_ROUNDS, rules.rounds if phase == "over" else 1),
        "dealer": (mover + _read_dealer(fields.get("dealer"), players)) % players,
        "turns": min(players, number("turns", 0, 9999, players)),
        "seat": seat,
        "to_move": mover,
    }


def _read_cards(field: Field | None) -> bytes:
    return field.cards(read_cards, most=_DECK) if field else b""


def _read_table(field: Field | None) -> list[bytes]:
    cards = _read_cards(field)
    if field and len(cards) % 2:
        found = counted(len(cards), "card")
        cause = msg("'{}' has {}, so one lacks its other half", field.key, found)
        raise NotationError(cause, field.place, msg("write each match like 7h+7s"))
    return [cards[start : start + 2] for start in range(0, len(cards), 2)]


def _read_word(field: Field | None, choices: tuple[str, ...]) -> str | None:
    if field is None:
        return None
    text, place = field.line()
    word = text.strip(SEPARATORS).casefold()
    if word not in choices:
        cause = msg("{} is not a {}", quote(word), field.key)
        raise NotationError(cause, place, suggest(word, choices))
    return word


def _read_dealer(field: Field | None, players: int) -> int:
    """The distance from the mover. By default, the mover is the one who began the round."""
    if field is None:
        return players - 1
    distance = field.number(least=0, most=players - 1)
    if "+" not in field.line().text:
        cause = msg("the dealer is named by distance from the mover, which has a sign")
        raise NotationError(cause, field.place, msg("+0 is the mover, and +1 the next player"))
    return distance


def _place_of_fault(error: SetupError, fields: Mapping[str, Field]) -> Place | None:
    reason, cards, _ = error.args
    for key in _KEYS_AT_FAULT.get(reason, ()):
        if key in fields:
            return fields[key].place
    holders = ("table",) if reason == "not-a-match" else ("hand", "row", "table", "known")
    for key, field in reversed(list(fields.items())):
        if cards and key.split()[0] in holders and set(cards) <= set(_read_cards(field)):
            return field.place
    return None
