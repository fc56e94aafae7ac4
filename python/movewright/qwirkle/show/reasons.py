"""Why a move is good or bad, in plain words. Each remark is a fact that the engine supplied."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from movewright._engine import qwirkle as engine
from movewright.core.phrases import counted, listed, outcome, sentences
from movewright.qwirkle.moves import Move, tiles_and_cells
from movewright.qwirkle.position import Position
from movewright.qwirkle.tiles import CODES, Cell, Tile, tiles_of

# A smaller set is in almost every hand.
_NOTABLE_SET = 3


class Outlook(NamedTuple):
    """What the search found, beyond the figures that a hint shows anyway."""

    proven_spread: int | None
    means: Sequence[float] | None
    """The points of the next player's reply, and of the mover's own next turn."""


def explain(position: Position, move: Move, outlook: Outlook) -> str:
    after = position._native.after(*tiles_and_cells(move))
    remarks = list(_gains(position, move, after))
    if not after.is_over:
        kept = list((Counter(position.hand) - Counter(move.tiles)).elements())
        remarks += _lines(position, move, after, kept)
        remarks += _hand(kept)
    if outlook.proven_spread is not None:
        proviso = "" if after.is_over else " with best play"
        remarks.append(f"{outcome(outlook.proven_spread)}{proviso}")
    elif outlook.means and not after.is_over:
        reply, own = outlook.means
        remarks.append(f"the reply averages {reply:.1f} points, and your next turn {own:.1f}")
    remarks = remarks or [f"scores {counted(move.score, 'point')}"]
    return sentences(remarks)


def _gains(position: Position, move: Move, after: engine.Position) -> Iterator[str]:
    if move.kind == "pass":
        yield "no tile fits"
    elif move.kind == "trade":
        best = position.best_play()
        yield f"the best play scores {best.score}" if best else "no tile fits"
    items = position.itemise(move)
    if qwirkles := sum(1 for line in items.lines if line.bonus):
        yield "makes a Qwirkle" if qwirkles == 1 else f"makes {qwirkles} Qwirkles"
    if items.going_out:
        yield f"goes out for {items.going_out} more, which ends the game"
    elif after.is_over:
        yield "ends the game"
    elif position.bag_size and not after.bag_size:
        yield "empties the bag"


def _lines(
    position: Position, move: Move, after: engine.Position, kept: Sequence[Tile]
) -> Iterator[str]:
    """What the move does to the lines that are near a Qwirkle."""
    board = Position(after, None).board
    unseen = position.unseen
    was_open, is_open = _open_lines(position._native), _open_lines(after)
    scored = [line.cells for line in position.itemise(move).lines]

    def copies(kinds: Sequence[Tile]) -> int:
        return sum(tile in kinds for tile in unseen)

    def share(kinds: Sequence[Tile], one: str, many: str) -> str:
        verb = one if copies(kinds) == 1 else many
        return f"{copies(kinds) or 'none'} of {counted(len(unseen), 'unseen tile')} {verb} it"

    for cells, kinds in is_open.items():
        name = _name_line(cells, board)
        if len(cells) == 5:
            held = next((tile for tile in kept if tile in kinds), None)
            keeping = f" and keeps the {held.name} for it" if held else ""
            yield f"leaves {name} one short{keeping}; {share(kinds, 'finishes', 'finish')}"
        elif cells not in was_open and copies(kinds):
            yield f"brings {name} to four; {share(kinds, 'extends', 'extend')}"
    for cells in scored:
        if len(cells) == 5 and cells not in is_open:
            yield f"brings {_name_line(cells, board)} to five, where no tile can finish it"
    for cells, kinds in was_open.items():
        has_grown = any(cells[0] in line and cells[-1] in line for line in scored)
        if len(cells) == 5 and cells not in is_open and not has_grown and copies(kinds):
            threat = counted(copies(kinds), "unseen tile")
            yield f"blocks {_name_line(cells, board)}, which {threat} could have finished"


def _hand(kept: Sequence[Tile]) -> Iterator[str]:
    longest = engine.longest_set(bytes(CODES[tile] for tile in kept))
    if longest >= _NOTABLE_SET:
        yield f"keeps {longest} tiles that make a line"
    if doubled := [f"the {tile.name}" for tile, count in Counter(kept).items() if count > 1]:
        yield f"keeps a spare of {listed(doubled)}"


def _open_lines(position: engine.Position) -> dict[tuple[Cell, ...], tuple[Tile, ...]]:
    return {tuple(sorted(cells)): tiles_of(kinds) for cells, kinds in position.open_lines()}


def _name_line(cells: Sequence[Cell], board: Mapping[Cell, Tile]) -> str:
    (x, y), (_, last_y) = cells[0], cells[-1]
    first, second = board[cells[0]], board[cells[1]]
    kind = first.colour if first.colour == second.colour else first.shape
    return f"the {kind} line in " + (f"row {y}" if y == last_y else f"column {x}")
