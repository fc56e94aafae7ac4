"""Hints and bots, and the searches behind them."""
