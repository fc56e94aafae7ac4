"""Qwirkle in words, in a terminal and as SVG."""
