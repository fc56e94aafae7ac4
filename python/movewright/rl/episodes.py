"""The engine's tables, behind every environment."""

from collections.abc import Callable, Sequence
from operator import index
from threading import RLock
from typing import TYPE_CHECKING, NamedTuple, Self, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from movewright._engine import Arena, Tables
from movewright.core.bulk.encoding import Encoding
from movewright.core.bulk.simulation import run_until_interrupted
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.search.bots import NativeBot
from movewright.rl.task import Seen, Sight

if TYPE_CHECKING:
    from movewright._engine import _Record


class News(NamedTuple):
    """The arrays that a step fills, with a row for each table."""

    observations: NDArray[np.int16]
    masks: NDArray[np.int8]
    states: NDArray[np.int8]
    outcomes: NDArray[np.float32]

    @classmethod
    def unfilled(cls, tables: int, players: int, encoding: Encoding) -> Self:
        return cls(
            np.empty((tables, encoding.observation_size), np.int16),
            np.empty((tables, encoding.action_count), np.int8),
            np.empty((tables, 3), np.int8),
            np.empty((tables, 2 * players), np.float32),
        )

    @property
    def to_move(self) -> NDArray[np.int8]:
        return self.states[:, 0]

    @property
    def ended(self) -> NDArray[np.bool_]:
        return self.states[:, 1].astype(np.bool_)

    @property
    def offenders(self) -> NDArray[np.int8]:
        return self.states[:, 2]


class Episodes:
    """Games in an arena of their own. None in `bots` marks a learner's seat. It can be pickled."""

    def __init__(
        self,
        new_arena: Callable[[], Arena],
        bots: Sequence[NativeBot | None],
        records: Sequence["_Record"],
    ) -> None:
        self._made_of, self._count = (new_arena, bots), len(records)
        self._arena = new_arena()
        self._tables: Tables = self._arena.tables(bots)
        self._lock = RLock()
        self._bots_search = any(bot is not None and bot[1] is not None for bot in bots)
        self._is_halted = False
        self._let_bots_play(lambda: self._tables.resume(records))

    @classmethod
    def dealt(
        cls, new_arena: Callable[[], Arena], bots: Sequence[NativeBot | None], seeds: Sequence[int]
    ) -> Self:
        return cls(new_arena, bots, [(seed, (), ()) for seed in seeds])

    def step(self, actions: NDArray[np.int64] | None, news: News, *, restart: bool) -> None:
        """Without `actions` it only fills `news`."""
        self._let_bots_play(lambda: self._tables.step(actions, *news, restart=restart))

    def look(self, sight: Sight, seat: int) -> Seen:
        with self._lock:
            return sight.look(self._tables, seat)

    def record(self, table: int = 0) -> "_Record":
        """The seed, the place of each move in `moves()`, and the actions since the last."""
        with self._lock:
            return self._tables.record(table)

    def __reduce__(self) -> tuple[object, ...]:
        with self._lock:
            return type(self), (*self._made_of, [*map(self.record, range(self._count))])

    def _let_bots_play(self, call: Callable[[], None]) -> None:
        with self._lock:
            if self._is_halted:
                raise OptionError(msg("the last step was interrupted; call reset"))
            if not self._bots_search:
                return call()
            try:
                run_until_interrupted(self._arena, call)
            except BaseException:
                self._is_halted = True
                raise


def started(episodes: Episodes | None) -> Episodes:
    if episodes is None:
        raise OptionError(msg("there is no episode yet; call reset first"))
    return episodes


def one_action(action: SupportsIndex) -> NDArray[np.int64]:
    """A number that names no action is merely illegal, but anything else is a mistake."""
    try:
        number = index(action)
    except TypeError:
        raise OptionError(msg("an action is a whole number, not {!r}", action)) from None
    return np.array([number if number.bit_length() < 64 else -1], np.int64)
