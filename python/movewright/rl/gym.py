"""The Gymnasium environment: one learner, and bots in the other seats."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import seed_or_random
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Bot, Json
from movewright.core.play.seats import rotated
from movewright.core.search.bots import NativeBot
from movewright.rl.single import RENDER_MODES, SingleTable
from movewright.rl.task import Seen, Task

_MOST_DEALS = 1_000


class LearnerEnv(gymnasium.Env[Seen, np.int64]):
    """Get one from `gym_env`. `opponents` sit in turn order after the learner."""

    def __init__(
        self,
        task: Task,
        opponents: Sequence[NativeBot | Bot],
        seat: int | None,
        render_mode: str | None,
    ) -> None:
        self._task = task
        self._opponents = opponents
        self._fixed_seat = seat
        self._seat = seat or 0
        self._table = SingleTable(task, render_mode)
        self.encoding = task.sight.encoding
        self.render_mode = render_mode
        self.metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}
        self.observation_space = self._table.new_observation_space()
        self.action_space = self._table.new_action_space()

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Seen, Json]:
        """Deal the game of `Game(seed=seed)`, and play up to the learner's first turn.

        `options` may give a position to `start` this episode from.
        """
        super().reset(seed=None if seed is None else seed_or_random(seed))
        start = (options or {}).get("start", self._task.start)
        if self._fixed_seat is None and start is not None:
            self._seat = self._task.starting(start).start.seat
        elif self._fixed_seat is None:
            self._seat = int(self.np_random.integers(self._task.setup.players))
        bots = rotated([None, *self._opponents], -self._seat)
        # A short game can end before the learner's turn, and `reset` has no way to say so.
        for attempt in range(_MOST_DEALS):
            self._table.deal(None if attempt else seed, bots, options)
            if self._table.to_move is not None:
                return self._report()
        raise OptionError(msg("the game keeps ending before the learner's first turn"))

    def step(self, action: SupportsIndex) -> tuple[Seen, float, bool, bool, Json]:
        self._table.act(action)
        seen, info = self._report()
        return seen, self._table.rewards[self._seat], self._table.to_move is None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that maskable learners look for."""
        return self._table.look(self._seat)["action_mask"].astype(np.bool_)

    def render(self) -> Any:
        """The learner's position as text, without the move that it is making."""
        return self._table.render(self._seat)

    def to_game(self) -> AnyGame:
        """The episode's finished moves as a `Game`, which shows every hand."""
        return self._table.to_game()

    def _report(self) -> tuple[Seen, Json]:
        if self.render_mode == "human":
            self.render()
        info = {"seat": self._seat, "illegal_action": self._table.offender is not None}
        return self._table.look(self._seat), info
