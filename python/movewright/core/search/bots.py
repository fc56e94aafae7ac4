"""The bots that every game has. A game supplies its engine's policies and its search."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any, NamedTuple, TypeAlias

from movewright._engine import Weights
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import MAX_SEED, check_duration, whole_number
from movewright.core.play.position import native_of
from movewright.core.play.protocols import POLICIES, Bot, Position
from movewright.core.search.advice import Search
from movewright.core.search.effort import Effort, read_weights
from movewright.core.text.source import StrPath

Choose: TypeAlias = Callable[[Any, Any, int, Weights | None], Any]
"""From a position, a policy, a seed and weights to a move, or to None if there is none."""

# A search overruns a little, and a move that comes late may forfeit the game.
_SHARE_OF_MOVE_TIME = 0.8


class NativeBot(NamedTuple):
    """A built-in bot as an `Arena` takes it."""

    name: str
    effort: float | int | None = None
    seed: int | None = None
    weights: Weights | None = None


class SeededBot:
    """A seed of its own outranks the one that it is told at the start."""

    def __init__(self, seed: int | None) -> None:
        self._has_own_seed = seed is not None
        self._seed = 0 if seed is None else whole_number("seed", seed, 0, MAX_SEED)

    def start(self, *, seat: int, seed: int, move_time: float | None) -> None:
        if not self._has_own_seed:
            self._seed = whole_number("seed", seed, 0, MAX_SEED)


class PolicyBot(SeededBot):
    """Plays one of the engine's policies. The same seed and position give the same move."""

    _weights: Weights | None = None

    def __init__(self, choose: Choose, policy: str, /, *, seed: int | None = None) -> None:
        super().__init__(seed)
        self._choose = choose
        self._policy = policy

    def choose(self, position: Position, /) -> Any:
        move = self._choose(position, self._policy, self._seed, self._weights)
        if move is None:
            raise no_move(position)
        return move

    def _for_arena(self, move_time: float | None) -> NativeBot:
        return NativeBot(
            self._policy, None, self._seed if self._has_own_seed else None, self._weights
        )

    def __repr__(self) -> str:
        return f"<bot {self._policy}>"


class FastBot(PolicyBot):
    """The one policy that has weights."""

    def __init__(
        self,
        game: str,
        choose: Choose,
        /,
        *,
        seed: int | None = None,
        weights: StrPath | None = None,
    ) -> None:
        super().__init__(choose, "fast", seed=seed)
        self._weights = read_weights(game, weights)


class ExpertBot(SeededBot):
    """Plays the best move of a search, within any `move_time` that it is told."""

    def __init__(
        self,
        game: str,
        search: Search,
        /,
        *,
        seconds: float | None = None,
        rollouts: int | None = None,
        threads: int | None = None,
        seed: int | None = None,
        weights: StrPath | None = None,
    ) -> None:
        super().__init__(seed)
        self._search = search
        self._effort = Effort.checked(seconds, rollouts, seed, threads).with_weights(game, weights)
        self._time_limit: float | None = None

    def start(self, *, seat: int, seed: int, move_time: float | None) -> None:
        super().start(seat=seat, seed=seed, move_time=move_time)
        if move_time is not None:
            check_duration("move_time", move_time)
        self._time_limit = move_time and move_time * _SHARE_OF_MOVE_TIME

    def choose(self, position: Position, /) -> Any:
        effort, poll = self._timed_effort(), None
        if self._time_limit and isinstance(effort.amount, int):
            poll = partial(_is_past, monotonic() + self._time_limit)
        advice = self._search(position, effort, 1, (), poll)
        if not advice:
            raise no_move(position)
        return advice[0].move

    def _timed_effort(self) -> Effort:
        amount = self._effort.amount
        if self._time_limit and isinstance(amount, float):
            amount = min(amount, self._time_limit)
        return self._effort._replace(amount=amount, seed=self._seed)

    def _for_arena(self, move_time: float | None) -> NativeBot:
        self.start(seat=0, seed=0, move_time=move_time)
        amount, seed, _, weights = self._timed_effort()
        return NativeBot("expert", amount, seed if self._has_own_seed else None, weights)

    def __repr__(self) -> str:
        return "<bot expert>"


def built_in_bots(
    game: str, wrap: Callable[[Any], Any], search: Search
) -> dict[str, Callable[..., Bot]]:
    """A maker for each bot by name, the weakest first. `wrap` makes a move of the engine's."""
    choose = partial(_choose, wrap)
    policies: dict[str, Callable[..., Bot]] = {
        policy: partial(PolicyBot, choose, policy) for policy in POLICIES
    }
    return policies | {
        "fast": partial(FastBot, game, choose),
        "expert": partial(ExpertBot, game, search),
    }


def as_native(bot: Bot, move_time: float | None) -> NativeBot | None:
    return bot._for_arena(move_time) if isinstance(bot, PolicyBot | ExpertBot) else None


def _choose(
    wrap: Callable[[Any], Any], position: Any, policy: str, seed: int, weights: Weights | None
) -> Any:
    raw = native_of(position).choose(policy, seed, weights)
    return raw and wrap(raw)


def no_move(position: Position) -> OptionError:
    why = msg("the game is over") if position.is_over else msg("it does not hold the mover's hand")
    return OptionError(msg("this position has no move to choose: {}", why))


def _is_past(deadline: float, share: float) -> bool:
    return monotonic() >= deadline
