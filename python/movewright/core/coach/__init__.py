"""Teaching, for any game that has a `Coach`: verdicts, reviews, analysis and puzzles."""
