"""Qwirkle's rules and search.

A tile is a byte, `6 * colour + shape`, in the orders `ROYGBP` and `csdxtl`. A move is its tiles
and their cells: a trade has no cells, and a pass has neither. Every list is by seat.

`Refusal.args` and `SetupError.args` are `(reason, tiles, cells, count)`.

Refusals:
    not-in-hand    the tile, its cell in a play, and the copies held; where the hand is unknown,
                   the copies off the board. No tile: more were named than the `count` in hand.
    occupied       the tile and its cell; `count` is 1 if the move names the cell twice
    not-one-line   two tiles and their cells
    gap            the tile after the gap; the empty cell, then that tile's cell
    not-connected  the tiles and their cells
    duplicate, mismatch   a new tile and the one that it clashes with, and their cells
    short-opening  the tiles and their cells; the length of the longest set
    bag-too-small  the tiles; the size of the bag
    must-move      `count` is 0 at the opening, 1 if a play exists, 2 if only a trade does
    game-over      nothing

Set-up errors:
    occupied, duplicate, mismatch   as above
    fourth-copy    the tile, and its cells on the board
    hand-too-large the number of tiles
    disconnected   a tile that is cut off from the rest, and its cell
    standing-empty the standing cell that holds no tile
    too-scattered  standing tiles lie too far from the rest
    players        the number of scores, which must be two to four
    seat           the seat that does not exist
    hand-sizes     the sizes do not fit the hand, the players or the `count` tiles off the board
    hand-sizes-needed   the bag is empty, and `count` tiles could be shared in several ways
    out-of-range   a coordinate beyond `COORDINATE_LIMIT`
"""

from collections.abc import Sequence
from typing import Final, Literal, Self, TypeAlias, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import NDArray

from . import Arena, Weights, _Policy, _Poll, _Verdict

__all__ = [
    "COORDINATE_LIMIT",
    "Game",
    "Moves",
    "Position",
    "best_play_rows",
    "longest_set",
    "move_rows",
    "move_worths",
    "playouts",
]

_Cell: TypeAlias = tuple[int, int]
_Placement: TypeAlias = tuple[int, _Cell]
# Tiles, cells from the top left, and points.
_Move: TypeAlias = tuple[bytes, tuple[_Cell, ...], int]

@type_check_only
class _Line(TypedDict):
    cells: list[_Cell]
    points: int
    bonus: int

@type_check_only
class _Solved(TypedDict):
    is_proven: bool
    spread: int
    line: list[_Move]
    nodes: int

# With every draw of the bag's last tiles and its share of the win, if they are all solved.
_Advised: TypeAlias = tuple[_Verdict[_Move], list[tuple[bytes, float]]]

@type_check_only
class _BestPlay(TypedDict):
    advised: _Advised
    is_proven: bool
    nodes: int

COORDINATE_LIMIT: Final[int]

def longest_set(hand: bytes, /) -> int: ...
def move_rows(position: Position, /) -> NDArray[np.int64]:
    """A row for each move: the kind (0 play, 1 trade, 2 pass), the score, six tiles padded with
    -1, six x and six y."""

def best_play_rows(positions: Sequence[Position], /) -> NDArray[np.int64]:
    """As `move_rows`, a row for each position. The kind is -1 where there is no play."""

def move_worths(position: Position, /) -> NDArray[np.float64]:
    """`evaluate` of each move."""

def playouts(
    position: Position,
    moves: Sequence[tuple[bytes, Sequence[_Cell]]],
    deals: int,
    policy: _Policy,
    seed: int,
    /,
) -> NDArray[np.int32]:
    """The final scores, by move, deal and seat. Raises as `evaluate` does."""

@final
class Moves:
    """Legal moves in the documented order, held in Rust until one is asked for."""

    def __len__(self) -> int: ...
    def get(self, index: int, /) -> _Move:
        """Raises IndexError unless `0 <= index < len(self)`."""
    def find(self, tiles: bytes, cells: Sequence[_Cell], /) -> int | None: ...

