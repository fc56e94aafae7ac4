"""Qwirkle's coach: reviews, analysis and puzzles."""

from collections.abc import Mapping
from functools import partial
from typing import TypeAlias

from movewright._engine import qwirkle as engine
from movewright.core.coach.analysis import Analysis as Analysis
from movewright.core.coach.coach import Coach, Draw, Plan, Topic
from movewright.core.coach.luck import less
from movewright.core.coach.progress import review_games as _review_games
from movewright.core.coach.puzzles import find_puzzles
from movewright.core.coach.review import Review, review_record
from movewright.core.messages import msg
from movewright.core.play.position import native_of
from movewright.core.replay.replay import Step
from movewright.core.search.effort import Effort, Flag, Poll, Progress
from movewright.core.text.records import read_record
from movewright.core.text.source import Source, StrPath
from movewright.qwirkle.game import Game
from movewright.qwirkle.moves import Move, tiles_and_cells
from movewright.qwirkle.position import Position
from movewright.qwirkle.search import bare_search, bot, search
from movewright.qwirkle.show import differences
from movewright.qwirkle.show.differences import after, qwirkles
from movewright.qwirkle.text.replay import QwirkleReplay

_Step: TypeAlias = Step[engine.Position, Move]

_TELLERS = {
    "board": differences.on_the_board,
    "kept": differences.in_hand,
    "race": differences.in_the_race,
}


class QwirkleCoach(Coach[Position, Move]):
    POINTS_A_WIN = 37
    ROLLOUTS_A_TURN = 10_000
    MISTAKES = {  # noqa: RUF012
        "qwirkle": msg("a missed Qwirkle"),
        "points": msg("points left on the board"),
        "line": msg("a line left open"),
        "board": msg("a good board for the next player"),
        "kept": msg("a poor leave"),
        "race": msg("the endgame"),
    }
    HAS_PROOFS = True

    def replay(self, record: Source) -> QwirkleReplay:
        return QwirkleReplay(read_record(record, "qwirkle"))

    def new_game(self, seed: int) -> Game:
        return Game(seed=seed)

    def draw(self, earlier: _Step | None, step: _Step, others: Mapping[int, bytes]) -> Draw | None:
        """The first hands are left out, since they also decide who opens."""
        if earlier is None or not earlier.can_be_judged:
            return None
        used, cells = tiles_and_cells(earlier.move)
        kept = less(earlier.before.hand or b"", used)
        # Traded tiles go into the bag after the draw.
        stock = less(step.before.unseen, *others.values(), b"" if cells else used)
        return Draw(kept, less(step.before.hand or b"", kept), stock)

    def is_race(self, position: Position, plan: Plan[Move]) -> bool:
        then = after(position, plan[0])
        return then.is_over or not then.bag_size

    def tell(
        self, topic: Topic, position: Position, own: Plan[Move], other: Plan[Move], *, gains: bool
    ) -> str:
        return _TELLERS[topic](position, own[0], other[0], gains=gains)

    def tell_points(
        self, position: Position, own: Plan[Move], other: Plan[Move], more: float
    ) -> str:
        said = super().tell_points(position, own, other, more)
        has_more = qwirkles(position, own[0]) > qwirkles(position, other[0])
        return msg("{} with a Qwirkle", said) if has_more and more > 0 else said

    def mistake(
        self, position: Position, better: Plan[Move], worse: Plan[Move], topic: Topic
    ) -> str:
        if topic == "points" and qwirkles(position, better[0]) > qwirkles(position, worse[0]):
            return "qwirkle"
        if topic == "board" and differences.opened(position, worse[0], better[0]):
            return "line"
        return topic if position.bag_size else "race"

    def is_solvable(self, position: Position) -> bool:
        return position.players == 2 and not position.bag_size

    def proof(self, position: Position, effort: Effort, poll: Poll | None) -> Plan[Move]:
        solved = native_of(position).solve(effort=effort.amount, threads=effort.threads, poll=poll)
        return [*map(Move, solved["line"])] if solved and solved["is_proven"] else []

    def most_points(self, position: Position) -> int:
        best = position.best_play()
        return best.score if best else 0


COACH = QwirkleCoach(Position, search, bare_search, bot("fast"))
puzzles = partial(find_puzzles, COACH)
review_games = partial(_review_games, COACH)


def review(
    record: StrPath | Source,
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Flag | None = None,
) -> Review:
    """Check a record, given as its text or a `Path`, and judge each turn whose hand is known.

    The options are `hint`'s, with the effort for each turn. By default that is a count, so a
    review repeats. An illegal move ends the review, as its last problem.
    """
    return review_record(COACH, record, seconds, rollouts, seed, threads, progress, cancel)
