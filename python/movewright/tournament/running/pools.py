"""Hands out batches to whatever plays them, and gives the results back in order."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Protocol, TypeAlias

from movewright.tournament.running.batch import Batch
from movewright.tournament.running.runner import BatchRunner

Pending: TypeAlias = Callable[[float], tuple[Batch, float]]
"""Gives what `BatchRunner.play` did, or raises TimeoutError after waiting for so many seconds."""

_LARGEST_BATCH = 32_768
# Batches are taken in order, so the others need work in hand while one is slow.
_BATCHES_A_JOB = 4
_SECONDS_A_LOOK = 0.2


class WorkerPool(Protocol):
    batch_seconds: float
    """Long enough to hide the cost of handing a batch out."""

    @property
    def jobs(self) -> int: ...
    def submit(self, games: range) -> Pending: ...
    def close(self) -> None: ...


class LocalPool:
    """Threads, each of which waits for the engine or for a worker process."""

    batch_seconds = 0.2

    def __init__(self, runner: BatchRunner, jobs: int) -> None:
        self.jobs = max(jobs, 1)
        self._runner = runner
        self._threads = ThreadPoolExecutor(self.jobs, "movewright")

    def submit(self, games: range) -> Pending:
        if self._runner.loop:
            return partial(self._play_here, games)
        return self._threads.submit(self._runner.play, games).result

    def _play_here(self, games: range, patience: float) -> tuple[Batch, float]:
        return self._runner.play(games)

    def close(self) -> None:
        self._runner.close()
        self._threads.shutdown(cancel_futures=True)


def play_in_order(pool: WorkerPool, games: range) -> Iterator[Batch | None]:
    """None comes several times a second while there is nothing else."""
    pending: deque[Pending] = deque()
    played, seconds = 0, 1e-9
    while games or pending:
        jobs = max(pool.jobs, 1)
        while games and len(pending) < _BATCHES_A_JOB * jobs:
            # Small until the pace is known, and small again at the end so that all finish together.
            timely = int(pool.batch_seconds * played / seconds)
            size = max(1, min(timely, played, len(games) // (2 * jobs), _LARGEST_BATCH))
            pending.append(pool.submit(games[:size]))
            games = games[size:]
        try:
            batch, spent = pending[0](_SECONDS_A_LOOK)
        except TimeoutError:
            yield None
            continue
        pending.popleft()
        played, seconds = played + len(batch.rows), seconds + spent
        yield batch
