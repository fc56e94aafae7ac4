"""Qwirkle's position files and records."""
