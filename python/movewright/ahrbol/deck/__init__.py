"""The deck: its cards, the answers that they hold, and its file."""

from movewright.ahrbol.deck.deck import Deck

__all__ = ["Deck"]
