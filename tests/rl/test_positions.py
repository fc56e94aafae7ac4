"""Positions encoded, and environments that start from one, host guests and are copied."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest

from movewright import IllegalMove, OptionError, qwirkle, rl, split
from tests.rl.helpers import TABLES, are_alike, library, random_action

each_table = pytest.mark.parametrize(("name", "players", "rules"), TABLES)


def midgame(name, players, rules):
    game, bot = library(name).Game(players, 1, **rules), library(name).bot("fast")
    for _ in range(7):
        game.play(bot.choose(game.view(game.to_move)))
    return game.view(game.to_move)


@each_table
def test_a_game_is_encoded_as_its_environment_has_it(name, players, rules):
    env, game = rl.env(name, players, **rules), library(name).Game(players, 5, **rules)
    env.reset(seed=5)
    rng, whole = np.random.default_rng(0), 0
    while not game.is_over and len(game.history) < 80:
        position = game.view(seat := game.to_move)
        assert are_alike(rl.observe(position), env.last()[0])
        moves, rows = position.moves(), rl.afterstates(position)
        place = rng.integers(min(len(moves), 9))
        for action in rl.actions(position, str(moves[place])):
            env.step(action)
        game.play(moves[place])
        assert env.to_game().history == game.history
        assert len(rows) == len(moves)
        if set(game.view(seat).hand) < set(position.hand) and name != "qwirkle":
            whole += (rows[place] == rl.observe(game.view(seat))["observation"]).all()
    assert whole > 3 or name == "qwirkle"


def test_an_afterstate_lacks_only_what_is_drawn():
    game, code = qwirkle.Game(seed=2), rl.encoding("qwirkle")
    while not game.is_over:
        position = game.view(seat := game.to_move)
        move = position.moves()[-1 if len(game.history) == 3 else 0]
        before = code.unpack(rl.afterstates(position)[position.moves().index(move)])
        game.play(move)
        after = code.unpack(rl.observe(game.view(seat))["observation"])
        assert np.count_nonzero(before["hand"]) == len(position.hand) - len(move.tiles)
        counts = [np.bincount(p["hand"], minlength=37)[1:] + p["unseen"] for p in (before, after)]
        assert (counts[0] == counts[1]).all()
        assert all(
            (before[k] == after[k]).all() for k in {*before.dtype.names} - {"hand", "unseen"}
        )


def test_an_opening_is_encoded_wherever_it_lies_and_a_bad_request_is_refused():
    position = qwirkle.Position.parse("hand: Rc Rs Gd Bt Yl Px\nboard:")
    assert rl.actions(position, "Rs@5,5 Rc@5,6") == rl.actions(position, "Rs@0,0 Rc@1,0")
    with pytest.raises(IllegalMove):
        rl.actions(position, "Rc@0,0")
    with pytest.raises(OptionError, match="needs the hand"):
        rl.observe(qwirkle.Position.parse("board: Rc"))
    with pytest.raises(OptionError, match="mover's hand"):
        rl.afterstates(qwirkle.Position.parse("board: Rc"))
    with pytest.raises(OptionError, match="expected a Position"):
        rl.observe("hand: Rc")


@each_table
def test_every_environment_starts_from_a_position_with_the_rest_dealt_anew(name, players, rules):
    start = midgame(name, players, rules)
    wanted, env = rl.observe(start), rl.env(name, start=start)
    env.reset(seed=4)
    assert are_alike(env.last()[0], wanted)
    assert env.to_game().dumps() == start.sample(4).dumps()
    rng = np.random.default_rng(0)
    for _ in range(150):
        if not env.last()[2]:
            env.step(random_action(env.last()[0]["action_mask"], rng))
    game = env.to_game()
    waiting = (game.to_move + 1) % players
    assert are_alike(rl.observe(game.view(waiting)), env.observe(f"player_{waiting}"))

    assert are_alike(rl.gym_env(name, start=start).reset()[0], wanted)
    assert are_alike(rl.gym_env(name, players=players).reset(options={"start": start})[0], wanted)
    assert (rl.vector_env(name, 3, start=start).reset(0).observation == wanted["observation"]).all()


def test_a_start_must_suit_its_environment():
    with pytest.raises(OptionError, match="position of qwirkle for 2"):
        rl.env("qwirkle", start=split.Game(seed=0).view(0))
    with pytest.raises(OptionError, match="own house rules"):
        rl.env("split", start=split.Game(seed=0).view(0), rounds=1)


class First:
    def choose(self, position):
        return str(position.moves()[0])


def first_action(seen):
    return seen["action_mask"].argmax()


def played_out(env, seen):
    is_over = False
    while not is_over:
        seen, reward, is_over, _, _ = env.step(first_action(seen))
    return reward, env.unwrapped.to_game().dumps()


def test_a_users_bot_or_policy_is_an_opponent():
    def episode(opponent):
        env = gymnasium.make("movewright/qwirkle-v0", opponents=opponent, seat=1, rounds=6)
        return played_out(env, env.reset(seed=3)[0])

    assert episode(First()) == episode(First) == episode("greedy") != episode(first_action)
    assert episode(first_action) == episode(rl.as_bot(first_action))
    with pytest.raises(OptionError, match="an opponent is"):
        rl.gym_env("qwirkle", 3)


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("name", ["qwirkle", "split", "gameone"])
def test_a_copy_goes_on_from_the_middle_of_a_move(name, twin_of):
    short = {"qwirkle": {"rounds": 9}, "split": {"rounds": 1}, "gameone": {"max_deals": 4}}[name]
    for opponent in "easy", First():
        env = rl.gym_env(name, opponent, **short)
        seen, _ = env.reset(seed=2)
        for _ in range(5):
            seen, *_ = env.step(first_action(seen))
        twin = twin_of(env)
        assert played_out(twin, seen) == played_out(env, seen)
        assert are_alike(twin.reset()[0], env.reset()[0])

    agents = rl.env(name)
    agents.reset(seed=2)
    for _ in range(13):
        agents.step(first_action(agents.last()[0]))
        assert are_alike(twin_of(agents).last()[0], agents.last()[0])
    agents.step(-1)
    assert twin_of(agents).last()[1:] == agents.last()[1:]

    tables = rl.vector_env(name, 4, bots=[None, "greedy"], **short)
    batch = tables.reset(1)
    for step in range(120):
        twin = twin if step % 30 else twin_of(tables)
        chosen = batch.action_mask.argmax(axis=1)
        batch = tables.step(chosen)
        assert (twin.step(chosen).observation == batch.observation).all()
