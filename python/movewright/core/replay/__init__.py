"""Records as the rules read them, and following and reviewing on top of that."""
