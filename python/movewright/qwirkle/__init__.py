"""Qwirkle: positions, games, bots and hints."""

from movewright.qwirkle.bots import bot
from movewright.qwirkle.game import Game
from movewright.qwirkle.hints import hint
from movewright.qwirkle.moves import Move, Turn
from movewright.qwirkle.position import Position
from movewright.qwirkle.tiles import Tile

__all__ = ["Game", "Move", "Position", "Tile", "Turn", "bot", "hint"]
