"""GameOne's bots."""

from movewright.core.built_in_bots import BotMaker
from movewright.core.card_position import bare_search
from movewright.gameone.moves import Move

bot = BotMaker(Move, bare_search).bot
