"""GameOne's bots."""

from movewright.core.cards.position import bare_search
from movewright.core.search.bots import BotMaker
from movewright.gameone.moves import Move

bot = BotMaker(Move, bare_search).bot
