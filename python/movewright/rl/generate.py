"""Fills a folder with the shards of self-play that it lacks."""

import json
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, wait
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from movewright._engine import FINGERPRINT
from movewright.core.bulk.arena import Setup
from movewright.core.bulk.cluster import connect
from movewright.core.bulk.simulation import SECONDS_A_WAIT, built_in_bot
from movewright.core.errors import NotationError, OptionError
from movewright.core.messages import listed, msg
from movewright.core.options import seed_or_random, whole_number
from movewright.core.play.protocols import Json
from movewright.core.search.effort import Effort, Progress, poller
from movewright.core.text.source import StrPath, write_text
from movewright.rl.data_set import (
    FORMAT,
    MANIFEST,
    DataSet,
    read_shard,
    row_type,
    shard_path,
    write_shard,
)
from movewright.rl.task import encoding
from movewright.rl.workers import Cluster, Plan, Rows, Threads

_MOST_GAMES = 10**9
_GAMES_A_SHARD, _SEARCHED_GAMES_A_SHARD = 50, 10
_LOCK = ".lock"


def self_play(
    game: str,
    bot: str,
    games: int,
    out: StrPath,
    *,
    players: int | None = None,
    seed: int | None = None,
    afterstates: bool = False,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    **rules: object,
) -> DataSet:
    """Fill the folder `out` up to `games` games of a built-in bot against itself.

    Game `i` is that of `Game(seed=seed + i, **rules)`. The same call goes on where one stopped.
    """
    code, folder, poll = encoding(game), Path(out), poller(progress, None)
    setup, games = Setup(code.game, players, rules), whole_number("games", games, 1, _MOST_GAMES)
    native, threads = built_in_bot(setup, bot), Effort.checked(None, None, None, threads).threads
    size = _GAMES_A_SHARD if native.effort is None else _SEARCHED_GAMES_A_SHARD
    settings = {"encoding": code.name, "bot": bot, **setup.to_dict(), "engine": FINGERPRINT}
    settings |= {"afterstates": bool(afterstates), "seed": seed_or_random(seed)}
    row = row_type(code, afterstates=afterstates)

    def write(shard: range, played: Iterable[Rows]) -> None:
        write_shard(shard_path(folder, shard.start), row, played)

    with ExitStack() as stack:
        client = None if scheduler is None else stack.enter_context(connect(scheduler))
        stack.enter_context(_holding(folder))
        plan = Plan(setup, native, _agree(folder, settings, seed), bool(afterstates))
        workers: Threads | Cluster
        if scheduler is None:
            workers = stack.enter_context(closing(Threads(plan, write, threads)))
        else:
            workers = Cluster(plan, write, client, scheduler)
        shards = (range(start, min(start + size, games)) for start in range(0, games, size))
        running, done = dict[Any, range](), 0

        def is_missing(shard: range) -> bool:
            nonlocal done
            is_whole = _last_game(shard_path(folder, shard.start)) >= shard[-1]
            done += len(shard) * is_whole
            return not is_whole

        waiting = filter(is_missing, shards)
        while True:
            # One more than can run, so that memory is bounded and nobody idles.
            room = max(0, workers.count() + 1 - len(running))
            running |= {workers.start(shard): shard for shard in islice(waiting, room)}
            if poll:
                poll(done / games)
            if not running:
                return DataSet(folder)
            for future in wait(running, SECONDS_A_WAIT, FIRST_COMPLETED).done:
                shard = running.pop(future)
                workers.finish(shard, future)
                done += len(shard)


@contextmanager
def _holding(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / MANIFEST).exists() and {path.name for path in folder.iterdir()} - {_LOCK}:
        raise OptionError(msg("{} holds other files; name a new folder", str(folder)))
    try:
        lock = FileLock(folder / _LOCK).acquire(timeout=0)
    except Timeout:
        raise OptionError(msg("another self-play is writing to {}", str(folder))) from None
    with lock:
        yield


def _agree(folder: Path, settings: Json, given_seed: int | None) -> int:
    """Writes the settings, or holds them to those that are there. Gives the seed."""
    if not (folder / MANIFEST).exists():
        write_text(folder / MANIFEST, json.dumps(FORMAT | settings, indent=1) + "\n")
    stored, wanted = DataSet(folder).settings, json.loads(json.dumps(settings))
    if given_seed is None:
        del wanted["seed"]
    if others := [key for key in wanted if stored.get(key) != wanted[key]]:
        cause = msg("{} was begun with another {}; name a new folder", str(folder), listed(others))
        raise OptionError(cause)
    return seed_or_random(stored["seed"])


def _last_game(path: Path) -> int:
    with suppress(FileNotFoundError, NotationError):
        return int(read_shard(path)["game"][-1])
    return -1
