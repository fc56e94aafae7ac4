"""Ahrbol's position files and records."""
