"""The code for processors without AVX2 plays exactly as the code chosen at run time does."""

import json
import os
import subprocess
import sys

import pytest

GAMES = {"easy": 6, "medium": 6, "greedy": 6, "fast": 6, "expert:rollouts=40,threads=1": 3}

SELF_PLAY = """
import json, sys
from hashlib import sha256
from movewright import _engine, qwirkle

def play(spec, seed):
    game, bot = qwirkle.Game(players=2 + seed % 3, seed=seed), qwirkle.bot(spec, seed=seed)
    playout = None if spec.startswith("expert") else game.playout(spec, seed=seed)
    listings = sha256()
    while not game.is_over:
        position = game.view(game.to_move)
        listings.update(repr([position.best_play(), *position.plays()]).encode())
        game.play(bot.choose(position))
    return {"record": game.dumps(), "playout": playout, "plays": listings.hexdigest()}

counts = json.loads(sys.argv[1])
games = {spec: [play(spec, seed) for seed in range(count)] for spec, count in counts.items()}
print(json.dumps({"simd": _engine.simd(), **games}))
"""


def self_play(**settings):
    """The choice is made once in a process, so each setting needs its own."""
    inherited = {key: value for key, value in os.environ.items() if key != "MOVEWRIGHT_SIMD"}
    output = subprocess.check_output(
        [sys.executable, "-c", SELF_PLAY, json.dumps(GAMES)], env=inherited | settings, timeout=120
    )
    return json.loads(output)


@pytest.fixture(scope="module")
def default():
    return self_play()


@pytest.fixture(scope="module")
def baseline():
    return self_play(MOVEWRIGHT_SIMD="baseline")


def test_the_setting_turns_avx_off(baseline):
    assert "avx" not in baseline["simd"].casefold()


@pytest.mark.parametrize("spec", GAMES)
def test_the_fallback_plays_the_same_games(spec, default, baseline):
    assert len(baseline[spec]) == GAMES[spec]
    assert baseline[spec] == default[spec]
