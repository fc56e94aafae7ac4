"""A game on a real clock, with bots in some of its seats."""

from collections.abc import Callable, Sequence
from time import monotonic

from movewright.ahrbol.game import Game, catch_up, lock_of
from movewright.ahrbol.moves import Move, Turn, to_clock
from movewright.ahrbol.position import state_of
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.play.protocols import Bot
from movewright.core.search.bot_specs import blaming, start_bot


class LiveGame:
    """`bots` has None for each seat that a person takes. `clock` gives seconds that never fall.

    It has no thread: the game catches up with the clock whenever it is called. So `act` too can
    raise a bot's fault, as IllegalBotMove or OptionError.
    """

    def __init__(
        self,
        game: Game,
        bots: Sequence[Bot | None],
        *,
        clock: Callable[[], float] = monotonic,
        move_time: float | None = None,
    ) -> None:
        if len(bots) != game.players:
            cause = msg("there are {} seats, but {} bots and people", game.players, len(bots))
            raise OptionError(cause)
        self._game, self._bots, self._clock = game, tuple(bots), clock
        self._origin = clock() - game.clock
        self._paused_at: float | None = None
        self._news: list[Turn] = []

        for seat, bot in enumerate(bots):
            if bot is not None:
                with blaming(game.names[seat]):
                    start_bot(bot, seat=seat, game_seed=game.seed, move_time=move_time)

    @property
    def game(self) -> Game:
        return self._game

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, bot in enumerate(self._bots) if bot is None)

    @property
    def now(self) -> float:
        """The game's own time, which leaves out its pauses."""
        moment = self._clock() if self._paused_at is None else self._paused_at
        return max(self._game.clock, to_clock(moment - self._origin))

    @property
    def is_paused(self) -> bool:
        return self._paused_at is not None

    @property
    def seconds_left(self) -> float | None:
        """On the 30-second timer, running or standing still. None where there is no timer."""
        state = state_of(self._game.view(0))
        return state.timer if state.deadline is None else max(0.0, state.deadline - self.now)

    def tick(self) -> list[Turn]:
        """Let bots and the timer catch up, and give every turn since the last tick."""
        with lock_of(self._game):
            self._catch_up(self.now)
            news, self._news = self._news, []
        return news

    def act(self, seat: int, move: Move | str) -> Turn:
        """A person's move, made now. Raises IllegalMove, as when a bot was quicker."""
        with lock_of(self._game):
            if seat not in self.people:
                raise OptionError(msg("no person sits in seat {!r}", seat))
            now = self.now
            self._catch_up(now)
            turn = self._game.act(seat, move, at=now)
            self._news.append(turn)
        return turn

    def pause(self) -> None:
        if self._paused_at is None:
            self._paused_at = self._clock()

    def resume(self) -> None:
        if self._paused_at is not None:
            self._origin += self._clock() - self._paused_at
            self._paused_at = None

    def _catch_up(self, now: float) -> None:
        self._news.extend(catch_up(self._game, now, self._ask))

    def _ask(self, seat: int, plan: Callable[[Move | str], object]) -> None:
        if (bot := self._bots[seat]) is not None:
            position = self._game.view(seat)
            # A bot cannot see the picture, so it leaves the verdict to any person on the jury.
            defers = position.phase == "jury" and set(self.people) - {state_of(position).claimant}
            with blaming(self._game.names[seat]):
                plan("pass" if defers else bot.choose(position))
