"""95% intervals from a tally's products, whose first axis is the lineup."""

from fractions import Fraction
from math import sqrt
from typing import TypeAlias

import numpy as np

from movewright.core.statistics import Z, student
from movewright.tournament.stats.tally import Floats

Interval: TypeAlias = tuple[float, float]

_DEALS_TO_TRUST_A_MEAN = 5
_ROUNDING = 1e-12


def scatter(products: Floats) -> Floats:
    """For each lineup, the covariances of its summed totals.

    Lineups take turns and are not drawn by lot, so their differences are no source of error. A
    lineup with few deals is left uncentred, which can only widen an interval.
    """
    deals, sums = products[:, :1, :1], products[:, :1]
    safe = np.maximum(deals, 2)
    centred = (products - sums.swapaxes(1, 2) * sums / safe) * safe / (safe - 1)
    uncentred = products * safe / (safe - 1)
    scatters: Floats = np.where(deals >= _DEALS_TO_TRUST_A_MEAN, centred, uncentred)
    return scatters


def ratio_variance(products: Floats, top: int, bottom: int) -> float:
    """The variance of one summed total, less what the other explains. 0 if no deal differs."""
    sums, (of_top, of_bottom) = (
        products[:, 0].sum(axis=0),
        scatter(products).sum(axis=0)[[top, bottom]],
    )
    weight = -sums[top] / sums[bottom]
    first, second = (_fma(weight, of_bottom[fact], of_top[fact]) for fact in (top, bottom))
    variance = _fma(weight, second, first)
    return variance if variance > _ROUNDING * products[:, top, top].sum() else 0.0


def _fma(x: float, y: float, z: float) -> float:
    """`math.fma` of Python 3.13. A matrix product would round by the processor's instructions."""
    return float(Fraction(x) * Fraction(y) + Fraction(z))


def share_interval(won: float, games: float, deals: float, variance: float) -> Interval:
    """Agresti and Coull's interval, with deals for tosses: two won and two lost are imagined."""
    share, size = won / games, games / deals
    # Twin bots split every deal evenly. That is no proof that the next deal will split too.
    variance = variance or deals * size**2 * share * (1 - share)
    total = games + 4 * size
    centre = (won + 2 * size) / total
    margin = Z * sqrt(variance + 2 * size**2 * (centre**2 + (1 - centre) ** 2)) / total
    return max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))


def mean_interval(
    total: float, squares: float, games: float, deals: float, variance: float
) -> Interval | None:
    """Student's interval. If no deal differs, each counts as one game.

    None if no game differs either, since nothing then tells how far the next might.
    """
    mean = total / games
    error = sqrt(variance) / games or sqrt(max(0.0, squares / games - mean**2) / deals)
    if deals < 2 or not error:
        return None
    margin = student(int(deals) - 1) * error
    return mean - margin, mean + margin
