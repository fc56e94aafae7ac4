"""People at a game: what the terminal and the page both have to decide."""

from collections.abc import Collection

from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Position
from movewright.core.replay.following import AnyFollowedGame


def can_undo(game: AnyGame, people: Collection[int]) -> bool:
    return any(turn.seat in people for turn in game.history)


def undo(game: AnyGame, people: Collection[int]) -> None:
    """Back to before a person's last move."""
    while game.undo().seat not in people:
        pass


def best_view(game: AnyFollowedGame) -> Position:
    """The mover's if that hand is known, and else that of whose game it is."""
    movers: Position = game.view(game.to_move)
    return game.view() if movers.hand is None else movers


def winners(game: AnyFollowedGame) -> list[int]:
    best = max(game.scores)
    return [seat for seat, score in enumerate(game.scores) if game.is_over and score == best]
