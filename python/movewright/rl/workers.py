"""Who plays a shard of self-play: a thread of ours, or a worker of a Dask cluster."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from movewright._engine import FINGERPRINT, Arena
from movewright.core.bulk.arena import Setup
from movewright.core.bulk.cluster import failures_of
from movewright.core.bulk.simulation import arena_of
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.search.bots import NativeBot

Rows: TypeAlias = NDArray[np.int16]
_Write: TypeAlias = Callable[[range, Iterable[Rows]], None]


class Plan(NamedTuple):
    setup: Setup
    bot: NativeBot
    seed: int
    afterstates: bool
    engine: str = FINGERPRINT

    def play(self, arena: Arena, shard: range) -> Iterator[Rows]:
        for game in shard:
            rows = arena.self_play(self.bot, self.seed, game, afterstates=self.afterstates)
            if rows is None:
                raise CancelledError
            yield rows

    def play_remotely(self, shard: range) -> list[Rows]:
        if self.engine != FINGERPRINT:
            raise OptionError(msg("a worker has another version of Movewright's engine"))
        return list(self.play(arena_of(self.setup), shard))


class Threads:
    """Each writes the shard that it plays."""

    def __init__(self, plan: Plan, write: _Write, threads: int) -> None:
        self._plan, self._write, self._threads = plan, write, threads
        self._arena, self._pool = arena_of(plan.setup), ThreadPoolExecutor(threads)

    def count(self) -> int:
        return self._threads

    def start(self, shard: range) -> Future[Any]:
        return self._pool.submit(self._write, shard, self._plan.play(self._arena, shard))

    def finish(self, shard: range, future: Future[Any]) -> None:
        future.result()

    def close(self) -> None:
        self._arena.halt()
        self._pool.shutdown()


class Cluster:
    """Its workers send each shard back, since they need not share our disk."""

    def __init__(self, plan: Plan, write: _Write, client: Any, address: str) -> None:
        self._plan, self._write, self._client, self._address = plan, write, client, address
        self._executor: Executor = client.get_executor(pure=False)

    def count(self) -> int:
        with failures_of(self._address):
            return sum(self._client.nthreads().values())

    def start(self, shard: range) -> Future[Any]:
        with failures_of(self._address):
            return self._executor.submit(Plan.play_remotely, self._plan, shard)

    def finish(self, shard: range, future: Future[Any]) -> None:
        with failures_of(self._address):
            games = future.result()
        self._write(shard, games)
