"""Pips, a whole game in Python, which proves the recipe in docs/architecture.md.

Each player is dealt six hidden digits. A turn lays one, for its distance from the last one laid.
"""
