"""The games as environments for reinforcement learning, and a trained policy as a bot.

`env` and `gym_env` need the extra `rl`. The rest needs only NumPy.
"""

from movewright.core.bulk.encoding import Encoding
from movewright.rl.data_set import DataSet
from movewright.rl.generate import self_play
from movewright.rl.makers import env, gym_env, register_gym_ids, vector_env
from movewright.rl.policy_bot import as_bot
from movewright.rl.positions import actions, afterstates, observe
from movewright.rl.task import encoding
from movewright.rl.vector import Batch, VectorEnv

__all__ = [
    "Batch",
    "DataSet",
    "Encoding",
    "VectorEnv",
    "actions",
    "afterstates",
    "as_bot",
    "encoding",
    "env",
    "gym_env",
    "observe",
    "self_play",
    "vector_env",
]

register_gym_ids()
