"""Checks a user's settings, and makes an environment. Other keywords are house rules."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from movewright.core.bulk.arena import Setup
from movewright.core.bulk.simulation import built_in_bot, seated_setup
from movewright.core.errors import OptionError
from movewright.core.extras import import_extra
from movewright.core.messages import msg
from movewright.core.options import whole_number
from movewright.rl.task import Reward, Sight, Task, checked_reward, encoding
from movewright.rl.vector import VectorEnv

if TYPE_CHECKING:
    from movewright.rl.aec import AgentsEnv
    from movewright.rl.gym import LearnerEnv


def vector_env(
    game: str,
    tables: int,
    *,
    players: int | None = None,
    bots: Sequence[str | None] | None = None,
    reward: Reward = "win",
    planes: bool | int = False,
    reuse_arrays: bool = False,
    **rules: object,
) -> VectorEnv:
    """Many games that take a step in one call.

    `bots` has a built-in bot for each seat, or None for a learner; by default all seats learn.
    With `reuse_arrays`, each step overwrites the observations and masks of the last.
    """
    sight = Sight(encoding(game), planes)
    if bots is None:
        setup = Setup(sight.encoding.game, players, rules)
        bots = [None] * setup.players
    else:
        setup = seated_setup(sight.encoding.game, players, bots, rules)
    seated = [None if spec is None else built_in_bot(setup, spec) for spec in bots]
    return VectorEnv(Task(setup, sight, checked_reward(reward)), tables, seated, reuse_arrays)


def env(
    game: str,
    players: int | None = None,
    *,
    reward: Reward = "win",
    planes: bool | int = False,
    render_mode: str | None = None,
    **rules: object,
) -> "AgentsEnv":
    """A PettingZoo AEC environment, whose agents are `player_0` and so on."""
    import_extra("pettingzoo", "rl")
    from movewright.rl.aec import AgentsEnv

    sight = Sight(encoding(game), planes)
    setup = Setup(sight.encoding.game, players, rules)
    return AgentsEnv(Task(setup, sight, checked_reward(reward)), render_mode)


def gym_env(
    game: str,
    opponents: str | Sequence[str] = "greedy",
    *,
    players: int | None = None,
    seat: int | None = None,
    reward: Reward = "win",
    planes: bool | int = False,
    render_mode: str | None = None,
    **rules: object,
) -> "LearnerEnv":
    """A Gymnasium environment for one learner, whose `seat` is drawn anew unless it is given.

    `opponents` is one built-in bot for all the other seats, or a list in turn order.
    """
    import_extra("gymnasium", "rl")
    from gymnasium.envs.registration import EnvSpec

    from movewright.rl.gym import LearnerEnv

    sight = Sight(encoding(game), planes)
    if isinstance(opponents, str) or not isinstance(opponents, Sequence):
        setup = Setup(sight.encoding.game, players, rules)
        opponents = [opponents] * (setup.players - 1)
    else:
        setup = Setup(sight.encoding.game, players or len(opponents) + 1, rules)
        if len(opponents) != setup.players - 1:
            raise OptionError(msg("{} players need {} in opponents", players, setup.players - 1))
    if seat is not None:
        seat = whole_number("seat", seat, 0, setup.players - 1)
    bots = [built_in_bot(setup, spec) for spec in opponents]
    made = LearnerEnv(Task(setup, sight, checked_reward(reward)), bots, seat, render_mode)
    settings = {"opponents": opponents, "seat": seat, "reward": reward, "planes": planes}
    made.spec = EnvSpec(
        f"movewright/{setup.game}-v{sight.encoding.version}",
        entry_point="movewright.rl:gym_env",
        kwargs={"game": game, "render_mode": render_mode, **settings, **rules},
    )
    return made
