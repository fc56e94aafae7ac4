"""Ahrbol: five search games with one deck of picture cards, and their Olympiad."""

from typing import TYPE_CHECKING

from movewright.ahrbol.deck import Deck
from movewright.ahrbol.events import Event, Turn
from movewright.ahrbol.game import Game
from movewright.ahrbol.moves import Move
from movewright.ahrbol.position import Position
from movewright.ahrbol.search.bots import bot
from movewright.ahrbol.search.hints import hint
from movewright.ahrbol.wording import sentence
from movewright.core.late import late_names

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

if TYPE_CHECKING:
    from movewright.ahrbol.live import LiveGame
    from movewright.ahrbol.reviews import review
    from movewright.ahrbol.show.certificates import certificate
else:
    __getattr__, __dir__ = late_names(
        __name__,
        {
            "LiveGame": "live",
            "certificate": "show.certificates",
            "review": "reviews",
        },
    )
