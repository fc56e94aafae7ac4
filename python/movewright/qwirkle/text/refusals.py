"""Sentences for the engine's refusals. The engine decides; this only words it."""

from collections.abc import Sequence

from movewright._engine import Refusal, SetupError
from movewright._engine import qwirkle as engine
from movewright.core.errors import IllegalMove, NotationError, Place
from movewright.core.phrases import counted, listed
from movewright.qwirkle.tiles import TILES, Cell, spell_cell


def illegal_move(refusal: Refusal, position: engine.Position) -> IllegalMove:
    """The error for a move that was refused in `position`."""
    reason, tiles, cells, count = refusal.args
    named = _name_tiles(tiles, cells)
    match reason:
        case "not-in-hand":
            knows_hand = position.hand is not None and position.seat == position.to_move
            message = _not_in_hand(named, count, knows_hand=knows_hand)
        case "occupied" if count:
            message = f"{named[0]} shares its cell with another tile of the move"
        case "occupied":
            message = f"{named[0]} would lie on a cell that is taken"
        case "not-one-line":
            message = f"{listed(named)} are not in one row or column"
        case "gap":
            after_gap = _name_tiles(tiles, cells[1:])[0]
            message = f"the empty cell {spell_cell(cells[0])} parts {after_gap} from the rest"
        case "not-connected":
            message = f"{listed(named)} would touch no tile on the board"
        case "duplicate":
            message = f"{listed(named)} would put the same tile twice in one line"
        case "mismatch":
            message = f"{listed(named)} would be in a line of neither one colour nor one shape"
        case "short-opening":
            message = (
                f"the opening must be the hand's longest set, of {count} tiles, "
                f"but lays only {listed(named)}"
            )
        case "bag-too-small":
            held = f"holds only {counted(count, 'tile')}" if count else "is empty"
            message = f"cannot trade {listed(named or ['that many tiles'])}: the bag {held}"
        case "must-move":
            message = (
                "the opening must lay tiles",
                "cannot pass while a tile can be laid",
                "cannot pass while a trade is possible",
            )[count]
        case _:
            message = "the game is over"
    return IllegalMove(reason, message, cells)


def impossible_position(error: SetupError, place: Place) -> NotationError:
    reason, tiles, cells, count = error.args
    named = _name_tiles(tiles, cells)
    where = listed([spell_cell(cell) for cell in cells[:4]] or [""])
    leave_standing = "if it really lies there, list its cell under 'standing:'"
    advice: str | None = None
    match reason:
        case "occupied":
            cause = f"two tiles lie on {spell_cell(cells[0])}"
        case "duplicate":
            cause, advice = f"{listed(named)} are the same tile in one line", leave_standing
        case "mismatch":
            cause = f"{listed(named)} are in a line of neither one colour nor one shape"
            advice = leave_standing
        case "fourth-copy":
            cause = f"there is a fourth {TILES[tiles[0]].name} ({TILES[tiles[0]]})"
            advice = "the game has three of each"
            if cells:
                advice += f", and the board has it at {where}"
        case "hand-too-large":
            cause = f"the hand has {count} tiles, and may have at most 6"
        case "disconnected":
            cause = f"{named[0]} is not connected to the rest of the board"
            advice = "check for a missing tile or a shifted row"
        case "standing-empty":
            cause = f"the standing cell {where} holds no tile"
        case "too-scattered":
            cause = "the standing tiles lie too far from the rest of the board"
        case "players":
            cause = f"Qwirkle is for 2 to 4 players, not {count}"
        case "seat":
            cause, advice = f"there is no seat {count}", "seats count from 0"
        case "hand-sizes":
            cause = f"the hands' sizes do not fit the hand or the {count} tiles off the board"
        case "hand-sizes-needed":
            cause = f"the bag is empty, and {count} tiles could be shared in several ways"
            advice = "give every hand's size under 'hands:', the mover's first"
        case _:
            cause = f"a cell lies beyond {engine.COORDINATE_LIMIT}"
    return NotationError(cause, place, advice)


def _name_tiles(tiles: bytes, cells: Sequence[Cell]) -> list[str]:
    """Each tile in words, with its cell where it has one."""
    spots = [f"@{spell_cell(cell)}" for cell in cells] + [""] * len(tiles)
    return [
        f"the {TILES[tile].name} ({TILES[tile]}{spot})"
        for tile, spot in zip(tiles, spots, strict=False)
    ]


def _not_in_hand(named: list[str], count: int, *, knows_hand: bool) -> str:
    if not named:
        return f"the hand holds only {counted(count, 'tile')}"
    if not knows_hand:
        return f"no hand can hold {named[0]}: only {count} of its copies are off the board"
    if count:
        return f"{named[0]} is named more often than the hand holds it, which is {count}"
    return f"{named[0]} is not in the hand"
