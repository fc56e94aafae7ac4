"""The record of a game, as far as it is the same for all games. Moves and hands stay text."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from movewright.core.errors import NOWHERE, NotationError, OptionError, Place
from movewright.core.messages import Notation, msg, quote, suggest
from movewright.core.options import MAX_SEED, whole_number
from movewright.core.text.names import QUOTED, RECORD_KEYS, read_names, spell_name, unquoted
from movewright.core.text.source import (
    FENCE,
    SEPARATORS,
    Line,
    Source,
    header,
    read_header,
    read_number,
)

_OPTIONS = ("names", "rules", "seed", "opener")
# Compiled on first use, since a position needs neither.
_KEYED = rf'((?:{QUOTED}|[^":])++):(.*)'
_STANDS = r"(?i)(?<![^\s,;])[(\[]?stands[)\]]?(?![^\s,;])"


class HandLine(NamedTuple):
    seat: int
    hand: str
    place: Place = NOWHERE
    stands: bool = False


class DrawLine(NamedTuple):
    """A draw that is told apart from its move."""

    seat: int
    draws: str
    place: Place = NOWHERE
    stands: bool = False


class MoveLine(NamedTuple):
    seat: int
    move: str
    points: int | None = None
    """What was written down, which may be wrong."""
    draws: str | None = None
    place: Place = NOWHERE
    stands: bool = False
    """Whether the table went on as the line is written, whatever is wrong with it."""


class FactLine(NamedTuple):
    """What chance or the table did, under a key of the game's own."""

    key: str
    text: str
    place: Place = NOWHERE
    seat: int | None = None
    """Whom it is about, if the key is followed by a name."""


Entry: TypeAlias = HandLine | DrawLine | MoveLine
"""A line about one player."""
StageT = TypeVar("StageT")


class Record(NamedTuple):
    names: tuple[str, ...]
    rules: Mapping[str, str]
    seed: int | None
    opener: int | None
    blocks: Mapping[str, Source]
    """The fenced parts, by label. The start is `position`."""
    entries: Sequence[Entry | FactLine]
    places: Mapping[str, Place]
    """Where each option was given."""


def is_record(source: Source, game: str) -> bool:
    """Told by the header, or failing that by a line of names."""
    for line in source.lines:
        if kind := read_header(line, game):
            return kind == "record"
        if re.match(r'[ \t"]*names[ \t]*:', line.text, re.IGNORECASE):
            return True
    return False


def check_no_turn(turn: int | None) -> None:
    if turn is not None:
        raise OptionError(msg("only a record has turns, and this is a position"))


def stage_at(stages: Sequence[StageT], turn: int | None) -> StageT:
    """How a record stands after `turn` moves; by default, after all."""
    return stages[-1 if turn is None else whole_number("turn", turn, 0, len(stages) - 1)]


def read_record(
    source: Source, game: str, facts: Collection[str] = (), *, verbatim: bool = False
) -> Record:
    """`facts` are the keys of the game's fact lines. They are among `RECORD_KEYS`, or end in
    " NAME" and give way to a player who is called so.

    With `verbatim`, a player's line is all move: that may hold words such as "stands".
    """
    if not is_record(source, game):
        advice = msg("a record starts with {!r} and a line of 'names:'", header(game, "record"))
        raise NotationError(msg("this is not a record"), source.place, advice)
    lines, blocks = _take_blocks(source)
    options: dict[str, Line] = {}
    turns: list[tuple[str, Line]] = []
    for key, value in _keyed_lines(lines, game):
        if key.casefold() not in _OPTIONS:
            turns.append((key, value))
        elif options.setdefault(key.casefold(), value) is not value:
            raise NotationError(msg("'{}' is given twice", key), value.place)
    if "names" not in options:
        cause = msg("the record has no 'names:'")
        raise NotationError(cause, source.place, msg("add 'names: Me, Anna'"))
    names = _read_names(options["names"])
    seed, opener = options.get("seed"), options.get("opener")
    return Record(
        names=names,
        rules=read_rules(*options["rules"]) if "rules" in options else {},
        seed=read_number(*seed, least=0, most=MAX_SEED) if seed else None,
        opener=seat_of(opener.text, names, opener.place) if opener else None,
        blocks=blocks,
        entries=[
            _read_fact(key, value, names, facts)
            or (
                MoveLine(seat_of(key, names, value.place), value.text, place=value.place)
                if verbatim
                else _read_entry(key, value, names)
            )
            for key, value in turns
        ],
        places={key: value.place for key, value in options.items()},
    )


