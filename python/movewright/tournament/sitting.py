"""One sitting of a tournament under one set of rules: its workers, its folder and its scores."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.tournament.results import BotFault
from movewright.tournament.running.plan import Plan
from movewright.tournament.running.pools import LocalPool, WorkerPool, play_in_order
from movewright.tournament.running.reads import Ledger
from movewright.tournament.running.runner import BatchRunner
from movewright.tournament.scoreboard import Scoreboard
from movewright.tournament.store.folder import Folder


class Sitting:
    """It refuses bad bots and a missing cluster. `stack` closes what it opens."""

    def __init__(self, stack: ExitStack, plan: Plan, jobs: int, scheduler: str | None) -> None:
        self.board = Scoreboard(plan)
        self.folder: Folder | None = None
        self._stack, self._plan = stack, plan
        self._runner = runner = stack.enter_context(
            closing(BatchRunner(plan, in_process=jobs == 0))
        )
        self._first_reads = runner.check_bots()
        self._ledger = Ledger({bot.name: bot.folder or "" for bot in plan.entrants})
        self.pool: WorkerPool
        if scheduler is None:
            self.pool = LocalPool(runner, jobs)
        else:
            from movewright.tournament.running.cluster import ClusterPool

            runner.rest()
            self.pool = ClusterPool(plan, scheduler)
        stack.callback(self.pool.close)

    def resume(self, out: Path | None, games: int) -> None:
        """Takes in the games that the folder holds, if there is one."""
        if out is not None:
            self.folder = self._stack.enter_context(closing(Folder(out, self._plan)))
            for stored in self.folder.stored():
                self.board.add(stored)
            self._ledger.digests = self.folder.files
        if self.board.games > games:
            cause = msg("{} holds {} games already, more than {}", out, self.board.games, games)
            raise OptionError(cause)
        if self._ledger.add(self._first_reads) and self.folder:
            self.folder.save_settings()

    def play(self, games: int, report: Callable[[], None]) -> None:
        board, folder, loop = self.board, self.folder, self._runner.loop
        for batch in play_in_order(self.pool, range(board.games, 0 if board.is_settled else games)):
            if batch is not None:
                if self._ledger.add(batch.reads) and folder:
                    folder.save_settings()
                # The faulty game is not kept, so that the same command meets it again.
                fault = min(batch.faults, default=None) if self._plan.fail_fast else None
                counted = board.add(batch if fault is None else batch.before(fault))
                if folder:
                    folder.add(counted)
                if board.is_settled:
                    break
                if fault is not None:
                    error = BotFault(board.forfeit(batch, fault), batch.faults[fault].traceback)
                    raise error from (loop.last_error if loop else None)
            report()
        self._runner.rest()
