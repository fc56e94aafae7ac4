"""Running sums of a tournament, whose size does not grow with its games.

A deal is one sample, however often it is replayed. For each lineup the tally keeps the sum of each
deal's totals times their own transpose. With a 1 among the totals, that one matrix holds the
count, the sums and the covariances. All are whole numbers, which floats add exactly up to 2**53,
so they do not depend on how the games were cut into batches.
"""

from copy import copy
from enum import IntEnum
from itertools import combinations
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from movewright.tournament.running.batch import LUCK, NO_FORFEIT, WHOLE_WIN, Rows, row_type
from movewright.tournament.running.plan import Plan
from movewright.tournament.sprt import RunningTest, Sprt

Floats: TypeAlias = NDArray[np.float64]
Group: TypeAlias = tuple[str, NDArray[np.intp] | slice, NDArray[np.intp] | int]
"""A name, and the lineups and groups of a tally that hold its games."""

# Few enough to stay in the cache, and for BLAS not to start threads that would slow the games.
_GAMES_AT_ONCE = 2_048


class Fact(IntEnum):
    """What is summed over a group's games in a deal. Scores and spreads are of FINISHED games."""

    DEALS = 0
    """1 if the group played in the deal."""
    GAMES = 1
    WINS = 2
    FINISHED = 3
    SCORE = 4
    SPREAD = 5
    # The rest need no interval.
    SCORE_SQUARED = 6
    SPREAD_SQUARED = 7
    FORFEITS = 8
    TIMED_DECISIONS = 9
    NANOSECONDS = 10


WITH_INTERVALS = Fact.SPREAD + 1


