"""A sequential test of whether the first bot is stronger than the second."""

from dataclasses import dataclass
from math import log
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from movewright.core.errors import OptionError
from movewright.core.messages import msg

_MOST_ELO = 1_000


@dataclass(frozen=True)
class Sprt:
    """Is the first bot `elo0` stronger than the second (H0), or `elo1` (H1)?

    `alpha` is the chance of accepting H1 when H0 is true, and `beta` that of the reverse.
    """

    elo0: float = 0.0
    elo1: float = 10.0
    alpha: float = 0.05
    beta: float = 0.05

    def __post_init__(self) -> None:
        if not all(isinstance(value, int | float) for value in vars(self).values()):
            raise OptionError(msg("the SPRT's bounds and error rates must be numbers"))
        if not -_MOST_ELO <= self.elo0 < self.elo1 <= _MOST_ELO:
            raise OptionError(msg("the SPRT's Elo bounds must rise, within {} of 0", _MOST_ELO))
        if not (0 < self.alpha < 0.5 and 0 < self.beta < 0.5):
            raise OptionError(msg("the SPRT's error rates must be above 0 and below 0.5"))


class Verdict(NamedTuple):
    accepted: Literal["H0", "H1"] | None
    llr: float
    """The log-likelihood ratio, which accepts H0 at the lower bound and H1 at the upper."""
    bounds: tuple[float, float]
    elo0: float
    elo1: float


class RunningTest:
    """Wald's test on the mean of the deals, with their variance estimated as they come."""

    def __init__(self, sprt: Sprt) -> None:
        bounds = log(sprt.beta / (1 - sprt.alpha)), log((1 - sprt.beta) / sprt.alpha)
        self.verdict = Verdict(None, 0.0, bounds, sprt.elo0, sprt.elo1)
        self._means = [1 / (1 + 10 ** (-elo / 400)) for elo in (sprt.elo0, sprt.elo1)]
        self._sums = np.zeros(3)

    def add(self, shares: NDArray[np.float64]) -> int:
        """Takes the first bot's share of each deal until it is settled, and says how many."""
        terms = np.column_stack([np.ones_like(shares), shares, shares**2])
        sums = np.vstack([self._sums, terms]).cumsum(axis=0)[1:]
        deals, total, squares = sums.T
        # One lost deal and one won are imagined, or a short run of equal deals would settle it.
        variance = (squares + 1 - (total + 1) ** 2 / (deals + 2)) / (deals + 1)
        mean0, mean1 = self._means
        llr = (mean1 - mean0) * (total - deals * (mean0 + mean1) / 2) / variance
        lower, upper = self.verdict.bounds
        settled = np.flatnonzero((llr <= lower) | (llr >= upper))
        last = int(settled[0]) if len(settled) else len(shares) - 1
        self._sums = sums[last]
        self.verdict = self.verdict._replace(llr=float(llr[last]))
        if len(settled):
            self.verdict = self.verdict._replace(accepted="H1" if llr[last] > 0 else "H0")
        return last + 1
