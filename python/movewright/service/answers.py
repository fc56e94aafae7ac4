"""The answers to questions about a position or a game, as `--json` and the page give them."""

from collections.abc import Iterable
from typing import Any

from movewright.core.caveats import caveat_keys
from movewright.core.errors import IllegalMove
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Move, Position, Scene
from movewright.core.search.advice import Advice
from movewright.core.show.styled import Answer
from movewright.core.spec import AnySpec, Json


def holds_movers_hand(position: Position) -> bool:
    return position.hand is not None and position.seat == position.to_move


def understood(position: Position) -> Json:
    """What every answer says of its position, so that a misread hand is noticed."""
    return {"hand": position.to_dict()["hand"], **caveat_keys(position._caveats)}


def shown(scene: Scene[Any]) -> Json:
    position: Position = scene.position
    return position.to_dict() | {"names": scene.names, "text": str(position)}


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
        **caveat_keys(game.view(0)._caveats),
    }
