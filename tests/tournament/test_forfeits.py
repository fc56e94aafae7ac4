import json
import subprocess

import pytest

from movewright import OptionError, qwirkle, tournament
from movewright.tournament.running import plan
from tests.tournament.bots import FAULTY_TURN, Faulty
from tests.tournament.helpers import COMMAND, SHORT, bot, games_in

REASONS = {
    "raises": "raised KeyError: 'no idea'",
    "interrupts": "raised KeyboardInterrupt",
    "exits": "raised SystemExit: 3",
    "cheats": "made the illegal move 'Rc@50,50'",
    "babbles": "made the illegal move 'a \"b\",\\n=c'",
    "forgets": "made the illegal move 'None'",
    "vanishes": "ended its process (exit status 7)",
    "dies": "ended its process (Killed",
    "crashes": "ended its process (Segmentation fault",
}


def against_greedy(rival, other="greedy", **settings):
    """The rival has seat 1 in the odd games."""
    settings = {"games": 3, "jobs": 1, "rules": SHORT} | settings
    return tournament.run("qwirkle", [rival, other], **settings)


def assert_forfeits_game_1(results, folder, reason):
    (fault,) = results.faults
    assert (results.games, fault.game, fault.seat) == (3, 1, 1)
    assert fault.reason.startswith(reason)
    assert [each.forfeits for each in results.bots] == [1, 0]
    assert [each.forfeits for each in results.seats] == [0, 1]
    rows = games_in(folder)
    assert [row["forfeit"] for row in rows] == ["-1", "1", "-1"]
    assert (rows[1]["win_0"], rows[1]["win_1"], rows[1]["reason"]) == ("1.0", "0.0", fault.reason)

    game = qwirkle.Game.load(folder / "forfeits" / "game-1.txt")
    assert game.dumps() == fault.record == tournament.replay(folder, 1).dumps()
    assert game.to_move == 1
    assert [turn.seat for turn in game.history].count(1) == FAULTY_TURN
    assert tournament.load(folder).faults == [fault]


@pytest.mark.parametrize(
    ("fault", "other"),
    [
        *((fault, "greedy") for fault in REASONS),
        *((fault, bot("Seeded")) for fault in ("raises", "cheats", "crashes")),
    ],
)
def test_a_fault_forfeits_one_game_and_the_tournament_goes_on(fault, other, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # A crash may leave a core file.
    results = against_greedy(bot(f"Faulty:fault={fault}"), other, out="out")
    assert_forfeits_game_1(results, tmp_path / "out", REASONS[fault])


@pytest.mark.parametrize(
    ("fault", "jobs", "other"),
    [("dawdles", 0, "greedy"), ("hangs", 1, "greedy"), ("hangs", 1, bot("Seeded"))],
)
def test_a_late_move_forfeits(fault, jobs, other, tmp_path):
    results = against_greedy(
        bot(f"Faulty:fault={fault}"), other, move_time=0.6, jobs=jobs, out=tmp_path
    )
    assert_forfeits_game_1(results, tmp_path, "overran its time of 0.6 s")


def test_a_hang_forfeits_even_without_a_move_time(tmp_path, monkeypatch):
    monkeypatch.setattr(plan, "HANG_SECONDS", 0.6)
    results = against_greedy(bot("Faulty:fault=hangs"), out=tmp_path)
    assert_forfeits_game_1(results, tmp_path, "overran its time of 0.6 s")


def test_import_time_is_not_charged_to_a_move(write):
    slow = write("import time\ntime.sleep(1)\nfrom tests.tournament.bots import Seeded", "slow.py")
    assert against_greedy(f"{slow}:Seeded", move_time=0.6).faults == []


def test_the_others_share_a_forfeited_win_and_no_score_is_counted():
    bots = [bot("BadStarter"), "greedy", "fast"]
    results = tournament.run("qwirkle", bots, games=18, players=3, jobs=1)
    assert [(each.win_rate, each.forfeits) for each in results.bots] == [
        (0, 18),
        (0.5, 0),
        (0.5, 0),
    ]
    assert {each.mean_score for each in results.bots} == {None}
    assert results.cross_table[1][0].rate == 1
    assert results.cross_table[1][2] is None
    assert len(results.faults) == 10
    assert results.faults[0].reason == "raised RuntimeError: not from seat 0"


def test_a_bots_print_does_not_spoil_json():
    arguments = [bot("Noisy"), "greedy", "--games", "2", "--rule", "rounds=2", "--json"]
    done = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["games"] == 2
    assert done.stderr.count("thinking") == done.stderr.count("below Python") == 4


@pytest.mark.parametrize("jobs", [0, 2])
def test_fail_fast_stops_at_the_first_fault_with_the_bots_traceback(run, tmp_path, jobs):
    arguments = [bot("Faulty:fault=raises"), "greedy", "--fail-fast", "--jobs", jobs, "--json"]
    for _ in range(2):
        done = run("tournament", *arguments, "--out", tmp_path)
        assert (done.status, done.json["fault"]["game"]) == (1, 1)
        assert 'raise KeyError("no idea")' in done.err
        assert "movewright/tournament" not in done.err
        assert len(games_in(tmp_path)) == 1
    assert qwirkle.Game.load(tmp_path / "forfeits" / "game-1.txt").to_move == 1


def test_without_workers_a_debugger_gets_the_bots_own_error():
    with pytest.raises(tournament.BotFault, match="in game 1") as caught:
        against_greedy(Faulty("raises"), jobs=0, fail_fast=True)
    assert isinstance(caught.value.__cause__, KeyError)
    with pytest.raises(KeyboardInterrupt):
        against_greedy(Faulty("interrupts"), jobs=0)


def test_breakpoint_works_without_workers_and_quitting_it_is_no_fault(write, monkeypatch):
    monkeypatch.delenv("PYTHONBREAKPOINT", raising=False)
    mine = write("class Bot:\n def choose(self, position):\n  breakpoint()\n  pass", "mine.py")
    command, typed = [*COMMAND, f"{mine}:Bot", "easy", "--jobs", "0"], "p position.players\nquit\n"
    done = subprocess.run(command, input=typed, capture_output=True, text=True)
    assert "(Pdb) 2\n" in done.stdout
    assert "Traceback" not in done.stderr
    assert "forfeits" not in done.stdout


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("class Bot(:", "SyntaxError"),
        ("class Other: ...", "has no attribute 'Bot'"),
        ("class Bot: ...", "has no method choose"),
        ("import os; os._exit(5)", "while it was loaded.*exit status 5"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_before_any_game(write, tmp_path, source, words):
    with pytest.raises(OptionError, match=words):
        against_greedy(f"{write(source, 'mine.py')}:Bot", out=tmp_path / "out")
    assert not (tmp_path / "out").exists()
