import signal
import subprocess
import sys
import threading

import numpy as np
import pytest

from movewright import OptionError, gameone, qwirkle, rl, split
from tests.rl.helpers import TABLES, library, positions_of

TILES = [colour + shape for colour in "ROYGBP" for shape in "csdxtl"]

RANKS = [*map(str, range(2, 11)), *"JQKAX"]


def qwirkle_row(move):
    tiles = [TILES.index(tile) for tile in move.tiles]
    x, y = ([cell[axis] for cell in move.cells] + [0] * (6 - len(move.cells)) for axis in (0, 1))
    kind = ["play", "trade", "pass"].index(move.kind)
    return [kind, move.score, tiles + [-1] * (6 - len(tiles)), x, y]


def as_lists(array):
    return [[row[name].tolist() for name in array.dtype.names] for row in array]


def test_qwirkle_moves_and_best_plays_are_those_of_the_position():
    game = qwirkle.Game(seed=1)
    positions = [*positions_of(game, ["greedy", "random"]), game.view(0)]
    for position in positions[::5] + positions[-2:]:
        assert as_lists(qwirkle.move_array(position)) == list(map(qwirkle_row, position.moves()))
    best = qwirkle.best_plays(iter(positions))
    assert best.dtype.names == ("kind", "score", "tiles", "x", "y")
    for row, play in zip(as_lists(best), map(qwirkle.Position.best_play, positions), strict=True):
        assert row == qwirkle_row(play) if play else row[0] == -1
    assert qwirkle.best_plays([]).shape == (0,)


def numbers_of(move):
    """Its kind, number and items, as the manual numbers them."""
    if isinstance(move, split.Move):
        cards = [4 * RANKS.index(card[:-1]) + "cdhs".index(card[-1]) for card in move.cards]
        return move.kind, move.count or move.player or 0, cards
    return move.kind, RANKS.index(move.card or "2"), [at for step in move.steps for at in step]


@pytest.mark.parametrize(
    ("package", "names", "kinds"),
    [
        (
            split,
            "kind number cards",
            "draw take match upgrade penalize bonus-draw swap skip discard",
        ),
        (gameone, "kind card squares", "enter go swap fold redraw"),
    ],
)
def test_card_moves_are_those_of_the_position(package, names, kinds):
    game = package.Game(seed=2)
    for position in positions_of(game, ["random", "random"]):
        raws = list(map(numbers_of, position.moves()))
        assert as_lists(package.move_array(position)) == [
            [kinds.split().index(kind), number, [*items, -1, -1, -1, -1][:4]]
            for kind, number, items in raws
        ]
    empty = package.move_array(game.view(0))
    assert (empty.shape, empty.dtype.names) == ((0,), tuple(names.split()))


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_simulate_plays_the_games_of_consecutive_seeds(name, players, rules):
    package, bots = library(name), (["greedy", "random:seed=4", "easy"] * 2)[:players]
    first = 2**64 - 2
    scores = package.simulate(bots, 70, first, threads=1, **rules)
    assert (scores.shape, scores.dtype) == ((70, players), np.int32)
    assert np.array_equal(scores, package.simulate(bots, 70, first, threads=3, **rules))
    for row in 0, 2, 69:
        game = package.Game(players, (first + row) % 2**64, **rules)
        list(positions_of(game, bots))
        assert tuple(scores[row]) == game.scores
    assert package.simulate(bots, 0, **rules).shape == (0, players)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: qwirkle.simulate("fast", 1), "must be a list"),
        (lambda: qwirkle.simulate(["fast"], 1), "from 2 to 4"),
        (lambda: qwirkle.simulate(["fast", "fats"], 1), "did you mean 'fast'"),
        (lambda: qwirkle.simulate(["fast", "mine.py:Bot"], 1), "built-in bot"),
        (lambda: qwirkle.simulate(["fast", None], 1), "built-in bot"),
        (lambda: qwirkle.simulate(["fast"] * 2, -1), "games must be"),
        (lambda: qwirkle.simulate(["fast"] * 2, 1, threads=0), "threads must be"),
        (lambda: split.simulate(["fast"] * 2, 1, round=1), "did you mean 'rounds'"),
        (lambda: qwirkle.best_plays(["hand: Rc"]), "expected a Position"),
        (lambda: split.move_array(qwirkle.Game().view(0)), "expected a Position"),
    ],
)
def test_bad_requests_are_explained(call, words):
    with pytest.raises(OptionError, match=words):
        call()


def press_ctrl_c_soon():
    main = threading.main_thread().ident
    threading.Timer(0.1, signal.pthread_kill, [main, signal.SIGINT]).start()


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a thread")
def test_ctrl_c_halts_bots_that_would_think_for_an_hour():
    press_ctrl_c_soon()
    with pytest.raises(KeyboardInterrupt):
        qwirkle.simulate(["expert:seconds=3600"] * 2, 1000, 0, threads=1)

    envs = rl.vector_env("qwirkle", 1, bots=[None, "expert:seconds=3600"], first=0)
    batch = envs.reset(0)
    while not batch.action_mask[0, -1]:
        batch = envs.step(batch.action_mask.argmax(axis=1))
    press_ctrl_c_soon()
    with pytest.raises(KeyboardInterrupt):
        envs.step([rl.encoding("qwirkle").actions["done"].start])
    with pytest.raises(OptionError, match="call reset"):
        envs.step([0])
    assert envs.reset(0).action_mask.any()


def test_numpy_and_the_extras_are_imported_only_when_needed():
    script = """
import sys
from movewright import cli, gameone, qwirkle, split
assert "numpy" not in sys.modules
sys.modules["gymnasium"] = sys.modules["pettingzoo"] = None
from movewright import rl
rl.vector_env("split", 1).reset()
for make in rl.env, rl.gym_env:
    try:
        make("split")
    except Exception as error:
        print(error)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.count(".[rl]") == 2, done.stderr
