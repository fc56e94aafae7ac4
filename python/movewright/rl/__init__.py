"""The games as environments for reinforcement learning, and a trained policy as a bot.

`env` and `gym_env` need the extra `rl`. The rest needs only NumPy.
"""

from movewright.core.bulk.encoding import Encoding
from movewright.rl.makers import env, gym_env, vector_env
from movewright.rl.policy_bot import as_bot
from movewright.rl.task import encoding
from movewright.rl.vector import Batch, VectorEnv

__all__ = ["Batch", "Encoding", "VectorEnv", "as_bot", "encoding", "env", "gym_env", "vector_env"]
