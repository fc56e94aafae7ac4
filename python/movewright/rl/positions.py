"""Any position and its moves, as the environments encode them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from movewright._engine import Arena
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.play.position import game_name
from movewright.core.play.protocols import holds_movers_hand
from movewright.core.search.bots import no_move
from movewright.rl.task import Seen, Sight, arena_from, encoding


def observe(position: Any, *, planes: bool | int = False) -> Seen:
    """What an environment shows the position's seat: `observation`, `action_mask`, any `planes`."""
    tables = arena_from(position).tables([None] * position.players)
    if position.hand is None:
        raise OptionError(msg("an observation needs the hand of the position's seat"))
    tables.resume([(0, (), ())])
    return Sight(encoding(game_name(position)), planes).look(tables, position.seat)


def actions(position: Any, move: Any) -> list[int]:
    """The actions that make a move, in order. Raises IllegalMove or NotationError."""
    arena, moves = _movers_arena(position), position.moves()
    if position.is_over:
        raise no_move(position)
    legal = position.move(move)
    try:
        place = moves.index(legal)
    except ValueError:
        # An opening of Qwirkle may lie anywhere, and the environments lay it as a row.
        place = [listed.tiles for listed in moves].index(legal.tiles)
    return arena.spell(place)


def afterstates(position: Any) -> NDArray[np.int16]:
    """The mover's observation after each of `position.moves()`, before any draw: a row for each.

    The counts are as the draw will leave them, but the hand holds only what was kept.
    """
    arena = _movers_arena(position)
    return arena.afterstates().reshape(-1, arena.observation_size)


def _movers_arena(position: Any) -> Arena:
    arena = arena_from(position)
    if not (position.is_over or holds_movers_hand(position)):
        raise no_move(position)
    return arena
