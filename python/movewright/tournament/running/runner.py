"""Plays a tournament's batches on one machine: in the engine if it can, and else in Python."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from threading import Event
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from movewright.core.bulk.arena import Setup
from movewright.core.search.bots import NativeBot
from movewright.tournament.running.batch import NO_FORFEIT, Batch, row_type
from movewright.tournament.running.loop import GameLoop, Outcome
from movewright.tournament.running.plan import Plan
from movewright.tournament.running.reads import Read
from movewright.tournament.running.supervisor import Fixture, Halted, Supervisor

_LUCK_DIGITS = 4


class BatchRunner:
    """Any number of threads may call `play`, unless users' bots run `in_process`."""

    def __init__(self, plan: Plan, *, in_process: bool = False) -> None:
        self._plan = plan
        self._halt = Event()
        self._idle: defaultdict[int | None, list[Supervisor]] = defaultdict(list)
        self._arena = self._luck_meter = plan.setup.new_arena()
        self.needs_python = self._arena is None or None in plan.native_bots
        self.loop = None
        if in_process and self.needs_python:
            # The arena does not heed Ctrl-C, so it must not run on the main thread.
            self.loop, self._arena = GameLoop(plan.setup, plan.entrants, plan.clock, "all"), None

    def check_bots(self) -> list[Read]:
        """What they read as they are loaded. Raises OptionError if one cannot be."""
        if self.loop or not self.needs_python:
            return self.loop.reads() if self.loop else []
        with self._supervisor(self._plan.resident_of(range(len(self._plan.entrants)))) as first:
            first.start()
            return first.reads()

    def play(self, games: range) -> tuple[Batch, float]:
        """With the seconds that it took. Under `fail_fast`, it ends with the first fault."""
        plan, began = self._plan, perf_counter()
        rows = np.zeros(len(games), row_type(plan.setup.players, plan.luck))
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
        reads: list[Read] = []
        by_resident, end = defaultdict(list), games.stop
        for index in np.flatnonzero(~native).tolist():
            by_resident[None if self.loop else plan.resident_of(seating[index].tolist())].append(
                index
            )
        for resident, indices in by_resident.items():
            fixtures = [(int(rows["seed"][index]), seating[index].tolist()) for index in indices]
            with closing(self._play_in_python(resident, fixtures, reads)) as outcomes:
                for index, outcome in zip(indices, outcomes, strict=True):
                    batch.enter(
                        index, outcome, keep_moves=bool(outcome.fault or not repeats[index])
                    )
                    if plan.luck:
                        self._add_luck(rows[index], self._places(rows[index], outcome.moves))
                    if outcome.fault and plan.fail_fast:
                        end = min(end, games[index] + 1)
                        break
        return batch.before(end)._replace(reads=reads), perf_counter() - began

    def rest(self) -> None:
        """Ends the workers that have no games. Others start when there are more."""
        for supervisors in list(self._idle.values()):
            with suppress(IndexError):
                while True:
                    supervisors.pop().rest()

    def close(self) -> None:
        """Every call of `play` soon raises Halted."""
        self._halt.set()
        if self._arena:
            self._arena.halt()
        if self.loop:
            self.loop.close()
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
        played = self._arena.play(
            bots, seating[chosen], seeds, keep_moves=keep_moves or self._plan.luck
        )
        if played is None:
            raise Halted
        rows["score"][chosen], rows["win"][chosen] = played["scores"], played["wins"]
        rows["opener"][chosen], rows["timed"][chosen] = played["opener"], played["timed"]
        rows["decisions"][chosen] = played["decisions"]
        rows["nanoseconds"][chosen] = played["seconds"] * 1e9
        for index, places in zip(np.arange(len(rows))[chosen], played["moves"] or (), strict=False):
            row = rows[index]
            if keep_moves:
                batch.moves[int(row["game"])] = spell(self._plan.setup, int(row["seed"]), places)
            if self._plan.luck:
                self._add_luck(row, places)

    def _places(self, row: np.void, moves: Sequence[str]) -> list[int]:
        game, places = self._plan.setup.new_game(int(row["seed"])), []
        for text in moves:
            position = game.view(game.to_move)
            places.append(position.moves().index(position.move(text)))
            game.play(text)
        return places

    def _add_luck(self, row: np.void, places: Sequence[int]) -> None:
        assert self._luck_meter
        if self._halt.is_set():
            raise Halted
        if places:
            luck = np.sum(self._luck_meter.luck(int(row["seed"]), places), axis=0)
            row["luck_win"], row["luck_spread"] = luck.round(_LUCK_DIGITS).T

    def _play_in_python(
        self, resident: int | None, fixtures: Sequence[Fixture], reads: list[Read]
    ) -> Generator[Outcome, None, None]:
        if self.loop:
            for fixture in fixtures:
                outcome = self.loop.play(*fixture)
                reads += self.loop.reads()
                self.loop.finish(outcome)
                yield outcome
            return
        with self._supervisor(resident) as supervisor:
            try:
                yield from supervisor.play(fixtures)
            finally:
                reads += supervisor.reads()

    @contextmanager
    def _supervisor(self, resident: int | None) -> Iterator[Supervisor]:
        try:
            supervisor = self._idle[resident].pop()
        except IndexError:
            supervisor = Supervisor(self._plan, resident, self._halt)
        try:
            yield supervisor
        finally:
            self._idle[resident].append(supervisor)
            if self._halt.is_set():
                self.rest()


def spell(setup: Setup, seed: int, places: Sequence[int]) -> list[str]:
    """The notation of moves that the engine gives by their places among the legal ones."""
    game, moves = setup.new_game(seed), []
    for place in places:
        move = game.moves()[place]
        game.play(move)
        moves.append(str(move))
    return moves
