"""A position as text."""

import re
from collections.abc import Mapping
from itertools import islice
from math import inf

from movewright._engine import SetupError
from movewright._engine import qwirkle as engine
from movewright.core.errors import NotationError, Place
from movewright.core.messages import counted, joined, msg
from movewright.core.play.seats import rotated
from movewright.core.text.fields import Field, read_fields
from movewright.core.text.source import Line, Source, header
from movewright.qwirkle.house_rules import MOST_POINTS, MOST_TURNS
from movewright.qwirkle.notation import Reader, find_tile, tile_words
from movewright.qwirkle.text.grid import (
    Laid,
    read_grid,
    refuse_hash_cells,
    without_title,
    write_grid,
)
from movewright.qwirkle.text.refusals import impossible_position
from movewright.qwirkle.tiles import TILES, spell_cell, spell_tiles

KEYS = (
    *("hand", "board", "players", "scores", "hands"),
    *("standing", "seat", "to_move", "idle", "turns_left"),
)

# Past the whole set of tiles there is surely a fault to report, so the rest goes unread.
_ENOUGH_TILES = 3 * len(TILES) + 1

_KEYS_AT_FAULT = {
    "hand-too-large": ("hand",),
    "standing-empty": ("standing",),
    "too-scattered": ("standing",),
    "hand-sizes": ("hands", "hand", "players"),
    "hand-sizes-needed": ("players", "scores"),
}


def read_position(source: Source, reader: Reader) -> engine.Position:
    title, fields = read_fields(source, "qwirkle", KEYS)
    # Tiles above the first key must not be dropped as a title.
    stray = next((line for line in title if _holds_tiles(line.text)), None)
    if stray and not fields:
        bare = Field("board", Line("", source.place), without_title(title))
        try:
            return _position_of(source, {"board": bare}, reader)
        except NotationError as error:
            advice = msg("if this is more than a board, add 'hand:' and 'board:'")
            advice = joined("; ", filter(None, (error.suggestion, advice)))
            raise NotationError(error.cause, Place(error.file, error.line), advice) from None
    if stray:
        cause = msg("these tiles belong to no key")
        raise NotationError(cause, stray.place, msg("put 'board:' or 'hand:' above them"))
    if "hand" not in fields and "board" not in fields:
        advice = msg("a position looks like 'hand: Rd Gs' with 'board: Rc@0,0' on the next line")
        raise NotationError(msg("there is no 'hand:' and no 'board:'"), source.place, advice)
    return _position_of(source, fields, reader)


def _position_of(source: Source, fields: Mapping[str, Field], reader: Reader) -> engine.Position:
    hand = reader.tiles(*fields["hand"].line()) if "hand" in fields else None
    placed = _read_board(source, fields, reader) if "board" in fields else []
    standing = reader.cells(*fields["standing"].line()) if "standing" in fields else []
    standing += [laid.cell for laid in placed if laid.stands and laid.cell not in standing]

    def number(key: str, most: int) -> int | None:
        return fields[key].number(least=0, most=most) if key in fields else None

    scores, sizes, players = _read_players(fields)
    seat = number("seat", players - 1) or 0
    to_move = number("to_move", players - 1)
    to_move = seat if to_move is None else to_move
    sizes = sizes and rotated(sizes, -to_move)
    # A blank `hand:` is an unknown hand, unless its seat has gone out.
    if not hand and not (sizes and sizes[seat] == 0):
        hand = None
    try:
        return engine.Position(
            board=[(tile, cell) for tile, cell, *_ in placed],
            hand=hand,
            scores=rotated(scores, -to_move) or [0] * players,
            hand_sizes=sizes or None,
            seat=seat,
            to_move=to_move,
            standing=standing,
            idle=number("idle", 255) or 0,
            turns_left=number("turns_left", MOST_TURNS),
        )
    except SetupError as error:
        place = _place_of_fault(error, fields, placed, hand) or source.place
        raise impossible_position(error, place) from None


def write_position(position: engine.Position) -> str:
    seat, to_move = position.seat, position.to_move
    values = {
        "hand": None if position.hand is None else spell_tiles(position.hand),
        "players": len(position.scores),
        "scores": " ".join(map(str, rotated(position.scores, to_move))),
        "hands": " ".join(map(str, rotated(position.hand_sizes, to_move))),
        "seat": seat or None,
        "to_move": None if to_move == seat else to_move,
        "idle": position.idle or None,
        "turns_left": position.turns_left,
        "standing": " ".join(map(spell_cell, position.standing)) or None,
        "board": "",
    }
    lines = [header("qwirkle", "position")]
    lines += [f"{key}: {value}".rstrip() for key, value in values.items() if value is not None]
    if board := position.board:
        lines += write_grid({cell: tile for tile, cell in board})
    return "\n".join(lines) + "\n"


def _holds_tiles(text: str) -> bool:
    words = [word for word in tile_words(re.sub(r"[][|()!]", " ", text))[:40] if word.strip(".-_")]
    tiles = sum(find_tile(word.partition("@")[0]) is not None for word in words)
    return tiles > 1 or (tiles == 1 and (len(words) == 1 or "@" in text))


def _read_board(source: Source, fields: Mapping[str, Field], reader: Reader) -> list[Laid]:
    board = fields["board"]
    lines: list[Line] = [board.first, *board.rest]
    if any("@" in line.text or " at " in line.text.casefold() for line in lines):
        listed = (
            Laid(tile, cell, line.place)
            for line in lines
            for tile, cell in reader.placements(*line)
        )
        return list(islice(listed, _ENOUGH_TILES))
    start, *others = (field.place.line or 0 for field in (board, *fields.values()))
    end = min((number for number in others if number > start), default=inf)
    written = sorted([*source.lines, *source.comments], key=lambda line: line.place.line or 0)
    refuse_hash_cells(board, (line for line in written if start < (line.place.line or 0) < end))
    return list(islice(read_grid(board, reader), _ENOUGH_TILES))


def _read_players(fields: Mapping[str, Field]) -> tuple[list[int], list[int], int]:
    """The scores and hand sizes, mover first and empty if not given, and the number of players."""
    players = fields["players"].number(least=2, most=4) if "players" in fields else None
    lists: dict[str, list[int]] = {"scores": [], "hands": []}
    for key, least, most in (("scores", -MOST_POINTS * 2, MOST_POINTS * 2), ("hands", 0, 6)):
        if key in fields and (numbers := fields[key].numbers(least=least, most=most)):
            if len(numbers) not in ((players,) if players else (2, 3, 4)):
                found, wanted = counted(len(numbers), "number"), players or msg("{} to {}", 2, 4)
                cause = msg("'{}' has {}, but there are {} players", key, found, wanted)
                advice = msg("give one for each player, the mover first")
                raise NotationError(cause, fields[key].place, advice)
            lists[key], players = numbers, len(numbers)
    return lists["scores"], lists["hands"], players or 2


def _place_of_fault(
    error: SetupError,
    fields: Mapping[str, Field],
    placed: list[Laid],
    hand: bytes | None,
) -> Place | None:
    reason, tiles, cells, _ = error.args
    if reason == "fourth-copy" and len(cells) < 4 and hand and tiles[0] in hand:
        return fields["hand"].place
    for key in _KEYS_AT_FAULT.get(reason, ()):
        if key in fields:
            return fields[key].place
    return next((place for _, cell, place, _ in reversed(placed) if cell in cells), None)
