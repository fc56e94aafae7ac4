"""The `key: value` lines of a position file."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from movewright.core.errors import NotationError, Place
from movewright.core.messages import counted, listed, msg, nearest, quote
from movewright.core.text.source import (
    FENCE,
    SEPARATORS,
    Line,
    Source,
    header,
    read_header,
    read_number,
    split_items,
)

# In a spreadsheet a key may have a cell to itself, and then needs no colon.
_KEYED = re.compile(r"[ \t,;]*([^\W\d][\w +-]{0,40})(:|=|(?=[\t,;])|$)(.*)")


class Field(NamedTuple):
    """A key's value: the rest of its line, and the lines from there to the next key."""

    key: str
    first: Line
    rest: list[Line]

    @property
    def place(self) -> Place:
        return self.first.place

    def lines(self) -> list[Line]:
        """A value that may take several lines."""
        return [line for line in (self.first, *self.rest) if line.text.strip(SEPARATORS)]

    def line(self) -> Line:
        """A value that takes one line, beside the key or below it."""
        filled = self.lines()
        if len(filled) > 1:
            cause = msg("{} belongs to no key", quote(filled[1].text.strip(SEPARATORS)))
            advice = msg("put its key above it, or '#' in front of a comment")
            raise NotationError(cause, filled[1].place, advice)
        return filled[0] if filled else Line("", self.place)

    def cards(self, read: Callable[[str, Place], bytes], *, most: int) -> bytes:
        """The cards that `read` finds on all of its lines."""
        cards = b""
        for line in self.lines():
            cards += read(*line)
            if len(cards) > most:
                raise NotationError(msg("'{}' has more than {} cards", self.key, most), line.place)
        return cards

    def numbers(self, *, least: int, most: int) -> list[int]:
        text, place = self.line()
        return [read_number(word, place, least=least, most=most) for word in split_items(text)]

    def number(self, *, least: int, most: int) -> int:
        numbers = self.numbers(least=least, most=most)
        if len(numbers) != 1:
            found = counted(len(numbers), "number")
            cause = msg("'{}' takes one number, but has {}", self.key, found)
            raise NotationError(cause, self.place)
        return numbers[0]


class Document(NamedTuple):
    title: list[Line]
    """The lines above the first key."""
    fields: dict[str, Field]


def read_fields(
    source: Source, game: str, keys: Collection[str], aliases: Mapping[str, str] | None = None
) -> Document:
    """Sort a file's lines under `keys`, which are lower case with `_` between words.

    A key that is given for each player ends in the distance from the mover: `table +1`.
    `aliases` gives the key for each other spelling of one.
    """
    title: list[Line] = []
    fields: dict[str, Field] = {}
    below = title
    any_key = "|".join(map(re.escape, keys))
    for line in source.lines:
        if read_header(line, game) or line.text.startswith(FENCE):
            continue
        # No value of a position needs quotes, so any are a spreadsheet's.
        text = line.text.replace('"', "").partition("#")[0]
        if "#" in line.text and not text.strip(SEPARATORS):
            continue
        match = _KEYED.match(text)
        key = _spelled_plainly(match[1]) if match else ""
        key = aliases.get(key, key) if aliases else key
        if match and key in keys:
            if key in fields:
                earlier = fields[key].place.line
                cause = msg("'{}' was already given on line {}", key, earlier)
                raise NotationError(cause, line.place)
            below = []
            fields[key] = Field(key, Line(match[3], line.place), below)
            continue
        # A single letter before a colon labels a row of a grid.
        if match and match[2] == ":" and len(key) > 1:
            _refuse_unless_title(key, line.place, game, keys, at_top=not fields)
        if not fields and (buried := re.search(rf"(?i)\b({any_key}):", text)):
            raise NotationError(msg("{!r} must begin its line", buried[0]), line.place)
        below.append(Line(text, line.place))
    return Document(title, fields)


def count_players(fields: Mapping[str, Field], sizes: Sequence[int], allowed: range) -> int:
    """From `players`, or the `sizes` of `hands`, or else enough for each key with a distance."""
    distances = {key: int(key[-1]) for key in fields if "+" in key}
    needed = max(distances.values(), default=0) + 1
    players = len(sizes) or next(count for count in allowed if count >= needed)
    choices = listed(map(str, allowed), "or")
    if allowed.step == 1:
        choices = msg("{} to {}", allowed[0], allowed[-1])
    if "players" in fields:
        players = fields["players"].number(least=allowed[0], most=allowed[-1])
        if players not in allowed:
            cause = msg("the game is for {} players, not {}", choices, players)
            raise NotationError(cause, fields["players"].place)
    if sizes and (len(sizes) != players or players not in allowed):
        found, wanted = counted(len(sizes), "number"), players if "players" in fields else choices
        cause = msg("'{}' has {}, but there are {} players", "hands", found, wanted)
        advice = msg("give one for each player, the mover first")
        raise NotationError(cause, fields["hands"].place, advice)
    for key, distance in distances.items():
        if distance >= players:
            cause = msg("there is no player +{} among {} players", distance, players)
            raise NotationError(cause, fields[key].place, msg("the mover is +0"))
    return players


def write_fields(game: str, values: Mapping[str, object]) -> list[str]:
    """The lines of a position file. A key whose value is None is left out."""
    lines = (f"{key}: {value}".rstrip() for key, value in values.items() if value is not None)
    return [header(game, "position"), *lines]


def _spelled_plainly(key: str) -> str:
    return re.sub(r"_?\+_?", " +", re.sub(r"[ _-]+", "_", key.strip().casefold()))


def _refuse_unless_title(
    key: str, place: Place, game: str, keys: Collection[str], *, at_top: bool
) -> None:
    words = key.split("_")
    near = nearest(key, keys) or next((w for w in words if len(words) == 2 and w in keys), None)
    if at_top and not near and (len(words) > 1 or key in (game, "title", "date", "exported")):
        return
    usual = [key for key in keys if not re.search(r"\+[1-9]", key)]
    advice = msg("use {}, or put '#' in front of a comment", listed(usual, "or"))
    advice = msg("did you mean {!r}?", near) if near else advice
    raise NotationError(msg("{} is not a key", quote(key.replace("_", " "))), place, advice)
