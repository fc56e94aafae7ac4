"""Positions in which one idea is clearly best, and taking the most points is not it."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any, NamedTuple

from movewright._engine import derive_seed
from movewright.core.coach.analysis import Analysis, Sequel
from movewright.core.coach.coach import AnyCoach, coach_of
from movewright.core.coach.contrast import Contrast
from movewright.core.coach.progress import read_records, seat_of
from movewright.core.coach.verdict import cost_of, is_decided, judge
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import whole_number
from movewright.core.play.position import remembering
from movewright.core.play.protocols import Json, Move
from movewright.core.replay.replay import AnyReplay
from movewright.core.search.advice import Advice
from movewright.core.search.effort import Effort, Flag, Poll, Progress, poller
from movewright.core.text.source import Source, StrPath

MOST_PUZZLES = 1_000
_GAMES_A_PUZZLE = 200
# As shares of a win: an answer is this near the best move, and any other move that far from it.
_AS_GOOD, _CLEAR = 0.02, 0.04
# As shares of the effort of a review's turn.
_GLANCE, _DEPTH, _PROOF = 1 / 10, 2, 10
_MOST_CANDIDATES = 32
# A longer endgame takes a second to prove, and a person far more.
_MOST_PIECES = 8


class Attempt(NamedTuple):
    is_right: bool
    contrast: Contrast | None = None
    """Why the answer is better."""
    refutation: Sequel | None = None


class Puzzle(NamedTuple):
    position: Any
    answers: tuple[Any, ...]
    """The best move, and those that are as good."""
    margin: float
    """In points of spread, from the best move to the best that is no answer."""
    is_proven: bool
    played: Any = None
    """The move that was made, if it comes from a record."""

    def attempt(self, move: Move | str, cancel: Flag | None = None) -> Attempt:
        """Raises IllegalMove or NotationError."""
        tried = self.position.move(move)
        if (contrast := self._against(tried, cancel)) is None:
            return Attempt(is_right=True)
        analysis = Analysis(self.position)
        analysis.play(tried)
        return Attempt(False, contrast, analysis.sequel(cancel))

    def reason(self, cancel: Flag | None = None) -> Contrast | None:
        """Why the answer beats the move for the most points."""
        return self._against(_greedy(self.position), cancel)

    def _against(self, tried: Move, cancel: Flag | None) -> Contrast | None:
        if tried in self.answers:
            return None
        coach, poll = coach_of(self.position), poller(None, cancel)
        effort = Effort.checked(None, _DEPTH * coach.ROLLOUTS_A_TURN, None, None)
        return judge(coach, self.position, tried, effort, poll, self.answers[:1]).contrast

    def to_dict(self) -> Json:
        return self._asdict() | {
            "position": str(self.position),
            "answers": [str(move) for move in self.answers],
            "played": self.played and str(self.played),
        }


def find_puzzles(
    coach: AnyCoach,
    records: Iterable[StrPath | Source] = (),
    player: str | None = None,
    *,
    count: int = 5,
    seed: int | None = None,
    endgames: bool = False,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Flag | None = None,
) -> list[Puzzle]:
    """Up to `count` puzzles. The same `seed` (0) gives the same ones.

    They come from the turns that `player`, or anyone, got wrong in some `records`, or else from
    self-play. With `endgames`, only proven ones are taken. Once `cancel` is set, it returns those
    that it has.
    """
    count, poll = whole_number("count", count, 1, MOST_PUZZLES), poller(progress, cancel)
    effort = Effort.checked(None, coach.ROLLOUTS_A_TURN, seed, threads)
    replays, found = read_records(coach, records), list[Puzzle]()
    if player is not None and not replays:
        raise OptionError(msg("a player's puzzles come from records; give some"))
    if endgames and not coach.HAS_PROOFS:
        raise OptionError(msg("this game has no proven endgames"))

    def is_stopped(share: float = 0) -> bool:
        return poll is not None and poll(len(found) / count)

    turns: Iterable[tuple[Any, Move | None]] = (
        _played(coach, replays, player, effort.seed)
        if replays
        else _self_play(coach, count, effort.seed)
    )
    for position, played in turns:
        if len(found) == count or is_stopped():
            break
        if endgames and not coach.is_solvable(position):
            continue
        puzzle = _puzzle(coach, position, played, effort, is_stopped)
        if puzzle and not is_stopped():
            found.append(puzzle)
    return found


def _played(
    coach: AnyCoach, replays: Iterable[AnyReplay], player: str | None, seed: int
) -> list[tuple[Any, Move]]:
    turns = [
        (replay.position(coach.position, step.before, None), step.move)
        for replay in replays
        for seat in [None if player is None else seat_of(player, replay)]
        for step in replay.steps
        if step.can_be_judged and seat in (None, step.turn.seat)
    ]
    Random(seed).shuffle(turns)
    # A record may be given twice.
    return list(dict(turns).items())


def _self_play(coach: AnyCoach, count: int, seed: int) -> Iterator[tuple[Any, None]]:
    for index in range(_GAMES_A_PUZZLE * count):
        game = coach.new_game(derive_seed(seed, "puzzles", index))
        while not game.is_over:
            position = game.view(game.to_move)
            # As its text has it, with no history to infer from.
            yield remembering(game.view(game.to_move), ()), None
            game.play(coach.fast.choose(position))


def _greedy(position: Any) -> Any:
    return max(position.moves(), key=lambda move: (position.score(move), position.evaluate(move)))


def _puzzle(
    coach: AnyCoach, position: Any, played: Move | None, effort: Effort, poll: Poll
) -> Puzzle | None:
    """A glance, and then a deep search on other deals, must find the same answer."""
    worths = {move: position.evaluate(move) / coach.POINTS_A_WIN for move in position.moves()}
    ranked, greedy = sorted(worths, key=worths.__getitem__, reverse=True), _greedy(position)
    tempting = [greedy] if played is None else [greedy, played]
    behind = {move: worths[ranked[0]] - worths[move] for move in ranked}
    is_solvable = coach.is_solvable(position)
    if is_solvable and sum(position.hand_sizes) <= _MOST_PIECES:
        looks = [(_GLANCE * _PROOF, []), (_PROOF, ranked)]
    elif behind[greedy] >= _CLEAR and not is_solvable:
        near = [move for move in ranked[:_MOST_CANDIDATES] if behind[move] < 2 * _CLEAR]
        looks = [(_GLANCE, near), (_DEPTH, near)]
    else:
        # The net misjudges endings, but elsewhere it spares a search of what is no puzzle.
        return None
    answers: list[Move] = []
    for index, (share, wider) in enumerate(looks):
        seed, consider = derive_seed(effort.seed, "look", index), {*tempting, *answers, *wider}
        look = effort._replace(amount=int(share * effort.amount), seed=seed)
        advice = coach.bare_search(position, look, 2, [m for m in ranked if m in consider], poll)
        right, wrong = _sorted_out(coach, advice)
        if not wrong or (answers and answers[0] not in [entry.move for entry in right]):
            return None
        answers = [entry.move for entry in right]
        if 2 * len(answers) > len(ranked):
            return None
        if played in answers or position.score(greedy) in map(position.score, answers):
            return None
        if not all(entry.exact for entry in advice) if is_solvable else is_decided(*advice):
            return None
    margin = (right[0].spread or 0) - max(entry.spread or 0 for entry in wrong)
    # A proven point may decide the game, where an estimated one is no clear lead.
    if margin < (1 if is_solvable else _CLEAR * coach.POINTS_A_WIN):
        return None
    return Puzzle(position, tuple(answers), margin, is_solvable, played)


def _sorted_out(coach: AnyCoach, advice: list[Advice]) -> tuple[list[Advice], list[Advice]]:
    """The answers and the wrong moves. There are none unless every move is one or the other."""
    right = [entry for entry in advice if cost_of(coach, advice[0], entry) <= _AS_GOOD]
    wrong = [entry for entry in advice if cost_of(coach, advice[0], entry) >= _CLEAR]
    return (right, wrong) if len(right) + len(wrong) == len(advice) else ([], [])
