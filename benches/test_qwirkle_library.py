"""Qwirkle's speed as a Python user meets it. Run with `pytest benches`.

A round goes through many positions or deals, so a time is the average of one call or one game,
and the processor cannot learn a single board by heart.
"""

import os
import subprocess
import sys
from itertools import cycle
from pathlib import Path

import pytest

from movewright import qwirkle
from tests.qwirkle import referee

MIDGAME = Path(__file__).parent.parent / "examples" / "qwirkle-midgame.txt"
SEEDS = range(100)
CHECKED_POSITIONS = 40


def greedy_game(seed, bot):
    game = qwirkle.Game(players=2, seed=seed)
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_move)))
    return game


def scores_by_referee(position):
    game = position.sample(seed=0)
    hands = tuple(game.view(seat).hand for seat in range(game.players))
    state = referee.State(dict(position.board), hands, position.scores, position.to_move)
    return {str(move): points for move, points in referee.moves(state).items()}


def time_each(benchmark, function, inputs, passes):
    """Time `passes` over all of `inputs`, and report the time of one call."""
    upcoming = cycle(inputs).__next__
    # Calls are timed in batches, as one is too short for the clock.
    benchmark.pedantic(
        lambda: function(upcoming()), iterations=len(inputs), rounds=passes, warmup_rounds=1
    )


@pytest.fixture(scope="module")
def positions():
    """Every turn of two-player greedy games, openings included."""
    bot = qwirkle.bot("greedy")
    seen = []
    for seed in SEEDS:
        game = qwirkle.Game(players=2, seed=seed)
        while not game.is_over:
            seen.append(game.view(game.to_move))
            game.play(bot.choose(seen[-1]))
    return seen


@pytest.fixture(scope="module")
def answers(positions):
    checked = positions[:: len(positions) // CHECKED_POSITIONS]
    return {position: scores_by_referee(position) for position in checked}


def test_best_play(benchmark, positions, answers):
    time_each(benchmark, qwirkle.Position.best_play, positions, passes=30)
    for position, scores in answers.items():
        best = position.best_play()
        first_play = [(move, points) for move, points in scores.items() if points][:1]
        assert ([(str(best), best.score)] if best else []) == first_play


def test_moves(benchmark, positions, answers):
    time_each(benchmark, qwirkle.Position.moves, positions, passes=30)
    for position, scores in answers.items():
        assert {str(move): move.score for move in position.moves()} == scores


def test_a_whole_greedy_game(benchmark):
    bot = qwirkle.bot("greedy")
    time_each(benchmark, lambda seed: greedy_game(seed, bot), SEEDS, passes=20)

    game = greedy_game(SEEDS[0], bot)
    assert game.is_over
    while game.history:
        turn = game.undo()
        assert turn.score == max(scores_by_referee(game.view(turn.seat)).values())


def test_the_moves_command_from_process_start(benchmark, tmp_path):
    command = [sys.executable, "-m", "movewright", "qwirkle", "moves", MIDGAME]
    # An installed package has bytecode, so the warm-up must be free to write it.
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(tmp_path)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    output = benchmark.pedantic(
        subprocess.check_output, (command,), {"env": environment}, rounds=20, warmup_rounds=2
    )
    scores = scores_by_referee(qwirkle.Position.read(MIDGAME))
    assert [move for move in scores if move.encode() not in output] == []
