"""Effort, advice and bots."""
