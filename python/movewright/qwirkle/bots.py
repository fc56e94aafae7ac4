"""Qwirkle's built-in bots."""

from functools import partial
from typing import Any, Literal

from movewright.core.bots import POLICIES, make_bot
from movewright.core.errors import OptionError
from movewright.core.options import MAX_SEED, whole_number
from movewright.core.protocols import Bot
from movewright.qwirkle.moves import Move
from movewright.qwirkle.position import Position


class PolicyBot:
    """Plays one of the engine's policies. The same seed and position give the same move."""

    def __init__(
        self, policy: Literal["random", "greedy", "fast"], /, *, seed: int | None = None
    ) -> None:
        self._policy = policy
        self._has_own_seed = seed is not None
        self._seed = 0 if seed is None else whole_number("seed", seed, 0, MAX_SEED)

    def start(self, *, seat: int, seed: int, move_time: float | None) -> None:
        if not self._has_own_seed:
            self._seed = whole_number("seed", seed, 0, MAX_SEED)

    def choose(self, position: Position, /) -> Move:
        raw = position._native.choose(self._policy, self._seed)
        if raw is None:
            why = "the game is over" if position.is_over else "it does not hold the mover's hand"
            raise OptionError(f"this position has no move to choose: {why}")
        return Move(raw)

    def __repr__(self) -> str:
        return f"<qwirkle bot {self._policy}>"


BUILT_IN = {policy: partial(PolicyBot, policy) for policy in POLICIES}


def bot(spec: str, /, **options: Any) -> Bot:
    """A new bot: `"greedy"`, `"random:seed=3"`, `"mine.py:Mcts:c=1.4"` or `"module:Name"`."""
    return make_bot(spec, BUILT_IN, **options)
