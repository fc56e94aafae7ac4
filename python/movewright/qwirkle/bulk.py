"""Qwirkle as NumPy arrays. `docs/reference/encodings.md` says what each number means."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from movewright._engine import qwirkle as engine
from movewright.core.bulk.encoding import Encoding, Planes
from movewright.core.bulk.simulation import checked_position, named_columns, simulate_games
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import check_choice, seed_or_random, whole_number
from movewright.core.play.position import native_of
from movewright.core.play.protocols import POLICIES, holds_movers_hand
from movewright.qwirkle.moves import Move, tiles_and_cells
from movewright.qwirkle.position import Position

if TYPE_CHECKING:
    from movewright._engine import _Policy

_SEATS = 4
_HAND = 6
_COLOURS = _SHAPES = 6
_TILES = 108
_SLOTS = 2 * _TILES + 2
# A staircase of 18 full lines is 91 cells wide, and there is a margin on either side.
_WIDEST = 93
_MOST_PLAYOUTS = 10**7
_COLUMNS = {"kind": 1, "score": 1, "tiles": 6, "x": 6, "y": 6}


def _draw(parts: NDArray[np.void], planes: NDArray[np.int8]) -> None:
    """A plane for each colour, one for each shape, and one for the slots."""
    game, (tile, x, y) = _within(parts["tiles"], parts["tile_count"], planes.shape[-1])
    colour, shape = np.divmod(tile - 1, _SHAPES)
    planes[game, colour % _COLOURS, y, x] = 1
    planes[game, _COLOURS + shape, y, x] = 1
    game, (x, y) = _within(parts["slots"], parts["slot_count"], planes.shape[-1])
    planes[game, -1, y, x] = 1


def _within(
    entries: NDArray[np.int16], counts: NDArray[np.int16], side: int
) -> tuple[NDArray[np.intp], NDArray[np.int16]]:
    """The entries in use whose cell is on the planes: the game of each, and their columns."""
    x, y = entries[..., -2], entries[..., -1]
    is_used = np.arange(entries.shape[1]) < counts[:, None]
    game, place = np.nonzero(is_used & (np.minimum(x, y) >= 0) & (np.maximum(x, y) < side))
    return game, entries[game, place].T


ENCODING = Encoding(
    "qwirkle",
    version=0,
    actions={"lay": _HAND * _SLOTS, "trade": _HAND, "done": 1},
    observation={
        "players": (),
        "to_move": (),
        "bag_size": (),
        "idle": (),
        "tile_count": (),
        "slot_count": (),
        "laid_count": (),
        "turns_left": (),
        "scores": _SEATS,
        "hand_sizes": _SEATS,
        "hand": _HAND,
        "chosen": _HAND,
        "unseen": _COLOURS * _SHAPES,
        "tiles": (_TILES, 3),
        "slots": (_SLOTS, 2),
    },
    planes=Planes(_COLOURS + _SHAPES + 1, usual_side=40, full_side=_WIDEST, draw=_draw),
)


def simulate(
    bots: Sequence[str],
    games: int,
    seed: int | None = None,
    *,
    threads: int | None = None,
    **rules: object,
) -> NDArray[np.int32]:
    """The final scores of built-in `bots`, one a seat, with a row for each game.

    Row `i` is the game of `Game(seed=seed + i, **rules)`, however many threads play.
    """
    return simulate_games("qwirkle", bots, games, seed, threads, rules)


def move_array(position: Position) -> NDArray[np.void]:
    """`position.moves()` as a structured array of `kind`, `score`, `tiles`, `x` and `y`."""
    return named_columns(
        engine.move_rows(native_of(checked_position(position, Position))), **_COLUMNS
    )


def best_plays(positions: Iterable[Position]) -> NDArray[np.void]:
    """Each position's `best_play()`, as in `move_array`. The kind is -1 where there is none."""
    natives = [native_of(checked_position(position, Position)) for position in positions]
    return named_columns(engine.best_play_rows(natives), **_COLUMNS)


def move_worths(position: Position) -> NDArray[np.float64]:
    """`position.evaluate` of each of `position.moves()`."""
    return engine.move_worths(native_of(checked_position(position, Position)))


def playouts(
    position: Position,
    moves: Iterable[Move | str],
    deals: int,
    policy: "_Policy" = "fast",
    seed: int | None = None,
) -> NDArray[np.int32]:
    """The final scores by move, deal and seat, if the bot `policy` plays on after each move.

    Every move meets the same deals: deal `i` is `position.sample(seed + i)`, and after the move
    its `playout(policy, seed + i)`.
    """
    if not holds_movers_hand(checked_position(position, Position)):
        raise OptionError(msg("a move cannot be evaluated without the mover's hand"))
    check_choice(policy, POLICIES, msg("{} cannot play a game out; {}"))
    moves = [moves] if isinstance(moves, Move | str) else moves
    firsts = [tiles_and_cells(position.move(move)) for move in moves]
    deals = whole_number("deals", deals, 0, _MOST_PLAYOUTS // max(len(firsts), 1))
    scores = engine.playouts(native_of(position), firsts, deals, policy, seed_or_random(seed))
    return scores.reshape(len(firsts), deals, position.players)
