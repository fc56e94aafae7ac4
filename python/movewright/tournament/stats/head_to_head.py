"""How the entrants did against each other: the cross table, and the ratings that fit it."""

from math import inf, log, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from movewright.core.statistics import Z
from movewright.tournament.stats.intervals import (
    Interval,
    ratio_variance,
    scatter,
    share_interval,
)
from movewright.tournament.stats.tally import Floats, Tally

_ELO_A_LOGIT = 400 / log(10)
_MOST_STEPS = 100


class Meeting(NamedTuple):
    """How often one bot finished ahead of another. A tie is half."""

    games: int
    rate: float
    interval: Interval


class HeadToHead:
    """Its matrices are by entrant and rival."""

    def __init__(self, tally: Tally, lineups: NDArray[np.uint8], entrants: int) -> None:
        self._products = products = tally.pair_products
        self._ends = lineups[:, np.array(tally.pairs)].astype(int)
        """By lineup and pair of roles: the two entrants."""
        pairs, shape = len(tally.pairs), (entrants, entrants)
        self._won, self._games, self._deals, self._variance = np.zeros((4, *shape))
        for entrant, rival in {tuple(sorted(ends)) for ends in self._ends.reshape(-1, 2).tolist()}:
            lineup, pair = np.nonzero((np.sort(self._ends) == (entrant, rival)).all(axis=2))
            facts = np.column_stack([0 * pair, 1 + pair, 1 + pairs + pair])
            own = products[lineup[:, None, None], facts[:, :, None], facts[:, None, :]]
            # Where the rival has the first role, the entrant has the half-points that it lacks.
            flip = np.array([[1, 0, 0], [0, -1, 2], [0, 0, 1]])
            is_flipped = self._ends[lineup, pair, 0] == rival
            own[is_flipped] = flip @ own[is_flipped] @ flip.T
            deals, half_points, games = own[:, 0].sum(axis=0)
            if games:
                both = (entrant, rival), (rival, entrant)
                self._won[both] = half_points / 2, games - half_points / 2
                self._games[both], self._deals[both] = games, deals
                self._variance[both] = ratio_variance(own, 1, 2) / 4

    def cross_table(self) -> list[list[Meeting | None]]:
        cells = np.stack([self._won, self._games, self._deals, self._variance], axis=-1).tolist()
        return [[_meeting(*cell) if cell[1] else None for cell in row] for row in cells]

    def ratings(self) -> list[tuple[float, Interval] | None]:
        """Bradley and Terry's model in Elo, about a mean of 0. None for a bot that met no other.

        The errors come from the scatter of the deals, and not from the model, which takes games to
        be independent.
        """
        size = self._games / np.maximum(self._deals, 1)
        # One even deal is imagined for each pair, so that winning every game has a finite rating.
        won, games = self._won + size / 2, self._games + size
        strengths = np.zeros(len(games))
        for _ in range(_MOST_STEPS):
            chances = 1 / (1 + np.exp(strengths - strengths[:, None]))
            doubt = chances * (1 - chances)
            inverse = np.linalg.pinv(_laplacian(games * doubt), 1e-12, hermitian=True)
            step = inverse @ (won - games * chances).sum(axis=1)
            # Newton's full step can overshoot when some bot nearly always wins.
            strengths += step / max(1.0, np.abs(step).max())
            if np.abs(step).max() < 1e-10:
                break
        # As for a win rate: four deals are imagined, or all count as tosses if none differs.
        tosses = np.where(self._variance > 0, 4, self._deals)
        noise = self._noise(chances) + _laplacian(tosses * size**2 * doubt)
        variances = np.diag(inverse @ noise @ inverse)
        return [
            _rating(strength, variance) if played.any() else None
            for strength, variance, played in zip(strengths, variances, games, strict=True)
        ]

    def _noise(self, chances: Floats) -> Floats:
        """The covariances of how far each entrant's points are from what `chances` predict."""
        lineups, pairs, _ = self._ends.shape
        noise = np.zeros_like(chances)
        scatters, pair = scatter(self._products), np.arange(pairs)
        for lineup in range(lineups):
            first, second = self._ends[lineup].T
            weights = np.zeros((len(chances), 1 + 2 * pairs))
            for entrants, sign in ((first, 1), (second, -1)):
                weights[entrants, 1 + pair] = sign / 2
                weights[entrants, 1 + pairs + pair] = -sign * chances[first, second]
            noise += weights @ scatters[lineup] @ weights.T
        return noise


def elo_lead(rate: float) -> float:
    """The lead in Elo of a bot that finishes ahead this often."""
    if not 0 < rate < 1:
        return inf if rate else -inf
    return _ELO_A_LOGIT * log(rate / (1 - rate))


def _meeting(won: float, games: float, deals: float, variance: float) -> Meeting:
    return Meeting(int(games), won / games, share_interval(won, games, deals, variance))


def _rating(strength: float, variance: float) -> tuple[float, Interval]:
    # Rounded, since the last digits depend on the machine's linear algebra.
    elo, margin = (round(float(x) * _ELO_A_LOGIT, 4) + 0.0 for x in (strength, Z * sqrt(variance)))
    return elo, (elo - margin, elo + margin)


def _laplacian(weights: Floats) -> Floats:
    laplacian: Floats = np.diag(weights.sum(axis=1)) - weights
    return laplacian
