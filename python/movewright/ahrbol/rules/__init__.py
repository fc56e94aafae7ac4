"""The five games and the Olympiad, as state machines. They are told the time, and never ask it."""
