"""Why a bot lost, and whether a rule is fairer."""

from functools import partial

import pytest

from movewright import qwirkle, tournament
from tests.tournament.helpers import SHORT, bot, games_in


@pytest.mark.parametrize("rival", ["easy", bot("Seeded")])
def test_the_report_has_each_bots_worst_losses_with_their_records(tmp_path, rival):
    run = partial(tournament.run, "qwirkle", {"A": "medium", "B": rival}, out=tmp_path, jobs=0)
    run(games=10, rules=SHORT)
    results = run(games=30, rules=SHORT)
    spreads = [
        (int(row[f"score_{seat}"]) - int(row[f"score_{1 - seat}"]), int(row["game"]), seat)
        for row in games_in(tmp_path)
        for seat in (0, 1)
        if row[f"bot_{seat}"] == "B"
    ]
    losses = [loss for loss in results.losses if loss.bot == "B"]
    assert [(loss.spread, loss.game, loss.seat) for loss in losses] == sorted(spreads)[:3]
    for loss in losses:
        scores = qwirkle.Game.loads(loss.record).scores
        assert scores[loss.seat] - scores[1 - loss.seat] == loss.spread
        assert loss.record.splitlines()[-1] in (tmp_path / "report.html").read_text()
    assert tournament.load(tmp_path).losses == results.losses


def test_a_review_of_a_folder_finds_the_phase_and_the_kind_that_lose(run, tmp_path):
    class TradesLate:
        def choose(self, position):
            return position.moves()[-1 if len(position.history) >= 12 else 0]

    bots = {"mine": TradesLate, "fast": "fast"}
    tournament.run("qwirkle", bots, games=4, rules={"rounds": 9}, out=tmp_path, jobs=0)
    found = run(
        "review", tmp_path, "--player", "mine", "--games", 3, "--rollouts", 100, "--json"
    ).json
    opening, middle, end = (phase["lost"] for phase in found["phases"])
    assert (found["games"], found["total"]["turns"]) == ([0, 1, 2], 27)
    assert end > 2 * max(opening, middle)
    assert found["kinds"][0]["name"] == "'trade', where 'play' was better"
    for parts in found["phases"], found["kinds"]:
        assert sum(part["lost"] for part in parts) == pytest.approx(found["total"]["lost"])
    assert "--player 'mine' or 'fast'" in run("review", tmp_path).err
    assert "did you mean 'mine'" in run("review", tmp_path, "--player", "mien").err


def test_two_sets_of_rules_are_compared_on_the_same_deals(run, tmp_path):
    arguments = ["greedy", "greedy", "--rule", "first=0", "--compare", "head_start=0,5", "--json"]
    run("tournament", *arguments, "--games", 50, "--out", tmp_path)
    answer = run("tournament", *arguments, "--games", 1100, "--out", tmp_path).json
    comparison, other = answer["comparison"], tournament.load(tmp_path / "compared")
    assert (comparison["rules"], comparison["games"]) == ({"head_start": [0, 5]}, 1100)
    # `greedy` does not look at the scores, so the head start is all that changes.
    second = comparison["seats"][1]
    assert (second["mean_score"]["difference"], second["mean_score"]["interval"]) == (
        pytest.approx(5),
        None,
    )
    assert second["win_rate"]["compared"] == pytest.approx(other.seats[1].win_rate)
    low, high = second["win_rate"]["interval"]
    assert 0 < low < high < low + 0.04
    assert run("tournament", *arguments, "--games", 1100).json["comparison"] == comparison
    assert "head_start=0,5" in run("tournament", "--out", tmp_path).out
