"""One game at a time, as PettingZoo and Gymnasium both play it."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces

from movewright._engine import derive_seed
from movewright.core.bulk.simulation import arena_of
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import check_choice, seed_or_random
from movewright.core.play.game import AnyGame
from movewright.core.search.bots import NativeBot
from movewright.rl.episodes import Episodes, News, one_action, started
from movewright.rl.task import Seen, Task, rewards_of

RENDER_MODES = ("ansi", "human")


class SingleTable:
    def __init__(self, task: Task, render_mode: str | None) -> None:
        if render_mode is not None:
            check_choice(render_mode, RENDER_MODES, msg("{} is not a render mode; {}"))
        self._task = task
        self._render_mode = render_mode
        self._news = News.unfilled(1, task.setup.players, task.sight.encoding)
        self._episodes: Episodes | None = None
        self._next_seed: int | None = None

    def deal(self, seed: int | None, bots: Sequence[NativeBot | None]) -> None:
        """Without a seed, the game follows from the last one's."""
        seed = seed_or_random(self._next_seed if seed is None else seed)
        self._next_seed = derive_seed(seed, "next episode", 0)
        self._episodes = Episodes(arena_of(self._task.setup), bots, [seed], keep_moves=True)
        self._episodes.step(None, self._news, restart=False)

    def act(self, action: SupportsIndex) -> None:
        if self.to_move is None:
            raise OptionError(msg("the episode is over; call reset"))
        started(self._episodes).step(one_action(action), self._news, restart=False)

    @property
    def to_move(self) -> int | None:
        """None once the episode is over."""
        started(self._episodes)
        return None if self._news.ended[0] else int(self._news.to_move[0])

    @property
    def offender(self) -> int | None:
        seat = int(self._news.offenders[0])
        return None if seat < 0 else seat

    @property
    def rewards(self) -> list[float]:
        by_seat = rewards_of(self._task.reward, self._news.outcomes, self._news.offenders)[0]
        return [float(reward) for reward in by_seat]

    def look(self, seat: int) -> Seen:
        return started(self._episodes).look(self._task.sight, seat)

    def to_game(self) -> AnyGame:
        seed, places = started(self._episodes).record()
        game = self._task.setup.new_game(seed)
        for place in places:
            game.play(game.moves()[place])
        return game

    def render(self, seat: int) -> str | None:
        if self._render_mode is None:
            return None
        text = str(self.to_game().view(seat))
        if self._render_mode == "ansi":
            return text
        print(text)
        return None

    def new_action_space(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(self._task.sight.encoding.action_count)

    def new_observation_space(self) -> spaces.Space[Any]:
        sight, limits = self._task.sight, np.iinfo(np.int16)
        size = sight.encoding.observation_size
        parts: dict[str, spaces.Space[Any]] = {
            "observation": spaces.Box(limits.min, limits.max, (size,), np.int16),
            "action_mask": spaces.Box(0, 1, (sight.encoding.action_count,), np.int8),
        }
        if sight.planes_shape is not None:
            parts["planes"] = spaces.Box(0, 1, sight.planes_shape, np.int8)
        return spaces.Dict(parts)
