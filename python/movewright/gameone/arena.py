"""GameOne for tournaments and for learning."""

from movewright._engine import gameone as engine
from movewright.core.bulk.arena import Venue
from movewright.gameone.board import Board
from movewright.gameone.bots import bot
from movewright.gameone.game import Game

VENUE = Venue(
    Game,
    bot,
    rules_of=lambda game: game._rules._asdict(),
    data_class=Board,
    arena_of=lambda game: engine.Game.arena(game._rules.native, players=game.players),
)
