"""Which games are played, wherever they are played."""

import json
from functools import partial

import pytest

import movewright
from movewright import OptionError, gameone, qwirkle, split, tournament
from movewright.core.bulk.arena import Setup
from movewright.tournament.running import runner
from movewright.tournament.running.entrants import enter
from movewright.tournament.running.plan import Plan
from tests.rl.helpers import positions_of
from tests.tournament.helpers import SHORT, bot, games_in, untimed

POLICIES = ["random", "easy:seed=5", "medium", "greedy", "fast"]


@pytest.mark.parametrize(
    ("name", "players", "rules", "bots"),
    [
        ("qwirkle", 2, {}, POLICIES),
        ("qwirkle", 4, {"head_start": [0, 3, 0, 9], "first": 2}, POLICIES),
        ("qwirkle", 2, {}, ["expert:rollouts=12", "fast"]),
        ("split", 2, {"replaced_half": "row"}, POLICIES),
        ("split", 6, {"rounds": 1}, POLICIES),
        ("split", 3, {"rounds": 1}, ["expert:rollouts=12", "fast"]),
        ("gameone", 2, {"max_deals": 10, "first_row_wins": True}, POLICIES),
        ("gameone", 4, {"max_deals": 5}, POLICIES),
        ("gameone", 4, {"max_deals": 3}, ["expert:rollouts=12", "fast"]),
    ],
)
def test_the_engine_plays_the_python_loops_games_move_for_move(name, players, rules, bots):
    setup = Setup(name, players, rules)
    plan = Plan(setup, enter(bots, setup), seed=3)
    numbers = range(20 if bots is POLICIES else 2)
    quick, _ = runner.BatchRunner(plan).play(numbers)
    # The engine keeps the moves of bots that are not known to repeat.
    vars(plan)["repeats"] = [False] * len(bots)
    in_engine = runner.BatchRunner(plan)
    assert not in_engine.needs_python
    batch, _ = in_engine.play(numbers)
    assert quick.rows["score"].tolist() == batch.rows["score"].tolist()

    for row, seating in zip(batch.rows, plan.schedule.seating(batch.rows["game"]), strict=True):
        seed, moves = int(row["seed"]), batch.moves[row["game"]]
        game = getattr(movewright, name).Game(players, seed, **rules)
        movers = [position.seat for position in positions_of(game, [bots[n] for n in seating])]
        twin = setup.new_game(seed)
        for move in moves:
            twin.play(move)
        assert twin.dumps() == game.dumps()
        assert (tuple(row["score"]), row["opener"]) == (game.scores, movers[0])
        assert row["decisions"].tolist() == [movers.count(seat) for seat in range(players)]
        for side in game.results:
            assert row["win"][list(side.seats)] == pytest.approx(side.win, abs=1e-4)


def test_built_in_bots_need_neither_a_worker_nor_the_python_loop(monkeypatch):
    monkeypatch.setattr("subprocess.Popen", lambda *_, **__: pytest.fail("a worker was started"))
    monkeypatch.setattr("movewright.qwirkle.Position.move", lambda *_: pytest.fail("Python played"))
    bots = ["expert:seconds=0.001", "expert:rollouts=5", "fast"]
    assert tournament.run("qwirkle", bots, games=6, rules=SHORT).games == 6


def test_any_number_of_jobs_plays_the_same_games(tmp_path):
    bots = [bot("Seeded"), "easy", "expert:rollouts=8"]
    run = partial(tournament.run, "qwirkle", bots, games=31, rules=SHORT, seed=9)
    results = [untimed(run(jobs=jobs, out=tmp_path / str(jobs))) for jobs in (0, 1, 3)]
    assert results[0] == results[1] == results[2]
    assert results[0]["faults"] == []
    assert games_in(tmp_path / "0") == games_in(tmp_path / "1") == games_in(tmp_path / "3")


@pytest.mark.parametrize(
    ("rival", "stores_moves"),
    [
        ("greedy", False),
        ("expert:rollouts=8", True),
        ("expert:seconds=0.001", True),
        (bot("Seeded"), True),
    ],
)
def test_any_game_replays_into_a_record(tmp_path, rival, stores_moves):
    tournament.run("qwirkle", ["random", rival], games=4, rules=SHORT, out=tmp_path)
    for number, row in enumerate(games_in(tmp_path)):
        game = qwirkle.Game.loads(tournament.replay(tmp_path, number).dumps())
        assert game.is_over
        assert game.scores == (int(row["score_0"]), int(row["score_1"]))
        assert game.names[number % 2].startswith("random")
        assert bool(row["moves"]) == stores_moves
        assert not stores_moves or len(json.loads(row["moves"])) == len(game.history)
    with pytest.raises(OptionError, match="does not hold game 4"):
        tournament.replay(tmp_path, 4)


def test_a_folder_keeps_its_own_board(run, tmp_path, examples, write):
    board = write((examples / "gameone-board.toml").read_text(), "board.toml")
    expected = gameone.Board.read(board)
    out = ["--out", tmp_path / "out", "--json"]
    options = ["--board", board, "--players", 4, "--rule", "max_deals=3", "--games", 2]
    played = run("tournament", "fast", bot("Seeded"), *options, *out, game="gameone").json
    board.unlink()
    assert gameone.Board.parse(played["settings"]["rules"]["board"]) == expected
    assert not played["stand_in"]
    assert [seat["games"] for seat in played["seats"]] == [2] * 4
    record = run("tournament", "--replay", 1, *out, game="gameone").json["record"]
    assert gameone.Game.loads(record).is_over
    assert "max_deals=3" in record


def test_the_sheet_decides_splits_scores(tmp_path):
    def scores(**rules):
        results = tournament.run("split", ["greedy", "random"], games=10, rules=rules)
        return [standing.mean_score for standing in results.bots]

    usual = str(split.Sheet.built_in())
    assert scores(sheet=split.Sheet.parse(usual)) == scores()
    assert scores(sheet=split.Sheet.parse(usual.replace("0,", "1,"))) != scores()


def test_results_by_seat_and_opener_show_an_unfair_house_rule():
    rules = {"head_start": [0, 0, 60], "first": 1}
    results = tournament.run("qwirkle", ["greedy"] * 2, games=600, players=3, rules=rules)
    assert results.seats[2].win_interval[0] > 0.9
    assert [place[1:] for place in results.turn_order] == [results.seats[n][1:] for n in (1, 2, 0)]


def test_progress_tells_the_standings_and_the_time_left():
    told = []
    results = tournament.run("qwirkle", ["fast", "random"], games=40, progress=told.append)
    assert [each.games for each in told] == sorted(each.games for each in told)
    assert told[-1][:3] == (40, 40, 0)
    assert told[-1].win_rates == {each.name: each.win_rate for each in results.bots}
