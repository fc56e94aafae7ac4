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
"""

from collections.abc import Sequence
from typing import Final, Literal, Self, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from . import Arena, Weights, _Policy, _Poll, _Verdict

__all__ = [
    "MOST_BOXES",
    "MOST_POINTS",
    "Game",
    "Position",
    "Rules",
    "grade",
    "move_rows",
    "simulate",
]

_Move: TypeAlias = tuple[str, int, bytes]
_Grade: TypeAlias = Literal["perfect", "strong", "weak"]
# `scoring` lies between a round's last move and the next deal. Only `Position.after` leads there.
_Phase: TypeAlias = Literal["take", "play", "scoring", "over"]
# The hands by seat, and the card that starts the row.
_Deal: TypeAlias = tuple[Sequence[bytes], int]

MOST_BOXES: Final[int]
MOST_POINTS: Final[int]

def grade(one: int, other: int, /) -> _Grade | None: ...
def move_rows(position: Position, /) -> NDArray[np.int64]:
    """A row for each move: its kind's place in the order, its number, and four cards or -1."""

def simulate(policies: Sequence[_Policy], rules: Rules, first_seed: int, games: int, /) -> bytes:
    """As Qwirkle's."""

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
class Position:
    """What one seat knows. Immutable. With no hand, it holds the public facts alone."""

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
    def seat(self) -> int: ...
    @property
    def to_move(self) -> int: ...
    @property
    def hand(self) -> bytes | None: ...
    @property
    def row(self) -> bytes: ...
    @property
    def tables(self) -> list[list[bytes]]: ...
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...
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
    def scores(self) -> tuple[int, ...]:
        """The totals of the sheets as they are marked now."""
    @property
    def standings(self) -> tuple[int, ...]:
        """The totals if the round ended now."""
    @property
    def is_over(self) -> bool: ...
    @property
    def early_seats(self) -> list[int]:
        """In phase `scoring`, those who have had no turn and lay the matches in their hands."""
    def moves(self) -> list[_Move]:
        """Empty unless the hand is known and its seat is to move.

        The order is by kind: draw, take, match, upgrade, penalize, bonus-draw, swap, skip,
        discard. Within a kind it is by number, and then by the matches and the card as written.
        Matches sort by grade, best first, and then by their cards.
        """
    def effect(self, move: _Move, /) -> tuple[_Move, _Grade | None, list[int]]:
        """The move as `moves` spells it; the grade of the match that it makes; and by seat what it
        adds to a sheet, through the matches on the table and a minus box. Raises Refusal. The
        move is checked against a hand only if the position holds the mover's."""
    def evaluate(self, move: _Move, /) -> float:
        """The final lead over the others' mean that `fast` expects, less the lead in `standings`.
        Raises Refusal, and ValueError unless the position holds the mover's hand."""
    def choose(
        self, policy: _Policy, seed: int, weights: Weights | None = None, /
    ) -> _Move | None: ...
    def plan(self, move: _Move, weights: Weights | None = None, /) -> list[_Move]:
        """`move` and how `fast` would go on, to the end of the turn or the next unknown card.
        Raises as `evaluate`."""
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
        """As Qwirkle's. The notes are the share of deals in which the next player then takes from
        the row, and the share in which the round is over within a turn of each player."""
    def after(self, move: _Move, /) -> tuple[Position, bytes | None]:
        """The public facts, with no hand, after the move and its draw; and the mover's hand less
        any card drawn, if it was known. Raises Refusal."""
    def next_round(self, early: Sequence[bytes], turned: int | None, /) -> Position:
        """From phase `scoring`: marks the sheets, and deals, with `turned` starting the row, or
        ends the game. `early` holds, for each of `early_seats`, its hand or just the cards that
        it laid. Raises SetupError, or ValueError in another phase or if `turned` is lacking."""
    def seen_by(self, seat: int, hand: bytes | None, /) -> Position:
        """The same public facts with another viewer. Raises SetupError."""
    def sample(self, seed: int, /) -> list[bytes]:
        """Hands for every seat that fit what the position knows."""

@final
class Game:
    """A whole game. Callers hold a lock around it."""

    def __new__(cls, position: Position, hands: Sequence[bytes], seed: int, /) -> Self:
        """The public facts of `position` with these hands; `seed` fixes the draws and later deals.
        Raises SetupError, or ValueError in phase `scoring`."""
    @staticmethod
    def deal(rules: Rules, /, *, players: int, seed: int) -> Game:
        """Raises SetupError. It goes on exactly as `Game(dealt.view(0), dealt.hands, seed)` does.
        A round's deal depends only on the seed and the round, not on the play."""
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
        self, move: _Move, drawn: int | None = None, deal: _Deal | None = None, /
    ) -> tuple[_Move, int | None, tuple[Position, list[bytes]] | None, _Deal | None]:
        """The move as `moves` spells it; the card drawn; if the round ended, its last public facts
        and the hands then; and the next round's deal. `drawn` and `deal` are what a record names.
        Raises Refusal, or ValueError if those are impossible or not due; the game is then
        unchanged. Naming what would have come anyway leaves later draws as they were."""
    @staticmethod
    def arena(rules: Rules, /, *, players: int) -> Arena:
        """Deals as `deal` does. Raises SetupError."""
    def as_arena(self) -> Arena:
        """An arena in which every seed gives this game as it stands."""
    def copy(self) -> Game: ...
    def playout(self, policy: _Policy, seed: int, /) -> tuple[int, ...]: ...
