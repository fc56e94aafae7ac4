"""Entrants that are kept out of the process that runs the game."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from movewright.core.bulk.arena import Setup
from movewright.core.errors import Foul, OptionError
from movewright.core.messages import msg
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Move
from movewright.core.printable import literal
from movewright.core.search.bot_specs import start_facts
from movewright.core.search.guests.process import Ended, Late
from movewright.core.search.guests.program import SECONDS_TO_LEAVE, Program
from movewright.tournament.running.entrants import Entrant
from movewright.tournament.running.players import (
    SECONDS_BEFORE_KILLING,
    Clock,
    LocalPlayer,
    legal_move,
)
from movewright.tournament.running.reads import Read
from movewright.tournament.running.workers import LOAD_SECONDS, Tell, Worker


class HostedPlayer:
    """A bot in Python, in a worker of its own that follows the game."""

    def __init__(self, setup: Setup, entrant: Entrant, clock: Clock) -> None:
        self._hire = partial(Worker, partial(_host, setup, entrant, clock), literal(entrant.name))
        self._clock = clock
        self._worker: Worker | None = self._hire()
        self._has_played, self._moves_told = False, 0

    def start(self, seat: int, seed: int) -> None:
        is_used, self._has_played, self._moves_told = self._has_played, False, 0
        self._worker = self._worker or self._hire()
        try:
            self._ask(self._clock.hang, "start", seat, seed)
        except (Ended, Late):
            if not is_used:
                raise
            self.start(seat, seed)  # What befell it after its last game is no part of this one.

    def choose(self, game: AnyGame, moves: Sequence[str]) -> tuple[Move, int]:
        untold, self._moves_told = moves[self._moves_told :], len(moves)
        chosen, spent = self._ask(self._clock.move_limit, "choose", untold)
        return legal_move(game.view(game.to_move), chosen), spent

    def reads(self) -> list[Read]:
        with suppress(Foul):
            return [Read(*read) for read in self._ask(LOAD_SECONDS, "reads")]
        return []

    def finish(self, scores: Sequence[int]) -> None:
        with suppress(Foul):
            self._ask(SECONDS_TO_LEAVE, "finish")
            self._has_played = True

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close()

    def _ask(self, limit: float, *order: object) -> list[Any]:
        if self._worker is None:
            raise Foul("is gone")
        self._worker.send(order)
        with _closing_at_a_foul(self.close, limit):
            kind, *answer = self._worker.receive(limit + SECONDS_BEFORE_KILLING)
        if kind == "foul":
            raise Foul(*answer)
        return answer


def _host(setup: Setup, entrant: Entrant, clock: Clock, orders: Iterator[Any], tell: Tell) -> None:
    player = LocalPlayer(setup, entrant, clock.move_time, is_guest=False)
    tell("ready")
    for order in orders:
        try:
            match order:
                case ("start", seat, seed):
                    game = setup.new_game(seed)
                    player.start(seat, seed)
                    tell("started")
                case ("choose", untold):
                    for move in untold:
                        game.play(move)
                    chosen, spent = player.choose(game, ())
                    tell("move", str(chosen), spent)
                case ("reads",):
                    tell("reads", *player.reads())
                case ("finish",):
                    player.finish(())
                    tell("left")
        except Foul as foul:
            tell("foul", foul.reason, foul.traceback)


class ProgramPlayer:
    """A program, which runs once for each of its seats, and is kept for the next game."""

    def __init__(self, setup: Setup, entrant: Entrant, clock: Clock) -> None:
        self._setup, self._entrant, self._clock = setup, entrant, clock
        self._idle: list[Program] = []
        self._seated: dict[int, Program] = {}
        self._has_been_ready = False
        entrant.checked_command()

    def start(self, seat: int, seed: int) -> None:
        is_used, limit = bool(self._idle), self._clock.hang
        program = self._seated[seat] = self._idle.pop() if is_used else self._run()
        facts = start_facts(seat, seed, self._clock.move_time)
        try:
            with _closing_at_a_foul(partial(self._drop, seat), limit):
                program.start(self._setup.game, self._setup.players, facts, limit)
        except Foul as foul:
            if is_used:
                return self.start(seat, seed)
            if isinstance(foul, Ended) and not self._has_been_ready:
                who = literal(self._entrant.name)
                raise OptionError(msg("while it was loaded, {} {}", who, foul.reason)) from None
            raise
        self._has_been_ready = True
        return None

    def choose(self, game: AnyGame, moves: Sequence[str]) -> tuple[Move, int]:
        position, limit = game.view(game.to_move), self._clock.move_limit
        with _closing_at_a_foul(partial(self._drop, position.seat), limit):
            chosen, spent = self._seated[position.seat].choose(
                position, limit + SECONDS_BEFORE_KILLING
            )
        return legal_move(position, chosen), spent

    def reads(self) -> list[Read]:
        return []

    def finish(self, scores: Sequence[int]) -> None:
        while self._seated:
            self._idle.append(self._seated.popitem()[1])
            self._idle[-1].end(scores)

    def close(self) -> None:
        for program in [*self._idle, *self._seated.values()]:
            program.close()

    def _run(self) -> Program:
        return Program(self._entrant.checked_command(), str(self._entrant.folder_here()))

    def _drop(self, seat: int) -> None:
        self._seated.pop(seat).kill()


@contextmanager
def _closing_at_a_foul(close: Callable[[], None], limit: float) -> Iterator[None]:
    try:
        yield
    except Foul as foul:
        close()
        if isinstance(foul, Late):
            raise Late(limit) from None
        raise
