"""Rows for a terminal, and pictures."""
