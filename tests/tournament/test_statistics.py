"""Intervals and the SPRT, on simulated games whose true figures are known."""

from collections import defaultdict
from functools import partial
from itertools import product
from statistics import NormalDist

import numpy as np
import pytest

from movewright import tournament
from movewright.core.bulk.arena import Setup
from movewright.core.statistics import student
from movewright.tournament.running.batch import NO_FORFEIT, Batch, row_type
from movewright.tournament.running.entrants import Entrant
from movewright.tournament.running.plan import Plan
from movewright.tournament.scoreboard import Scoreboard
from movewright.tournament.sprt import RunningTest, Sprt
from movewright.tournament.stats.comparison import compare
from tests.tournament.helpers import SHORT, games_in, untimed

TRIALS = 500


def chance(elo):
    return 1 / (1 + 10 ** (-elo / 400))


def simulated_games(rng, plan, leads, deals, correlation):
    """`leads[a, b]` is a's mean lead over b, in standard deviations, which are 30 points.

    A deal's luck goes with the seat if `correlation` is negative, and else with the bot.
    """
    rows = np.zeros(2 * deals, row_type(2, plan.luck))
    rows["game"], rows["forfeit"] = np.arange(len(rows)), NO_FORFEIT
    luck = rng.normal(size=(deals, 1)) * [1, -np.sign(correlation)] * abs(correlation) ** 0.5
    noise = rng.normal(size=len(rows)) * (1 - abs(correlation)) ** 0.5
    lead = leads[*plan.schedule.seating(rows["game"]).T] + luck.ravel() + noise
    rows["score"] = np.rint(200 + 15 * lead[:, None] * [1, -1])
    rows["win"] = np.column_stack([lead > 0, lead <= 0])
    if plan.luck:
        # An evaluation that sees only a part of the noise, and overrates that.
        seen = 0.7 * noise + 0.3 * rng.normal(size=len(rows))
        rows["luck_win"], rows["luck_spread"] = (np.outer(seen, [k, -k]) for k in (0.4, 35))
    return Batch(rows, {}, {})


def plan_of(bots, **settings):
    """These bots have no moves to replay."""
    return Plan(Setup("qwirkle"), tuple(Entrant(str(n), None) for n in range(bots)), **settings)


def leads_of(elos):
    return np.vectorize(NormalDist().inv_cdf)(chance(np.subtract.outer(elos, elos)))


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
    plan, rng = plan_of(len(elos)), np.random.default_rng(deals)
    chances, leads = chance(np.subtract.outer(elos, elos)), leads_of(elos)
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


def test_one_bot_on_every_side_plays_each_deal_once(tmp_path):
    results = tournament.run("qwirkle", ["greedy", "Greedy"], games=200, out=tmp_path)
    assert results.deals == len({row["seed"] for row in games_in(tmp_path)}) == 200
    assert [row["bot_0"] for row in games_in(tmp_path)[:3]] == ["greedy", "Greedy", "greedy"]
    assert tournament.load(tmp_path) == results
    assert "any gap between the bots is luck" in str(results)


def test_bots_that_play_alike_get_no_falsely_narrow_interval():
    results = tournament.run("qwirkle", ["greedy", "greedy:seed=1"], games=200)
    first = results.bots[0]
    assert (first.win_rate, first.mean_spread, first.rating) == (0.5, 0, 0)
    # As wide as for 100 tosses of a coin, one for each deal.
    assert first.win_interval == pytest.approx((0.404, 0.596), abs=0.002)
    assert results.cross_table[0][1].interval == first.win_interval
    assert first.spread_interval[1] > 2
    assert first.rating_interval[1] > 30
    assert "may be luck" in str(results)


@pytest.mark.parametrize(("elo", "deals"), [(0, 200), (120, 200), (60, 20)])
def test_intervals_less_luck_are_narrower_and_still_cover_the_truth(elo, deals):
    plan, rng, leads = plan_of(2, luck=True), np.random.default_rng(deals), leads_of([elo, 0])
    covered, narrowing = np.zeros(2), []
    for _ in range(TRIALS):
        board = Scoreboard(plan)
        board.add(simulated_games(rng, plan, leads, deals, -0.2))
        results = board.results()
        plain, adjusted = results.bots[0], results.less_luck[0]
        truths = (chance(elo), adjusted.win_interval), (30 * leads[0, 1], adjusted.spread_interval)
        covered += [low <= truth <= high for truth, (low, high) in truths]
        narrowing.append(np.ptp(adjusted.win_interval) / np.ptp(plain.win_interval))
    assert all(0.92 <= share <= (0.985 if deals >= 200 else 1) for share in covered / TRIALS)
    assert np.mean(narrowing) < 0.95


def test_the_sprt_less_luck_keeps_its_error_rates_in_fewer_games():
    rng, trials, games = np.random.default_rng(2), 150, defaultdict(int)
    for luck, (elo, wrong) in product([True, False], [(0, "H1"), (60, "H0")]):
        plan, errors = plan_of(2, sprt=Sprt(0, 60), luck=luck), 0
        for _ in range(trials):
            board = Scoreboard(plan)
            board.add(simulated_games(rng, plan, leads_of([elo, 0]), 600, -0.2))
            errors += board.results().sprt.accepted == wrong
            games[luck] += board.games
        assert errors / trials < 0.05 + 3 * (0.05 * 0.95 / trials) ** 0.5
    assert games[True] < 0.8 * games[False]


@pytest.mark.parametrize(("game", "rules"), [("qwirkle", {}), ("split", {"rounds": 1})])
def test_real_luck_averages_zero_and_tells_who_won(tmp_path, game, rules):
    results = tournament.run(game, ["fast", "fast"], games=60, rules=rules, luck=True, out=tmp_path)
    rows = games_in(tmp_path)
    luck = np.array([float(row["luck_spread_0"]) for row in rows])
    assert abs(luck.mean()) < 3 * luck.std() / len(luck) ** 0.5
    leads = [int(row["score_0"]) - int(row["score_1"]) for row in rows]
    assert np.corrcoef(luck, leads)[0, 1] > 0.2
    assert tournament.load(tmp_path) == results


def test_luck_is_the_same_for_a_users_bot_that_makes_the_same_moves():
    class First:
        def choose(self, position):
            return position.moves()[0]

    run = partial(tournament.run, "qwirkle", games=4, rules=SHORT, luck=True, jobs=0)
    mine, built_in = (run({"one": one, "other": "easy"}) for one in (First, "greedy"))
    assert mine.less_luck == built_in.less_luck != mine.bots


@pytest.mark.parametrize("deals", [15, 200])
def test_the_interval_of_a_change_of_rules_covers_the_truth(deals):
    plan, covered = plan_of(2), np.zeros(2)
    before, after = leads_of([0, 0]), leads_of([80, 0])
    for trial in range(TRIALS):
        games = [
            [simulated_games(np.random.default_rng(trial), plan, leads, deals, -0.5)]
            for leads in (before, after)
        ]
        # Under the other rules, some deals take another course.
        other = simulated_games(np.random.default_rng([1, trial]), plan, after, deals, -0.5)
        games[1][0].rows[: 2 * (deals // 3)] = other.rows[: 2 * (deals // 3)]
        _, wins, _, spread = compare((plan, plan), games).bots[0]
        truths = (chance(80) - 0.5, wins.interval), (30 * after[0, 1], spread.interval)
        covered += [low <= truth <= high for truth, (low, high) in truths]
    assert all(0.92 <= share <= (0.985 if deals >= 200 else 1) for share in covered / TRIALS)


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
