"""The same batches on a Dask cluster."""

import pickle
import sys
from contextlib import suppress
from functools import partial
from logging import getLogger
from platform import python_implementation
from threading import Lock
from time import monotonic
from typing import Any, NamedTuple
from uuid import uuid4

from movewright._engine import VERSION
from movewright.core.bulk.cluster import SECONDS_TO_CONNECT, connect, failures_of
from movewright.core.errors import OptionError
from movewright.core.extras import import_extra
from movewright.core.messages import msg
from movewright.tournament.running.batch import Batch
from movewright.tournament.running.fingerprint import engine_fingerprint
from movewright.tournament.running.plan import Plan
from movewright.tournament.running.pools import Pending
from movewright.tournament.running.runner import BatchRunner

_SECONDS_A_HEAD_COUNT = 2.0
_MOST_SENDINGS = 25

# In a Dask worker: the runner of each tournament, so that users' bots are loaded only once.
_runners: dict[str, BatchRunner] = {}
_runners_lock = Lock()


class Needs(NamedTuple):
    game: str
    with_python: bool
    software: str


class ClusterPool:
    batch_seconds = 0.5

    def __init__(self, plan: Plan, address: str) -> None:
        self._address, self._client = address, connect(address)
        self._token = uuid4().hex
        # A task and not scattered data, which would be lost with the workers that held it.
        self._send_plan = partial(self._client.submit, bytes, pickle.dumps(plan), pure=False)
        self._plan = self._send_plan()
        self._killed_worker = import_extra("distributed", "cluster").KilledWorker
        has_python = not all(bot.is_built_in or bot.is_program for bot in plan.entrants)
        self._needs = Needs(plan.setup.game, has_python, software(plan.setup.game, has_python))
        self._jobs, self._counted_at = 0, -_SECONDS_A_HEAD_COUNT

    @property
    def jobs(self) -> int:
        """Workers may come and go."""
        if monotonic() - self._counted_at >= _SECONDS_A_HEAD_COUNT:
            self._jobs = sum(self._ask(self._client.nthreads).values())
            self._counted_at = monotonic()
        return self._jobs

    def submit(self, games: range) -> Pending:
        future, sendings = self._send(games), 1

        def wait(seconds: float) -> tuple[Batch, float]:
            nonlocal future, sendings
            # Only the wait has a limit: a fetch that times out can break the client's next one.
            future.exception(seconds)
            try:
                played: tuple[Batch, float] = future.result()
            except self._killed_worker:
                # Dask blames a task for the workers that are lost under it, but bots run apart.
                if sendings == _MOST_SENDINGS:
                    raise
                self._plan = self._send_plan()
                future, sendings = self._send(games), sendings + 1
                raise TimeoutError from None
            return played

        return partial(self._ask, wait)

    def _send(self, games: range) -> Any:
        task = (play_batch, self._needs, self._token, self._plan, games.start, games.stop)
        return self._ask(self._client.submit, *task, pure=False, priority=-games.start)

    def close(self) -> None:
        # The scheduler may be gone, and the error that says so is already on its way.
        with suppress(Exception):
            if self._client.status == "running":
                self._client.run(close_runner, self._token, on_error="ignore")
        # Dask logs a traceback when it is closed while it tries to connect again.
        log = getLogger("distributed.client")
        was_disabled, log.disabled = log.disabled, True
        with suppress(Exception):
            self._client.close(timeout=SECONDS_TO_CONNECT)
        log.disabled = was_disabled

    def _ask(self, call: Any, *arguments: Any, **options: Any) -> Any:
        with failures_of(self._address):
            return call(*arguments, **options)


def software(game: str, with_python: bool) -> str:
    """What must be alike wherever games are played. Only users' bots depend on Python's version."""
    python = ", {} {}.{}".format(python_implementation(), *sys.version_info) if with_python else ""
    return f"Movewright {VERSION} (engine {engine_fingerprint(game)}){python}"


def play_batch(needs: Needs, token: str, plan: bytes, start: int, stop: int) -> tuple[Batch, float]:
    if (here := software(needs.game, needs.with_python)) != needs.software:
        raise OptionError(msg("a worker has {}, and this tournament {}", here, needs.software))
    with _runners_lock:
        if token not in _runners:
            # A tournament that was killed has not closed its runner.
            for runner in _runners.values():
                runner.rest()
            _runners[token] = BatchRunner(pickle.loads(plan))
        runner = _runners[token]
    return runner.play(range(start, stop))


def close_runner(token: str) -> None:
    """It stays listed, so that a batch that was already on its way does not open it again."""
    with _runners_lock:
        if token in _runners:
            _runners[token].close()
