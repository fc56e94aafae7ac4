"""A real scheduler and two worker processes, on loopback."""

import asyncio
import os
import signal
import socket
import sys
from functools import partial

import distributed
import psutil
import pytest

from benches.loopback_cluster import loopback_cluster
from movewright import OptionError, tournament
from movewright.tournament.running import cluster, pools
from tests.tournament.helpers import BOTS, SHORT, bot, games_in, untimed


@pytest.fixture(scope="module")
def scheduler():
    with loopback_cluster(workers=2) as address:
        yield address


def test_built_in_bots_give_the_local_results(scheduler):
    run = partial(tournament.run, "split", ["fast", "greedy", "easy"], games=301, players=3)
    assert untimed(run(scheduler=scheduler)) == untimed(run())


def test_a_wait_that_ends_while_a_batch_is_fetched_loses_nothing(scheduler, monkeypatch):
    fetch = distributed.Client._gather_remote

    async def start_late(*arguments):
        await asyncio.sleep(1.5 * pools._SECONDS_A_LOOK)
        return await fetch(*arguments)

    monkeypatch.setattr(distributed.Client, "_gather_remote", start_late)
    run = partial(tournament.run, "qwirkle", ["greedy", "easy"], games=2, rules=SHORT)
    assert untimed(run(scheduler=scheduler)) == untimed(run())


def test_a_killed_worker_loses_no_game_and_no_forfeit(scheduler, tmp_path, write, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mine, hold, waiting = (
        write(BOTS.read_text(), "mine.py"),
        write("", "hold"),
        tmp_path / "waiting",
    )
    bots = [f"mine.py:Gated:folder={tmp_path}", "easy", "mine.py:Faulty:fault=dies"]
    run = partial(tournament.run, "qwirkle", bots, games=18, rules=SHORT, seed=2)
    killed_at = []

    def kill_the_worker_of_a_game_in_play(progress):
        # The workers have another folder, and now could not find the file by any path.
        mine.unlink(missing_ok=True)
        if waiting.exists() and not killed_at:
            killed_at.append(progress.games)
            # With its nanny, which would start it again.
            parents = psutil.Process(int(waiting.read_text())).parents()
            worker = next(each for each in parents if "-u" not in each.cmdline())
            os.killpg(os.getpgid(worker.pid), signal.SIGKILL)
            hold.unlink()

    results = run(scheduler=scheduler, out="dask", progress=kill_the_worker_of_a_game_in_play)
    assert killed_at[0] < 18
    assert [standing.forfeits for standing in results.bots] == [0, 0, 6]
    write(BOTS.read_text(), "mine.py")
    assert untimed(results) == untimed(run(out="local"))
    assert games_in(tmp_path / "dask") == games_in(tmp_path / "local")


def test_a_bot_that_walks_a_set_and_a_program_play_as_they_do_locally(scheduler, monkeypatch):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    bots = [bot("WalksASet"), f"cmd:{sys.executable} -m movewright qwirkle engine easy"]
    run = partial(tournament.run, "qwirkle", bots, games=4, rules=SHORT, fail_fast=True)
    assert untimed(run(scheduler=scheduler)) == untimed(run(jobs=1))


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("VERSION", "0.0"),
        ("engine_fingerprint", lambda game: "other weights"),
        ("python_implementation", lambda: "Another Python"),
    ],
)
def test_a_worker_with_other_software_refuses(scheduler, monkeypatch, name, other):
    monkeypatch.setattr(cluster, name, other)
    with pytest.raises(OptionError, match="a worker has Movewright"):
        tournament.run("qwirkle", [bot("Seeded"), "easy"], games=2, scheduler=scheduler)


def test_a_batch_that_dask_gives_up_on_is_sent_again(scheduler, monkeypatch):
    result, losses = distributed.Future.result, iter(range(3))

    def lose_some(future):
        if next(losses, None) is None:
            return result(future)
        raise distributed.KilledWorker(future.key, None, 3)

    monkeypatch.setattr(distributed.Future, "result", lose_some)
    run = partial(tournament.run, "qwirkle", ["greedy", "easy"], games=8, rules=SHORT)
    assert untimed(run(scheduler=scheduler)) == untimed(run())


def test_a_missing_scheduler_or_extra_is_explained(run, monkeypatch):
    monkeypatch.setattr("movewright.core.bulk.cluster.SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        arguments = ["fast", "easy", "--scheduler", f"tcp://127.0.0.1:{deaf.getsockname()[1]}"]
        assert "no Dask scheduler answers" in run("tournament", *arguments).err
        assert "not both" in run("tournament", *arguments, "--jobs", 1).err
        monkeypatch.setitem(sys.modules, "distributed", None)
        assert "pip install '.[cluster]'" in run("tournament", *arguments).err
