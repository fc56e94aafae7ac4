"""Qwirkle's bots."""

from movewright.core.built_in_bots import BotMaker
from movewright.qwirkle.hints import search
from movewright.qwirkle.moves import Move

bot = BotMaker(Move, search).bot
