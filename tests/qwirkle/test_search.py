"""What hints and bots promise: repeatable, blind to hidden tiles, stoppable, and graded."""

import signal
import subprocess
import sys
from array import array
from functools import cache
from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev
from threading import Event, Thread
from time import sleep

import pytest

from movewright import _engine, qwirkle

LADDER = ["random", "easy", "medium", "greedy", "fast"]
STAGES = {
    "mid-game": lambda position: position.bag_size <= 50,
    "near the end": lambda position: position.bag_size <= 5,
    "endgame": lambda position: position.bag_size == 0,
}
ROLLOUTS = 400
HANG_GUARD = 60

LONG_SEARCH = """
import signal, sys, threading, time
from movewright import qwirkle

def announce(start):
    # Only the search spends processor time from here on.
    while time.process_time() < start + 0.2:
        time.sleep(0.01)
    print("searching", flush=True)

# A job that a shell started in the background inherits a SIGINT that is ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
position = qwirkle.Position.read(sys.argv[1])
threading.Thread(target=announce, args=[time.process_time()], daemon=True).start()
try:
    qwirkle.hint(position, seconds=120, threads=int(sys.argv[2]))
except KeyboardInterrupt:
    print("stopped with", len(qwirkle.hint(position, rollouts=50, top=2)), "hints still to be had")
"""


@cache
def position_at(stage, players=2, seed=1):
    game, bot = qwirkle.Game(players=players, seed=seed), qwirkle.bot("greedy")
    while not STAGES[stage](position := game.view(game.to_move)):
        game.play(bot.choose(position))
    assert (position.bag_size == 0) == (stage == "endgame")
    return position


@pytest.fixture
def midgame(examples):
    """Its best-scoring plays are all orders of the same three tiles."""
    return qwirkle.Position.read(examples / "qwirkle-midgame.txt")


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("stage", STAGES)
def test_threads_do_not_change_the_advice(stage, players):
    position = position_at(stage, players)
    one, two, five = (
        qwirkle.hint(position, rollouts=ROLLOUTS, seed=7, threads=threads) for threads in (1, 2, 5)
    )
    assert one == two == five
    assert one
    for advice in one:
        assert advice.move in position.moves()
        assert 0 <= advice.win_interval[0] <= advice.win <= advice.win_interval[1] <= 1


def test_another_seed_deals_other_tiles(midgame):
    first, second = (qwirkle.hint(midgame, rollouts=ROLLOUTS, seed=seed) for seed in (1, 2))
    assert first[0].spread != second[0].spread


@pytest.mark.parametrize("spec", [*LADDER, "expert:rollouts=100"])
@pytest.mark.parametrize(
    ("stage", "players"), [("mid-game", 2), ("near the end", 2), ("endgame", 3)]
)
def test_hidden_tiles_cannot_change_a_move(spec, stage, players):
    position = position_at(stage, players)
    worlds = [position.sample(seed) for seed in range(3)]
    next_seat = (position.seat + 1) % players
    assert len({world.view(next_seat).hand for world in worlds}) > 1
    views = [position, *(world.view(position.seat) for world in worlds)]
    assert len({qwirkle.bot(spec, seed=3).choose(view) for view in views}) == 1


@pytest.mark.parametrize("seed", [None, 2, 3, 4])
def test_the_top_moves_are_different_ideas(midgame, seed):
    position = midgame if seed is None else position_at("mid-game", seed=seed)
    moves = [advice.move for advice in qwirkle.hint(position, rollouts=ROLLOUTS, seed=0, top=5)]
    assert len({(tuple(sorted(move.tiles)), move.cells) for move in moves}) == 5
    assert len({tuple(sorted(move.tiles)) for move in moves}) > 1


def test_a_move_to_consider_is_ranked_beside_the_top_moves(midgame):
    waste = midgame.move("trade Oc Os Ox")
    *top, last = qwirkle.hint(midgame, rollouts=2000, seed=0, top=3, consider=[str(waste)])
    assert (len(top), last.move) == (3, waste)
    assert last.win < top[0].win
    assert last.spread < top[0].spread


def test_a_top_move_to_consider_is_listed_once(midgame):
    best = qwirkle.hint(midgame, rollouts=ROLLOUTS, seed=0)[0].move
    hints = qwirkle.hint(midgame, rollouts=ROLLOUTS, seed=0, consider=[best, str(best)])
    assert [advice.move for advice in hints].count(best) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX signals")
@pytest.mark.parametrize("threads", ["1", "2"])
def test_ctrl_c_stops_a_long_search(examples, threads):
    command = [sys.executable, "-c", LONG_SEARCH, examples / "qwirkle-midgame.txt", threads]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "searching\n"
            child.send_signal(signal.SIGINT)
            output, _ = child.communicate(timeout=HANG_GUARD)
        finally:
            child.kill()
    assert (child.returncode, output) == (0, "stopped with 2 hints still to be had\n")


def test_other_python_threads_run_during_a_search(midgame):
    searching, has_run = Event(), Event()

    def bystander():
        searching.wait()
        sleep(0.02)  # past the Python that leads up to the search
        has_run.set()

    qwirkle.hint(midgame, rollouts=10, seed=0)  # A first call imports, which lets threads run.
    thread = Thread(target=bystander)
    thread.start()
    # With no forced switches, the bystander runs only if the search gives up the GIL.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(HANG_GUARD)
    try:
        searching.set()
        qwirkle.hint(midgame, seconds=0.5, seed=0, threads=1)
        ran_meanwhile = has_run.is_set()
    finally:
        sys.setswitchinterval(interval)
        thread.join()
    assert ran_meanwhile


def wins_by_deal(bot, opponent, seat, deals):
    policies = [opponent, bot] if seat else [bot, opponent]
    scores = array("i", _engine.qwirkle.simulate(policies, 0, deals))
    pairs = zip(scores[seat::2], scores[1 - seat :: 2], strict=True)
    return [(ours > theirs) + (ours == theirs) / 2 for ours, theirs in pairs]


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LADDER)))
def test_each_bot_beats_the_one_before(weaker, stronger):
    deals = 1000
    seats = (wins_by_deal(stronger, weaker, seat, deals) for seat in (0, 1))
    shares = [fmean(pair) for pair in zip(*seats, strict=True)]
    assert fmean(shares) > 0.5 + 4 * stdev(shares) / sqrt(deals)
