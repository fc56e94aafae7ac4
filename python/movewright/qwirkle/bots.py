"""Qwirkle's bots."""

from movewright.core.search.bots import BotMaker
from movewright.qwirkle.moves import Move
from movewright.qwirkle.search import search

bot = BotMaker(Move, search).bot
