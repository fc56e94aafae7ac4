"""Ahrbol for tournaments, on a simulated clock."""

from movewright.ahrbol.bots import bot
from movewright.ahrbol.deck import Deck
from movewright.ahrbol.game import Game
from movewright.core.arena import Venue

VENUE = Venue(Game, bot, rules_of=lambda game: game._rules._asdict(), data_class=Deck)
