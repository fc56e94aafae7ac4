"""What one move does that another does not, in words.

Each function gives the plainest fact that speaks for `own` if it `gains`, and else against it.
"""

from collections import Counter

from movewright.core.messages import counted, listed, msg
from movewright.core.play.position import native_of
from movewright.qwirkle.moves import Move, tiles_and_cells
from movewright.qwirkle.position import Position
from movewright.qwirkle.show.lines import blocked_lines, name_line, one_short, tell_block
from movewright.qwirkle.tiles import TRAITS, Tile

_MOST_NAMED = 2


def after(position: Position, move: Move) -> Position:
    return Position(native_of(position).after(*tiles_and_cells(move)), None)


def qwirkles(position: Position, move: Move) -> int:
    return sum(1 for line in position.itemise(move).lines if line.bonus)


def opened(position: Position, move: Move, other: Move) -> tuple[str, Tile] | None:
    """A line that an unseen tile could finish after `move`, and not after `other`."""
    safe = one_short(position, other).values()
    for cells, tile in one_short(position, move).items():
        if tile in position.unseen and tile not in safe:
            return name_line(cells, after(position, move).board), tile
    return None


def on_the_board(position: Position, own: Move, other: Move, *, gains: bool) -> str:
    if not gains:
        if threat := opened(position, own, other):
            return msg("leaves {} open for the {}", threat[0], threat[1].name)
        return msg("gives the next player a better board")
    if not (threat := opened(position, other, own)):
        return msg("gives the next player a poorer board")
    line, tile = threat
    for cells, blocked in blocked_lines(position, own).items():
        if blocked == tile:
            return tell_block(name_line(cells, position.board), tile)
    return msg("does not leave {} open for the {}", line, tile.name)


def in_hand(position: Position, own: Move, other: Move, *, gains: bool) -> str:
    good, poor = (own, other) if gains else (other, own)
    kept, rather = _leave(position, good), _leave(position, poor)
    if finisher := _finisher(position, good, poor):
        later = msg("does not save the {} to finish {} later")
        said = msg("keeps the {} to finish {}") if gains else later
        return said.format(*finisher)
    if (best := _longest_set(kept))[0] > max(_longest_set(rather)[0], 1):
        said = msg("keeps {} {} tiles") if gains else msg("breaks up {} {} tiles")
        return said.format(best[0], TRAITS[best[1]])
    if spares := [tile for tile in rather if rather[tile] > 1 and rather[tile] > kept[tile]]:
        said = msg("gets rid of a spare {}") if gains else msg("keeps a spare {}")
        return said.format(spares[0].name)
    if 0 < len(only := kept - rather) <= _MOST_NAMED:
        said = msg("keeps {}") if gains else msg("gives up {}")
        return said.format(listed(msg("the {}", tile.name) for tile in only))
    if more := len(own.tiles) - len(other.tiles):
        said = msg("draws {} more") if more > 0 else msg("draws {} fewer")
        return said.format(counted(abs(more), "tile"))
    if only:
        return msg("keeps better tiles") if gains else msg("keeps poorer tiles")
    if gains:
        return msg("makes better room for the tiles kept")
    return msg("makes less room for the tiles kept")


def in_the_race(position: Position, own: Move, other: Move, *, gains: bool) -> str:
    ours, theirs = after(position, own), after(position, other)
    if ours.is_over != theirs.is_over:
        return msg("ends the game") if ours.is_over else msg("lets the game go on")
    if bool(ours.bag_size) != bool(theirs.bag_size):
        return msg("does not empty the bag") if ours.bag_size else msg("empties the bag")
    if gains and (finisher := _finisher(position, own, other)):
        return msg("keeps the {} to finish {}", *finisher)
    if gains:
        return msg("does better in the race to go out")
    return msg("does worse in the race to go out")


def _leave(position: Position, move: Move) -> Counter[Tile]:
    return Counter(position.hand) - Counter(move.tiles)


def _finisher(position: Position, move: Move, other: Move) -> tuple[str, str] | None:
    """A tile that is kept for a Qwirkle after `move`, and not after `other`; and its line."""
    also = [tile for tile in one_short(position, other).values() if _leave(position, other)[tile]]
    for cells, tile in one_short(position, move).items():
        if _leave(position, move)[tile] and tile not in also:
            return tile.name, name_line(cells, after(position, move).board)
    return None


def _longest_set(kept: Counter[Tile]) -> tuple[int, str]:
    traits = Counter(trait for tile in kept for trait in (tile.colour, tile.shape))
    return max(((count, trait) for trait, count in traits.items()), default=(0, ""))
