"""What every game's hints and bots promise: repeatable, blind to what is hidden, and stoppable."""

import json
import os
import signal
import subprocess
import sys
from functools import cache
from threading import Event, Thread
from time import sleep

import pytest

import movewright
from movewright.core.play.protocols import POLICIES
from movewright.core.registry import ENGINE_GAMES


def offers(kind):
    return lambda position: any(move.kind == kind for move in position.moves())


def has_choices(position):
    return len(position.moves()) >= 5 and min(position.hand_sizes) >= 3


# By game, one kind of position for each way in which its search works.
STAGES = {
    "qwirkle": {
        "mid-game": lambda position: position.bag_size <= 50,
        "near the end": lambda position: 0 < position.bag_size <= 5,
        "endgame": lambda position: position.bag_size == 0,
    },
    "split": {
        "mid-game": lambda position: position.round == 2 and offers("take")(position),
        "bonus": offers("swap"),
        "last round": lambda position: position.round == 3 and offers("upgrade")(position),
    },
    "gameone": {
        "mid-game": lambda position: position.deal >= 4 and has_choices(position),
        "bad hand": lambda position: position.deal >= 2 and offers("redraw")(position),
        "near the end": lambda position: max(position.scores) >= 9 and has_choices(position),
    },
}
PLAYERS = {"qwirkle": [2, 3, 4], "split": [2, 3, 4], "gameone": [2, 4]}
EVERY_STAGE = [(name, stage) for name in ENGINE_GAMES for stage in STAGES[name]]
ROLLOUTS = 400
HANG_GUARD = 60

LONG_SEARCH = """
import sys, threading, time
import movewright

def announce(start):
    # Only the search spends processor time from here on.
    while time.process_time() < start + 0.2:
        time.sleep(0.01)
    print("searching", flush=True)

library = getattr(movewright, sys.argv[1])
position = library.Position.read(sys.argv[2])
threading.Thread(target=announce, args=[time.process_time()], daemon=True).start()
try:
    library.hint(position, seconds=120, threads=int(sys.argv[3]))
except KeyboardInterrupt:
    print("stopped with", len(library.hint(position, rollouts=50, top=2)), "hints still to be had")
"""

SELF_PLAYED_GAMES = {
    "easy": 6,
    "medium": 6,
    "greedy": 6,
    "fast": 6,
    "expert:rollouts=40,threads=1": 3,
}

SELF_PLAY = """
import json, sys
from hashlib import sha256
import movewright
from movewright import _engine

def play(spec, seed):
    game = library.Game(players=players[seed % len(players)], seed=seed)
    bot = library.bot(spec, seed=seed)
    playout = None if spec.startswith("expert") else game.playout(spec, seed=seed)
    listings = sha256()
    # This is all of a game of Qwirkle. The playout covers the rest of a longer one.
    while not game.is_over and len(game.history) < 120:
        position = game.view(game.to_move)
        best = position.best_play() if hasattr(position, "best_play") else None
        listings.update(repr([best, *position.moves()]).encode())
        game.play(bot.choose(position))
    return {"record": game.dumps(), "playout": playout, "moves": listings.hexdigest()}

library, (players, counts) = getattr(movewright, sys.argv[1]), json.loads(sys.argv[2])
games = {spec: [play(spec, seed) for seed in range(count)] for spec, count in counts.items()}
print(json.dumps({"simd": _engine.simd(), **games}))
"""


@pytest.fixture
def library(name):
    return getattr(movewright, name)


@cache
def position_at(name, stage, players=2):
    """The first position of this stage that greedy play reaches."""
    library = getattr(movewright, name)
    bot = library.bot("greedy")
    for seed in range(1, 20):
        game = library.Game(players=players, seed=seed)
        while not game.is_over:
            if STAGES[name][stage](position := game.view(game.to_move)):
                return position
            game.play(bot.choose(position))
    pytest.fail(f"no game of {name} reached the stage {stage!r}")


@pytest.fixture
def midgame(name):
    return position_at(name, "mid-game")


@pytest.mark.parametrize(
    ("name", "stage", "players"),
    [(name, stage, players) for name, stage in EVERY_STAGE for players in PLAYERS[name]],
)
def test_threads_do_not_change_the_advice(library, name, stage, players):
    position = position_at(name, stage, players)
    one, two, five = (
        library.hint(position, rollouts=ROLLOUTS, seed=7, threads=threads) for threads in (1, 2, 5)
    )
    assert one == two == five
    assert one
    for advice in one:
        assert advice.move in position.moves()
        assert 0 <= advice.win_interval[0] <= advice.win <= advice.win_interval[1] <= 1


