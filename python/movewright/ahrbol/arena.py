"""Ahrbol for tournaments, on a simulated clock."""

from movewright.ahrbol.deck import Deck
from movewright.ahrbol.game import Game
from movewright.ahrbol.search.bots import bot
from movewright.core.bulk.arena import Venue

VENUE = Venue(Game, bot, rules_of=lambda game: game._rules._asdict(), data_class=Deck)
