"""What the terminal and the page both answer or decide about a position or a game."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from movewright.core.caveats import caveat_keys
from movewright.core.errors import IllegalMove
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Json, Move, Position, Scene
from movewright.core.search.advice import Advice
from movewright.core.spec import Answer, AnySpec

if TYPE_CHECKING:
    from movewright.core.replay.following import AnyFollowedGame


def understood(position: Position) -> Json:
    """What every answer says of its position, so that a misread hand is noticed."""
    return {"hand": position.to_dict()["hand"], **caveat_keys(position.caveats)}


def shown(scene: Scene[Position]) -> Json:
    return scene.position.to_dict() | {"names": scene.names, "text": str(scene.position)}


def moves(spec: AnySpec, position: Position, top: int | None) -> tuple[Json, list[Move]]:
    """The first `top` moves as data, and as they are."""
    ranked = spec.ranked_moves(position)
    listed = list(ranked[:top])
    entries = [spec.list_move(position, move) for move in listed]
    return {"moves": entries, "count": len(ranked)}, listed


def legal(spec: AnySpec, position: Position, move: Move) -> Answer:
    data, rows, _ = spec.itemise(position, move)
    return Answer({"legal": True, "move": str(move)} | data, rows)


def illegal(error: IllegalMove) -> Json:
    return {"legal": False, "reason": error.reason, "message": error.message, "cells": error.cells}


def hints(spec: AnySpec, position: Position, advice: Iterable[Advice]) -> list[Json]:
    return [entry.to_dict() | {"words": spec.describe(position, entry.move)} for entry in advice]


def outcome(game: AnyGame) -> Json:
    return {
        "names": game.names,
        "scores": game.scores,
        "is_over": game.is_over,
        "winners": game.winners,
        "seed": game.seed,
        "record": game.dumps(),
        **caveat_keys(game.view(0).caveats),
    }


def can_undo(game: AnyGame, people: Collection[int]) -> bool:
    return any(turn.seat in people for turn in game.history)


def undo(game: AnyGame, people: Collection[int]) -> None:
    """Back to before a person's last move."""
    while game.undo().seat not in people:
        pass


def best_view(game: "AnyFollowedGame") -> Position:
    """The mover's if that hand is known, and else that of whose game it is."""
    movers: Position = game.view(game.to_move)
    return game.view() if movers.hand is None else movers


def winners(game: "AnyFollowedGame") -> list[int]:
    best = max(game.scores)
    return [seat for seat, score in enumerate(game.scores) if game.is_over and score == best]
