"""Moves in words, since a real table has no coordinates, and why one is good or bad."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, reduce
from typing import NamedTuple

from movewright._engine import qwirkle as engine
from movewright.core.messages import Plural, about, counted, listed, msg, outcome, sentences
from movewright.core.play.position import native_of
from movewright.qwirkle.moves import Move, Turn, tiles_and_cells
from movewright.qwirkle.position import Position
from movewright.qwirkle.show.draws import Draw, tell_draws
from movewright.qwirkle.show.lines import blocked_lines, name_line, open_lines, tell_block
from movewright.qwirkle.tiles import CODES, Cell, Tile, name_tile

# From a neighbour to the new tile.
_SIDES = {
    (1, 0): (msg("{} to the right of {}"), msg("{} to the right of that")),
    (-1, 0): (msg("{} to the left of {}"), msg("{} to the left of that")),
    (0, 1): (msg("{} below {}"), msg("{} below that")),
    (0, -1): (msg("{} above {}"), msg("{} above that")),
}
# A smaller set is in almost every hand.
_NOTABLE_SET = 3


def describe(board: Mapping[Cell, Tile], move: Move) -> str:
    """For example: red diamond to the right of the red square, then red cross below that."""
    names = [tile.name for tile in move.tiles]
    if move.kind != "play":
        return msg("trade {}", listed(names)) if names else msg("pass")
    if not board:
        opening = msg("open with {} in a line") if names[1:] else msg("open with {}")
        return opening.format(listed(names))
    laid = dict(board)
    waiting = dict(zip(move.cells, move.tiles, strict=True))
    steps = []
    last: Cell | None = None
    while waiting:
        # Go on from the last tile if possible, and else from the tile that is easiest to find.
        contacts = [
            (cell, neighbour, sides)
            for cell in waiting
            for (dx, dy), sides in _SIDES.items()
            if (neighbour := (cell[0] - dx, cell[1] - dy)) in laid
        ]
        cell, neighbour, (beside, beside_that) = min(
            contacts, key=lambda contact: (contact[1] != last, len(_copies(laid, contact[1])))
        )
        if neighbour in board:
            landmark = _landmark(laid, neighbour)
        else:
            landmark = name_tile(laid[neighbour], msg("new {}"))
        laid[cell] = waiting.pop(cell)
        side = beside_that if neighbour == last else beside
        steps.append(side.format(laid[cell].name, msg("the {}", landmark)))
        last = cell
    return reduce(msg("{}, then {}").format, steps)


def announce(turn: Turn, names: Sequence[str]) -> str:
    name = names[turn.seat]
    if turn.kind == "play":
        return about(name, "plays {} for {}", "play {} for {}", turn, counted(turn.score, "point"))
    if turn.count:
        return about(name, "trades {}", "trade {}", counted(turn.count, "tile"))
    return about(name, "passes", "pass")


def _copies(board: Mapping[Cell, Tile], cell: Cell) -> list[Cell]:
    return [other for other, tile in board.items() if tile == board[cell]]


def _landmark(board: Mapping[Cell, Tile], cell: Cell) -> str:
    """The tile on `cell`, told apart from its copies."""
    others = [other for other in _copies(board, cell) if other != cell]
    if not others:
        return board[cell].name
    x, y = cell
    leads = {
        msg("topmost {}"): min(other_y - y for _, other_y in others),
        msg("lowest {}"): min(y - other_y for _, other_y in others),
        msg("leftmost {}"): min(other_x - x for other_x, _ in others),
        msg("rightmost {}"): min(x - other_x for other_x, _ in others),
    }
    clearest = max(leads, key=leads.__getitem__)
    # Of three copies, one that sticks out on no side lies between the other two.
    return name_tile(board[cell], clearest if leads[clearest] > 0 else msg("middle {}"))


class Outlook(NamedTuple):
    """What the search found, beyond the figures that a hint shows anyway."""

    proven_spread: int | None
    draws: Sequence[Draw]
    """Every draw, if the move empties the bag and they are all solved."""
    means: Sequence[float] | None
    """The points of the next player's reply, and of the mover's own next turn."""


def explain(position: Position, move: Move, outlook: Outlook) -> str:
    """Each remark is a fact that the engine supplied."""
    after = native_of(position).after(*tiles_and_cells(move))
    remarks = list(_gains(position, move, after))
    if not after.is_over:
        kept = list((Counter(position.hand) - Counter(move.tiles)).elements())
        remarks += _lines(position, move, after, kept)
        remarks += _hand(kept)
    if outlook.proven_spread is not None:
        result = outcome(outlook.proven_spread)
        remarks.append(result if after.is_over else msg("{} with best play", result))
    elif outlook.draws:
        remarks.append(tell_draws(outlook.draws))
    elif outlook.means and not after.is_over:
        averages = msg("the reply averages {:.1f} points, and your next turn {:.1f}")
        remarks.append(averages.format(*outlook.means))
    return sentences(remarks) if remarks else tell_points(move.score)


@cache
def tell_points(points: int) -> str:
    return sentences([msg("scores {}", counted(points, "point"))])


def _gains(position: Position, move: Move, after: engine.Position) -> Iterator[str]:
    if move.kind == "pass":
        yield msg("no tile fits")
    elif move.kind == "trade":
        best = position.best_play()
        yield msg("the best play scores {}", best.score) if best else msg("no tile fits")
    items = position.itemise(move)
    if qwirkles := sum(1 for line in items.lines if line.bonus):
        yield msg("makes a Qwirkle") if qwirkles == 1 else msg("makes {} Qwirkles", qwirkles)
    if items.going_out:
        yield msg("goes out for {} more, which ends the game", items.going_out)
    elif after.is_over:
        yield msg("ends the game")
    elif position.bag_size and not after.bag_size:
        yield msg("empties the bag")


def _lines(
    position: Position, move: Move, after: engine.Position, kept: Sequence[Tile]
) -> Iterator[str]:
    """What the move does to the lines that are near a Qwirkle."""
    board = Position(after, None).board
    unseen = position.unseen
    was_open, is_open = open_lines(native_of(position)), open_lines(after)
    scored = [line.cells for line in position.itemise(move).lines]

    def copies(kinds: Sequence[Tile]) -> int:
        return sum(tile in kinds for tile in unseen)

    among = counted(len(unseen), "unseen tile")

    for cells, kinds in is_open.items():
        name = name_line(cells, board)
        if len(cells) == 5:
            short = msg("leaves {} short of the {}", name, kinds[0].name)
            short = msg("{} and keeps that tile", short) if kinds[0] in kept else short
            share = Plural("{} of {} finishes it", "{} of {} finish it", copies(kinds), among)
            yield short + "; " + (share if copies(kinds) else msg("none of {} finish it", among))
        elif cells not in was_open and copies(kinds):
            share = Plural("{} of {} extends it", "{} of {} extend it", copies(kinds), among)
            yield msg("brings {} to four; {}", name, share)
    for cells in scored:
        if len(cells) == 5 and cells not in is_open:
            yield msg("brings {} to five, where no tile can finish it", name_line(cells, board))
    for cells, tile in blocked_lines(position, move).items():
        yield tell_block(name_line(cells, board), tile)


def _hand(kept: Sequence[Tile]) -> Iterator[str]:
    longest = engine.longest_set(bytes(CODES[tile] for tile in kept))
    if longest >= _NOTABLE_SET:
        yield msg("keeps {} tiles that make a line", longest)
    if doubled := [msg("the {}", tile.name) for tile, n in Counter(kept).items() if n > 1]:
        yield msg("keeps a spare of {}", listed(doubled))
