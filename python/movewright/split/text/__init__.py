"""Split's position files and records."""
