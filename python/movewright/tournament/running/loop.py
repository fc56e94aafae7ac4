"""One game in Python, with a bot's every fault turned into a forfeit."""

import traceback
from bdb import BdbQuit
from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter_ns
from typing import NamedTuple, TypeAlias, TypeVar

from movewright.core.bulk.arena import Setup
from movewright.core.errors import OptionError
from movewright.core.messages import msg, quote
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Bot, Move, Position
from movewright.core.search.bot_specs import describe_fault, start_bot
from movewright.tournament.running.entrants import Entrant

# A bot that stops on the dot must not lose because the system was busy for a moment.
GRACE_SECONDS = 0.02
_LONGEST_REASON = 300

T = TypeVar("T")


class Fault(NamedTuple):
    seat: int
    reason: str
    traceback: str = ""


class Outcome(NamedTuple):
    """Lists are by seat, except `moves`."""

    scores: Sequence[int]
    wins: Sequence[float]
    decisions: Sequence[int]
    nanoseconds: Sequence[int]
    opener: int
    moves: Sequence[str]
    fault: Fault | None


Witness: TypeAlias = Callable[[int, bool, Sequence[str]], None]
"""Is told a seat, whether its bot is to move or only to start, and the moves so far."""


class GameLoop:
    """`passed_on` holds the errors that are not a bot's fault here, such as Ctrl-C."""

    def __init__(
        self,
        setup: Setup,
        entrants: Sequence[Entrant],
        move_time: float | None,
        passed_on: tuple[type[BaseException], ...] = (KeyboardInterrupt, BdbQuit),
    ) -> None:
        self._setup = setup
        self._move_time = move_time
        self._limits = [None if bot.is_built_in else move_time for bot in entrants]
        self._passed_on = passed_on
        self._makers = [self._load(entrant) for entrant in entrants]
        self.last_error: BaseException | None = None

    def _load(self, entrant: Entrant) -> tuple[Callable[[], Bot], float | None]:
        """What makes the bot, and the time for a move that it is told."""
        try:
            make = entrant.maker(self._setup)
            bot = make()
        except self._passed_on:
            raise
        except BaseException as error:
            cause = describe_fault(error)
            raise OptionError(msg("cannot make the bot {!r}: {}", entrant.name, cause)) from error
        if not callable(getattr(bot, "choose", None)):
            cause = msg("{!r} is not a bot: it has no method choose(position)", entrant.name)
            raise OptionError(cause)
        native = self._setup.native_bot(entrant.spec) if entrant.spec else None
        effort = native and native[1]
        # As in the arena, a search has one thread, and a count of rollouts is never cut short.
        return (
            partial(make, threads=1) if effort else make,
            None if isinstance(effort, int) else self._move_time,
        )

    def play(self, seed: int, seating: Sequence[int], witness: Witness | None = None) -> Outcome:
        game = self._setup.new_game(seed)
        opener = game.to_move
        decisions, nanoseconds = [0] * game.players, [0] * game.players
        bots: list[Bot] = []
        moves: list[str] = []
        fault = self.last_error = None

        def ask(seat: int) -> Move:
            position: Position = game.view(seat)
            if witness:
                witness(seat, True, moves)
            began = perf_counter_ns()
            chosen = self._blaming(seat, "raised", bots[seat].choose, position)
            spent = perf_counter_ns() - began
            decisions[seat] += 1
            nanoseconds[seat] += spent
            limit = self._limits[seating[seat]]
            if limit and spent / 1e9 > limit + GRACE_SECONDS:
                raise _Forfeit(seat, too_slow(limit))
            return self._blaming(seat, None, position.move, chosen)

        try:
            for seat, entrant in enumerate(seating):
                if witness:
                    witness(seat, False, moves)
                bots.append(self._blaming(seat, "raised", self._start, entrant, seat, seed))
            while not game.is_over:
                move = ask(game.to_move)
                game.play(move)
                moves.append(str(move))
        except _Forfeit as forfeit:
            fault = Fault(*forfeit.args)
        wins = _wins(game, fault)
        return Outcome(game.scores, wins, decisions, nanoseconds, opener, moves, fault)

    def _start(self, entrant: int, seat: int, seed: int) -> Bot:
        make, move_time = self._makers[entrant]
        bot = make()
        start_bot(bot, seat=seat, game_seed=seed, move_time=move_time)
        return bot

    def _blaming(
        self, seat: int, verb: str | None, call: Callable[..., T], *arguments: object
    ) -> T:
        """With no `verb`, the call checks the move that is its argument."""
        try:
            return call(*arguments)
        except self._passed_on:
            raise
        except BaseException as error:
            self.last_error = error
            if verb is None:
                reason = f"made the illegal move {_shown(arguments[0])}: {error}"
                raise _Forfeit(seat, _one_line(reason)) from None
            # The first frame is this one.
            frames = error.__traceback__ and error.__traceback__.tb_next
            lines = traceback.format_exception(type(error), error, frames)
            reason = _one_line(f"{verb} {describe_fault(error)}")
            raise _Forfeit(seat, reason, "".join(lines)) from None


class _Forfeit(Exception):
    """Holds the fields of a `Fault`."""


def too_slow(limit: float) -> str:
    return msg("overran its time of {:g} s", limit)


def game_after(
    setup: Setup, seed: int, moves: Sequence[str], names: Sequence[str] | None = None
) -> AnyGame:
    game = setup.new_game(seed, names)
    for move in moves:
        game.play(move)
    return game


def abandoned(setup: Setup, seed: int, moves: Sequence[str], fault: Fault) -> Outcome:
    """The outcome of a game whose process was lost, and its times with it."""
    game, nothing = game_after(setup, seed, moves), [0] * setup.players
    opener = setup.new_game(seed).to_move
    return Outcome(game.scores, _wins(game, fault), nothing, nothing, opener, moves, fault)


def _wins(game: AnyGame, fault: Fault | None) -> list[float]:
    """After a forfeit, the other sides share the win."""
    wins = [0.0] * game.players
    for seats, _, win in game.results:
        if fault:
            win = 0.0 if fault.seat in seats else 1 / (len(game.sides) - 1)
        for seat in seats:
            wins[seat] = win
    return wins


def _shown(move: object) -> str:
    """Without an address in memory, which would differ from run to run."""
    has_text = isinstance(move, str | int | None) or hasattr(move, "kind")
    return quote(str(move)) if has_text else f"of type {type(move).__name__}"


def _one_line(reason: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in reason[:_LONGEST_REASON])
