"""Each bot beats the one before, and the best of them read the sheet instead of knowing it."""

from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev

import pytest

from movewright import split
from tests.split.referee import RANKS, SHEET

LADDER = ["random", "easy", "medium", "greedy", "fast"]
OTHER_SHEETS = {
    "flat": SHEET | {rank: [0, 20, 40, 60, 80, 100] for rank in RANKS},
    "reversed": SHEET
    | {rank: SHEET[mirror] for rank, mirror in zip(RANKS, RANKS[::-1], strict=True)},
    "steep": SHEET | {rank: [0, 1, 5, 50, 250, 1000] for rank in RANKS},
    "times 100": {name: [100 * value for value in row] for name, row in SHEET.items()},
    "a tenth": {name: [value // 10 for value in row] for name, row in SHEET.items()},
}


def simulated_leads(bot, opponent, sheet, deals):
    """For each deal, the final lead of `bot` from the first seat and from the second."""
    rows = "".join(f"{row} = {values}\n" for row, values in sheet.items())
    sheet = split.Sheet.parse(f"version = 1\n[rows]\n{rows}")
    first, second = (
        split.simulate(policies, deals, 0, threads=1, sheet=sheet).tolist()
        for policies in ([bot, opponent], [opponent, bot])
    )
    return [(a - b, d - c) for (a, b), (c, d) in zip(first, second, strict=True)]


def played_lead(bot, opponent, sheet, seed, seat):
    game = split.Game(seed=seed, sheet=sheet)
    while not game.is_over:
        mover = bot if game.to_move == seat else opponent
        game.play(mover.choose(game.view(game.to_move)))
    return game.scores[seat] - game.scores[1 - seat]


def least_win_rate(leads_by_deal, standard_errors):
    shares = [fmean((lead > 0) + (lead == 0) / 2 for lead in leads) for leads in leads_by_deal]
    return fmean(shares) - standard_errors * stdev(shares) / sqrt(len(shares))


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LADDER)))
def test_each_bot_beats_the_one_before(weaker, stronger):
    assert least_win_rate(simulated_leads(stronger, weaker, SHEET, 200), standard_errors=4) > 0.5


@pytest.mark.parametrize("name", OTHER_SHEETS)
def test_fast_beats_greedy_on_another_sheet(name):
    leads = simulated_leads("fast", "greedy", OTHER_SHEETS[name], 100)
    assert least_win_rate(leads, standard_errors=4) > 0.5


@pytest.mark.parametrize("name", OTHER_SHEETS)
def test_expert_beats_greedy_on_another_sheet(name):
    rows = [f"{row} = {values}" for row, values in OTHER_SHEETS[name].items()]
    sheet = split.Sheet.parse("\n".join(["version = 1", "[rows]", *rows]))
    bots = split.bot("expert:rollouts=8,threads=1"), split.bot("greedy")
    leads = [[played_lead(*bots, sheet, seed, seat) for seat in (0, 1)] for seed in range(5)]
    assert least_win_rate(leads, standard_errors=1) > 0.5
