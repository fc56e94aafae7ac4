"""A real scheduler and two worker processes, on loopback."""

import os
import pickle
import signal
import socket
import sys
from functools import partial

import pytest

from benches.loopback_cluster import loopback_cluster
from movewright import OptionError, tournament
from movewright.tournament.running import cluster
from tests.tournament.helpers import BOTS, SHORT, games_in, untimed


@pytest.fixture(scope="module")
def scheduler():
    with loopback_cluster(workers=2) as address:
        yield address


def test_built_in_bots_give_the_local_results(scheduler):
    run = partial(tournament.run, "split", ["fast", "greedy", "easy"], games=301, players=3)
    assert untimed(run(scheduler=scheduler)) == untimed(run())


def test_a_killed_worker_loses_no_game_and_no_forfeit(scheduler, tmp_path, write, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mine, hold, waiting = (
        write(BOTS.read_text(), "mine.py"),
        write("", "hold"),
        tmp_path / "waiting",
    )
    bots = [f"mine.py:Gated:folder={tmp_path}", "easy", "mine.py:Faulty:fault=dies"]
    run = partial(tournament.run, "qwirkle", bots, games=18, rules=SHORT, seed=1)
    killed_at = []

    def kill_the_worker_of_a_game_in_play(progress):
        # The workers have another folder, and now could not find the file by any path.
        mine.unlink(missing_ok=True)
        if waiting.exists() and not killed_at:
            killed_at.append(progress.games)
            # With its nanny, which would start it again.
            os.killpg(os.getpgid(int(waiting.read_text().split()[1])), signal.SIGKILL)
            hold.unlink()

    results = run(scheduler=scheduler, out="dask", progress=kill_the_worker_of_a_game_in_play)
    assert killed_at[0] < 18
    assert [standing.forfeits for standing in results.bots] == [0, 0, 6]
    write(BOTS.read_text(), "mine.py")
    assert untimed(results) == untimed(run(out="local"))
    assert games_in(tmp_path / "dask") == games_in(tmp_path / "local")


def test_a_worker_of_another_version_refuses():
    with pytest.raises(OptionError, match=r"and this tournament 0\.0"):
        cluster.play_batch("0.0", "token", pickle.dumps(None), 0, 1)


def test_a_missing_scheduler_or_extra_is_explained(run, monkeypatch):
    monkeypatch.setattr(cluster, "SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        arguments = ["fast", "easy", "--scheduler", f"tcp://127.0.0.1:{deaf.getsockname()[1]}"]
        assert "no Dask scheduler answers" in run("tournament", *arguments).err
        assert "not both" in run("tournament", *arguments, "--jobs", 1).err
        monkeypatch.setitem(sys.modules, "distributed", None)
        assert "pip install '.[cluster]'" in run("tournament", *arguments).err
