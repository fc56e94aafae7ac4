"""The verbs that games share. Which of them a game has follows from its spec."""
