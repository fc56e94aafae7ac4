"""Qwirkle in the browser."""
