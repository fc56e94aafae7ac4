"""Split for tournaments and for learning."""

from movewright._engine import split as engine
from movewright.core.bulk.arena import Venue
from movewright.split.bots import bot
from movewright.split.game import Game
from movewright.split.sheet import Sheet

VENUE = Venue(
    Game,
    bot,
    rules_of=lambda game: game._rules._asdict(),
    data_class=Sheet,
    arena_of=lambda game: engine.Game.arena(game._rules.native, players=game.players),
)
