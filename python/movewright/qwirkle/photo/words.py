"""What the reader has to say of a scan."""

from collections.abc import Iterator

from movewright.core.messages import counted, joined, listed, msg
from movewright.qwirkle.photo.results import Doubt, Scan
from movewright.qwirkle.tiles import Tile, spell_cell


def remarks(scan: Scan) -> Iterator[str]:
    for doubt in scan.doubts:
        yield _doubt(doubt, scan.board.get(doubt.cell))
    for cell in scan.faults:
        words = msg("Against the rules: {} at {}. It is left as it lies.")
        yield words.format(_named(scan.board[cell]), spell_cell(cell))
    if scan.cut:
        cells = joined(" ", map(spell_cell, scan.cut))
        yield msg("The board reaches the edge of the photo, and may go on at {}.", cells)
    if scan.apart:
        yield msg("Left out, as not joined to the board: {}.", counted(len(scan.apart), "tile"))


def _doubt(doubt: Doubt, read: Tile | None) -> str:
    others = [_named(tile) for tile in doubt.tiles if tile != read]
    if read and doubt.may_be_empty:
        others.append(msg("no tile of the board"))
    taken = _named(read) if read else msg("empty")
    words = msg("In doubt: {} is read as {}, but may be {}.")
    return words.format(spell_cell(doubt.cell), taken, listed(others, "or"))


def _named(tile: Tile) -> str:
    return msg("{} ({})", tile.name, tile)
