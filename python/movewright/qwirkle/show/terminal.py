"""Qwirkle drawn in characters. Without colour or shapes, a tile is its notation."""

from collections.abc import Iterable, Iterator

from movewright.core.phrases import counted
from movewright.core.play.protocols import Scene
from movewright.core.show.styled import Row, Span, table
from movewright.qwirkle.moves import Itemised, Move
from movewright.qwirkle.notation import GLYPHS
from movewright.qwirkle.position import Position
from movewright.qwirkle.show.layout import (
    PALETTE,
    TILE_FACE,
    Mark,
    marked_board,
    score_line,
    state_line,
)
from movewright.qwirkle.tiles import COLOURS, SHAPES, Cell, Tile, extent, spell_cell

_CELL_WIDTH = 4
_BRACKETS = {Mark.NONE: " {} ", Mark.MOVE: "[{}]", Mark.LAST_TURN: "({})", Mark.STANDING: "!{}!"}
_MARKED_FACE = "#4a4a55"


def draw(scene: Scene[Position], move: Move | None) -> Iterator[Row]:
    position = scene.position
    board = marked_board(position, move)
    yield from _board_rows(board) if board else [["The board is empty."]]
    yield []
    yield [score_line(scene), Span(f"   {state_line(scene)}", "dim")]
    if position.hand is None:
        yield ["Hand: not given"]
        return
    owner = "Hand" if position.seat == position.to_move else f"Hand of {scene.names[position.seat]}"
    # In words too, since `s` and `c` are easily taken for star and clover.
    words = ", ".join(tile.name for tile in position.hand)
    yield [f"{owner}: ", *_tile_list(position.hand), Span(f"({words or 'empty'})", "dim")]


def score_sheet(move: Move, items: Itemised) -> Iterator[Row]:
    for line in items.lines:
        first, last = line.cells[0], line.cells[-1]
        if first == last:
            what = "a lone opening tile"
        else:
            axis = "row" if first[1] == last[1] else "column"
            what = f"the {axis} from {spell_cell(first)} to {spell_cell(last)}"
        yield [f"{line.points:>4}  {what}: ", *_tile_list(line.tiles)]
        if line.bonus:
            yield [f"{line.bonus:>4}  the Qwirkle bonus for that line"]
    if items.going_out:
        yield [f"{items.going_out:>4}  the bonus for going out"]
    yield [Span(f"{move} scores {counted(move.score, 'point')}", "bold")]


def unseen_rows(position: Position) -> Iterator[Row]:
    """The copies of each tile, by colour and shape."""
    unseen = position.unseen
    total = counted(len(unseen), "unseen tile")
    yield [f"{total}: {position.bag_size} in the bag, {len(unseen) - position.bag_size} in hands"]
    cells = (
        [name, *(str(unseen.count(colour + shape) or ".") for shape in SHAPES)]
        for colour, name in COLOURS.items()
    )
    yield from table(["", *SHAPES.values()], cells, align="<" + ">" * len(SHAPES))


def _board_rows(board: dict[Cell, tuple[Tile, Mark]]) -> Iterator[Row]:
    # A margin shows the numbers of the cells where the next tile may go.
    xs, ys = extent(board, margin=1)
    gutter = max(len(str(y)) for y in ys)
    padding = " " * max(0, *(len(str(x)) + 1 - _CELL_WIDTH for x in xs))
    labels = "".join(f"{x:>{_CELL_WIDTH - 1 + len(padding)}} " for x in xs)
    yield [Span(" " * (gutter + 1) + labels, "dim")]
    for y in ys:
        row: list[Span | str] = [Span(f"{y:>{gutter}} ", "dim")]
        for x in xs:
            if (x, y) in board:
                tile, mark = board[x, y]
                row += [padding, _tile(tile, mark)]
            else:
                row += [padding, Span("  . ", "dim")]
        yield row


def _tile(tile: Tile, mark: Mark) -> Span:
    face = TILE_FACE if mark is Mark.NONE else _MARKED_FACE
    # The colour's letter stays: few terminals tell red from orange, and not all eyes do.
    return Span(
        _BRACKETS[mark].format(tile),
        f"bold {PALETTE[tile.colour]} on {face}",
        _BRACKETS[mark].format(tile[0] + GLYPHS[tile[1]]),
    )


def _tile_list(tiles: Iterable[Tile]) -> Iterator[Span]:
    """Each tile's notation, which is what gets typed."""
    for tile in tiles:
        yield Span(str(tile), f"bold {PALETTE[tile.colour]} on {TILE_FACE}")
        yield Span(" ")
