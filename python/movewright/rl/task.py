"""What a learner is to play, and what it is shown and paid."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from movewright._engine import Tables
from movewright.core.bulk.arena import Setup
from movewright.core.bulk.encoding import Encoding
from movewright.rl.rewards import Reward

Seen: TypeAlias = dict[str, NDArray[Any]]
"""One seat's `observation`, its `action_mask`, and its `planes` if they were asked for."""


class Sight:
    """A game's encoding, with or without its planes."""

    def __init__(self, encoding: Encoding, planes: bool | int) -> None:
        self.encoding = encoding
        self.planes_shape = encoding._planes_shape(planes)

    def planes(self, observation: NDArray[np.int16]) -> NDArray[np.int8] | None:
        if self.planes_shape is None:
            return None
        return self.encoding.planes(observation, self.planes_shape[-1])

    def look(self, tables: Tables, seat: int) -> Seen:
        """What `seat` sees at the first table, in new arrays."""
        observation = np.empty(self.encoding.observation_size, np.int16)
        mask = np.empty(self.encoding.action_count, np.int8)
        tables.observe(0, seat, observation, mask)
        seen: Seen = {"observation": observation, "action_mask": mask}
        if (planes := self.planes(observation)) is not None:
            seen["planes"] = planes
        return seen


class Task(NamedTuple):
    setup: Setup
    sight: Sight
    reward: Reward
