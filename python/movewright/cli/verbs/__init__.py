"""The verbs that games share. Each module holds one, as `VERB`."""
