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
from typing import Final, Literal, Self, TypeAlias, TypedDict, final, type_check_only

from . import _CardGame, _CardMove, _CardPosition

__all__ = [
    "LEAST_SQUARES",
    "MOST_SQUARES",
    "Game",
    "Position",
    "Rules",
]

# What befalls a pawn of a colour on a square. `first-row` is at the square that fills it.
_Event: TypeAlias = tuple[
    Literal["red", "captured", "swept", "parked", "home", "first-row"], int, int
]

LEAST_SQUARES: Final[int]
MOST_SQUARES: Final[int]

@type_check_only
class _Played(TypedDict):
    shown: bytes
    """The cards of a fold."""
    drawn: list[bytes]
    """The new hands: the mover's after a redraw, everyone's if a deal follows, or else none."""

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
class Position(_CardPosition):
    """The notes of a search are the share of deals in which the seat has to fold before the next
    deal, and the pawns that its colour loses by then."""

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
    def seen(self) -> list[bytes]: ...
    @property
    def unseen(self) -> list[bytes]:
        """By seat, the cards of its deck that the viewer has not seen."""
    @property
    def may_redraw(self) -> list[bool]: ...
    @property
    def deal(self) -> int: ...
    @property
    def winner(self) -> int | None:
        """The colour; None in a draw or before the end. In the short game it may score less."""
    def effect(self, move: _CardMove, /) -> tuple[_CardMove, list[_Event]]:
        """The move as `moves` spells it, and what it does as it was given. Raises Refusal."""
    def after(self, move: _CardMove, shown: bytes = ..., /) -> Position:
        """The public facts, with no hand, after the move and any new deal. `shown` is as much of a
        folded hand as is known, if the position does not hold it. Raises Refusal or SetupError."""
    def after_miscount(self, move: _CardMove, /) -> tuple[Position, list[_Event]]:
        """As `after` and `effect`, for steps that their card does not allow. Raises Refusal."""

@final
class Game(_CardGame[Position, Rules]):
    @property
    def winner(self) -> int | None: ...
    def play(self, move: _CardMove, drawn: Sequence[bytes] | None = None, /) -> _Played:
        """`drawn` is what a record names. Raises Refusal, or ValueError if that is impossible or
        not due; the game is then unchanged. Later draws depend only on the seed and the cards left.
        """
