"""Sums over games, and the intervals and ratings that follow from them."""
