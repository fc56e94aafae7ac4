"""Plays a tournament's batches on one machine: in the engine if it can, and else in Python."""

from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from threading import Event
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from movewright.core.search.bots import NativeBot
from movewright.tournament.running.batch import NO_FORFEIT, Batch, row_type
from movewright.tournament.running.loop import GameLoop, Outcome
from movewright.tournament.running.plan import Plan
from movewright.tournament.running.supervisor import Fixture, Halted, Supervisor


class BatchRunner:
    """Any number of threads may call `play`, unless users' bots run `in_process`."""

    def __init__(self, plan: Plan, *, in_process: bool = False) -> None:
        self._plan = plan
        self._halt = Event()
        self._idle: list[Supervisor] = []
        self._arena = plan.setup.new_arena()
        self.needs_python = self._arena is None or None in plan.native_bots
        self.loop = None
        if in_process and self.needs_python:
            # The arena does not heed Ctrl-C, so it must not run on the main thread.
            self.loop, self._arena = GameLoop(plan.setup, plan.entrants, plan.move_time), None

    def check_bots(self) -> None:
        """Raises OptionError if one cannot be loaded."""
        if self.needs_python and not self.loop:
            supervisor = Supervisor(self._plan, self._halt)
            supervisor.start()
            self._idle.append(supervisor)

    def play(self, games: range) -> tuple[Batch, float]:
        """With the seconds that it took. Under `fail_fast`, no game after a fault is played."""
        plan, began = self._plan, perf_counter()
        rows = np.zeros(len(games), row_type(plan.setup.players))
        rows["game"], rows["forfeit"] = np.arange(games.start, games.stop), NO_FORFEIT
        rows["seed"] = plan.schedule.seeds(games)
        batch, seating = Batch(rows, {}, {}), plan.schedule.seating(rows["game"])
        if self._arena and all(plan.repeats):
            self._play_native(batch, seating, slice(None), keep_moves=False)
            return batch, perf_counter() - began
        is_native = np.array([bool(self._arena and bot) for bot in plan.native_bots])
        native = np.all(is_native[seating], axis=1)
        repeats = np.all(np.array(plan.repeats)[seating], axis=1)
        self._play_native(batch, seating, np.flatnonzero(native & repeats), keep_moves=False)
        self._play_native(batch, seating, np.flatnonzero(native & ~repeats), keep_moves=True)
        rest = np.flatnonzero(~native).tolist()
        fixtures = [(int(rows["seed"][index]), seating[index].tolist()) for index in rest]
        with closing(self._play_in_python(fixtures)) as outcomes:
            for index, outcome in zip(rest, outcomes, strict=True):
                batch.enter(index, outcome, keep_moves=bool(outcome.fault or not repeats[index]))
                if outcome.fault and plan.fail_fast:
                    batch = batch.before(games[index] + 1)
                    break
        return batch, perf_counter() - began

    def rest(self) -> None:
        """Ends the worker processes that have no games. Others start when there are more."""
        with suppress(IndexError):
            while True:
                self._idle.pop().close()

    def close(self) -> None:
        """Every call of `play` soon raises Halted."""
        self._halt.set()
        if self._arena:
            self._arena.halt()
        self.rest()

    def _play_native(
        self,
        batch: Batch,
        seating: NDArray[np.uint8],
        chosen: slice | NDArray[np.intp],
        *,
        keep_moves: bool,
    ) -> None:
        rows = batch.rows
        seeds = np.ascontiguousarray(rows["seed"][chosen])
        if self._arena is None or not len(seeds):
            return
        # A user's bot has no seat in these games, but the others must keep their numbers.
        bots = [bot or NativeBot("random") for bot in self._plan.native_bots]
        played = self._arena.play(bots, seating[chosen], seeds, keep_moves=keep_moves)
        if played is None:
            raise Halted
        rows["score"][chosen], rows["win"][chosen] = played["scores"], played["wins"]
        rows["opener"][chosen], rows["timed"][chosen] = played["opener"], played["timed"]
        rows["decisions"][chosen] = played["decisions"]
        rows["nanoseconds"][chosen] = played["seconds"] * 1e9
        for row, indices in zip(rows[chosen], played["moves"] or (), strict=False):
            batch.moves[int(row["game"])] = self._spell(int(row["seed"]), indices)

    def _spell(self, seed: int, indices: Sequence[int]) -> list[str]:
        game, moves = self._plan.setup.new_game(seed), []
        for index in indices:
            move = game.moves()[index]
            game.play(move)
            moves.append(str(move))
        return moves

    def _play_in_python(self, fixtures: Sequence[Fixture]) -> Generator[Outcome, None, None]:
        if self.loop:
            yield from (self.loop.play(*fixture) for fixture in fixtures)
            return
        try:
            supervisor = self._idle.pop()
        except IndexError:
            supervisor = Supervisor(self._plan, self._halt)
        try:
            yield from supervisor.play(fixtures)
        finally:
            self._idle.append(supervisor)
            if self._halt.is_set():
                self.rest()
