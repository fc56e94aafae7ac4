"""Ahrbol at the terminal, where the clock runs while people type."""
