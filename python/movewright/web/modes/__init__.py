"""The kinds of table that any game with a front end can have."""
