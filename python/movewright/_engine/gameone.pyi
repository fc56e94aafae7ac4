"""GameOne's rules and search.

A card is a byte, its place in `2 3 4 5 6 7 8 9 10 J Q K A X`. Colour 0 is white and 1 is grey, and
a seat's colour is `seat % 2`. Lists are by seat, unless they are said to be by colour. A move is
`(kind, card, squares)`:

    go            the square left and the square landed on, for each of one or two steps
    enter         no squares
    swap          the mover's pawn, then the other colour's
    fold, redraw  card 0 and no squares

`Refusal.args` and `SetupError.args` are `(reason, squares, count)`.

Refusals. The first four come first; the others are checked a step at a time, in this order:
    game-over     nothing
    not-in-hand   the card; where the hand is unknown, its deck has none left
    must-play     a fold, though the card `count` can be played
    no-redraw     `count` is 1 if the bad hand is used up, and 0 if it is not the deal's first turn
    wrong-steps   the squares and the card, which makes no such move; also for a square off the ring
    no-reserve    nothing
    same-pawn     the square where the first step of a split 5 landed
    no-pawn       the square; `count` is 1 if the first step sent its pawn back
    wrong-colour  the square, and the colour that the card needs there
    pawn-home     the square
    cannot-swap   the square; `count` is 0 if its pawn is parked, and 1 if it is safe
    safe-square   the square that holds a safe pawn
    home-order    the square; then its row's next square, if it has one and that is another
    cannot-park   the square; then the colour's parked pawn, if that is the cause
Half of a split 5 that does not end the game is always `wrong-steps`. A jack's two pawns are both
found before either is `cannot-swap`. A second step from the red square of the first is `no-pawn`.

Set-up errors:
    ring-size     the size, which must be `LEAST_SQUARES` to `MOST_SQUARES`
    off-ring      the square
    two-roles     the square
    players       their number, which must be two or four; or a list has another length
    seat          the seat that does not exist
    too-many-pawns  the colour
    shared-square, on-red   the square
    home-order    a home square that is filled, and the earlier one that is not
    two-parked    the two squares
    first-row     it names a colour with no full row, or none though a row is full
    hand-sizes    the seat whose size is over six, does not fit its hand, or is 0 on its turn
    too-many-cards  `squares` holds the card, of which the deck of seat `count` has too few
    too-many-seen   the seat that has shown more cards than it can have had by this deal
    deal          the deal, which is 0 or past the last
"""

from collections.abc import Sequence
from typing import Final, Literal, Self, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from . import Arena, Weights, _Policy, _Poll, _Verdict

__all__ = ["LEAST_SQUARES", "MOST_SQUARES", "Game", "Position", "Rules", "move_rows", "simulate"]

_Move: TypeAlias = tuple[str, int, bytes]
# What befalls a pawn of a colour on a square. `first-row` is at the square that fills it.
_Event: TypeAlias = tuple[
    Literal["red", "captured", "swept", "parked", "home", "first-row"], int, int
]

LEAST_SQUARES: Final[int]
MOST_SQUARES: Final[int]

def move_rows(position: Position, /) -> NDArray[np.int64]:
    """A row for each move: the kind (enter, go, swap, fold, redraw from 0), the card, and four
    squares or -1."""

def simulate(policies: Sequence[_Policy], rules: Rules, first_seed: int, games: int, /) -> bytes:
    """As Qwirkle's."""

@final
class Rules:
    def __new__(
        cls,
        *,
        size: int,
        red: bytes,
        starts: Sequence[bytes],
        safe: Sequence[bytes],
        homes: Sequence[bytes],
        first_row_wins: bool,
        max_deals: int,
    ) -> Self:
        """By colour: two starts, the other safe squares, and ten home squares, a row after a row.
        `max_deals` is 1 to 65,535. Raises SetupError, or ValueError for a wrong length. The
        built-in board is the file `gameone/board.toml` of the package, which the trainer reads."""

