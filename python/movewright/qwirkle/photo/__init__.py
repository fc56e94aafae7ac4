"""Boards and racks from photos. OpenCV and Pillow are imported only when one is read."""

from dataclasses import replace

from movewright.core.errors import NOWHERE
from movewright.core.extras import import_extra
from movewright.core.spec import PhotoReading
from movewright.core.text.source import tidy
from movewright.qwirkle.notation import Reader
from movewright.qwirkle.photo.results import Doubt, Photo, RackScan, Scan
from movewright.qwirkle.photo.words import remarks
from movewright.qwirkle.position import Position
from movewright.qwirkle.text.grid import write_grid
from movewright.qwirkle.tiles import CODES, tiles_of

__all__ = ["Doubt", "RackScan", "Scan", "scan", "scan_rack"]


def scan(photo: Photo, *, hand: str | None = None, name: str | None = None) -> Scan:
    """The board in a photo: a path, a file's bytes, or rows of RGB pixels.

    `hand` is as in "Rd Rx Gs", and `name` is what an error calls the photo. Raises NotationError
    for a photo that is damaged or too large, or that shows no board.
    """
    held = None if hand is None else tiles_of(Reader().tiles(tidy(hand), NOWHERE))
    require_extra()
    from movewright.qwirkle.photo.board import read_board
    from movewright.qwirkle.photo.image import load

    return replace(read_board(load(photo, name)), hand=held or None)


def scan_rack(photo: Photo, *, name: str | None = None) -> RackScan:
    """The one to six tiles in a photo, which lie or stand side by side. Raises as `scan` does."""
    require_extra()
    from movewright.qwirkle.photo.image import load
    from movewright.qwirkle.photo.rack import read_rack

    return read_rack(load(photo, name))


def read_photo(data: bytes, name: str, hand: str | None) -> PhotoReading[Position]:
    """`scan`, as the front ends take it."""
    read = scan(data, hand=hand, name=name)
    grid = write_grid({cell: CODES[tile] for cell, tile in read.board.items()})

    def draw(suffix: str) -> bytes:
        from movewright.qwirkle.photo.image import load
        from movewright.qwirkle.photo.overlay import overlay

        return overlay(load(data), read, suffix)

    text = "\n".join(["board:", *grid, ""])
    return PhotoReading(lambda: read.position, text, read.findings(), list(remarks(read)), draw)


def require_extra() -> None:
    """Raises MissingExtra unless photos can be read."""
    for module in ("cv2", "PIL", "pi_heif"):
        import_extra(module, "photo")
