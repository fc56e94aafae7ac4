"""A game of GameOne whose cards are dealt at a real table."""

from collections.abc import Iterable, Sequence

from movewright.core.cards.following import HAND_LINE, WHO_PLAYS, hand_due
from movewright.core.messages import msg
from movewright.core.replay.following import BaseFollowedGame, Prompts
from movewright.core.text.data_file import blocks_of, in_force
from movewright.core.text.names import seat_names
from movewright.core.text.records import FactLine
from movewright.core.text.source import StrPath
from movewright.gameone.board import Board
from movewright.gameone.house_rules import PLAYERS, USUAL_DEALS, HouseRules
from movewright.gameone.moves import Turn
from movewright.gameone.pieces import colour_of
from movewright.gameone.position import Position
from movewright.gameone.text.replay import GameOneReplay


class FollowedGame(BaseFollowedGame[Position, Turn]):
    """Follows the players `names`, in turn order from white. The house rules are `Game`'s."""

    _NAME = "gameone"
    _REPLAY = GameOneReplay
    _POSITION = Position
    _HAS_TEAMS = True
    _PROMPTS = Prompts(
        WHO_PLAYS,
        [
            HAND_LINE,
            ("fold 6 J", msg("a fold, with any of the cards that were shown")),
            (msg("pawns NAME: 0 18"), msg("where all the pawns of a player's colour stand")),
        ],
        hand_due,
        msg("The pawns give the score. Type 'pawns' and their squares if they stand elsewhere."),
    )

    def __init__(
        self,
        names: Sequence[str],
        *,
        board: Board | StrPath | None = None,
        first_row_wins: bool = False,
        max_deals: int = USUAL_DEALS,
    ) -> None:
        rules = HouseRules.checked(in_force(Board, board), first_row_wins, max_deals)
        blocks = blocks_of(rules.board, even_built_in=True)
        self._begin(seat_names(None, names, PLAYERS), rules.written(), **blocks)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats of the colour that has won, or all after a draw."""
        seats, winner = range(len(self.names) * self.is_over), self.view().winner
        return tuple(seat for seat in seats if winner in (None, colour_of(seat)))

    def set_pawns(self, squares: str | Iterable[int], *, player: int | str | None = None) -> None:
        """Say where all the pawns of a player's colour stand; by default, of `seat`'s."""
        with self._lock:
            self._add(FactLine("pawns", self._spell(squares), seat=self._seat(player, self.seat)))

    def _drawer(self, draws: str) -> int:
        return self.seat
