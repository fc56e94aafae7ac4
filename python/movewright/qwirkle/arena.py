"""Qwirkle for tournaments and for learning."""

from typing import Any

from movewright._engine import Arena
from movewright._engine import qwirkle as engine
from movewright.core.bulk.arena import Venue
from movewright.qwirkle.bots import bot
from movewright.qwirkle.game import Game


def _rules_of(game: Game) -> dict[str, Any]:
    assert game._rules is not None, "a game that was dealt has its rules"
    return game._rules._asdict()


def _arena_of(game: Game) -> Arena:
    return engine.Game.arena(**_rules_of(game))


VENUE = Venue(Game, bot, _rules_of, arena_of=_arena_of)
