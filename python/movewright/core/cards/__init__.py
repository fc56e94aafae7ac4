"""What only the card games share."""

from movewright.core.cards.pack import Card

__all__ = ["Card"]
