"""The server behind `movewright serve`: HTTP, its guard, and threads for searches."""