def write_record(record: Record, game: str) -> str:
    names = [spell_name(name) for name in record.names]
    lines = [header(game, "record"), f"names: {', '.join(names)}"]
    if record.rules:
        lines.append(f"rules: {write_rules(record.rules)}")
    if record.seed is not None:
        lines.append(f"seed: {record.seed}")
    if record.opener is not None:
        lines.append(f"opener: {names[record.opener]}")
    lines += write_blocks(record.blocks)
    lines += [write_entry(entry, record.names) for entry in record.entries]
    return "\n".join(lines) + "\n"


def write_blocks(blocks: Mapping[str, Source]) -> Iterator[str]:
    for label, block in blocks.items():
        yield from (FENCE + label, *(line.text for line in block.lines), FENCE)


def write_entry(entry: Entry | FactLine, names: Sequence[str]) -> str:
    if isinstance(entry, FactLine):
        about = "" if entry.seat is None else f" {spell_name(names[entry.seat])}"
        return f"{entry.key}{about}: {entry.text}".rstrip()
    name = spell_name(names[entry.seat])
    if isinstance(entry, HandLine):
        parts = [f"hand {name}:", entry.hand]
    elif isinstance(entry, DrawLine):
        parts = [f"{name}: draws", entry.draws]
    else:
        points = "" if entry.points is None else f"= {entry.points}"
        parts = [f"{name}:", entry.move, points, f"draws {entry.draws}" if entry.draws else ""]
    return " ".join(filter(None, [*parts, "stands" if entry.stands else ""]))


def read_entry(text: str, names: Sequence[str], facts: Collection[str] = ()) -> Entry | FactLine:
    """One line of a record's body."""
    match = re.match(_KEYED, text)
    if not match:
        raise NotationError(msg("{} does not say whose move it is", quote(text)))
    if match[1].strip().casefold() in _OPTIONS:
        raise NotationError(msg("{} belongs at the top of the record", quote(match[1].strip())))
    key, value = match[1].strip(), Line(match[2].strip(SEPARATORS), NOWHERE)
    return _read_fact(key, value, names, facts) or _read_entry(key, value, names)


def without_comment(text: str) -> str:
    comment = re.match(rf'((?:{QUOTED}|[^"#])*+)#', text)
    return comment[1] if comment else text


def read_rules(text: str, place: Place = NOWHERE) -> dict[str, str]:
    """House rules written as `key=value key=value`. The game reads the values."""
    before, *parts = re.split(r"(?<![\w-])([A-Za-z][\w-]*+)[ \t]*=", text)
    if stray := before.strip(SEPARATORS):
        cause = msg("{} is not a house rule", quote(stray))
        raise NotationError(cause, place, msg("write KEY=VALUE"))
    rules: dict[str, str] = {}
    for written, value in zip(parts[::2], parts[1::2], strict=True):
        key = written.casefold().replace("-", "_")
        if key in rules:
            raise NotationError(msg("the house rule {} is given twice", quote(key)), place)
        rules[key] = value.strip(SEPARATORS)
    return rules


def check_rule_keys(written: Iterable[str], keys: Collection[str], place: Place) -> None:
    for key in written:
        if key not in keys:
            cause = msg("{} is not a house rule", quote(key))
            raise NotationError(cause, place, suggest(key, keys))


def write_rules(rules: Mapping[str, str]) -> str:
    return " ".join(f"{key}={value}" for key, value in rules.items())


def take_block(source: Source, label: str) -> tuple[Source, dict[str, Source]]:
    """A position file less the part fenced as `label`, and that part if it is there."""
    if not any(FENCE in line.text and label in line.text.casefold() for line in source.lines):
        return source, {}
    outside, blocks = _take_blocks(source)
    for other in [other for other in blocks if other != label]:
        outside += blocks.pop(other).lines
    return Source(outside, source.place), blocks


