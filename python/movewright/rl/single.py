"""One game at a time, as PettingZoo and Gymnasium both play it."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from movewright._engine import derive_seed
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import check_choice, seed_or_random, shortened
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Bot, Json
from movewright.core.search.bot_specs import start_bot
from movewright.core.search.bots import NativeBot
from movewright.rl.episodes import Episodes, News, one_action, started
from movewright.rl.positions import actions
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
        self._dealt = task
        self._guests: dict[int, Bot] = {}
        self._mirror: tuple[AnyGame, int] | None = None
        """The episode as a game, and how many moves that has."""

    def deal(
        self, seed: int | None, bots: Sequence[NativeBot | Bot | None], options: Json | None
    ) -> None:
        """Without a seed, the game follows from the last one's."""
        start = (options or {}).get("start")
        self._dealt = self._task if start is None else self._task.starting(start)
        seed = seed_or_random(self._next_seed if seed is None else seed)
        self._next_seed = shortened(derive_seed(seed, "next episode", 0))
        native = [bot if isinstance(bot, NativeBot) else None for bot in bots]
        self._episodes, self._mirror = Episodes.dealt(self._dealt.new_arena, native, [seed]), None
        self._guests = {
            seat: bot
            for seat, bot in enumerate(bots)
            if not (bot is None or isinstance(bot, NativeBot))
        }
        for seat, guest in self._guests.items():
            start_bot(guest, seat=seat, game_seed=seed, move_time=None)
        self._advance([None])

    def act(self, action: SupportsIndex) -> None:
        if self.to_move is None:
            raise OptionError(msg("the episode is over; call reset"))
        if self.to_move in self._guests:
            raise OptionError(msg("the last step was interrupted; call reset"))
        self._advance([one_action(action)])

    def _advance(self, steps: Sequence[NDArray[np.int64] | None]) -> None:
        """Takes these actions, and then those of any bot that runs in Python."""
        while steps:
            for action in steps:
                started(self._episodes).step(action, self._news, restart=False)
            steps = []
            if (seat := self.to_move) in self._guests:
                position = self._game().view(seat)
                steps = [*map(one_action, actions(position, self._guests[seat].choose(position)))]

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
        return self._game().copy()

    def _game(self) -> AnyGame:
        seed, places, _ = started(self._episodes).record()
        game, made = self._mirror or (self._dealt.new_game(seed), 0)
        for place in places[made:]:
            game.play(game.moves()[place])
        self._mirror = game, len(places)
        return game

    def __getstate__(self) -> Json:
        return vars(self) | {"_mirror": None}

    def render(self, seat: int) -> str | None:
        if self._render_mode is None:
            return None
        text = str(self._game().view(seat))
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
