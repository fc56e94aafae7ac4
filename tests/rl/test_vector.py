import numpy as np
import pytest

from movewright import OptionError, rl
from tests.rl.helpers import TABLES, illegal_action, library, positions_of, random_action


def random_actions(batch, rng):
    return [random_action(mask, rng) for mask in batch.action_mask]


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_a_learner_among_bots_plays_the_librarys_game_and_then_another(name, players, rules):
    bots = ["greedy", None, *["random"] * (players - 2)]
    envs = rl.vector_env(name, 2, bots=bots, reward="spread", **rules)
    batch = envs.reset([7, 8])
    while not batch.ended[1]:
        assert (batch.to_move == 1).all()
        assert not batch.rewards[1].any()
        batch = envs.step(batch.action_mask.argmax(axis=1))
    assert batch.action_mask[1].any()
    assert (batch.offender == -1).all()

    game = library(name).Game(players, 8, **rules)
    specs = [spec or f"{__name__}:FIRST_ACTION" for spec in bots]
    list(positions_of(game, specs))
    for side in game.results:
        best_other = max(other.total for other in game.results if other != side)
        assert (batch.rewards[1, side.seats] == side.total - best_other).all()


FIRST_ACTION = rl.as_bot(lambda seen: seen["action_mask"].argmax())


def test_a_seed_fixes_every_game_to_come():
    def run(seed):
        envs, rng = rl.vector_env("qwirkle", 4, rounds=2), np.random.default_rng(0)
        batches = [envs.reset(seed)]
        for _ in range(60):
            batches.append(envs.step(random_actions(batches[-1], rng)))
        assert sum(batch.ended for batch in batches).min() > 1
        return np.array([batch.observation for batch in batches])

    assert np.array_equal(run(0), run(0))
    assert len({hand.tobytes() for seed in (0, 1) for hand in run(seed)[0]}) == 8


@pytest.mark.parametrize("reuse_arrays", [False, True])
def test_arrays_are_overwritten_only_on_request(reuse_arrays):
    envs = rl.vector_env("qwirkle", 3, planes=8, reuse_arrays=reuse_arrays)
    first = envs.reset(0)
    second = envs.step(first.action_mask.argmax(axis=1))
    shared = [
        name
        for name, old, new in zip(rl.Batch._fields, first, second, strict=True)
        if np.shares_memory(old, new)
    ]
    assert shared == (["observation", "action_mask"] if reuse_arrays else [])
    assert second.planes.shape == (3, 13, 8, 8)


@pytest.mark.parametrize(
    ("name", "rules", "reward", "expected"),
    [
        ("qwirkle", {"players": 3, "first": 0}, "win", [0, 0.5, 0.5]),
        ("qwirkle", {"first": 0, "head_start": [50, 0]}, "spread", [-1000, 1000]),
        ("qwirkle", {"first": 0, "head_start": [0, 50]}, "spread", [-1050, 1050]),
        ("gameone", {"players": 4}, "win", [0, 1, 0, 1]),
        ("gameone", {"players": 4}, "spread", [-1000, 1000, -1000, 1000]),
    ],
)
def test_an_illegal_action_loses_only_its_own_game(name, rules, reward, expected):
    envs = rl.vector_env(name, 4, reward=reward, **rules)
    first = envs.reset([0] * 4)
    mask, seat = first.action_mask[0], first.to_move[0]
    batch = envs.step([mask.argmax(), illegal_action(mask), -1, 2**62])
    assert batch.ended.tolist() == [False, True, True, True]
    assert batch.offender.tolist() == [-1, seat, seat, seat]
    assert batch.rewards.tolist() == [[0] * len(expected), *[np.roll(expected, seat).tolist()] * 3]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"game": "qwirkel"}, "did you mean 'qwirkle'"),
        ({"tables": 0}, "tables must be"),
        ({"players": 5}, "from 2 to 4"),
        ({"players": 3, "bots": [None, "fast"]}, "3 players"),
        ({"bots": ["fast", "fast"]}, "a learner needs a seat"),
        ({"reward": "points"}, "not a reward"),
        ({"planes": 94}, "from 1 to 93"),
        ({"round": 3}, "not a house rule"),
    ],
)
def test_bad_settings_are_explained(settings, words):
    with pytest.raises(OptionError, match=words):
        rl.vector_env(**{"game": "qwirkle", "tables": 2} | settings)


def test_bad_calls_are_explained():
    envs = rl.vector_env("split", 2)
    with pytest.raises(OptionError, match="call reset"):
        envs.step([0, 0])
    for seed in [1], -1, "ab", 0.5, np.array(0.5):
        with pytest.raises(OptionError, match="seed"):
            envs.reset(seed)
    envs.reset(np.array(3))
    for actions in [0], [[0, 0]], [0.0, 0.0], None, [True, True], [0, [1]]:
        with pytest.raises(OptionError, match="2 whole numbers"):
            envs.step(actions)
