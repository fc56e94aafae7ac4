"""What the terminal and the page both answer or decide about a position or a game."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from movewright.core.caveats import caveat_keys
from movewright.core.errors import IllegalMove, MovewrightError, NotationError, Place
from movewright.core.messages import listed, msg
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Json, Move, Position, Scene
from movewright.core.registry import GAMES, load_spec
from movewright.core.search.advice import Advice
from movewright.core.spec import Answer, AnySpec
from movewright.core.text.source import Source, announced

if TYPE_CHECKING:
    from movewright.core.coach.contrast import Contrast
    from movewright.core.replay.following import AnyFollowedGame


def understood(position: Position) -> Json:
    """What every answer says of its position, so that a misread hand is noticed."""
    return {"hand": position.to_dict()["hand"], **caveat_keys(position.caveats)}


@contextmanager
def naming_other_games(spec: AnySpec, source: Source) -> Iterator[None]:
    """A file that cannot be read, and that another game can read, is called that game's.

    So is a sheet, a board or a deck.
    """
    try:
        yield
    except NotationError as error:
        # A header names its game, and so does the error for it.
        if not source.lines or announced(source):
            raise
        # Only now, since TOML's parser is slow to import.
        from movewright.core.text.data_file import data_kind_of

        if other := data_kind_of(source):
            cause = msg("this is {}, not a position or a record", other)
            raise NotationError(cause, source.place) from None
        games = [game for game in GAMES if game != spec.name and _can_read(game, source)]
        if not games or _can_read(spec.name, source):
            raise
        cause = msg("{}. It reads as a file of {}", str(error.cause), listed(games, "or"))
        raise NotationError(cause, Place(error.file, error.line)) from None


def _can_read(game: str, source: Source) -> bool:
    try:
        return bool(load_spec(game).read(source, None))
    except MovewrightError:
        return False


def shown(scene: Scene[Position]) -> Json:
    return scene.position.to_dict() | {"names": scene.names, "text": str(scene.position)}


def moves(spec: AnySpec, position: Position, top: int | None) -> tuple[Json, list[Move]]:
    """The first `top` moves as data, and as they are."""
    ranked = spec.ranked_moves(position)
    first = list(ranked[:top])
    entries = [spec.list_move(position, move) for move in first]
    return {"moves": entries, "count": len(ranked)}, first


def legal(spec: AnySpec, position: Position, move: Move) -> Answer:
    data, rows, _ = spec.itemise(position, move)
    return Answer({"legal": True, "move": str(move)} | data, rows)


def illegal(error: IllegalMove) -> Json:
    return {"legal": False, "reason": error.reason, "message": error.message, "cells": error.cells}


def contrasts(
    spec: AnySpec, position: Position, advice: Sequence[Advice], consider: Iterable[object]
) -> dict[Move, "Contrast"]:
    """Why the best move beats the user's own, or else a second best that it clearly does."""
    if spec.coach is None or not advice[1:]:
        return {}
    from movewright.core.coach.contrast import contrast

    (best, *others), own = advice, [position.move(move) for move in consider]
    least = best.spread_interval[0] if best.spread_interval else 0
    second = [entry for entry in others[:1] if (entry.spread or 0) < least]
    rivals = [entry for entry in others if entry.move in own] or second
    return {entry.move: contrast(spec.coach(), position, best, entry) for entry in rivals}


def hints(
    spec: AnySpec,
    position: Position,
    advice: Iterable[Advice],
    beaten: Mapping[Move, "Contrast"] | None = None,
) -> list[Json]:
    def entry_of(entry: Advice) -> Json:
        found = beaten.get(entry.move) if beaten else None
        words = advice_words(spec, position, entry)
        return entry.to_dict() | {"words": words, "contrast": found and found.to_dict()}

    return list(map(entry_of, advice))


def advice_words(spec: AnySpec, position: Position, advice: Advice) -> str:
    if spec.describe_plan and advice.plan:
        return spec.describe_plan(position, advice.plan)
    return spec.describe(position, advice.move)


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
