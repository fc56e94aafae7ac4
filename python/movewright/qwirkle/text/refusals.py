"""Sentences for the engine's refusals. The engine decides; this only words it."""

from collections.abc import Sequence

from movewright._engine import Refusal, SetupError
from movewright._engine import qwirkle as engine
from movewright.core.errors import IllegalMove, NotationError, Place
from movewright.core.messages import Aside, Plural, counted, listed, msg
from movewright.qwirkle.tiles import TILES, Cell, spell_cell


def illegal_move(refusal: Refusal, position: engine.Position) -> IllegalMove:
    """The error for a move that was refused in `position`."""
    reason, tiles, cells, count = refusal.args
    named = _name_tiles(tiles, cells)
    these = listed(named or [msg("that many tiles")])
    match reason:
        case "not-in-hand":
            knows_hand = position.hand is not None and position.seat == position.to_move
            message = _not_in_hand(named, count, knows_hand=knows_hand)
        case "occupied" if count:
            message = msg("{} shares its cell with another tile of the move", named[0])
        case "occupied":
            message = msg("{} would lie on a cell that is taken", named[0])
        case "not-one-line":
            message = msg("{} are not in one row or column", these)
        case "gap":
            gap, after_gap = Aside(" {}", spell_cell(cells[0])), _name_tiles(tiles, cells[1:])[0]
            message = msg("the empty cell{} parts {} from the rest", gap, after_gap)
        case "not-connected":
            verb = Plural("would touch no tile", "would touch no tile", len(named))
            message = msg("{} {} on the board", these, verb)
        case "duplicate":
            message = msg("{} would put the same tile twice in one line", these)
        case "mismatch":
            message = msg("{} would be in a line of neither one colour nor one shape", these)
        case "short-opening":
            words = msg("the opening must be the hand's longest set, of {} tiles, but lays only {}")
            message = words.format(count, these)
        case "bag-too-small":
            held = msg("holds only {}", counted(count, "tile")) if count else msg("is empty")
            message = msg("cannot trade {}: the bag {}", these, held)
        case "must-move":
            message = (
                msg("the opening must lay tiles"),
                msg("cannot pass while a tile can be laid"),
                msg("cannot pass while a trade is possible"),
            )[count]
        case _:
            message = msg("the game is over")
    return IllegalMove(reason, message, cells)


def impossible_position(error: SetupError, place: Place) -> NotationError:
    reason, tiles, cells, count = error.args
    named = _name_tiles(tiles, cells)
    where = listed([spell_cell(cell) for cell in cells[:4]] or [""])
    leave_standing = msg("if it really lies there, list its cell under 'standing:'")
    advice: str | None = None
    match reason:
        case "occupied":
            cause = msg("two tiles lie on {}", spell_cell(cells[0]))
        case "duplicate":
            cause, advice = msg("{} are the same tile in one line", listed(named)), leave_standing
        case "mismatch":
            cause = msg("{} are in a line of neither one colour nor one shape", listed(named))
            advice = leave_standing
        case "fourth-copy":
            cause = msg("there is a fourth {}", TILES[tiles[0]].name)
            cause += Aside(" ({})", TILES[tiles[0]])
            advice = msg("the game has three of each")
            if cells:
                advice += msg(", and the board has it at {}", where)
        case "hand-too-large":
            cause = msg("the hand has {} tiles, and may have at most 6", count)
        case "disconnected":
            cause = msg("{} is not connected to the rest of the board", named[0])
            advice = msg("check for a missing tile or a shifted row")
        case "standing-empty":
            cause = msg("the standing cell {} holds no tile", where)
        case "too-scattered":
            cause = msg("the standing tiles lie too far from the rest of the board")
        case "players":
            cause = msg("Qwirkle is for 2 to 4 players, not {}", count)
        case "seat":
            cause, advice = msg("there is no seat {}", count), msg("seats count from 0")
        case "hand-sizes":
            cause = msg("the hands' sizes do not fit the hand or the {} tiles off the board", count)
        case "hand-sizes-needed":
            cause = msg("the bag is empty, and {} tiles could be shared in several ways", count)
            advice = msg("give every hand's size under 'hands:', the mover's first")
        case _:
            cause = msg("a cell lies beyond {}", engine.COORDINATE_LIMIT)
    return NotationError(cause, place, advice)


def _name_tiles(tiles: bytes, cells: Sequence[Cell]) -> list[str]:
    """Each tile in words, with its cell where it has one."""
    spots = [f"@{spell_cell(cell)}" for cell in cells] + [""] * len(tiles)
    return [
        msg("the {}", TILES[tile].name) + Aside(" ({}{})", TILES[tile], spot)
        for tile, spot in zip(tiles, spots, strict=False)
    ]


def _not_in_hand(named: list[str], count: int, *, knows_hand: bool) -> str:
    if not named:
        return msg("the hand holds only {}", counted(count, "tile"))
    if not knows_hand:
        return msg("no hand can hold {}: only {} of its copies are off the board", named[0], count)
    if count:
        return msg("{} is named more often than the hand holds it, which is {}", named[0], count)
    return msg("{} is not in the hand", named[0])
