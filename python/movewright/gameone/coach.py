"""GameOne's coach: reviews, analysis and puzzles."""

from collections.abc import Mapping
from functools import partial
from typing import TypeAlias

from movewright._engine import gameone as engine
from movewright.core.cards.moves import raw_of
from movewright.core.cards.position import bare_search
from movewright.core.coach.analysis import Analysis as Analysis
from movewright.core.coach.coach import Coach, Draw, Plan, Topic
from movewright.core.coach.progress import review_games as _review_games
from movewright.core.coach.puzzles import find_puzzles
from movewright.core.coach.review import Review, review_record
from movewright.core.messages import msg
from movewright.core.play.position import native_of
from movewright.core.replay.replay import Step
from movewright.core.search.effort import Flag, Progress
from movewright.core.text.source import Source, StrPath
from movewright.gameone.board import Board
from movewright.gameone.game import Game
from movewright.gameone.moves import Move
from movewright.gameone.pieces import HAND_SIZE, name_card
from movewright.gameone.position import Position
from movewright.gameone.search import bot, search
from movewright.gameone.show.words import SENT_BACK
from movewright.gameone.text.replay import GameOneReplay

_Step: TypeAlias = Step[engine.Position, Move]


class GameOneCoach(Coach[Position, Move]):
    POINTS_A_WIN = 7
    # A game has several hundred turns, and a rollout plays out a whole deal.
    ROLLOUTS_A_TURN = 500
    MISTAKES = {  # noqa: RUF012
        "points": msg("a pawn not brought home"),
        "board": msg("pawns badly placed"),
        "kept": msg("cards in the wrong order"),
        "race": msg("the end of the game"),
    }

    def __init__(self, board: Board | StrPath | None = None) -> None:
        super().__init__(Position, search, bare_search, bot("fast"))
        self._board = board

    def replay(self, record: Source) -> GameOneReplay:
        return GameOneReplay.read(record, self._board)

    def new_game(self, seed: int) -> Game:
        return Game(seed=seed, board=self._board)

    def draw(self, earlier: _Step | None, step: _Step, others: Mapping[int, bytes]) -> Draw:
        """Each seat draws whole hands, from a deck of its own."""
        hand, stock = step.before.hand or b"", step.before.unseen[step.before.seat]
        return Draw(b"", hand, stock) if len(hand) == HAND_SIZE else Draw(hand, b"", b"")

    def points(self, position: Position, plan: Plan[Move]) -> float:
        gains = position.effect(plan[0]).gains
        return gains[position.seat] - gains[1 - position.seat % 2]

    def is_race(self, position: Position, plan: Plan[Move]) -> bool:
        return native_of(position).after(raw_of(plan[0])).is_over

    def tell(
        self, topic: Topic, position: Position, own: Plan[Move], other: Plan[Move], *, gains: bool
    ) -> str:
        ours, theirs = own[0], other[0]
        if topic == "race":
            return (
                msg("ends the game") if self.is_race(position, own) else msg("lets the game go on")
            )
        if topic == "board":
            return _on_the_ring(position, ours, theirs, gains=gains)
        if "redraw" in (ours.kind, theirs.kind):
            return msg("takes a new hand") if ours.kind == "redraw" else msg("saves the bad hand")
        if ours.card != theirs.card and ours.card and theirs.card:
            said = msg("keeps the {} for later") if gains else msg("uses up the {}")
            return said.format(name_card(theirs.card if gains else ours.card))
        if gains:
            return msg("leaves better moves for the rest of the hand")
        return msg("leaves poorer moves for the rest of the hand")


def _on_the_ring(position: Position, own: Move, other: Move, *, gains: bool) -> str:
    def sent_back(move: Move, *, is_own: bool) -> int:
        events = position.effect(move).events
        return sum(e.kind in SENT_BACK and (e.colour == position.turn) == is_own for e in events)

    good, poor = (own, other) if gains else (other, own)
    if sent_back(good, is_own=False) > sent_back(poor, is_own=False):
        return msg("sends more of their pawns back") if gains else msg("sends fewer pawns back")
    if sent_back(good, is_own=True) < sent_back(poor, is_own=True):
        return msg("loses fewer pawns") if gains else msg("loses more pawns")
    return msg("leaves the pawns better placed") if gains else msg("leaves the pawns worse placed")


puzzles = partial(find_puzzles, GameOneCoach())
review_games = partial(_review_games, GameOneCoach())


def review(
    record: StrPath | Source,
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Flag | None = None,
    board: Board | StrPath | None = None,
) -> Review:
    """As Qwirkle's. `board` is for a record that holds none."""
    coach = GameOneCoach(board)
    return review_record(coach, record, seconds, rollouts, seed, threads, progress, cancel)