@final
class Position:
    """What one seat knows. Immutable. With no hand, it holds the public facts alone."""

    def __new__(
        cls,
        *,
        board: Sequence[_Placement],
        hand: bytes | None,
        scores: Sequence[int],
        hand_sizes: Sequence[int] | None = None,
        seat: int = 0,
        to_move: int = 0,
        standing: Sequence[_Cell] = ...,
        idle: int = 0,
        turns_left: int | None = None,
    ) -> Self:
        """Raises SetupError. `idle` counts the turns since the last play; `turns_left` counts
        the turns of all seats together under the house rule `rounds`. Scores are 32-bit."""
    @property
    def seat(self) -> int: ...
    @property
    def to_move(self) -> int: ...
    @property
    def hand(self) -> bytes | None: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...
    @property
    def bag_size(self) -> int: ...
    @property
    def unseen(self) -> bytes: ...
    @property
    def board(self) -> list[_Placement]:
        """Row by row from the top left."""
    @property
    def standing(self) -> list[_Cell]: ...
    @property
    def idle(self) -> int: ...
    @property
    def turns_left(self) -> int | None: ...
    @property
    def is_over(self) -> bool: ...
    def moves(self) -> Moves:
        """Empty unless the hand is known, its seat is to move and the game goes on.

        The order: plays by points, most first; then by first cell, top row first and left to
        right; across before down; then by the tiles.
        Then trades, most tiles first, then by tiles. Then the pass.
        """
    def plays(self) -> Moves: ...
    def best_play(self) -> _Move | None: ...
    def score(self, tiles: bytes, cells: Sequence[_Cell], /) -> int:
        """Raises Refusal. The move is the mover's, and is checked against a hand only if the
        position holds the mover's."""
    def itemise(self, tiles: bytes, cells: Sequence[_Cell], /) -> tuple[list[_Line], int]:
        """The lines that score, and the bonus for going out. Raises Refusal."""
    def evaluate(self, tiles: bytes, cells: Sequence[_Cell], /) -> float:
        """What `fast` thinks a move is worth, in points. Raises Refusal, and ValueError unless
        the position holds the mover's hand."""
    def choose(self, policy: _Policy, seed: int, weights: Weights | None = None, /) -> _Move | None:
        """None where `moves()` is empty. The same seed and position give the same move."""
    def search(
        self,
        *,
        effort: float | int,
        seed: int,
        threads: int,
        top: int,
        consider: Sequence[tuple[bytes, Sequence[_Cell]]],
        recent: Sequence[tuple[int, Sequence[_Cell]]],
        weights: Weights | None = None,
        poll: _Poll | None = None,
    ) -> list[_Advised]:
        """The `top` best ideas and the moves to `consider`, best first, on the same deals.

        `effort` is seconds if a float, and a total of rollouts if an int. `recent` holds the
        count and the cells of the last turns, oldest first; one round of them is used. With
        `top=1` it may answer early, and with 0 only the moves to `consider` race. Empty where
        `moves()` is. Raises Refusal. The notes are the points of the next player's reply, and of
        the mover's own next turn.
        """
    def solve(
        self,
        *,
        effort: float | int,
        threads: int,
        weights: Weights | None = None,
        poll: _Poll | None = None,
    ) -> _Solved | None:
        """None unless two play, the bag is empty and `moves()` is not. Effort is as in `search`."""
    def solve_last_tiles(
        self, *, effort: float | int, seed: int, threads: int, poll: _Poll | None = None
    ) -> _BestPlay | None:
        """The same for a bag of one to three tiles."""
    def open_lines(self) -> list[tuple[list[_Cell], bytes]]:
        """Each line of four or five that can grow, and the kinds off the board that fit an end."""
    def after_standing(self, tiles: bytes, cells: Sequence[_Cell], /) -> tuple[Position, int]:
        """As `after`, for a play that stays though it may be illegal, and the points of the lines
        that it makes, valid or not. The tiles of an illegal play become `standing`. Raises Refusal
        (`game-over`, `not-in-hand`, `occupied`) or SetupError (`too-scattered`)."""
    def after(self, tiles: bytes, cells: Sequence[_Cell], /) -> Position:
        """The public facts, with no hand, once the mover has moved and drawn. Raises Refusal."""
    def after_trade(self, count: int, /) -> Position:
        """As `after`, for a trade of which only the count is known."""
    def seen_by(self, seat: int, hand: bytes | None, /) -> Position:
        """The same public facts with another viewer. Raises SetupError."""
    def sample(self, seed: int, /) -> Game:
        """A game that fits the position, with `derive_seed(seed, "draws", 0) % 2**53`."""

@final
class Game:
    """A whole game. Callers hold a lock around it."""

    def __new__(cls, position: Position, hands: Sequence[bytes], seed: int, /) -> Self:
        """The public facts of `position` with these hands; `seed` fixes the draws.
        Raises SetupError."""
    @staticmethod
    def deal(
        *,
        seed: int,
        head_start: Sequence[int],
        first: Literal["longest", "random"] | int,
        rounds: int | None,
    ) -> Game:
        """A new game, with a seat for each head start. Raises SetupError. It goes on exactly
        as `Game(dealt.view(0), dealt.hands, seed)` does."""
    @property
    def to_move(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def hands(self) -> list[bytes]: ...
    def view(self, seat: int, /) -> Position:
        """Raises SetupError."""
    def play(
        self, tiles: bytes, cells: Sequence[_Cell], draws: bytes | None = None, /
    ) -> tuple[int, bytes]:
        """The points and the tiles drawn. Raises Refusal, or ValueError if `draws` are not the
        right number of tiles from the bag; the game is then unchanged. Naming the tiles that
        would have been drawn anyway leaves the later draws as they were."""
    @staticmethod
    def arena(
        *, head_start: Sequence[int], first: Literal["longest", "random"] | int, rounds: int | None
    ) -> Arena:
        """Deals as `deal` does. Raises SetupError."""
    @staticmethod
    def arena_from(position: Position, /) -> Arena:
        """One in which a seed gives `position.sample(seed)`. Raises ValueError if tiles are
        standing."""
    def copy(self) -> Game: ...
    def playout(self, policy: _Policy, seed: int, /) -> tuple[int, ...]:
        """The final scores of a copy, in which `seed` fixes the draws and the bots."""
