"""Split's rules and search.

A card is a byte, `4 * rank + suit`, in the orders `2 3 4 5 6 7 8 9 10 J Q K A` and `c d h s`. A
match is two bytes, the lower first in results. Every list is by seat, but a move names a player
by distance from the mover. A move is `(kind, number, cards)`:

    draw, bonus-draw, skip   0 and no cards
    take       how many cards
    match      its two cards
    upgrade    whose match; the match, then the card from the hand
    penalize   whom
    swap       with whom; the mover's match, then theirs
    discard    the card

`Refusal.args` and `SetupError.args` are `(reason, cards, count)`.

Refusals, of which the first that applies is given:
    game-over       nothing; also between rounds
    wrong-phase     nothing: the position's phase or bonus does not allow this kind of move
    no-such-player  the distance, which is too far, or 0 where another player is needed
    not-in-hand     the card, and the copies held; where the hand is unknown, that it could hold
    row-too-short   the length of the row; also for a take of 0
    cannot-play     the chosen card of a take, which could not be played at once
    not-a-match     two cards of different ranks
    no-such-match   the match, and the distance of the player who does not have it
    no-upgrade      the match and the card, which would not raise its grade
    grades-differ   the two matches of a swap
    must-play       the card that was taken, and must be played first
    last-cards      the match, which would leave nothing to discard

Set-up errors:
    players      their number, which must be two to six; or a list has another length
    seat         the seat that does not exist
    third-copy   the card
    not-a-match  two cards of different ranks on the table
    hand-sizes   the seat whose size is 0, or does not fit its hand or its known cards
    not-held     a card that the seat `count` is known to hold, and its hand lacks
    empty-pile   no card is left to draw; `count` are placed
    must-play    the card, which the mover does not hold or cannot play, or it is not phase `play`
    bonus        it is not phase `play`, or the mover has no match of that grade or nothing to swap
    round        the round, which is 0 or past the last
    between-rounds  a game cannot start in phase `scoring`
"""

from collections.abc import Sequence
from typing import Final, Literal, Self, TypeAlias, TypedDict, final, type_check_only

from . import _CardGame, _CardMove, _CardPosition

__all__ = [
    "MOST_BOXES",
    "MOST_POINTS",
    "Game",
    "Position",
    "Rules",
    "grade",
]

_Grade: TypeAlias = Literal["perfect", "strong", "weak"]
# `scoring` lies between a round's last move and the next deal. Only `Position.after` leads there.
_Phase: TypeAlias = Literal["take", "play", "scoring", "over"]
# The hands by seat, and the card that starts the row.
_Deal: TypeAlias = tuple[Sequence[bytes], int]

MOST_BOXES: Final[int]
MOST_POINTS: Final[int]

def grade(one: int, other: int, /) -> _Grade | None: ...

@type_check_only
class _Effect(TypedDict):
    move: _CardMove
    """As `moves` spells it."""
    grade: _Grade | None
    gains: list[int]
    """What it adds to each sheet, through the matches on the table and a minus box."""

@type_check_only
class _Played(TypedDict):
    move: _CardMove
    drawn: int | None
    ends_round: bool
    laid: list[tuple[int, list[bytes]]]
    """Each seat that had no turn in the round that ended, and the matches that it laid."""
    deal: _Deal | None

@final
class Rules:
    def __new__(cls, *, sheet: Sequence[Sequence[int]], rounds: int, half_to_row: bool) -> Self:
        """`sheet` is 13 rank rows and then the minus row, each of 1 to `MOST_BOXES` values from 0
        to `MOST_POINTS`; `rounds` is 1 to 100. Raises ValueError. The built-in sheet is the file
        `split/sheet.toml` of the package, which the trainer reads too."""
    def values(self, marks: Sequence[int], /) -> list[int]:
        """The value of each of a sheet's 14 rows."""
    def total(self, marks: Sequence[int], /) -> int: ...

@final
class Position(_CardPosition):
    """The notes of a search are the share of deals in which the next player then takes from the
    row, and the share in which the round is over within a turn of each player."""

    def __new__(
        cls,
        rules: Rules,
        /,
        *,
        hand: bytes | None,
        row: bytes,
        tables: Sequence[Sequence[bytes]],
        hand_sizes: Sequence[int],
        known: Sequence[bytes],
        marks: Sequence[Sequence[int]],
        phase: _Phase,
        bonus: _Grade | None,
        must_play: int | None,
        round: int,
        dealer: int,
        turns: int,
        seat: int,
        to_move: int,
    ) -> Self:
        """Raises SetupError. `known` are the cards that each seat was seen to pick up and still
        holds; the card that must be played is added to them. `marks` are 14 counts a seat, up to
        65,535. `round` counts from 1. `turns` are those finished in this round, counted up to the
        number of players. A game that is over has no cards anywhere."""
    @property
    def row(self) -> bytes: ...
    @property
    def tables(self) -> list[list[bytes]]: ...
    @property
    def known(self) -> list[bytes]: ...
    @property
    def marks(self) -> list[list[int]]: ...
    @property
    def phase(self) -> _Phase: ...
    @property
    def bonus(self) -> _Grade | None: ...
    @property
    def must_play(self) -> int | None: ...
    @property
    def round(self) -> int: ...
    @property
    def dealer(self) -> int: ...
    @property
    def turns(self) -> int: ...
    @property
    def pile_size(self) -> int: ...
    @property
    def unseen(self) -> bytes:
        """The cards of the pile, and those in hands that are not known."""
    @property
    def standings(self) -> tuple[int, ...]:
        """The totals if the round ended now."""
    @property
    def early_seats(self) -> list[int]:
        """In phase `scoring`, those who have had no turn and lay the matches in their hands."""
    def effect(self, move: _CardMove, /) -> _Effect:
        """Raises Refusal."""
    def after(self, move: _CardMove, /) -> tuple[Position, bytes | None]:
        """The public facts, with no hand, after the move and its draw; and the mover's hand less
        any card drawn, if it was known. Raises Refusal."""
    def next_round(self, early: Sequence[bytes], /) -> Position:
        """From phase `scoring`: marks the sheets, and ends the game or deals, with an empty row.
        `early` holds, for each of `early_seats`, its hand or just the cards that it laid. Raises
        SetupError, or ValueError in another phase."""

@final
class Game(_CardGame[Position, Rules]):
    def play(
        self, move: _CardMove, drawn: int | None = None, deal: _Deal | None = None, /
    ) -> _Played:
        """`drawn` and `deal` are what a record names. Raises Refusal, or ValueError if those are
        impossible or not due; the game is then unchanged."""
