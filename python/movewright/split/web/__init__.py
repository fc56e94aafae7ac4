"""Split in the browser."""
