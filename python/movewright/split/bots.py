"""Split's bots."""

from movewright.core.built_in_bots import BotMaker
from movewright.split.hints import bare_search
from movewright.split.moves import Move

bot = BotMaker(Move, bare_search).bot
