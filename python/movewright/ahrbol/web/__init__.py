"""Ahrbol in the browser."""
