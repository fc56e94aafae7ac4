"""Split's bots."""

from movewright.core.built_in_bots import BotMaker
from movewright.core.card_position import bare_search
from movewright.split.moves import Move

bot = BotMaker(Move, bare_search).bot
