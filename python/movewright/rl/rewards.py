"""What the end of an episode is worth to each seat."""

from typing import Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from movewright.core.errors import OptionError
from movewright.core.messages import msg, quote, suggest

Reward: TypeAlias = Literal["win", "spread"]

# Without it, a leader could bank its spread by taking an illegal action.
FORFEIT = 1000


def checked_reward(reward: Reward) -> Reward:
    if reward not in get_args(Reward):
        advice = suggest(str(reward), get_args(Reward))
        raise OptionError(msg("{} is not a reward; {}", quote(str(reward)), advice))
    return reward


def rewards_of(
    reward: Reward, outcomes: NDArray[np.float32], offenders: NDArray[np.int8]
) -> NDArray[np.float32]:
    """By table and seat. An outcome is each seat's share of the win, and then each one's spread."""
    players = outcomes.shape[1] // 2
    wins, spreads = outcomes[:, :players], outcomes[:, players:]
    if reward == "win":
        return wins.copy()
    rewards = spreads.copy()
    forfeited = np.flatnonzero(offenders >= 0)
    if len(forfeited):
        loss = FORFEIT - np.minimum(spreads[forfeited, offenders[forfeited]], 0)[:, None]
        rewards[forfeited] = np.where(wins[forfeited] > 0, loss, -loss)
    return rewards
