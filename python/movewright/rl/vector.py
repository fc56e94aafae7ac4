"""Thousands of games that take a step in one call."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from movewright._engine import derive_seed
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import MAX_SEED, seed_or_random, whole_number
from movewright.core.search.bots import NativeBot
from movewright.rl.episodes import Episodes, News, started
from movewright.rl.task import Task, rewards_of

MOST_TABLES = 2**16


class Batch(NamedTuple):
    """How every table stands. Where a game has just ended, the first three are of the next."""

    observation: NDArray[np.int16]
    """Of the seat to move."""
    action_mask: NDArray[np.int8]
    to_move: NDArray[np.int8]
    rewards: NDArray[np.float32]
    """By table and seat; zeros unless a game ended."""
    ended: NDArray[np.bool_]
    offender: NDArray[np.int8]
    """The seat whose illegal action ended a game, or -1."""
    planes: NDArray[np.int8] | None


class VectorEnv:
    """Get one from `vector_env`. A table whose game ends starts another at once."""

    def __init__(
        self, task: Task, tables: int, bots: Sequence[NativeBot | None], reuse_arrays: bool, /
    ) -> None:
        if all(bots):
            raise OptionError(msg("a learner needs a seat: mark it with None in bots"))
        self.tables = whole_number("tables", tables, 1, MOST_TABLES)
        self.players = task.setup.players
        self.encoding = task.sight.encoding
        self._task = task
        self._bots = bots
        self._reused = self._new_news() if reuse_arrays else None
        self._episodes: Episodes | None = None

    def reset(self, seed: int | Iterable[int] | None = None) -> Batch:
        """Deal at every table. One seed fixes all games to come; a list gives each table's deal."""
        self._episodes = Episodes.dealt(self._task.new_arena, self._bots, self._seeds(seed))
        return self._advance(None)

    def step(self, actions: ArrayLike) -> Batch:
        """Take an action at each table for its seat to move, and let any bots answer."""
        wanted = msg("actions must be {} whole numbers, one for each table", self.tables)
        try:
            given = np.asarray(actions)
        except ValueError:
            raise OptionError(wanted) from None
        if given.shape != (self.tables,) or given.dtype.kind not in "iu":
            raise OptionError(msg("{}, not {} of shape {}", wanted, given.dtype, given.shape))
        return self._advance(given.astype(np.int64))

    def _advance(self, actions: NDArray[np.int64] | None) -> Batch:
        news = self._reused or self._new_news()
        started(self._episodes).step(actions, news, restart=True)
        return Batch(
            observation=news.observations,
            action_mask=news.masks,
            to_move=news.to_move.copy(),
            rewards=rewards_of(self._task.reward, news.outcomes, news.offenders),
            ended=news.ended,
            offender=news.offenders.copy(),
            planes=self._task.sight.planes(news.observations),
        )

    def _new_news(self) -> News:
        return News.unfilled(self.tables, self.players, self.encoding)

    def _seeds(self, seed: int | Iterable[int] | None) -> list[int]:
        if isinstance(seed, np.ndarray):
            seed = seed.tolist()
        if not isinstance(seed, Iterable):
            # Not consecutive, or runs with the seeds 0 and 1 would share nearly all their games.
            seed = seed_or_random(seed)
            return [derive_seed(seed, "table", table) for table in range(self.tables)]
        seeds = [whole_number("a seed", each, 0, MAX_SEED) for each in seed]
        if len(seeds) != self.tables:
            raise OptionError(msg("there are {} tables, but {} seeds", self.tables, len(seeds)))
        return seeds

    def __repr__(self) -> str:
        return f"<VectorEnv {self.encoding.name}: {self.tables} tables of {self.players}>"