@final
class Position:
    """What one seat knows. Immutable. With no hand, it holds the public facts alone."""

    def __new__(
        cls,
        rules: Rules,
        /,
        *,
        hand: bytes | None,
        pawns: Sequence[bytes],
        first_row: int | None,
        hand_sizes: Sequence[int],
        seen: Sequence[bytes],
        may_redraw: Sequence[bool],
        deal: int,
        seat: int,
        to_move: int,
    ) -> Self:
        """Raises SetupError. `pawns` is by colour. `seen` are the cards played or shown since the
        last shuffle, and may be incomplete. `may_redraw` says who still has their bad hand. `deal`
        counts from 1. The last deal with every hand empty is a game that is over."""
    @property
    def seat(self) -> int: ...
    @property
    def to_move(self) -> int: ...
    @property
    def hand(self) -> bytes | None: ...
    @property
    def pawns(self) -> list[bytes]: ...
    @property
    def home(self) -> list[bytes]:
        """By colour, the pawns that are home."""
    @property
    def parked(self) -> list[bytes]: ...
    @property
    def reserves(self) -> tuple[int, int]: ...
    @property
    def first_row(self) -> int | None: ...
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...
    @property
    def seen(self) -> list[bytes]: ...
    @property
    def unseen(self) -> list[bytes]:
        """By seat, the cards of its deck that the viewer has not seen."""
    @property
    def may_redraw(self) -> list[bool]: ...
    @property
    def deal(self) -> int: ...
    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat has its colour's score."""
    @property
    def is_over(self) -> bool: ...
    @property
    def winner(self) -> int | None:
        """The colour; None in a draw or before the end. In the short game it may score less."""
    def moves(self) -> list[_Move]:
        """Empty unless the hand is known, its seat is to move and the game goes on.

        The order is by card; then an entry, single steps and split steps; then by the squares as
        written. `fold` and then `redraw` come last. Of a card's ways to leave one board, the one
        listed has the fewest steps, then the lowest first square, then the shortest first step,
        where going back counts as longest.
        """
    def effect(self, move: _Move, /) -> tuple[_Move, list[_Event]]:
        """The move as `moves` spells it, and what it does as it was given. Raises Refusal. The
        move is checked against a hand only if the position holds the mover's."""
    def evaluate(self, move: _Move, /) -> float:
        """The final lead that `fast` expects, less the lead now. Raises Refusal, and ValueError
        unless the position holds the mover's hand."""
    def choose(
        self, policy: _Policy, seed: int, weights: Weights | None = None, /
    ) -> _Move | None: ...
    def plan(self, move: _Move, weights: Weights | None = None, /) -> list[_Move]:
        """`move` and how `fast` would play the rest of the hand if nobody else moved. It ends with
        the last card, a fold, a redraw or the game. Raises as `evaluate`."""
    def search(
        self,
        *,
        effort: float | int,
        seed: int,
        threads: int,
        top: int,
        consider: Sequence[_Move],
        weights: Weights | None = None,
        poll: _Poll | None = None,
    ) -> list[_Verdict[_Move]]:
        """As Qwirkle's. The notes are the share of deals in which the seat has to fold before the
        next deal, and the pawns that its colour loses by then."""
    def after(self, move: _Move, shown: bytes = ..., /) -> Position:
        """The public facts, with no hand, after the move and any new deal. `shown` is as much of a
        folded hand as is known, if the position does not hold it. Raises Refusal or SetupError."""
    def seen_by(self, seat: int, hand: bytes | None, /) -> Position:
        """The same public facts with another viewer. Raises SetupError."""
    def sample(self, seed: int, /) -> list[bytes]:
        """Hands for every seat that fit what the position knows."""

@final
class Game:
    """A whole game. Callers hold a lock around it."""

    def __new__(cls, position: Position, hands: Sequence[bytes], seed: int, /) -> Self:
        """The public facts of `position` with these hands; `seed` fixes the later draws.
        Raises SetupError."""
    @staticmethod
    def deal(rules: Rules, /, *, players: int, seed: int) -> Game:
        """Raises SetupError. It goes on as `Game(dealt.view(0), dealt.hands, seed)` does."""
    @property
    def to_move(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def winner(self) -> int | None: ...
    @property
    def hands(self) -> list[bytes]: ...
    def view(self, seat: int, /) -> Position:
        """Raises SetupError."""
    def play(
        self, move: _Move, drawn: Sequence[bytes] | None = None, /
    ) -> tuple[_Move, bytes, list[bytes]]:
        """The move as `moves` spells it, the cards that a fold shows, and the new hands: the
        mover's alone after a redraw, everyone's if a deal follows, and otherwise none. `drawn` is
        what a record names for those. Raises Refusal, or ValueError if they are impossible or not
        due; the game is then unchanged. Later draws depend only on the seed and the cards left."""
    @staticmethod
    def arena(rules: Rules, /, *, players: int) -> Arena:
        """Deals as `deal` does. Raises SetupError."""
    def as_arena(self) -> Arena:
        """An arena in which every seed gives this game as it stands."""
    def copy(self) -> Game: ...
    def playout(self, policy: _Policy, seed: int, /) -> tuple[int, ...]: ...