def _take_blocks(source: Source) -> tuple[list[Line], dict[str, Source]]:
    """The lines outside every fence, and the fenced parts by label."""
    outside: list[Line] = []
    blocks: dict[str, Source] = {}
    block: Source | None = None
    for line in source.lines:
        bare = unquoted(line.text.partition("#")[0].strip(SEPARATORS))
        if not bare.startswith(FENCE):
            (block.lines if block else outside).append(line)
        elif block:
            block = None
        else:
            label = bare.strip("` ").casefold() or "position"
            if label in blocks:
                raise NotationError(msg("the record has a second {}", quote(label)), line.place)
            block = blocks[label] = Source([], line.place)
    if block:
        cause = msg("this fence is never closed")
        raise NotationError(cause, block.place, msg("end it with {}", FENCE))
    return outside, blocks


def _keyed_lines(lines: list[Line], game: str) -> Iterator[tuple[str, Line]]:
    """Each line's key and value, from the header or the first option on. Above is a title."""
    begun = False
    for line in lines:
        if read_header(line, game):
            begun = True
            continue
        # A spreadsheet quotes a whole line that holds a comma, and pads the row.
        text = without_comment(unquoted(line.text.strip(SEPARATORS)))
        if not text.strip(SEPARATORS):
            continue
        match = re.match(_KEYED, text)
        key = match[1].strip() if match else ""
        begun = begun or key.casefold().partition(" ")[0] in RECORD_KEYS
        if begun and not match:
            cause = msg("{} does not say whose move it is", quote(text))
            advice = msg("write 'NAME: MOVE', or put '#' in front of a comment")
            raise NotationError(cause, line.place, advice)
        if begun and match:
            yield key, Line(match[2].strip(SEPARATORS), line.place)


def _read_names(line: Line) -> tuple[str, ...]:
    try:
        return read_names(line.text)
    except OptionError as error:
        raise NotationError(str(error), line.place) from None


def _find_seat(written: str, names: Sequence[str]) -> int | None:
    wanted = " ".join(unquoted(written).split()).casefold()
    return next((seat for seat, name in enumerate(names) if name.casefold() == wanted), None)


def seat_of(written: str, names: Sequence[str], place: Place) -> int:
    seat = _find_seat(written, names)
    if seat is None:
        name = unquoted(written)
        advice = suggest(name, [*names[:8], *_OPTIONS])
        raise NotationError(msg("{} is neither a player nor a key", quote(name)), place, advice)
    return seat


def _read_fact(
    key: str, value: Line, names: Sequence[str], facts: Collection[str]
) -> FactLine | None:
    if key.casefold() in facts:
        return FactLine(key.casefold(), *value)
    word, _, name = key.partition(" ")
    if f"{word.casefold()} NAME" not in facts or _find_seat(key, names) is not None:
        return None
    if not name:
        cause = msg("this does not say whose {} they are", Notation(word))
        raise NotationError(cause, value.place, msg("write '{} NAME:'", Notation(word)))
    return FactLine(word.casefold(), *value, seat_of(name, names, value.place))


def _read_entry(key: str, value: Line, names: Sequence[str]) -> Entry:
    text, marks = re.subn(_STANDS, "", value.text)
    place, stands = value.place, marks > 0
    if key.casefold() == "hand":
        cause = msg("this does not say whose hand it is")
        raise NotationError(cause, place, msg("write 'hand NAME:'"))
    if key[:5].casefold() in ("hand ", "hand\t"):
        owner = _find_seat(key[5:], names)
        if owner is not None or _find_seat(key, names) is None:
            return HandLine(seat_of(key[5:], names, place), text.strip(SEPARATORS), place, stands)
    # The points and the draws may come in either order.
    move, *tail = re.split(r"(=|(?<![^\s,;])draws\b:?)", text, flags=re.IGNORECASE)
    parts = {mark[0].casefold(): part for mark, part in zip(tail[::2], tail[1::2], strict=True)}
    if 2 * len(parts) < len(tail):
        raise NotationError(msg("the points or the draws are given twice"), place)
    points = None
    if "=" in parts:
        points = read_number(parts["="].strip(SEPARATORS), place, least=-9999, most=9999)
    seat, move, draws = seat_of(key, names, place), move.strip(SEPARATORS), parts.get("d")
    if draws is not None:
        draws = draws.strip(SEPARATORS) or "0"
    if draws and not move and points is None:
        return DrawLine(seat, draws, place, stands)
    return MoveLine(seat, move, points, draws, place, stands)
