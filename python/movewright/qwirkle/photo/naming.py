"""The likeliest tiles, given their looks and the rules.

Any two tiles of a line must be partners, which makes a board a Markov random field. It is solved by
loopy belief propagation. Tables make mistakes, so any tile may break the rules, at a price.
"""

from collections.abc import Sequence
from itertools import count, takewhile
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from movewright._engine import qwirkle as engine
from movewright.qwirkle.photo.colours import Palette, palettes
from movewright.qwirkle.photo.odds import MISTAKE, log_softmax
from movewright.qwirkle.photo.patches import Floats
from movewright.qwirkle.tiles import TILES, Cell

_CODES = range(len(TILES))
PARTNERS = np.array([[engine.longest_set(bytes([a, b])) == 2 for a in _CODES] for b in _CODES])
_COPIES = 3
_NUDGE = 4


class Naming(NamedTuple):
    chances: Floats
    """By cell and tile."""
    mistakes: Floats
    """By cell, the chance that its tile breaks the rules."""


def lines_of(cells: Sequence[Cell]) -> NDArray[np.intp]:
    """The indices of each two cells that share a line."""
    index = {cell: n for n, cell in enumerate(cells)}
    pairs = [
        (index[x, y], index[other])
        for x, y in cells
        for dx, dy in ((1, 0), (0, 1))
        for other in takewhile(index.__contains__, zip(count(x + dx, dx), count(y + dy, dy)))
    ]
    return np.array(pairs, np.intp).reshape(-1, 2)


def name_tiles(shapes: Floats, inks: Floats, pairs: NDArray[np.intp]) -> Naming:
    """`pairs` are the tiles that share a line."""
    fits: dict[tuple[int, bytes], tuple[float, Naming]] = {}
    for kind, palette in enumerate(palettes()):
        # Tiles of one colour vouch for each other, so each colour gets a start in its favour.
        starts = (palette.expect(inks) + nudge for nudge in _NUDGE * np.eye(7, 6))
        for colours in {start.argmax(axis=1).tobytes(): start for start in starts}.values():
            evidence, naming = _fit(palette, shapes, inks, pairs, colours)
            fits[kind, naming.chances.argmax(axis=1).tobytes()] = evidence, naming
    evidences, namings = zip(*fits.values(), strict=True)
    weights = np.exp(log_softmax(np.array(evidences)))
    return Naming(*(np.tensordot(weights, part, 1) for part in zip(*namings, strict=True)))


def _fit(
    palette: Palette, shapes: Floats, inks: Floats, pairs: NDArray[np.intp], colours: Floats
) -> tuple[float, Naming]:
    """Name the tiles and fit the paints in turn, until neither changes. With the log-evidence."""
    tiles, evidence = np.full(len(inks), -1), 0.0
    for _ in range(6):
        looks = (colours[:, :, None] + shapes[:, None]).reshape(len(inks), -1)
        naming = _within_the_set(looks, pairs)
        before, tiles = tiles, naming.chances.argmax(axis=1)
        if (tiles == before).all():
            break
        colours, evidence = palette.compare(inks, tiles // 6)
    broken = naming.mistakes.sum() + (np.bincount(tiles) - _COPIES).clip(0).sum()
    evidence += shapes[np.arange(len(tiles)), tiles % 6].sum() + broken * np.log(MISTAKE)
    return evidence, naming


def _within_the_set(looks: Floats, pairs: NDArray[np.intp]) -> Naming:
    """Of too many copies of a tile, the least sure pay the price of a mistake."""
    naming = _propagate(looks, pairs)
    tiles, prices = naming.chances.argmax(axis=1), np.zeros_like(looks)
    for tile in np.flatnonzero(np.bincount(tiles) > _COPIES):
        surest = np.argsort(np.delete(naming.chances, tile, axis=1).sum(axis=1))
        prices[surest[_COPIES:], tile] = np.log(MISTAKE)
    return _propagate(looks + prices, pairs) if prices.any() else naming


def _propagate(looks: Floats, pairs: NDArray[np.intp]) -> Naming:
    """A cell's states are the tiles, and last a mistake, which suits any neighbour."""
    looks = log_softmax(looks)
    own = np.pad(looks, ((0, 0), (0, 1)), constant_values=np.log(MISTAKE))
    suits = np.pad(PARTNERS, (0, 1), constant_values=True).astype(float)
    senders, receivers = np.concatenate([pairs, pairs[:, ::-1]]).T
    inbox = (np.arange(len(own))[:, None] == receivers).astype(float)
    messages = np.zeros((len(senders), len(suits)))
    beliefs = own
    for _ in range(8):
        but_for_the_reply = beliefs[senders] - np.roll(messages, len(pairs), axis=0)
        sent = np.exp(but_for_the_reply - but_for_the_reply.max(axis=1, keepdims=True)) @ suits
        # Damped, since a line is all loops.
        messages = 0.3 * messages + 0.7 * np.log(sent / sent[:, -1:] + 1e-30)
        beliefs = own + inbox @ messages
    chances = np.exp(log_softmax(beliefs))
    return Naming(chances[:, :-1] + chances[:, -1:] * np.exp(looks), chances[:, -1])
