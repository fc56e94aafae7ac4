"""Ahrbol: five search games with one deck of picture cards, and their Olympiad."""

from movewright.ahrbol.deck import Deck
from movewright.ahrbol.game import Game
from movewright.ahrbol.live import LiveGame
from movewright.ahrbol.moves import Event, Move, Turn
from movewright.ahrbol.position import Position
from movewright.ahrbol.reviews import review
from movewright.ahrbol.search.bots import bot
from movewright.ahrbol.search.hints import hint
from movewright.ahrbol.show.certificates import certificate
from movewright.ahrbol.wording import sentence

__all__ = [
    "Deck",
    "Event",
    "Game",
    "LiveGame",
    "Move",
    "Position",
    "Turn",
    "bot",
    "certificate",
    "hint",
    "review",
    "sentence",
]
