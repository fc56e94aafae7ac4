"""What a learner is to play, and what it is shown and paid."""

from typing import Any, Literal, NamedTuple, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from movewright._engine import Arena, Tables
from movewright.core.bulk.arena import Setup
from movewright.core.bulk.encoding import Encoding, planes_shape
from movewright.core.bulk.simulation import arena_of
from movewright.core.errors import OptionError
from movewright.core.messages import msg, quote
from movewright.core.options import check_choice
from movewright.core.play.game import AnyGame
from movewright.core.play.position import EnginePosition, game_name, native_of
from movewright.core.registry import load_spec

Reward: TypeAlias = Literal["win", "spread"]

# Without it, a leader could bank its spread by taking an illegal action.
FORFEIT = 1000
Seen: TypeAlias = dict[str, NDArray[Any]]
"""One seat's `observation`, its `action_mask`, and its `planes` if they were asked for."""


def encoding(game: str) -> Encoding:
    """The encoding of "qwirkle", or of "qwirkle_v0" to be sure of the version."""
    name, has_version, _ = str(game).partition("_v")
    load = load_spec(name).encoding
    if load is None:
        raise OptionError(msg("{} has no environment for learning", name))
    found = load()
    if has_version and game != found.name:
        raise OptionError(msg("this release has {}, not {}", found.name, quote(game)))
    return found


def checked_reward(reward: Reward) -> Reward:
    check_choice(reward, get_args(Reward), msg("{} is not a reward; {}"))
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


class Sight:
    """A game's encoding, with or without its planes."""

    def __init__(self, encoding: Encoding, planes: bool | int) -> None:
        self.encoding = encoding
        self.planes_shape = planes_shape(encoding, planes)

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
    start: Any = None
    """A position that every episode begins from."""

    def starting(self, position: Any) -> "Task":
        arena_from(position)
        game, players = self.setup.game, self.setup.players
        if (game_name(position), position.players) != (game, players):
            raise OptionError(msg("start must be a position of {} for {} players", game, players))
        if position.is_over:
            raise OptionError(msg("the game is over"))
        return self._replace(start=position)

    def new_arena(self) -> Arena:
        return arena_of(self.setup) if self.start is None else arena_from(self.start)

    def new_game(self, seed: int) -> AnyGame:
        """The game that the arena deals from the same seed."""
        game: AnyGame = (self.setup.new_game if self.start is None else self.start.sample)(seed)
        return game


def arena_from(position: Any) -> Arena:
    """What the position hides is dealt anew for each seed, and no observation holds any of it."""
    if not isinstance(position, EnginePosition):
        raise OptionError(
            msg("expected a Position of Qwirkle, Split or GameOne, not {!r}", position)
        )
    try:
        arena: Arena = position.sample(0)._state.arena_from(native_of(position))
    except ValueError as error:
        raise OptionError(str(error)) from None
    return arena
