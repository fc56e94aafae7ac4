"""The same deals under two sets of rules. A deal is one sample, of both its sets of games."""

from collections.abc import Iterable, Iterator
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from movewright.core.statistics import Z, student
from movewright.tournament.running.batch import WHOLE_WIN, Batch, Rows
from movewright.tournament.running.plan import Plan
from movewright.tournament.stats.intervals import scatter
from movewright.tournament.stats.summary import Change, Changes, Comparison
from movewright.tournament.stats.tally import WITH_INTERVALS, Fact, Floats, Tally

_DEALS_AT_ONCE = 512
_ROUNDING = 1e-12


def compare(plans: tuple[Plan, Plan], games: tuple[Iterable[Batch], Iterable[Batch]]) -> Comparison:
    """Over the whole deals that both have played."""
    tally, schedule = Tally(plans[0]), plans[0].schedule
    lineups, groups, _ = tally.sums.shape
    products, count = np.zeros((lineups, groups, 2 * WITH_INTERVALS, 2 * WITH_INTERVALS)), 0
    for pair in zip(*(_whole_deals(each, schedule.replays) for each in games), strict=False):
        size = min(map(len, pair))
        both = np.dstack([tally.totals(deals[:size])[..., :WITH_INTERVALS] for deals in pair])
        for first in range(min(size, lineups)):
            by_group = both[first::lineups].swapaxes(0, 1)
            products[(count + first) % lineups] += by_group.swapaxes(1, 2) @ by_group
        count += size

    def changes(
        name: str, lineups: NDArray[np.intp] | slice, groups: NDArray[np.intp] | int
    ) -> Changes:
        own = products[lineups, groups]
        means = (_change(own, fact, Fact.FINISHED) for fact in (Fact.SCORE, Fact.SPREAD))
        return Changes(name, _change(own, Fact.WINS, Fact.GAMES), *means)

    base, other = (plan.setup.to_dict()["rules"] for plan in plans)
    rules = {key: other.get(key) for key in base | other if base.get(key) != other.get(key)}
    by_kind = ([changes(*group) for group in kind] for kind in tally.groups(plans[0]))
    return Comparison(rules, count * schedule.replays, *by_kind)


def _whole_deals(batches: Iterable[Batch], replays: int) -> Iterator[Rows]:
    """Arrays by deal and replay, all of one size but the last."""
    size, rows = _DEALS_AT_ONCE * replays, None
    for batch in batches:
        rows = batch.rows if rows is None else np.concatenate([rows, batch.rows])
        while len(rows) >= size:
            yield rows[:size].reshape(-1, replays)
            rows = rows[size:]
    if rows is not None and len(rows) >= replays:
        yield rows[: len(rows) - len(rows) % replays].reshape(-1, replays)


def _change(products: Floats, top: Fact, bottom: Fact) -> Change | None:
    """The difference of two ratios, with its error by the delta method."""
    sums, unit = products[:, 0].sum(axis=0), WHOLE_WIN if top == Fact.WINS else 1
    deals, weights, means = int(sums[Fact.DEALS]), np.zeros(len(sums)), []
    for start, sign in ((0, -1), (WITH_INTERVALS, 1)):
        if not (games := sums[start + bottom]):
            return None
        means.append(float(sums[start + top] / games / unit))
        weights[[start + top, start + bottom]] = sign / games / unit, -sign * means[-1] / games
    variance = float(weights @ scatter(products).sum(axis=0) @ weights)
    if top == Fact.WINS:
        # One deal is imagined that the change wins outright, and one that it loses.
        margin = Z * sqrt(max(variance, 0) + 2 / deals**2)
    else:
        margin = student(deals - 1) * sqrt(variance) if deals > 1 and variance > _ROUNDING else 0
    # Rounded, since the last digits depend on the machine's linear algebra.
    difference, margin = means[1] - means[0], round(margin, 8)
    interval = (difference - margin, difference + margin) if margin else None
    return Change(means[0], means[1], difference, interval)
