"""The verbs that a real-time game needs in a form of its own."""
