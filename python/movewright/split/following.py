"""A game of Split whose cards are dealt at a real table."""

from collections.abc import Iterator, Sequence
from typing import cast

from movewright.core.cards.following import HAND_LINE, WHO_PLAYS, hand_due
from movewright.core.messages import msg
from movewright.core.replay.following import BaseFollowedGame, Prompts, replay_of
from movewright.core.show.styled import Row, Span
from movewright.core.text.data_file import blocks_of, in_force
from movewright.core.text.names import seat_names
from movewright.core.text.records import FactLine
from movewright.core.text.source import StrPath
from movewright.split.house_rules import PLAYERS, HouseRules, ReplacedHalf
from movewright.split.moves import DRAWS, Turn
from movewright.split.position import Position
from movewright.split.sheet import Marks, Sheet, by_row
from movewright.split.show import sheet_drawing
from movewright.split.text.replay import SplitReplay


def _due(game: "FollowedGame") -> Iterator[str]:
    if cast(SplitReplay, replay_of(game)).awaits_deal:
        yield msg("Type 'row' and the card that is turned up, or keep only the score with 'marks'.")
    elif (
        (steps := replay_of(game).steps)
        and (last := steps[-1]).move.kind in DRAWS
        and (last.before.hand is not None and game.view().hand is None)
    ):
        yield msg("For hints, type 'draws' and the card that you drew.")
    else:
        yield from hand_due(game)


def _sheets(game: "FollowedGame") -> Iterator[Row]:
    replay = cast(SplitReplay, replay_of(game))
    for name, marks in zip(game.names, replay.marked().marks, strict=True):
        yield [Span(name, "bold")]
        yield from sheet_drawing.draw(replay.rules.sheet, by_row(marks))


class FollowedGame(BaseFollowedGame[Position, Turn]):
    """Keeps the sheets of the players `names`, in turn order from whoever begins.

    The house rules are `Game`'s. A turn is several calls of `play`, of which a draw by an unknown
    hand and a `skip` may be left out. With `mark` and `end_round` alone, it is a score pad.
    """

    _NAME = "split"
    _REPLAY = SplitReplay
    _POSITION = Position
    _PROMPTS = Prompts(
        WHO_PLAYS,
        [
            ("row 3c", msg("the card that is turned up to begin a round")),
            HAND_LINE,
            ("draw 7h", msg("what you drew; the others' draws may be left out")),
            (msg("marks NAME: 7=2"), msg("what a sheet shows; a rank alone is one more box")),
            ("deal end", msg("end a round whose cards you did not enter")),
            ("sheets", msg("the score sheets, with the value of each box")),
        ],
        _due,
        msg("The right score counts. Type 'marks' and what the sheet shows to keep that."),
        _sheets,
    )

    def __init__(
        self,
        names: Sequence[str],
        *,
        rounds: int = 3,
        replaced_half: ReplacedHalf = "hand",
        sheet: Sheet | StrPath | None = None,
    ) -> None:
        rules = HouseRules.checked(in_force(Sheet, sheet), rounds, replaced_half)
        self._begin(seat_names(None, names, PLAYERS), rules.written(), **blocks_of(rules.sheet))

    def deal(self, turned: str) -> None:
        """Begin a round, with the card that is turned up for the row."""
        with self._lock:
            self._add(FactLine("row", turned))

    def mark(self, marks: Marks | str, *, player: int | str | None = None) -> None:
        """Set some rows of a sheet, by default that of `seat`: `{"7": 2}` or `"7=2 minus=3"`."""
        text = marks if isinstance(marks, str) else " ".join(f"{r}={n}" for r, n in marks.items())
        with self._lock:
            self._add(FactLine("marks", text, seat=self._seat(player, self.seat)))

    def end_round(self) -> None:
        """End a round whose cards were not followed to its end. They give no marks."""
        with self._lock:
            self._add(FactLine("deal", "end"))

    def _drawer(self, draws: str) -> int:
        return self.to_move
