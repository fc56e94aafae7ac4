"""Split's coach: reviews, analysis and puzzles."""

from collections import Counter
from collections.abc import Mapping
from functools import partial, reduce
from statistics import fmean
from typing import TypeAlias

from movewright._engine import split as engine
from movewright.core.cards.moves import raw_of
from movewright.core.cards.pack import Card, cards_of
from movewright.core.cards.position import bare_search
from movewright.core.coach.analysis import Analysis as Analysis
from movewright.core.coach.coach import Coach, Draw, Plan, Topic
from movewright.core.coach.luck import less
from movewright.core.coach.progress import review_games as _review_games
from movewright.core.coach.puzzles import find_puzzles
from movewright.core.coach.review import Review, review_record
from movewright.core.messages import Notation, listed, msg
from movewright.core.play.position import native_of
from movewright.core.replay.replay import Step
from movewright.core.search.advice import Advice
from movewright.core.search.effort import Flag, Progress
from movewright.core.text.source import Source, StrPath
from movewright.split.game import Game
from movewright.split.moves import DRAWS, Move
from movewright.split.position import Position
from movewright.split.search import bot, search
from movewright.split.sheet import Sheet
from movewright.split.show.words import view_after
from movewright.split.text.replay import SplitReplay

_Step: TypeAlias = Step[engine.Position, Move]

_MOST_NAMED = 3


class SplitCoach(Coach[Position, Move]):
    POINTS_A_WIN = 435
    # A game has some hundreds of moves, so each gets less than a turn of Qwirkle does.
    ROLLOUTS_A_TURN = 1_000
    MISTAKES = {  # noqa: RUF012
        "points": msg("points left in the hand or the row"),
        "board": msg("a good row for the next player"),
        "kept": msg("the wrong cards kept"),
        "race": msg("the end of a round"),
    }

    def __init__(self, sheet: Sheet | StrPath | None = None) -> None:
        super().__init__(Position, search, bare_search, bot("fast"))
        self._sheet = sheet

    def replay(self, record: Source) -> SplitReplay:
        return SplitReplay.read(record, self._sheet)

    def new_game(self, seed: int) -> Game:
        return Game(seed=seed, sheet=self._sheet)

    def draw(self, earlier: _Step | None, step: _Step, others: Mapping[int, bytes]) -> Draw | None:
        now = step.before
        if earlier is None or earlier.before.round != now.round:
            kept = now.known[now.seat]
        elif earlier.can_be_judged:
            kept = earlier.before.after(raw_of(earlier.move))[1] or b""
        else:
            return None
        hidden = (less(hand, now.known[seat]) for seat, hand in others.items())
        return Draw(kept, less(now.hand or b"", kept), less(now.unseen, *hidden))

    def plan(self, advice: Advice) -> Plan[Move]:
        return advice.plan or [advice.move]

    def points(self, position: Position, plan: Plan[Move]) -> float:
        """Over the others' mean, since an upgrade, a swap or a penalty takes from them."""
        gains = [0] * position.players
        for move in plan:
            gains = [*map(sum, zip(gains, position.effect(move).gains, strict=True))]
            position = view_after(position, move)
        return gains.pop(position.seat) - fmean(gains)

    def opening(self, position: Position) -> float:
        """The row, beside the pile. The table says too much of the last mover's hand."""
        return self.worth(position) - position.evaluate("draw")

    def is_race(self, position: Position, plan: Plan[Move]) -> bool:
        return reduce(view_after, plan, position).phase == "scoring"

    def tell_points(
        self, position: Position, own: Plan[Move], other: Plan[Move], more: float
    ) -> str:
        if more > 0:
            return msg("gains {:g} more on the sheets this turn", more)
        return msg("gains {:g} less on the sheets this turn", -more)

    def tell(
        self, topic: Topic, position: Position, own: Plan[Move], other: Plan[Move], *, gains: bool
    ) -> str:
        ours, theirs = own[-1], other[-1]
        if topic == "race":
            if not self.is_race(position, own):
                return msg("lets the round go on")
            return (
                msg("ends the round in another way")
                if self.is_race(position, other)
                else msg("ends the round")
            )
        if topic == "board":
            if ours.kind == theirs.kind == "discard" and ours != theirs:
                cards = (Notation(move.cards[0]) for move in (ours, theirs))
                return msg("gives the row {} rather than {}").format(*cards)
            if gains:
                return msg("leaves the next player a poorer row")
            return msg("leaves the next player a better row")
        if (ours.kind in DRAWS) != (theirs.kind in DRAWS):
            return msg("draws an unknown card") if ours.kind in DRAWS else msg("draws no new card")
        good, poor = (_kept(position, plan) for plan in ((own, other) if gains else (other, own)))
        if 0 < len(only := good - poor) <= _MOST_NAMED:
            said = msg("keeps {}") if gains else msg("gives up {}")
            return said.format(listed(map(Notation, only)))
        return msg("leaves a better hand") if gains else msg("leaves a poorer hand")


def _kept(position: Position, plan: Plan[Move]) -> Counter[Card]:
    last = reduce(view_after, plan[:-1], position)
    return Counter(cards_of(native_of(last).after(raw_of(plan[-1]))[1] or b""))


puzzles = partial(find_puzzles, SplitCoach())
review_games = partial(_review_games, SplitCoach())


def review(
    record: StrPath | Source,
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Flag | None = None,
    sheet: Sheet | StrPath | None = None,
) -> Review:
    """As Qwirkle's. `sheet` is for a record that holds none."""
    coach = SplitCoach(sheet)
    return review_record(coach, record, seconds, rollouts, seed, threads, progress, cancel)
