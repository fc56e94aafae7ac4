"""The code for processors without AVX2 plays exactly as the code chosen at run time does."""

import json
import os
import subprocess
import sys

import pytest

SELF_PLAY = """
import json
from hashlib import sha256
from movewright import _engine, qwirkle

games = {"greedy": [], "fast": []}
for policy, played in games.items():
    for seed in range(6):
        game, bot = qwirkle.Game(players=2 + seed % 3, seed=seed), qwirkle.bot(policy)
        playout = game.playout(policy, seed=seed)
        listings = sha256()
        while not game.is_over:
            position = game.view(game.to_move)
            listings.update(repr([position.best_play(), *position.plays()]).encode())
            game.play(bot.choose(position))
        played.append({"record": game.dumps(), "playout": playout, "plays": listings.hexdigest()})
print(json.dumps({"simd": _engine.simd(), **games}))
"""


def self_play(**settings):
    """The choice is made once in a process, so each setting needs its own."""
    inherited = {key: value for key, value in os.environ.items() if key != "MOVEWRIGHT_SIMD"}
    output = subprocess.check_output(
        [sys.executable, "-c", SELF_PLAY], env=inherited | settings, timeout=120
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


@pytest.mark.parametrize("policy", ["greedy", "fast"])
def test_the_fallback_plays_the_same_games(policy, default, baseline):
    assert len(baseline[policy]) == 6
    assert baseline[policy] == default[policy]
