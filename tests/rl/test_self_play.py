import errno
import json

import numpy as np
import pytest

from movewright import NotationError, OptionError, rl
from movewright.cli import main
from movewright.core.search.bot_specs import start_bot
from movewright.rl.data_set import write_shard
from tests.rl.helpers import library

SHORT = {"qwirkle": {"rounds": 5}, "split": {"rounds": 1}, "gameone": {"max_deals": 2}}


def contents(folder):
    return {path.name: path.read_bytes() for path in rl.DataSet(folder).paths}


@pytest.mark.parametrize("bot", ["easy", "fast", "expert:rollouts=40"])
@pytest.mark.parametrize("name", SHORT)
def test_the_rows_are_those_of_the_librarys_games(tmp_path, name, bot):
    [rows] = rl.self_play(name, bot, 2, tmp_path, seed=7, afterstates=True, **SHORT[name])
    assert isinstance(rows, np.memmap)
    game = library(name).Game(seed=8, **SHORT[name])
    players = [library(name).bot(bot) for _ in range(2)]
    for seat, player in enumerate(players):
        start_bot(player, seat=seat, game_seed=8, move_time=None)
    rows = rows[rows["game"] == 1]
    for row in rows:
        position = game.view(game.to_move)
        spelled = {tuple(rl.actions(position, move)): move for move in position.moves()}
        listed = [spelled[tuple(each[each >= 0])] for each in row["moves"] if each[0] >= 0]
        assert len(set(listed)) == len(listed)
        assert row["seat"] == position.seat
        assert (row["observation"] == rl.observe(position)["observation"]).all()
        place = position.moves().index(listed[0])
        assert (row["afterstate"] == rl.afterstates(position)[place]).all()
        if bot.startswith("expert"):
            assert all(0 <= chance <= 1 for chance in row["chances"][: len(listed)])
        else:
            assert listed[0] == players[position.seat].choose(position)
        if bot == "fast" and listed[1:]:
            gaps = [position.evaluate(move) - position.evaluate(listed[0]) for move in listed]
            assert row["values"][: len(listed)] - row["values"][0] == pytest.approx(gaps, abs=0.1)
        game.play(listed[0])
    assert game.is_over
    for row in rows:
        lead = game.scores[row["seat"]] - game.scores[1 - row["seat"]]
        assert (row["win"], row["spread"]) == (game.results[row["seat"]].win, lead)


def test_a_stopped_damaged_or_shorter_run_ends_as_a_whole_one(tmp_path):
    def run(folder, games, **more):
        return rl.self_play("qwirkle", "greedy", games, tmp_path / folder, rounds=2, **more)

    def stop(share):
        if share:
            raise KeyboardInterrupt

    whole = run("whole", 450, seed=3, threads=2)
    assert (whole.games, whole.rows, len(whole.paths)) == (450, 1800, 9)
    with pytest.raises(KeyboardInterrupt):
        run("parts", 450, seed=3, threads=1, progress=stop)
    assert 0 < rl.DataSet(tmp_path / "parts").games < 450
    first = run("parts", 330).paths[0]
    first.write_bytes(first.read_bytes()[:-9])
    with pytest.raises(NotationError, match="shard is damaged"):
        list(rl.DataSet(tmp_path / "parts"))
    run("parts", 450)
    assert contents(tmp_path / "parts") == contents(tmp_path / "whole")


def test_a_full_disk_names_the_shard_and_leaves_it_as_it_was(tmp_path):
    data = rl.self_play("split", "greedy", 2, tmp_path, seed=1)
    [path], before = data.paths, (contents(tmp_path), sorted(tmp_path.iterdir()))
    rows = np.load(path)

    def games():
        yield rows[:9].view(np.int16)
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(OSError, match=path.name):
        write_shard(path, rows.dtype, games())
    assert (contents(tmp_path), sorted(tmp_path.iterdir())) == before


def test_a_folder_is_never_mixed_or_taken_over(tmp_path):
    rl.self_play("split", "greedy", 1, tmp_path / "a", seed=1)
    for bot, more, cause in [
        ("easy", {}, "bot"),
        ("greedy", {"seed": 2, "rounds": 1}, "rules and seed"),
    ]:
        with pytest.raises(OptionError, match=f"begun with another {cause};"):
            rl.self_play("split", bot, 1, tmp_path / "a", **more)
    with pytest.raises(OptionError, match="holds other files"):
        rl.self_play("split", "greedy", 1, tmp_path)
    with pytest.raises(OptionError, match="built-in bot"):
        rl.self_play("split", "mine.py:Bot", 1, tmp_path / "b")


def test_the_command_and_a_cluster_write_the_same(tmp_path, capsys):
    distributed = pytest.importorskip("distributed")
    words = [
        "gameone",
        "self-play",
        "fast",
        "--games",
        "120",
        "--rule",
        "max_deals=1",
        "--seed",
        "5",
    ]
    assert main([*words, "--out", str(tmp_path / "here"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 120
    local = {"n_workers": 1, "processes": False, "dashboard_address": None}
    with distributed.LocalCluster(**local, protocol="tcp", host="127.0.0.1") as cluster:
        there = ["--out", str(tmp_path / "there"), "--scheduler", cluster.scheduler_address]
        assert main([*words, *there]) == 0
    assert contents(tmp_path / "there") == contents(tmp_path / "here")
