"""An entrant at the table, and the kind that plays in this process."""

import os
import select
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from errno import EINVAL, EPIPE
from functools import partial
from time import perf_counter_ns
from typing import Any, NamedTuple, Protocol, TypeVar

from movewright.core.bulk.arena import Setup
from movewright.core.errors import Foul, OptionError
from movewright.core.messages import msg, quote
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Bot, Move, Position
from movewright.core.search.bot_specs import describe_fault, start_bot
from movewright.core.search.guests.modules import beside
from movewright.tournament.running.entrants import Entrant
from movewright.tournament.running.reads import Read, Watcher

GRACE_SECONDS = 0.02
"""A bot that stops on the dot must not lose because the system was busy for a moment."""
SECONDS_BEFORE_KILLING = 0.25
"""A move that is only a little late is left to end, which saves starting a new process."""

T = TypeVar("T")


class Clock(NamedTuple):
    """How long a user's bot may take."""

    move_time: float | None
    hang: float
    """For a move when there is no move time, and for making and starting a bot."""

    @property
    def move_limit(self) -> float:
        return self.move_time or self.hang


class Player(Protocol):
    """It takes all of an entrant's seats. Where its bot is at fault, a method raises Foul."""

    def start(self, seat: int, seed: int) -> None: ...
    def choose(self, game: AnyGame, moves: Sequence[str]) -> tuple[Move, int]:
        """A legal move after `moves`, and the nanoseconds that the bot took."""

    def reads(self) -> list[Read]: ...
    def finish(self, scores: Sequence[int]) -> None: ...
    def close(self) -> None: ...


class LocalPlayer:
    """If it `is_guest`, the process is the user's own, and other bots may share it."""

    def __init__(
        self, setup: Setup, entrant: Entrant, move_time: float | None, *, is_guest: bool
    ) -> None:
        self._is_guest, self._process = is_guest, os.getpid()
        self._bots: dict[int, Bot] = {}
        self._file, self._stay = entrant.file_here(), ExitStack()
        self._watcher = None
        if not entrant.is_built_in:
            self._watcher = Watcher(entrant.name, entrant.folder_here(), self._file)
        if self._watcher and not is_guest:
            self._stay.enter_context(self._at_home())
        try:
            self._make = self._call(entrant.maker, setup)
            # It plays the first game, since dropping a bot is a risk of its own.
            self._spare = [self._call(self._make)]
        except Foul as foul:
            cause = foul.reason.removeprefix("raised ")
            raise OptionError(msg("cannot make the bot {!r}: {}", entrant.name, cause)) from foul
        if not callable(getattr(self._spare[0], "choose", None)):
            cause = msg("{!r} is not a bot: it has no method choose(position)", entrant.name)
            raise OptionError(cause)
        native = setup.native_bot(entrant.spec) if entrant.spec else None
        # As in the arena, a count of rollouts is never cut short.
        self._move_time = None if native and isinstance(native.effort, int) else move_time

    def start(self, seat: int, seed: int) -> None:
        bot = self._bots[seat] = self._spare.pop() if self._spare else self._call(self._make)
        self._call(partial(start_bot, bot, seat=seat, game_seed=seed, move_time=self._move_time))

    def choose(self, game: AnyGame, moves: Sequence[str]) -> tuple[Move, int]:
        position = game.view(game.to_move)
        began = perf_counter_ns()
        chosen = self._call(self._bots[position.seat].choose, position)
        spent = perf_counter_ns() - began
        return legal_move(position, chosen), spent

    def reads(self) -> list[Read]:
        return self._watcher.news() if self._watcher else []

    def finish(self, scores: Sequence[int]) -> None:
        self._bots.clear()

    def close(self) -> None:
        self._stay.close()

    @contextmanager
    def _at_home(self) -> Iterator[None]:
        assert self._watcher
        with beside(str(self._file) if self._file else None), self._watcher.watching():
            yield

    def _call(self, work: Callable[..., T], *arguments: object) -> T:
        status = 0
        try:
            if not (self._is_guest and self._watcher):
                return work(*arguments)
            with self._at_home():
                return work(*arguments)
        except BaseException as error:
            code = error.code or 0 if isinstance(error, SystemExit) else 1
            status = code if isinstance(code, int) else 1
            if self._is_guest and _is_users_doing(error):
                raise
            # The first frame is this one.
            frames = error.__traceback__ and error.__traceback__.tb_next
            lines = traceback.format_exception(type(error), error, frames)
            raise Foul(f"raised {describe_fault(error)}", "".join(lines)) from error
        finally:
            if os.getpid() != self._process:
                os._exit(status)  # A child that the bot forked must not play on.


def legal_move(position: Position, chosen: Any) -> Move:
    try:
        return position.move(chosen)
    except Exception as error:
        # With no address in memory, which would differ from run to run.
        has_text = isinstance(chosen, str | int | None) or hasattr(chosen, "kind")
        shown = quote(str(chosen)) if has_text else f"of type {type(chosen).__name__}"
        raise Foul(f"made the illegal move {shown}: {error}") from error


def _is_users_doing(error: BaseException) -> bool:
    """Ctrl-C, leaving a debugger, or output that cannot be written."""
    from bdb import BdbQuit

    if not isinstance(error, OSError):
        return isinstance(error, KeyboardInterrupt | BdbQuit)
    if sys.platform == "win32" or not hasattr(select, "poll"):
        # Windows has both codes for a closed pipe, and cannot be asked which pipe it was.
        return error.errno in (EPIPE, EINVAL) and error.filename is None
    outputs = select.poll()
    for stream in (1, 2):
        outputs.register(stream, select.POLLOUT)
    is_closed = any(events & (select.POLLERR | select.POLLHUP) for _, events in outputs.poll(0))
    return is_closed and isinstance(error, BrokenPipeError)
