"""The turns so far, as a list that shares its past: a view of a game copies nothing."""

from collections.abc import Iterable
from typing import Any, TypeAlias

History: TypeAlias = "tuple[Any, History] | None"
"""The last turn, and the history before it."""


def link(turns: Iterable[object]) -> History:
    history: History = None
    for turn in turns:
        history = (turn, history)
    return history


def unlink(history: History) -> tuple[Any, ...]:
    """The turns, oldest first."""
    turns = []
    while history is not None:
        turn, history = history
        turns.append(turn)
    return tuple(reversed(turns))
