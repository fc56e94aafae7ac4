"""The likeliest tiles, given their looks and the rules.

Any two tiles of a line must be partners, which makes a board a Markov random field. It is solved by
loopy belief propagation. Tables make mistakes, so any tile may break the rules, at a price.
"""

from collections.abc import Container, Iterator, Sequence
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
_SUITS = np.pad(PARTNERS, (0, 1), constant_values=True).astype(np.float32)
COPIES = 3
_NUDGE = 4
# These two bound the time. A palette that starts so far behind in log-evidence is given up.
_HOPELESS = 40
_MOST_ROUNDS = 4


class Naming(NamedTuple):
    chances: Floats
    """By cell and tile."""
    mistakes: Floats
    """By cell, the chance that its tile breaks the rules."""


def run_from(cells: Container[Cell], cell: Cell, dx: int, dy: int) -> Iterator[Cell]:
    """The cells that follow `cell` that way, up to the first gap."""
    x, y = cell
    return takewhile(cells.__contains__, zip(count(x + dx, dx), count(y + dy, dy)))


def lines_of(cells: Sequence[Cell]) -> NDArray[np.intp]:
    """The indices of each two cells that share a line."""
    index = {cell: n for n, cell in enumerate(cells)}
    pairs = [
        (index[x, y], index[other])
        for x, y in cells
        for dx, dy in ((1, 0), (0, 1))
        for other in run_from(index, (x, y), dx, dy)
    ]
    return np.array(pairs, np.intp).reshape(-1, 2)


def name_tiles(shapes: Floats, inks: Floats, pairs: NDArray[np.intp], effort: int) -> Naming:
    """`pairs` are the tiles that share a line. Fresh starts may go over `effort` tiles in all."""
    starts = 1 + effort // len(inks)
    searches = [_fits(palette, shapes, inks, pairs, starts) for palette in palettes()]
    fits = [next(search) for search in searches]
    best = max(evidence for evidence, _ in fits)
    for search, (evidence, _) in zip(searches, list(fits), strict=True):
        if evidence > best - _HOPELESS:
            fits += search
    evidences, namings = zip(*fits, strict=True)
    weights = np.exp(log_softmax(np.array(evidences)))
    return Naming(*(np.tensordot(weights, part, 1) for part in zip(*namings, strict=True)))


def _fits(
    palette: Palette, shapes: Floats, inks: Floats, pairs: NDArray[np.intp], most: int
) -> Iterator[tuple[float, Naming]]:
    """Name the tiles and fit the paints in turn. Yields each different end, and its evidence."""
    expected, tried = palette.expect(inks), set[bytes]()
    # Tiles of one colour vouch for each other, so each colour also gets a start in its favour.
    starts = expected + _NUDGE * np.eye(7, 6, -1)[:, None]
    _, firsts = np.unique(starts.argmax(axis=2), axis=0, return_index=True)
    for colours in starts[np.sort(firsts)[:most]]:
        path: list[bytes] = []
        for _ in range(_MOST_ROUNDS):
            looks = (colours[:, :, None] + shapes[:, None]).reshape(len(inks), -1)
            naming = _within_the_set(looks, pairs)
            tiles = naming.chances.argmax(axis=1)
            if (key := tiles.tobytes()) in path or key in tried:
                break
            path.append(key)
            colours, evidence = palette.compare(inks, tiles // 6)
        if key not in tried:
            broken = naming.mistakes.sum() + (np.bincount(tiles) - COPIES).clip(0).sum()
            evidence += shapes[np.arange(len(tiles)), tiles % 6].sum() + broken * np.log(MISTAKE)
            yield evidence, naming
        tried.update(path)


def _within_the_set(looks: Floats, pairs: NDArray[np.intp]) -> Naming:
    """Of too many copies of a tile, the least sure pay the price of a mistake."""
    naming = _propagate(looks, pairs)
    tiles, prices = naming.chances.argmax(axis=1), np.zeros_like(looks)
    for tile in np.flatnonzero(np.bincount(tiles) > COPIES):
        surest = np.argsort(np.delete(naming.chances, tile, axis=1).sum(axis=1))
        prices[surest[COPIES:], tile] = np.log(MISTAKE)
    return _propagate(looks + prices, pairs) if prices.any() else naming


def _propagate(looks: Floats, pairs: NDArray[np.intp]) -> Naming:
    """A cell's states are the tiles, and last a mistake, which suits any neighbour."""
    looks = log_softmax(looks)
    own = np.column_stack([looks, np.full(len(looks), np.log(MISTAKE))]).astype(np.float32)
    senders, receivers = np.concatenate([pairs, pairs[:, ::-1]]).T
    replies = np.roll(np.arange(len(senders)), len(pairs))
    inbox = (np.arange(len(own))[:, None] == receivers).astype(np.float32)
    messages = np.zeros((len(senders), len(_SUITS)), np.float32)
    beliefs = own
    for _ in range(8):
        but_for_the_reply = (beliefs - beliefs[:, -1:])[senders] - messages[replies]
        # As odds against a mistake, which cannot overflow. The floor spares slow denormals.
        sent = np.exp(but_for_the_reply.clip(-40)) @ _SUITS
        # Damped, since a line is all loops.
        messages = 0.3 * messages + 0.7 * np.log(sent / sent[:, -1:])
        beliefs = own + inbox @ messages
    chances = np.exp(log_softmax(beliefs.astype(float)))
    return Naming(chances[:, :-1] + chances[:, -1:] * np.exp(looks), chances[:, -1])