class Tally:
    """Groups are, in order: each role; each role when it opens; each side; each place in turn."""

    def __init__(self, plan: Plan, sprt: Sprt | None = None, *, less_luck: bool = False) -> None:
        self.games = 0
        self.test = RunningTest(sprt) if sprt else None
        self._is_less_luck = less_luck
        self._schedule = schedule = plan.schedule
        self._seats = plan.setup.sides
        lineups, self.roles = schedule.lineups.shape
        self.sides = len(self._seats)
        self.pairs = list(combinations(range(self.roles), 2))
        groups, pair_facts = 2 * self.roles + 2 * self.sides, 1 + 2 * len(self.pairs)
        self.sums = np.zeros((lineups, groups, len(Fact)))
        self.products = np.zeros((lineups, groups, WITH_INTERVALS, WITH_INTERVALS))
        self.pair_products = np.zeros((lineups, pair_facts, pair_facts))
        """Of 1, then each pair of roles' half-points for the first, then its meetings."""
        self._open_deal: Rows = np.zeros(0, row_type(plan.setup.players, plan.luck))
        self._deals = 0
        self._members = self._membership()
        # For each order and each two sides, whether they hold each pair of roles.
        first, second = np.array(self.pairs).T
        orders = schedule.orders[..., None]
        holds = (orders[:, :, None] == first) & (orders[:, None, :] == second)
        self._holds_pair = holds.reshape(-1, len(self.pairs)).astype(float)

    @property
    def is_settled(self) -> bool:
        return bool(self.test and self.test.verdict.accepted)

    def add(self, rows: Rows) -> None:
        """The next games, as far as the deal that settles the SPRT."""
        replays = self._schedule.replays
        if len(self._open_deal):
            rows = np.concatenate([self._open_deal, rows])
        whole = len(rows) - len(rows) % replays
        step = max(1, _GAMES_AT_ONCE // replays) * replays
        for start in range(0, whole, step):
            if not self.is_settled:
                self._add_deals(rows[start : min(start + step, whole)].reshape(-1, replays))
        self._open_deal = rows[:0] if self.is_settled else rows[whole:].copy()
        self.games = self._deals * replays + len(self._open_deal)

    def closed(self) -> Self:
        """A copy in which a last deal that lacks some replays counts as a sample too."""
        twin = copy(self)
        if len(self._open_deal):
            twin.sums, twin.products = self.sums.copy(), self.products.copy()
            twin.pair_products, twin.test = self.pair_products.copy(), None
            twin._add_deals(self._open_deal[None])
            twin.test = self.test
        return twin

    def groups(self, plan: Plan) -> tuple[list[Group], list[Group], list[Group]]:
        """Of the entrants, the seats and the places in turn."""
        schedule, first_side, everyone = self._schedule, 2 * self.roles, slice(None)
        bots = (np.nonzero(schedule.lineups == number) for number in range(len(plan.entrants)))
        places = ["opener", *(f"opener +{n}" for n in range(1, self.sides))]
        return (
            [
                (bot.name, lineups, roles)
                for bot, (lineups, roles) in zip(plan.entrants, bots, strict=True)
            ],
            [(f"seat {n}", everyone, first_side + s) for n, s in enumerate(schedule.side_of_seat)],
            [(name, everyone, first_side + self.sides + n) for n, name in enumerate(places)],
        )

    def totals(self, deals: Rows, facts: Floats | None = None) -> Floats:
        """By deal, group and fact. `deals` is by deal and replay."""
        facts, replays = self._facts(deals) if facts is None else facts, deals.shape[1]
        openers = self._schedule.side_of_seat[deals["opener"]]
        members = self._members.take(np.arange(replays) * self.sides + openers, axis=0)
        members = members.transpose(0, 2, 1, 3).reshape(len(deals), -1, replays * self.sides)
        totals: Floats = members @ facts.reshape(len(Fact), len(deals), -1).transpose(1, 2, 0)
        totals[..., Fact.DEALS] = totals[..., Fact.GAMES] > 0
        return totals

    def _membership(self) -> Floats:
        """By order and opening side: whether each group holds each side."""
        sides = np.arange(self.sides)
        members = []
        for order in self._schedule.orders:
            in_role = order == np.arange(self.roles)[:, None]
            for opener in sides:
                places = (sides - opener) % self.sides
                by_side = [sides == sides[:, None], places == sides[:, None]]
                members.append(np.vstack([in_role, in_role & (sides == opener), *by_side]))
        return np.array(members, float)

    def _add_deals(self, deals: Rows) -> None:
        count, lineups, facts = len(deals), len(self.sums), self._facts(deals)
        pairs = self._pair_totals(facts)
        luck = self._take_out_luck(deals, facts) if self._is_less_luck else 0
        if self.test:
            shares = pairs[:, 1] / (2 * pairs[:, 2]) - luck
            # On an odd number of sides, the two bots take the first role by turns.
            in_first_role = self._schedule.lineups[(self._deals + np.arange(count)) % lineups, 0]
            count = self.test.add(np.where(in_first_role == 0, shares, 1 - shares))
        totals = self.totals(deals, facts)
        for first in range(min(count, lineups)):
            lineup, own = (self._deals + first) % lineups, slice(first, count, lineups)
            self.sums[lineup] += totals[own].sum(axis=0)
            by_group = totals[own, :, :WITH_INTERVALS].swapaxes(0, 1)
            self.products[lineup] += by_group.swapaxes(1, 2) @ by_group
            self.pair_products[lineup] += pairs[own].T @ pairs[own]
        self._deals += count

    def _take_out_luck(self, deals: Rows, facts: Floats) -> Floats:
        """Gives each deal's luck for the first role, beside the others. All of it averages zero."""
        wins, spreads = (deals[name][..., [side[0] for side in self._seats]] for name in LUCK)
        facts[Fact.WINS] -= np.rint(wins * WHOLE_WIN)
        facts[Fact.SPREAD] -= np.rint(spreads) * facts[Fact.FINISHED]
        is_first = self._schedule.orders[: deals.shape[1]] == 0
        weights = np.where(is_first, 1 / is_first.sum(), -1 / (~is_first).sum()) / 2
        luck: Floats = (wins * weights).sum(axis=(1, 2))
        return luck

    def _facts(self, deals: Rows) -> Floats:
        """By fact, deal, replay and side."""
        facts = np.zeros((len(Fact), *deals.shape, self.sides))
        finished = deals["forfeit"] == NO_FORFEIT
        scores = [deals["score"][..., seats[0]] * finished for seats in self._seats]
        for side, seats in enumerate(self._seats):
            own = facts[..., side]
            own[Fact.GAMES], own[Fact.FINISHED], own[Fact.SCORE] = 1, finished, scores[side]
            own[Fact.WINS] = np.rint(deals["win"][..., seats[0]] * WHOLE_WIN)
            own[Fact.SPREAD] = scores[side] - np.max(scores[:side] + scores[side + 1 :], axis=0)
            for seat in seats:
                own[Fact.FORFEITS] += deals["forfeit"] == seat
                own[Fact.TIMED_DECISIONS] += deals["decisions"][..., seat] * deals["timed"]
                own[Fact.NANOSECONDS] += deals["nanoseconds"][..., seat]
        facts[Fact.SCORE_SQUARED] = facts[Fact.SCORE] ** 2
        facts[Fact.SPREAD_SQUARED] = facts[Fact.SPREAD] ** 2
        return facts

    def _pair_totals(self, facts: Floats) -> Floats:
        """A side is ahead of another by its win, and then by its score."""
        rank = facts[Fact.WINS] * 2**40 + facts[Fact.SCORE]
        sides = np.arange(self.sides)
        ours, theirs = sides.repeat(self.sides), np.tile(sides, self.sides)
        # A forfeit says nothing about two other sides.
        forfeits = facts[Fact.FORFEITS]
        met = (facts[Fact.FINISHED] + forfeits)[..., ours] + forfeits[..., theirs]
        points = (np.sign(rank[..., ours] - rank[..., theirs]) + 1) * met
        points, met = points.reshape(len(rank), -1), met.reshape(len(rank), -1)
        holds = self._holds_pair[: met.shape[1]]
        return np.column_stack([np.ones(len(rank)), points @ holds, met @ holds])
