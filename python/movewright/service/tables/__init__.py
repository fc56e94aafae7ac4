"""The kinds of table that any game that is played in turns can have."""
