"""A game of a tournament once more, exactly as it was played or not at all."""

from collections.abc import Sequence

import numpy as np

from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.play.game import AnyGame
from movewright.core.text.names import LONGEST_NAME
from movewright.tournament.running.batch import Batch
from movewright.tournament.running.entrants import enter_spec
from movewright.tournament.running.loop import game_after
from movewright.tournament.running.plan import Plan
from movewright.tournament.running.runner import spell

# Their moves follow from the rules and the seed, and from no weights.
_TIMELESS = ("random", "easy", "medium", "greedy")


def seating_of(plan: Plan, game: int) -> list[int]:
    seating: list[int] = plan.schedule.seating(np.array([game]))[0].tolist()
    return seating


def replayed(plan: Plan, batch: Batch, index: int = 0, *, is_own_engine: bool) -> AnyGame:
    """The game in a row of the batch. Raises MovewrightError if it cannot be had."""
    row = batch.rows[index]
    number, seed = int(row["game"]), int(row["seed"])
    seating = seating_of(plan, number)
    try:
        moves = batch.moves[number]
    except KeyError:
        moves = _play_again(plan, seating, seed, is_own_engine)
    # Each name ends with its seat, since a record's names must differ.
    names = [
        f"{plan.entrants[n].name[4 - LONGEST_NAME :]} {seat}" for seat, n in enumerate(seating)
    ]
    game = game_after(plan.setup, seed, moves, names)
    if [*game.scores] != row["score"].tolist() or row["decisions"].sum() not in (
        0,
        len(moves),
        len(moves) + 1,
    ):
        raise OptionError(msg("it ends otherwise"))
    return game


def _play_again(plan: Plan, seating: Sequence[int], seed: int, is_own_engine: bool) -> list[str]:
    bots = []
    for entrant in (plan.entrants[number] for number in seating):
        # Reading a folder must never run code that the folder names.
        bot = plan.setup.native_bot(entrant.spec) if entrant.spec else None
        if bot is None or entrant.spec is None:
            raise OptionError(msg("its moves are missing"))
        is_same = enter_spec(entrant.name, entrant.spec, plan.setup) == entrant
        if not (bot.name in _TIMELESS or (is_own_engine and is_same and bot.effort is None)):
            raise OptionError(msg("{!r} had another engine or other weights", entrant.name))
        bots.append(bot)
    arena, seats = plan.setup.new_arena(), np.arange(len(bots), dtype=np.uint8)[None]
    played = arena and arena.play(bots, seats, np.array([seed], np.uint64), keep_moves=True)
    assert played
    assert played["moves"]
    return spell(plan.setup, seed, played["moves"][0])
