"""The PettingZoo environment, in which every seat is an agent."""

from typing import Any, SupportsIndex

from gymnasium.spaces import Space
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from movewright.core.messages import msg
from movewright.core.options import check_choice
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Json
from movewright.rl.single import RENDER_MODES, SingleTable
from movewright.rl.task import Seen, Task


class AgentsEnv(AECEnv):  # type: ignore[misc]
    """Get one from `env`. An agent keeps the turn until its actions make up a move."""

    def __init__(self, task: Task, render_mode: str | None, /) -> None:
        super().__init__()
        self._task = task
        self._table = SingleTable(task, render_mode)
        self.encoding = task.sight.encoding
        self.render_mode = render_mode
        self.metadata = {
            "name": self.encoding.name,
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(task.setup.players)]
        agents = self.possible_agents
        self.observation_spaces = {agent: self._table.new_observation_space() for agent in agents}
        self.action_spaces = {agent: self._table.new_action_space() for agent in agents}

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """Deal the game of `Game(seed=seed)`, or one from the position `options["start"]`."""
        self._table.deal(seed, [None] * len(self.possible_agents), options)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._hand_over()

    def observe(self, agent: str) -> Seen:
        check_choice(agent, self.possible_agents, msg("there is no agent called {}; {}"))
        return self._table.look(self.possible_agents.index(agent))

    def step(self, action: SupportsIndex) -> None:
        if self._table.to_move is None and self.agents:
            self._was_dead_step(action)
        else:
            self._table.act(action)
            self._hand_over()

    def render(self) -> str | None:
        """The position of the selected agent as text, without the move that it is making."""
        return self._table.render(self.possible_agents.index(self.agent_selection))

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""

    def to_game(self) -> AnyGame:
        """The episode's finished moves as a `Game`, which shows every hand."""
        return self._table.to_game()

    def _hand_over(self) -> None:
        if (seat := self._table.to_move) is not None:
            self.agent_selection = self.possible_agents[seat]
        else:
            self.rewards = dict(zip(self.agents, self._table.rewards, strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
            if self._table.offender is not None:
                self.infos[self.agent_selection] = {"illegal_action": True}
        if self.render_mode == "human":
            self.render()
