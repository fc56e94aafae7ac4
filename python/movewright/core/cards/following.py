"""What the card games share at a real table."""

from collections.abc import Iterator

from movewright.core.messages import msg
from movewright.core.replay.following import AnyFollowedGame, replay_of
from movewright.core.text.records import HandLine

WHO_PLAYS = msg("Who plays? Give the names in turn order, from whoever begins, with commas: ")
HAND_LINE = (msg("hand NAME: ..."), msg("what you hold now; after the first time, leave NAME out"))


def hand_due(game: AnyFollowedGame) -> Iterator[str]:
    position = game.view()
    if not any(isinstance(entry, HandLine) for entry in replay_of(game).record.entries):
        yield msg("For hints, type 'hand', your name, a colon and all that you hold.")
    elif position.hand is None and position.hand_sizes[position.seat]:
        yield msg("For hints, type {}'hand' and all that you hold.", "")
