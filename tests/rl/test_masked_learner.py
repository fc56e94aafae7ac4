"""A real library trains on the Gymnasium environment. It is skipped without that library."""

import gymnasium
import numpy as np
import pytest
from gymnasium.wrappers import TransformObservation, TransformReward

import movewright.rl  # noqa: F401

sb3_contrib = pytest.importorskip("sb3_contrib", reason="pip install sb3-contrib")

ID, SETTINGS = "movewright/qwirkle-v0", {"opponents": "random", "reward": "spread", "rounds": 3}


def mean_spread(model, episodes=200):
    env, spreads = new_env(), []
    for seed in range(10**6, 10**6 + episodes):
        (seen, _), is_over = env.reset(seed=seed), False
        while not is_over:
            action, _ = model.predict(seen, action_masks=env.unwrapped.action_masks())
            seen, reward, is_over, _, info = env.step(action)
        assert not info["illegal_action"]
        spreads.append(reward)
    return np.mean(spreads), np.std(spreads) / np.sqrt(episodes)


def new_env():
    env = gymnasium.make(ID, **SETTINGS)
    box = gymnasium.spaces.Box(-np.inf, np.inf, env.observation_space["observation"].shape)
    env = TransformObservation(env, lambda seen: np.float32(seen["observation"] / 36), box)
    return TransformReward(env, lambda spread: spread / 10)


def test_maskable_ppo_improves():
    model = sb3_contrib.MaskablePPO(
        "MlpPolicy", new_env(), n_steps=512, n_epochs=4, learning_rate=1e-3, seed=0, device="cpu"
    )
    before, error = mean_spread(model)
    after, _ = mean_spread(model.learn(20_000))
    assert after > before + 3 * error
