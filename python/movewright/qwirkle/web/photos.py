"""What the page is told of a photo. Nothing of it is kept."""

from collections.abc import Iterator, Mapping

from movewright.core.errors import IllegalMove
from movewright.core.messages import counted, msg
from movewright.core.play.protocols import Json
from movewright.qwirkle.photo import Scan, require_extra, scan, scan_rack
from movewright.qwirkle.position import Position
from movewright.qwirkle.tiles import Cell, Tile, spell_cell
from movewright.qwirkle.web.matching import Fit, best_fits


def rack_in(photo: bytes) -> Json:
    rack = scan_rack(photo)
    return {"hand": rack.tiles, "doubts": [doubt.to_dict() for doubt in rack.doubts]}


def board_in(photo: bytes, known: Position | None) -> Json:
    """The tiles that `known` lacks, in its cells; or all, if it is not the board in the photo."""
    require_extra()
    from movewright.qwirkle.photo.image import load
    from movewright.qwirkle.web.backdrop import backdrop

    pixels = load(photo).pixels
    read = scan(pixels)
    return compared(read, known) | {"picture": backdrop(pixels, read.outlines)}


def compared(read: Scan, known: Position | None) -> Json:
    matched = None if known is None else _likeliest_fit(read.board, known)
    fit, old = (matched, known.board) if known is not None and matched else (Fit(), {})
    seen = {fit(cell): tile for cell, tile in read.board.items()}
    doubts = {fit(doubt.cell): doubt._replace(cell=fit(doubt.cell)) for doubt in read.doubts}
    # What the reader took into account is no difference, and nor is what the frame left out.
    differs = [
        cell
        for cell, tile in old.items()
        if (cell in seen or not read.cut)
        and tile != seen.get(cell)
        and not (cell in doubts and tile in doubts[cell].tiles)
    ]
    return {
        "is_matched": matched is not None,
        "tiles": {spell_cell(cell): tile for cell, tile in seen.items() if cell not in old},
        "doubts": [doubt.to_dict() for cell, doubt in doubts.items() if cell not in old],
        "faults": [cell for cell in map(fit, read.faults) if cell not in old],
        "differs": differs,
        "remarks": [*_remarks(read, differs)],
        "quarters": fit.quarters,
        "shift": fit.shift,
    }


def _likeliest_fit(read: Mapping[Cell, Tile], known: Position) -> Fit | None:
    """A board of a tile or two may fit in several ways, of which few leave a legal turn."""

    def leaves_a_turn(fit: Fit) -> bool:
        new = (f"{t}@{spell_cell(fit(c))}" for c, t in read.items() if fit(c) not in known.board)
        try:
            known.score(" ".join(new) or "pass")
        except IllegalMove:
            return False
        return True

    return max(best_fits(known.board, read), key=leaves_a_turn, default=None)


def _remarks(read: Scan, differs: list[Cell]) -> Iterator[str]:
    if differs:
        yield msg("The photo differs from the turns so far, at the tiles in red.")
    if read.cut:
        yield msg("The board may go on beyond the edge of the photo.")
    if read.apart:
        yield msg("Left out, as not joined to the board: {}.", counted(len(read.apart), "tile"))
