"""Plays games in a worker, and outlives whatever a bot does to it.

One user's bot plays the quick built-in ones inside the worker, as its *resident*: a process between
them would cost more than their moves. Whatever befalls that worker is then the resident's doing.
In other games the worker only referees, and each user's bot has a process of its own.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from threading import Event
from time import sleep
from typing import Any, TypeAlias

from movewright.core.errors import Foul, MovewrightError
from movewright.core.messages import msg
from movewright.core.printable import literal
from movewright.core.search.guests.process import Late
from movewright.core.search.guests.program import SECONDS_TO_LEAVE
from movewright.tournament.running.loop import Fault, GameLoop, Outcome, Residents, abandoned
from movewright.tournament.running.plan import Plan
from movewright.tournament.running.players import SECONDS_BEFORE_KILLING
from movewright.tournament.running.reads import Read
from movewright.tournament.running.workers import LOAD_SECONDS, Tell, Worker

# News is left to pile up for this long, since waking for each move would cost as much as the move.
_SECONDS_TO_GATHER = 0.002
_TRIES_A_GAME = 3

Fixture: TypeAlias = tuple[int, Sequence[int]]
"""A seed, and the entrants by seat."""


class Halted(Exception):
    """The tournament has stopped, and nobody waits for this batch."""


class Supervisor:
    """For one thread at a time. The worker starts when it is needed, and again once it is lost."""

    def __init__(self, plan: Plan, resident: int | None, halt: Event) -> None:
        self._plan, self._resident, self._halt = plan, resident, halt
        self._worker: Worker | None = None
        self._reads: list[Read] = []

    def start(self) -> Worker:
        """Raises OptionError if a bot cannot be loaded."""
        if self._worker is None:
            plan, resident = self._plan, self._resident
            residents: Residents = "none" if resident is None else resident
            serve = partial(
                _serve, partial(GameLoop, plan.setup, plan.entrants, plan.clock, residents)
            )
            who = msg("a worker") if resident is None else literal(plan.entrants[resident].name)
            seconds = None if resident is None else LOAD_SECONDS
            self._worker = Worker(serve, who, plan.environment, self._look, seconds)
            self._reads += [Read(*read) for read in self._worker.greeting]
        return self._worker

    def play(self, fixtures: Sequence[Fixture]) -> Iterator[Outcome]:
        waiting, tries = deque(fixtures), 0
        try:
            while waiting:
                worker = self.start()
                worker.send(list(waiting))
                while waiting and self._worker is worker:
                    try:
                        outcome = self._follow(worker, *waiting[0])
                    except Foul as foul:
                        self.close()
                        if (tries := tries + 1) == _TRIES_A_GAME:
                            cause = msg("a worker {}, through no bot's fault", foul.reason)
                            raise MovewrightError(cause) from None
                    else:
                        waiting.popleft()
                        tries = 0
                        yield outcome
        finally:
            if waiting:
                self.close()

    def reads(self) -> list[Read]:
        """Since the last call."""
        reads, self._reads = self._reads, []
        return reads

    def rest(self) -> None:
        """Ends the worker, and lets its programs see their input end."""
        self.close(2 * SECONDS_TO_LEAVE if any(b.is_program for b in self._plan.entrants) else 0)

    def close(self, grace: float = 0) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close(grace)

    def _look(self) -> None:
        if self._halt.is_set():
            raise Halted
        sleep(_SECONDS_TO_GATHER)

    def _follow(self, worker: Worker, seed: int, seating: Sequence[int]) -> Outcome:
        """Raises Foul if the worker is lost, and no resident has had a part in the game."""
        clock, moves = self._plan.clock, []
        suspect: int | None = None
        limit = clock.hang
        try:
            while (news := self._receive(worker, limit))[0] == "turn":
                _, seat, is_move, new_moves = news
                moves += new_moves
                is_own = seating[seat] == self._resident
                suspect = seat if is_own else suspect
                limit = clock.move_limit if is_own and is_move else clock.hang
        except Foul as foul:
            if suspect is None:
                raise
            self.close()
            reason = Late(limit).reason if isinstance(foul, Late) else foul.reason
            return abandoned(self._plan.setup, seed, moves, Fault(suspect, reason))
        self._take_leave(worker)
        _, *facts, fault = news
        return Outcome._make([*facts, fault and Fault(*fault)])

    def _take_leave(self, worker: Worker) -> None:
        """A game is over, so a bot that hangs as it is dropped only loses its process."""
        try:
            self._reads += [Read(*read) for read in self._receive(worker, LOAD_SECONDS)[1:]]
            self._receive(worker, SECONDS_TO_LEAVE)
        except Foul:
            self.close()

    def _receive(self, worker: Worker, limit: float) -> list[Any]:
        """A worker that only referees keeps the clocks itself."""
        return worker.receive(None if self._resident is None else limit + SECONDS_BEFORE_KILLING)


def _serve(load: partial[GameLoop], orders: Iterator[Any], tell: Tell) -> None:
    """It tells of each turn before the bot has it, so that a lost game has its record."""
    moves_told = 0

    def witness(seat: int, is_move: bool, moves: Sequence[str]) -> None:
        nonlocal moves_told
        tell("turn", seat, is_move, moves[moves_told:])
        moves_told = len(moves)

    with closing(load()) as loop:
        tell("ready", *loop.reads())
        for fixtures in orders:
            for seed, seating in fixtures:
                moves_told = 0
                outcome = loop.play(seed, seating, witness)
                tell("over", *outcome)
                tell("read", *loop.reads())
                loop.finish(outcome)
                tell("left")
