"""Qwirkle drawn in characters. Without colour or shapes, a tile is its notation."""

from collections.abc import Iterable, Iterator

from movewright.core.messages import counted, joined, msg
from movewright.core.play.protocols import Scene
from movewright.core.show.styled import Row, Span, hand_label, table
from movewright.qwirkle.moves import Itemised, Move
from movewright.qwirkle.notation import GLYPHS
from movewright.qwirkle.position import Position
from movewright.qwirkle.show import layout
from movewright.qwirkle.show.layout import PALETTE, TILE_FACE, Mark
from movewright.qwirkle.tiles import COLOURS, SHAPES, TRAITS, Cell, Tile, extent, spell_cell

_CELL_WIDTH = 4
_BRACKETS = {Mark.MOVE: "[{}]", Mark.LAST_TURN: "({})", Mark.STANDING: "!{}!"}
_FACES = {Mark.NONE: TILE_FACE, Mark.LIT: "#4f4214"}
_MARKED_FACE = "#4a4a55"


def draw(scene: Scene[Position], move: Move | None) -> Iterator[Row]:
    position = scene.position
    board = layout.marked_board(position, move)
    yield from _board_rows(board) if board else [[msg("The board is empty.")]]
    yield []
    yield [layout.score_line(scene), Span("   " + layout.state_line(scene), "dim")]
    if position.hand is None:
        yield [msg("Hand: not given")]
        return
    owner = hand_label(scene.names, position.seat, position.to_move)
    # In words too, since `s` and `c` are easily taken for star and clover.
    words = joined(", ", (tile.name for tile in position.hand)) or msg("empty")
    yield [owner, ": ", *_tile_list(position.hand), Span(msg("({})", words), "dim")]


def score_sheet(move: Move, items: Itemised) -> Iterator[Row]:
    for line in items.lines:
        first, last = line.cells[0], line.cells[-1]
        if first == last:
            what = msg("a lone opening tile")
        else:
            axis = msg("row") if first[1] == last[1] else msg("column")
            what = msg("the {} from {} to {}", axis, spell_cell(first), spell_cell(last))
        yield [msg("{:>4}  {}: ", line.points, what), *_tile_list(line.tiles)]
        if line.bonus:
            yield [f"{line.bonus:>4}  ", msg("the Qwirkle bonus for that line")]
    if items.going_out:
        yield [f"{items.going_out:>4}  ", msg("the bonus for going out")]
    yield [Span(msg("{} scores {}", move, counted(move.score, "point")), "bold")]


def unseen_rows(position: Position) -> Iterator[Row]:
    """The copies of each tile, by colour and shape."""
    unseen, bag = position.unseen, position.bag_size
    total = counted(len(unseen), "unseen tile")
    yield [msg("{}: {} in the bag, {} in hands", total, bag, len(unseen) - bag)]
    cells = (
        [TRAITS[name], *(str(unseen.count(colour + shape) or ".") for shape in SHAPES)]
        for colour, name in COLOURS.items()
    )
    yield from table(["", *(TRAITS[s] for s in SHAPES.values())], cells, align="<>>>>>>")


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
    face, brackets = _FACES.get(mark, _MARKED_FACE), _BRACKETS.get(mark, " {} ")
    # The colour's letter stays: few terminals tell red from orange, and not all eyes do.
    return Span(
        brackets.format(tile),
        f"bold {PALETTE[tile.colour]} on {face}",
        brackets.format(tile[0] + GLYPHS[tile[1]]),
    )


def _tile_list(tiles: Iterable[Tile]) -> Iterator[Span]:
    """Each tile's notation, which is what gets typed."""
    for tile in tiles:
        yield Span(str(tile), f"bold {PALETTE[tile.colour]} on {TILE_FACE}")
        yield Span(" ")
