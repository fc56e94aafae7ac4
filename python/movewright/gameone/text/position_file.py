"""A position as text."""

from collections.abc import Iterable, Mapping
from typing import Any

from movewright._engine import SetupError
from movewright._engine import gameone as engine
from movewright.core.cards.pack import find_rank_or_joker, read_ranks
from movewright.core.caveats import caveat_texts
from movewright.core.errors import NotationError, Place
from movewright.core.messages import counted, msg, quote, suggest
from movewright.core.play.seats import rotated
from movewright.core.text.data_file import blocks_of
from movewright.core.text.fields import Field, count_players, read_fields, write_fields
from movewright.core.text.records import read_rules, write_blocks, write_rules
from movewright.core.text.source import (
    SEPARATORS,
    Line,
    Source,
    read_number,
    read_yes_or_no,
    split_items,
)
from movewright.gameone.house_rules import MOST_DEALS, PLAYERS, HouseRules, engine_rules
from movewright.gameone.pieces import COLOURS, HAND_SIZE, colour_of, name_colour, spell_cards
from movewright.gameone.text.refusals import impossible_position

_KEYS = (
    *("turn", "hand", *COLOURS, "players", "first_row", "hands", "redraw", "deal"),
    *("seat", "to_move", "rules", *(f"seen +{n}" for n in range(PLAYERS[-1]))),
)
_COLOUR_BY_ALIAS = {"wit": "white", "gray": "grey", "grijs": "grey"}
_ALIASES = _COLOUR_BY_ALIAS | {"beurt": "turn", "seen": "seen +0"}
_FACTS = (
    *("hand", "pawns", "first_row", "hand_sizes", "seen"),
    *("may_redraw", "deal", "seat", "to_move"),
)
_DECK = 54
_NOTHING = ("-", "none", "empty")
_KEYS_AT_FAULT = {"hand-sizes": ("hands", "hand"), "first-row": ("first_row",), "deal": ("deal",)}


def varied(position: engine.Position, rules: HouseRules, **changes: Any) -> engine.Position:
    """The position with some of its facts changed. Raises SetupError."""
    facts = {name: getattr(position, name) for name in _FACTS}
    return engine.Position(engine_rules(rules), **(facts | changes))


def read_position(source: Source, rules: HouseRules) -> tuple[engine.Position, HouseRules]:
    """The position, and `rules` with any that it gives itself."""
    fields = _read_keys(source)
    if "rules" in fields:
        text, place = fields["rules"].line()
        rules = rules.amended(read_rules(text, place), place)
    facts = _read_facts(fields, rules, source.place)
    try:
        return engine.Position(engine_rules(rules), **facts), rules
    except SetupError as error:
        place = _place_of_fault(error, fields, facts) or source.place
        raise impossible_position(error, rules.board, place) from None


def write_position(position: engine.Position, rules: HouseRules | None) -> str:
    """Without `rules`, it leaves them and the board to the record that holds it."""
    seat, mover, players = position.seat, position.to_move, len(position.hand_sizes)
    redraws = ["yes" if may else "no" for may in rotated(position.may_redraw, mover)]
    white, grey = (" ".join(map(str, squares)) for squares in position.pawns)
    seen = rotated(position.seen, mover)
    values = {
        "rules": (rules and write_rules(rules.written())) or None,
        "turn": colour_of(mover),
        "hand": None if position.hand is None else spell_cards(position.hand),
        "white": white,
        "grey": grey,
        "first_row": None if position.first_row is None else COLOURS[position.first_row],
        "players": None if players == PLAYERS[0] else players,
        "hands": " ".join(map(str, rotated(position.hand_sizes, mover))),
        "deal": position.deal,
        **{f"seen +{n}": spell_cards(cards) or None for n, cards in enumerate(seen)},
        "redraw": " ".join(redraws) if "yes" in redraws else None,
        "seat": None if seat == mover < len(COLOURS) else seat,
        "to_move": None if mover == seat else mover,
    }
    lines = write_fields("gameone", values)
    if rules:
        lines += (f"# {text}" for text in caveat_texts(rules.board.caveats))
        lines += write_blocks(blocks_of(rules.board))
    return "\n".join(lines) + "\n"


def _read_keys(source: Source) -> dict[str, Field]:
    title, fields = read_fields(source, "gameone", _KEYS, _ALIASES)
    # Cards or squares above the first key must not be dropped as a title.
    for text, place in title:
        words = split_items(text[:200])
        values = sum(word.isdecimal() or find_rank_or_joker(word) is not None for word in words)
        if words and values >= max(len(words) - 1, 1) and len(words) > 1:
            cause = msg("{} belongs to no key", quote(text.strip(SEPARATORS)))
            raise NotationError(cause, place, msg("begin it with 'hand:', 'white:' or 'grey:'"))
    if fields.keys().isdisjoint(COLOURS):
        advice = msg("a position has lines like 'hand: A 5 J', 'white: 0 18 42' and 'grey: 33 35'")
        raise NotationError(msg("there is no 'white:' and no 'grey:'"), source.place, advice)
    # A key that is left blank, as on a form, says nothing.
    return {key: field for key, field in fields.items() if field.lines() or key == "hand"}


