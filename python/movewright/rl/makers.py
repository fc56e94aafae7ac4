"""Checks a user's settings, and makes an environment. Other keywords are house rules."""

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from movewright.core.bulk.arena import Setup
from movewright.core.bulk.encoding import Encoding
from movewright.core.bulk.simulation import built_in_bot, seated_setup
from movewright.core.errors import OptionError
from movewright.core.extras import import_extra
from movewright.core.messages import msg
from movewright.core.options import whole_number
from movewright.core.registry import ENGINE_GAMES
from movewright.rl.guests import opponent
from movewright.rl.task import Reward, Sight, Task, checked_reward, encoding
from movewright.rl.vector import VectorEnv

if TYPE_CHECKING:
    from movewright.rl.aec import AgentsEnv
    from movewright.rl.gym import LearnerEnv

_ENTRY_POINT = "movewright.rl:gym_env"


def vector_env(
    game: str,
    tables: int,
    *,
    players: int | None = None,
    bots: Sequence[str | None] | None = None,
    start: Any = None,
    reward: Reward = "win",
    planes: bool | int = False,
    reuse_arrays: bool = False,
    **rules: object,
) -> VectorEnv:
    """Many games that take a step in one call.

    `bots` has a built-in bot for each seat, or None for a learner; by default all seats learn.
    With `reuse_arrays`, each step overwrites the observations and masks of the last.
    """
    if bots is not None:
        players = seated_setup(encoding(game).game, players, bots, rules).players
    task = _task(game, players, start, reward, planes, rules)
    specs = [None] * task.setup.players if bots is None else bots
    seated = [None if spec is None else built_in_bot(task.setup, spec) for spec in specs]
    return VectorEnv(task, tables, seated, reuse_arrays)


def env(
    game: str,
    players: int | None = None,
    *,
    start: Any = None,
    reward: Reward = "win",
    planes: bool | int = False,
    render_mode: str | None = None,
    **rules: object,
) -> "AgentsEnv":
    """A PettingZoo AEC environment, whose agents are `player_0` and so on."""
    import_extra("pettingzoo", "rl")
    from movewright.rl.aec import AgentsEnv

    return AgentsEnv(_task(game, players, start, reward, planes, rules), render_mode)


def gym_env(
    game: str,
    opponents: Any = "greedy",
    *,
    players: int | None = None,
    seat: int | None = None,
    start: Any = None,
    reward: Reward = "win",
    planes: bool | int = False,
    render_mode: str | None = None,
    **rules: object,
) -> "LearnerEnv":
    """A Gymnasium environment for one learner, whose `seat` is drawn anew unless it is given.

    `opponents` is one bot or policy for all the other seats, or a list in turn order.
    """
    import_extra("gymnasium", "rl")
    from gymnasium.envs.registration import EnvSpec

    from movewright.rl.gym import LearnerEnv

    is_one = isinstance(opponents, str) or not isinstance(opponents, Sequence)
    seated = players if is_one else players or len(opponents) + 1
    task = _task(game, seated, start, reward, planes, rules)
    others = task.setup.players - 1
    if not is_one and len(opponents) != others:
        raise OptionError(msg("{} players need {} in opponents", players, others))
    if seat is not None:
        seat = whole_number("seat", seat, 0, others)
    each = [opponents] * others if is_one else opponents
    made = LearnerEnv(task, [opponent(task.setup, one, planes) for one in each], seat, render_mode)
    settings = {"opponents": each, "seat": seat, "start": start, "reward": reward, "planes": planes}
    kwargs = {"game": game, "render_mode": render_mode, **settings, **rules}
    made.spec = EnvSpec(_gym_id(made.encoding), entry_point=_ENTRY_POINT, kwargs=kwargs)
    return made


def register_gym_ids() -> None:
    """Gymnasium has no hook for plug-ins, so importing `movewright.rl` calls this."""
    if find_spec("gymnasium") is None:
        return
    from gymnasium import register

    for code in map(encoding, ENGINE_GAMES):
        register(_gym_id(code), _ENTRY_POINT, kwargs={"game": code.name})


def _gym_id(code: Encoding) -> str:
    return f"movewright/{code.game}-v{code.version}"


def _task(
    game: str,
    players: int | None,
    start: Any,
    reward: Reward,
    planes: bool | int,
    rules: Mapping[str, object],
) -> Task:
    sight = Sight(encoding(game), planes)
    if start is not None and rules:
        raise OptionError(msg("a position to start from has its own house rules"))
    setup = Setup(sight.encoding.game, players or getattr(start, "players", players), rules)
    task = Task(setup, sight, checked_reward(reward))
    return task if start is None else task.starting(start)
