import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from movewright import IllegalMove, OptionError, qwirkle, rl, split
from tests.rl.helpers import TABLES, are_alike, illegal_action, library, random_action


# PettingZoo spares only its own games these remarks on masks in a dictionary, and on ended ones.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(
    ("name", "players", "settings"), [*TABLES, ("qwirkle", 3, {"planes": True, "reward": "spread"})]
)
def test_pettingzoo_accepts_the_environment(name, players, settings):
    api_test(rl.env(name, players, **settings), num_cycles=300)
    seed_test(lambda: rl.env(name, players, **settings), num_cycles=30)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_gymnasium_accepts_the_environment(name, players, rules):
    check_env(rl.gym_env(name, "fast", players=players, **rules))


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_a_bot_sees_what_the_environment_shows_whatever_is_hidden(name, players, rules):
    """The bot looks at a game whose hidden pieces it has made up, and the environment does not."""
    planes, rng = name == "qwirkle", np.random.default_rng(1)
    env, game = (
        rl.env(name, players, planes=planes, **rules),
        library(name).Game(players, 3, **rules),
    )
    env.reset(seed=3)

    def policy(seen):
        assert env.agent_selection == f"player_{game.to_move}"
        assert are_alike(seen, env.last()[0])
        action = random_action(seen["action_mask"], rng)
        env.step(action)
        return action

    bot, made_up = rl.as_bot(policy, f"{name}_v0", planes=planes), 0
    while not game.is_over:
        position = game.view(game.to_move)
        made_up += any(
            position.sample(0).view(s).hand != game.view(s).hand for s in range(game.players)
        )
        game.play(bot.choose(position))
    assert made_up > len(game.history) / 2
    assert env.to_game().dumps() == game.dumps()
    wins = {f"player_{seat}": side.win for side in game.results for seat in side.seats}
    assert env.rewards == pytest.approx(wins)


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_a_waiting_seat_sees_neither_hidden_pieces_nor_a_move_in_the_making(name, players, rules):
    env, rng = rl.env(name, players, **rules), np.random.default_rng(2)
    env.reset(seed=4)
    for _ in range(40):
        mover, game = env.agent_selection, env.to_game()
        seat = (game.to_move + 1) % players
        seen = env.observe(f"player_{seat}")
        assert not seen["action_mask"].any()
        assert env.encoding.unpack(seen["observation"])["to_move"] == players - 1
        env.step(random_action(env.observe(mover)["action_mask"], rng))
        if getattr(game.view(seat), "must_play", None):
            continue  # A deal at random may leave the mover no way to play that card.

        assert are_alike(seen, rl.observe(game.view(seat)))


def test_an_illegal_action_loses_the_episode():
    env = rl.env("qwirkle", first=1)
    env.reset(seed=0)
    with pytest.raises(OptionError, match="whole number"):
        env.step(None)
    env.step(10**30)
    endings = {}
    for agent in env.agent_iter():
        endings[agent] = env.last()[1:]
        env.step(None)
    assert endings == {
        "player_0": (1, True, False, {}),
        "player_1": (0, True, False, {"illegal_action": True}),
    }
    with pytest.raises(OptionError, match="call reset"):
        env.step(None)

    env = rl.gym_env("split", seat=1, reward="spread")
    with pytest.raises(OptionError, match="call reset"):
        env.step(0)
    env.reset(seed=0)
    _, reward, *rest = env.step(illegal_action(env.action_masks()))
    assert reward <= -1000
    assert rest == [True, False, {"seat": 1, "illegal_action": True}]


def test_the_learner_takes_every_seat_with_its_opponents_in_order():
    env, seats = rl.gym_env("qwirkle", ["greedy", "expert:rollouts=20"], rounds=2), set()
    for seed in range(16):
        seen, info = env.reset(seed=seed)
        is_over, seat = False, info["seat"]
        while not is_over:
            seen, reward, is_over, _, _ = env.step(seen["action_mask"].argmax())
        game = env.to_game()
        assert (game.seed, reward) == (seed, pytest.approx(game.results[seat].win))
        while game.history:
            turn = game.undo()
            if turn.seat == (seat + 1) % 3 and turn.cells:
                assert turn.score == game.view(turn.seat).best_play().score
        seats.add(seat)
    assert seats == {0, 1, 2}


def test_environments_can_be_made_by_name_copied_and_drawn():
    made = gymnasium.make(rl.gym_env("split", seat=0, render_mode="ansi", rounds=1).spec)
    made.reset(seed=5)
    assert made.render() == str(split.Game(seed=5, rounds=1).view(0))
    for env in rl.env("qwirkle", planes=9, render_mode="ansi"), made.unwrapped:
        twin = pickle.loads(pickle.dumps(env))
        env.reset(seed=1)
        twin.reset(seed=1)
        assert twin.render() == env.render()


def test_a_policys_faults_are_explained():
    game = qwirkle.Game(seed=0, first=0)
    with pytest.raises(IllegalMove, match="action 1314 is not legal"):
        rl.as_bot(lambda seen: 1314).choose(game.view(0))
    for bot, position, words in [
        (rl.as_bot(lambda seen: 0.5), game.view(0), "whole number"),
        (rl.as_bot(lambda seen: 0), game.view(1), "no move to choose"),
        (rl.as_bot(lambda seen: 0, "split"), game.view(0), "plays split, not qwirkle"),
    ]:
        with pytest.raises(OptionError, match=words):
            bot.choose(position)