def _read_facts(fields: Mapping[str, Field], rules: HouseRules, top: Place) -> dict[str, Any]:
    sizes = fields["hands"].numbers(least=0, most=HAND_SIZE) if "hands" in fields else []
    players = count_players(fields, sizes, PLAYERS)
    seat, mover = _read_seats(fields, players)
    hand = _read_cards(fields.get("hand"), HAND_SIZE)
    sizes = rotated(sizes, -mover) or [len(hand) or HAND_SIZE] * players
    seen = rotated([_read_cards(fields.get(f"seen +{n}"), _DECK) for n in range(players)], -mover)
    pawns = [_read_squares(fields.get(colour)) for colour in COLOURS]
    if "deal" in fields:
        deal = fields["deal"].number(least=1, most=MOST_DEALS)
    else:
        dealt = max(len(cards) + size for cards, size in zip(seen, sizes, strict=True))
        deal = max(1, -(-dealt // HAND_SIZE))
    return {
        # A blank `hand:` is an unknown hand, unless its seat has no cards.
        "hand": hand if hand or ("hand" in fields and not sizes[seat]) else None,
        "pawns": pawns,
        "first_row": _read_first_row(fields.get("first_row"), pawns, rules, top),
        "hand_sizes": sizes,
        "seen": seen,
        "may_redraw": rotated(_read_redraws(fields.get("redraw"), players), -mover),
        "deal": deal,
        "seat": seat,
        "to_move": mover,
    }


def _read_seats(fields: Mapping[str, Field], players: int) -> tuple[int, int]:
    """The viewer and the mover."""
    seat, mover = (
        fields[key].number(least=0, most=players - 1) if key in fields else None
        for key in ("seat", "to_move")
    )
    colour = _read_colour(fields["turn"]) if "turn" in fields else None
    if mover is None:
        in_turn = rotated(range(players), seat or 0)
        mover = next(other for other in in_turn if colour in (None, other % 2))
    if colour not in (None, mover % 2):
        cause = msg("seat {} is to move, and plays {}", mover, name_colour(mover))
        advice = msg("even seats are white, and odd ones grey")
        raise NotationError(cause, fields["turn"].place, advice)
    return mover if seat is None else seat, mover


def _read_colour(field: Field) -> int:
    text, place = field.line()
    word = text.strip(SEPARATORS).casefold()
    for number, colour in enumerate(COLOURS):
        if _COLOUR_BY_ALIAS.get(word, word) in (colour, colour[0]):
            return number
    raise NotationError(msg("{} is not a colour", quote(word)), place, suggest(word, COLOURS))


def _read_first_row(
    field: Field | None, pawns: list[bytes], rules: HouseRules, top: Place
) -> int | None:
    """The pawns tell it, unless both colours have a full row."""
    if field is not None:
        return None if _is_nothing(field) else _read_colour(field)
    full = full_rows(pawns, rules)
    if len(full) > 1:
        advice = msg("say which was first, with 'first_row: white' or 'first_row: grey'")
        raise NotationError(msg("both colours have a full row"), top, advice)
    return full[0] if full else None


def full_rows(pawns: list[bytes], rules: HouseRules) -> list[int]:
    """The colours that have one."""
    homes = rules.board.homes
    return [side for side in (0, 1) if any(set(row) <= set(pawns[side]) for row in homes[side])]


def _read_redraws(field: Field | None, players: int) -> list[bool]:
    """From the mover on. One answer alone is the mover's."""
    if field is None:
        return [False] * players
    text, place = field.line()
    words = split_items(text)
    if len(words) not in (1, players):
        cause = msg("'redraw' has {} for {} players", counted(len(words), "answer"), players)
        advice = msg("give the mover's yes or no, or each player's in turn")
        raise NotationError(cause, place, advice)
    return [read_yes_or_no(word, place) for word in words] + [False] * (players - len(words))


def _read_cards(field: Field | None, most: int) -> bytes:
    return field.cards(read_ranks, most=most) if field else b""


def _read_squares(field: Field | None) -> bytes:
    if field is None or _is_nothing(field):
        return b""
    return read_squares(field.lines())


def read_squares(lines: Iterable[Line]) -> bytes:
    # A list of more squares than any ring has is refused for its start alone.
    last = engine.MOST_SQUARES - 1
    squares: list[int] = []
    for text, place in lines:
        words = split_items(text.strip(f"{SEPARATORS}[]()"))[: last + 1 - len(squares)]
        squares += (read_number(word, place, least=0, most=last) for word in words)
    return bytes(squares)


def _is_nothing(field: Field) -> bool:
    first, *rest = field.lines()
    return not rest and first.text.strip(SEPARATORS).casefold() in _NOTHING


def _place_of_fault(
    error: SetupError, fields: Mapping[str, Field], facts: Mapping[str, Any]
) -> Place | None:
    reason, squares, count = error.args
    seen = f"seen +{(count - facts['to_move']) % len(facts['seen'])}"
    if reason in _KEYS_AT_FAULT:
        keys = _KEYS_AT_FAULT[reason]
    elif reason in ("too-many-cards", "too-many-seen"):
        keys = (seen, "hand")
    elif reason == "too-many-pawns":
        keys = (COLOURS[count],)
    else:
        keys = tuple(COLOURS[side] for side in (1, 0) if squares[:1] in facts["pawns"][side])
    return next((fields[key].place for key in keys if key in fields), None)