@pytest.mark.parametrize("name", ENGINE_GAMES)
def test_another_seed_makes_other_deals(library, midgame):
    first, second = (library.hint(midgame, rollouts=ROLLOUTS, seed=seed) for seed in (1, 2))
    assert first[0].spread != second[0].spread


@pytest.mark.parametrize("spec", [*POLICIES, "expert:rollouts=100"])
@pytest.mark.parametrize(("name", "stage"), EVERY_STAGE)
def test_what_is_hidden_cannot_change_a_move(library, name, stage, spec):
    # With two players, an endgame of Qwirkle hides nothing.
    players = 3 if stage == "endgame" else 2
    position = position_at(name, stage, players)
    worlds = [position.sample(seed) for seed in range(3)]
    next_seat = (position.seat + 1) % players
    assert len({world.view(next_seat).hand for world in worlds}) > 1
    views = [position, *(world.view(position.seat) for world in worlds)]
    assert len({library.bot(spec, seed=3).choose(view) for view in views}) == 1


@pytest.mark.parametrize("spec", [*POLICIES, "expert:rollouts=100"])
@pytest.mark.parametrize("stage", STAGES["gameone"])
def test_a_partners_hand_cannot_change_a_move(stage, spec):
    position = position_at("gameone", stage, players=4)
    worlds = [position.sample(seed) for seed in range(4)]
    partner = (position.seat + 2) % 4
    assert len({world.view(partner).hand for world in worlds}) > 1
    views = [position, *(world.view(position.seat) for world in worlds)]
    assert len({movewright.gameone.bot(spec, seed=3).choose(view) for view in views}) == 1


@pytest.mark.parametrize("name", ENGINE_GAMES)
def test_a_top_move_to_consider_is_listed_once(library, midgame):
    best = library.hint(midgame, rollouts=ROLLOUTS, seed=0)[0].move
    hints = library.hint(midgame, rollouts=ROLLOUTS, seed=0, consider=[best, str(best)])
    assert [advice.move for advice in hints].count(best) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX signals")
@pytest.mark.parametrize("threads", ["1", "2"])
@pytest.mark.parametrize("name", ENGINE_GAMES)
def test_ctrl_c_stops_a_long_search(name, midgame, write, threads):
    command = [sys.executable, "-c", LONG_SEARCH, name, write(str(midgame)), threads]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "searching\n"
            child.send_signal(signal.SIGINT)
            output, _ = child.communicate(timeout=HANG_GUARD)
        finally:
            child.kill()
    assert (child.returncode, output) == (0, "stopped with 2 hints still to be had\n")


@pytest.mark.parametrize("name", ENGINE_GAMES)
def test_other_python_threads_run_during_a_search(library, midgame):
    searching, has_run = Event(), Event()

    def bystander():
        searching.wait()
        sleep(0.02)  # past the Python that leads up to the search
        has_run.set()

    library.hint(midgame, rollouts=10, seed=0)  # A first call imports, which lets threads run.
    thread = Thread(target=bystander)
    thread.start()
    # With no forced switches, the bystander runs only if the search gives up the GIL.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(HANG_GUARD)
    try:
        searching.set()
        library.hint(midgame, seconds=0.5, seed=0, threads=1)
        ran_meanwhile = has_run.is_set()
    finally:
        sys.setswitchinterval(interval)
        thread.join()
    assert ran_meanwhile


@cache
def self_play(name, **settings):
    """The instructions are chosen once in a process, so each setting needs its own."""
    inherited = {key: value for key, value in os.environ.items() if key != "MOVEWRIGHT_SIMD"}
    command = [
        sys.executable,
        "-c",
        SELF_PLAY,
        name,
        json.dumps([PLAYERS[name], SELF_PLAYED_GAMES]),
    ]
    return json.loads(subprocess.check_output(command, env=inherited | settings, timeout=120))


@pytest.mark.parametrize("spec", SELF_PLAYED_GAMES)
@pytest.mark.parametrize("name", ENGINE_GAMES)
@pytest.mark.parametrize(("level", "wider"), [("baseline", "avx"), ("avx2", "avx512")])
def test_narrower_instructions_play_the_same_games(name, spec, level, wider):
    default, baseline = self_play(name), self_play(name, MOVEWRIGHT_SIMD=level)
    assert wider not in baseline["simd"].casefold()
    assert len(baseline[spec]) == SELF_PLAYED_GAMES[spec]
    assert baseline[spec] == default[spec]
