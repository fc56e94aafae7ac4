"""Which draws of the bag's last tiles win, in words."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from movewright.core.messages import listed, msg
from movewright.qwirkle.tiles import Tile

# A longer list is harder to read than a count.
_MOST_NAMED = 4


class Draw(NamedTuple):
    tiles: tuple[Tile, ...]
    win: float
    """With best play after it: 1 for a win, a half for a tie, and 0 for a loss."""


def tell_draws(draws: Sequence[Draw]) -> str:
    """For example: wins unless the last tile is the red star. `draws` must be all there are."""
    wins, ties, losses = ([draw for draw in draws if draw.win == win] for win in (1, 0.5, 0))
    if not (wins or ties):
        return msg("loses whatever it draws, against best play")
    if not (ties or losses):
        return msg("wins whatever it draws")
    if not (wins or losses):
        return msg("ties whatever it draws")
    winning, others = _name(wins, draws), _name(ties + losses, draws)
    if not wins:
        told = msg("cannot win against best play")
    elif len(others) <= min(len(winning), _MOST_NAMED):
        told = msg("wins unless {}", _condition(others, draws))
    elif len(winning) <= _MOST_NAMED:
        told = msg("wins only if {}", _condition(winning, draws))
    else:
        told = msg("wins with {} of the {} different draws", len(wins), len(draws))
    if not ties:
        return told
    if len(tying := _name(ties, draws)) <= _MOST_NAMED:
        return msg("{}; it ties if {}", told, _condition(tying, draws))
    return msg("{}; it ties with {} of the {} different draws", told, len(ties), len(draws))


def _name(some: Sequence[Draw], draws: Sequence[Draw]) -> list[str]:
    """The tiles that put a draw among `some` whatever comes with them, then the other draws."""
    elsewhere = {tile for draw in draws if draw not in some for tile in draw.tiles}
    decisive = {tile: None for draw in some for tile in draw.tiles if tile not in elsewhere}
    rest = [draw.tiles for draw in some if decisive.keys().isdisjoint(draw.tiles)]
    groups = [*((tile,) for tile in decisive), *rest]
    return [listed(msg("the {}", tile.name) for tile in group) for group in groups]


def _condition(names: Sequence[str], draws: Sequence[Draw]) -> str:
    if len(draws[0].tiles) == 1:
        return msg("the last tile is {}", listed(names, "or"))
    return msg("it draws {}", reduce(msg("{}, or {}").format, names))
