"""The prompts of `play` and `follow`, whose commands answer as the other verbs do."""
