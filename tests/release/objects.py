"""A sample of each class that the library hands out, and what its public members hold."""

import inspect
from collections.abc import Mapping, Sequence, Set

import numpy as np
import pytest

import movewright
from movewright import ahrbol, gameone, qwirkle, rl, split, tournament
from tests.release.files import BOTS, ENGINE_GAMES, GAMES, SHORT

EFFORT = {"rollouts": 20, "threads": 1}


class Resigner:
    def choose(self, position):
        return "resign"


def samples(folder):
    """By the path of its class. Objects that are only reached through another are among them."""
    found, waiting = {}, list(_returned(folder))
    for value in waiting:
        if is_ours(type(value)):
            if class_path(type(value)) in found:
                continue
            found[class_path(type(value))] = value
            waiting += attributes(value).values()
        if isinstance(value, Mapping):
            waiting += value.values()
        elif isinstance(value, list | tuple):
            waiting += value
    return found


def class_path(kind):
    return f"{kind.__module__}:{kind.__qualname__}"


def is_ours(kind):
    return kind.__module__.partition(".")[0] == "movewright"


def member_names(value):
    """Less those that come from Python or from another library."""
    foreign = {name for kind in type(value).__mro__ if not is_ours(kind) for name in vars(kind)}
    own = {name for kind in type(value).__mro__ if is_ours(kind) for name in vars(kind)}
    return [name for name in dir(value) if name[0] != "_" and (name in own or name not in foreign)]


def attributes(value):
    members = {name: getattr(value, name, None) for name in member_names(value)}
    return {name: member for name, member in members.items() if not inspect.isroutine(member)}


def contents(value):
    """All that can be read from an object, as JSON."""
    facts = {name: _plain(member) for name, member in attributes(value).items()}
    if hasattr(value, "dumps"):
        facts["dumps()"] = value.dumps()
    if _has_notation(value):
        facts["str()"] = str(value)
    return facts


def _has_notation(value):
    return type(value).__str__ is not object.__str__


def _plain(value):
    if isinstance(value, np.ndarray | np.generic):
        return {"dtype": str(value.dtype), "shape": list(value.shape), "sum": float(value.sum())}
    if is_ours(type(value)) and not isinstance(value, Mapping):
        return str(value) if _has_notation(value) else contents(value)
    if isinstance(value, Mapping):
        return {str(key): _plain(part) for key, part in value.items()}
    if isinstance(value, range):
        return str(value)
    if isinstance(value, Set):
        return sorted((_plain(item) for item in value), key=str)
    if isinstance(value, Sequence) and not isinstance(value, str):
        return [_plain(item) for item in value]
    return value if isinstance(value, str | int | float | None) else type(value).__name__


def _raised(call, *arguments, **keywords):
    with pytest.raises(Exception) as raised:  # noqa: PT011 (the class is what gets pinned)
        call(*arguments, **keywords)
    return raised.value


def _returned(folder):
    yield split.Sheet.read(folder / "split/sheet.toml")
    yield gameone.Board.read(folder / "gameone/board.toml")
    yield ahrbol.Deck.read(folder / "ahrbol/deck.toml")
    for name in GAMES:
        module = getattr(movewright, name)
        game = module.Game.load(folder / name / "unfinished.txt")
        position, effort = game.view(game.to_move), EFFORT if name in ENGINE_GAMES else {}
        moves = position.moves()
        yield from (game, position, moves, moves[0], module.hint(position, **effort))
        yield from map(module.bot, ("greedy", "expert"))
        yield module.review((folder / name / "typed.txt").read_text("utf-8"), **effort)
        if name in ENGINE_GAMES:
            yield (position.itemise if name == "qwirkle" else position.effect)(moves[0])
    yield gameone.Game.load(folder / "gameone/house-rules.txt").history
    yield qwirkle.FollowedGame.load(folder / "qwirkle/followed.txt")
    yield qwirkle.solve(qwirkle.Position.read(folder / "qwirkle/endgame.txt"), **EFFORT)
    race = ahrbol.Game.load(folder / "ahrbol/unfinished.txt")
    yield ahrbol.LiveGame(race, [None, ahrbol.bot("easy")], clock=float)

    yield _raised(qwirkle.Position.parse("hand: Rd\nboard:\nBs").move, "Rd@1,0")
    yield _raised(qwirkle.Position.parse, "hand: Zz")
    yield _raised(qwirkle.Game, players=5)

    settings = {"games": 2, "rules": SHORT["qwirkle"], "jobs": 0}
    told = []
    yield tournament.run("qwirkle", [Resigner, "random"], sprt=True, **settings)
    yield tournament.run("qwirkle", BOTS, progress=told.append, **settings)
    yield told
    yield tournament.Sprt(elo0=0, elo1=20)
    yield _raised(tournament.run, "qwirkle", [Resigner, "random"], fail_fast=True, **settings)

    tables = rl.vector_env("qwirkle", 1)
    yield from (tables, tables.reset(seed=1), rl.env("split"), rl.gym_env("gameone"))
    yield from map(rl.encoding, ENGINE_GAMES)
    yield rl.as_bot(len)
