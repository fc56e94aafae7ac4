"""Intervals and the SPRT, on simulated games whose true figures are known."""

from collections import defaultdict
from statistics import NormalDist

import numpy as np
import pytest

from movewright import tournament
from movewright.core.bulk.arena import Setup
from movewright.tournament.running.batch import NO_FORFEIT, Batch, row_type
from movewright.tournament.running.entrants import enter
from movewright.tournament.running.plan import Plan
from movewright.tournament.scoreboard import Scoreboard
from movewright.tournament.sprt import RunningTest, Sprt
from movewright.tournament.stats.intervals import student
from tests.tournament.helpers import games_in, untimed

TRIALS = 500


def chance(elo):
    return 1 / (1 + 10 ** (-elo / 400))


def simulated_games(rng, plan, leads, deals, correlation):
    """`leads[a, b]` is a's mean lead over b, in standard deviations, which are 30 points.

    A deal's luck goes with the seat if `correlation` is negative, and else with the bot.
    """
    rows = np.zeros(2 * deals, row_type(2))
    rows["game"], rows["forfeit"] = np.arange(len(rows)), NO_FORFEIT
    luck = rng.normal(size=(deals, 1)) * [1, -np.sign(correlation)] * abs(correlation) ** 0.5
    noise = rng.normal(size=len(rows)) * (1 - abs(correlation)) ** 0.5
    lead = leads[*plan.schedule.seating(rows["game"]).T] + luck.ravel() + noise
    rows["score"] = np.rint(200 + 15 * lead[:, None] * [1, -1])
    rows["win"] = np.column_stack([lead > 0, lead <= 0])
    return Batch(rows, {}, {})


@pytest.mark.parametrize(
    ("elos", "deals", "correlation"),
    [
        ([0, 0], 200, -0.8),
        ([25, -25], 200, 0.8),
        ([50, -50], 15, -0.5),
        ([250, -250], 100, 0.3),
        ([120, -20, -100], 300, -0.5),
    ],
)
def test_intervals_cover_the_truth_95_times_in_100(elos, deals, correlation):
    setup, rng = Setup("qwirkle"), np.random.default_rng(deals)
    plan = Plan(setup, enter(["greedy"] * len(elos), setup))
    chances = chance(np.subtract.outer(elos, elos))
    leads = np.vectorize(NormalDist().inv_cdf)(chances)
    covered = defaultdict(int)
    for _ in range(TRIALS):
        board = Scoreboard(plan, "")
        board.add(simulated_games(rng, plan, leads, deals, correlation))
        results = board.results()
        first = results.bots[0]
        for figure, truth, (low, high) in [
            ("wins", chances[0, 1:].mean(), first.win_interval),
            ("score", 200 + 15 * leads[0, 1:].mean(), first.score_interval),
            ("spread", 30 * leads[0, 1:].mean(), first.spread_interval),
            ("rating", elos[0], first.rating_interval),
            ("meeting", chances[0, 1], results.cross_table[0][1].interval),
            ("seat", 0.5, results.seats[0].win_interval),
        ]:
            covered[figure] += (low <= truth <= high) / TRIALS
    # Three standard errors of these trials. Few deals may give wider intervals, never narrower.
    most = 0.985 if deals >= 200 else 1.001
    assert all(0.92 <= share <= most for share in covered.values()), covered


@pytest.mark.parametrize("name", ["greedy", "random"])
def test_identical_bots_get_no_falsely_narrow_interval(name):
    results = tournament.run("qwirkle", [name, name], games=200)
    first = results.bots[0]
    assert (first.win_rate, first.mean_spread, first.rating) == (0.5, 0, 0)
    # As wide as for 100 tosses of a coin, one for each deal.
    assert first.win_interval == pytest.approx((0.404, 0.596), abs=0.002)
    assert results.cross_table[0][1].interval == first.win_interval
    assert first.spread_interval[1] > 2
    assert first.rating_interval[1] > 30
    assert "may be luck" in str(results)


def test_a_score_that_never_varied_has_no_interval():
    results = tournament.run("gameone", ["fast", "random"], games=4)
    assert results.bots[0].win_rate == 1
    assert results.bots[0].win_interval[0] < 0.4
    assert results.bots[0].score_interval is None


@pytest.mark.parametrize(("freedom", "tabled"), [(1, 12.706), (2, 4.303), (4, 2.776), (30, 2.042)])
def test_students_t_is_that_of_the_tables(freedom, tabled):
    assert student(freedom) == pytest.approx(tabled, rel=0.003)


def shares_of_deals(rng, mean, split, deals):
    """A part `split` of the deals go one game each, as they do where the cards decide."""
    won = mean - split / 2
    return rng.choice([0, 0.5, 1], deals, p=[1 - split - won, split, won])


@pytest.mark.parametrize("split", [0.3, 0.8])
@pytest.mark.parametrize("sprt", [Sprt(), Sprt(-10, 40, alpha=0.02, beta=0.1)])
def test_the_sprt_keeps_its_error_rates(sprt, split):
    rng, trials = np.random.default_rng(1), 1000
    for elo, wrong, rate in (sprt.elo0, "H1", sprt.alpha), (sprt.elo1, "H0", sprt.beta):
        errors = 0
        for _ in range(trials):
            test = RunningTest(sprt)
            while not test.verdict.accepted:
                test.add(shares_of_deals(rng, chance(elo), split, 1500))
            errors += test.verdict.accepted == wrong
        assert rate / 3 < errors / trials < rate + 3 * (rate * (1 - rate) / trials) ** 0.5


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    ("bots", "accepted"),
    [(["greedy", "medium"], "H1"), (["medium", "greedy"], "H0"), (["greedy", "greedy"], "H0")],
)
def test_the_sprt_stops_as_soon_as_it_is_settled(tmp_path, bots, accepted, players):
    def run(games, **settings):
        return tournament.run(
            "qwirkle", bots, games=games, players=players, sprt=Sprt(0, 30), **settings
        )

    results = run(5000, out=tmp_path)
    assert results.sprt.accepted == accepted
    assert results.games == len(games_in(tmp_path)) < 2500
    assert run(results.games - 1).sprt.accepted is None
    assert untimed(run(10**6, out=tmp_path)) == untimed(results) == untimed(run(5000, jobs=1))
