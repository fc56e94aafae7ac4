"""An analysis board: try moves, step through what follows, and come back."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from movewright._engine import derive_seed
from movewright.core.coach.coach import coach_of
from movewright.core.coach.verdict import Verdict, judge
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import MAX_SEED, shortened, whole_number
from movewright.core.play.game import AnyGame, dealt
from movewright.core.play.protocols import Move, Position, Scene, holds_movers_hand
from movewright.core.search.effort import Effort, Flag, Progress, poller
from movewright.core.text.names import default_names

MOST_LINES = 100
_DEALS = 48
_ROLLOUTS_FOR_A_PROOF = 500_000


class Sequel(NamedTuple):
    """What is expected to follow."""

    moves: tuple[Any, ...]
    turns: tuple[Any, ...]
    """The same as everyone would see them."""
    is_proven: bool
    """If so, it runs to the end of the game. If not, through the next reply, as `fast` plays."""


class Analysis:
    """The lines that were tried from a position, and a place in one of them.

    You move for every seat. What is hidden is dealt from `seed`, for each first move in such a
    way that the commonest reply to it is possible.
    """

    def __init__(
        self, position: Position, *, names: Sequence[str] | None = None, seed: int = 0
    ) -> None:
        self.names = tuple(names or names_in(position))
        self.seed = whole_number("seed", seed, 0, MAX_SEED)
        self.start = position
        self._coach = coach_of(position)
        self._lines: list[tuple[str, ...]] = []
        """The latest first. None begins another."""
        self.deals: dict[str, int] = {}
        """The seed of the deal under each first move."""
        self.go(())

    @property
    def position(self) -> Any:
        """As the player to move sees it."""
        return self._view(self._game)

    @property
    def line(self) -> tuple[str, ...]:
        """The moves from the start to here."""
        return self._line

    @property
    def lines(self) -> tuple[tuple[str, ...], ...]:
        """Every line that was tried, the latest first."""
        return tuple(self._lines)

    @property
    def branches(self) -> tuple[str, ...]:
        """The moves that were tried from here, the latest first."""
        depth = len(self._line)
        onward = (line for line in self._lines if line[:depth] == self._line and line[depth:])
        return tuple(dict.fromkeys(line[depth] for line in onward))

    def play(self, move: Move | str) -> Any:
        """Make a move, and give its turn. Raises IllegalMove or NotationError."""
        self.go([*self._line, move])
        return self._game.history[-1]

    def back(self) -> None:
        if not self._line:
            raise OptionError(msg("this is where the analysis starts"))
        self.go(self._line[:-1])

    def forward(self, cancel: Flag | None = None) -> Any:
        """Follow the latest branch, or else the sequel."""
        if self._game.is_over:
            raise OptionError(msg("the game is over"))
        return self.play((self.branches or self.sequel(cancel).moves)[0])

    def go(self, moves: Iterable[Move | str]) -> None:
        """To the end of these moves from the start. A refusal changes nothing."""
        game, line = self._replayed(moves)
        self._game, self._line = game, line
        whole = next((known for known in self._lines if known[: len(line)] == line), line)
        others = (known for known in self._lines if known != whole[: len(known)])
        self._lines = [whole, *others][:MOST_LINES]

    def sequel(self, cancel: Flag | None = None) -> Sequel:
        game, moves = self._game.copy(), []
        if not (self._line or game.is_over):
            game = self.start.sample(self._typical_deal(self._coach.fast.choose(self.position)))
        effort, poll = Effort(_ROLLOUTS_FOR_A_PROOF, 0, 1), poller(None, cancel)
        proof = () if game.is_over else self._coach.proof(self.position, effort, poll)
        turns = [game.play(move) for move in proof]
        last = game.history[-1].seat if self._line else game.to_move
        # The rest of the last mover's turn, and then all of the next player's.
        for is_own in (True, False):
            mover = last if is_own else game.to_move
            while not game.is_over and game.to_move == mover:
                moves.append(self._coach.fast.choose(game.view(mover)))
                turns.append(game.play(moves[-1]))
        return Sequel((*proof, *moves), tuple(turns), bool(proof))

    def judge(
        self,
        move: Move | str | None = None,
        *,
        seconds: float | None = None,
        rollouts: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
        cancel: Flag | None = None,
    ) -> Verdict:
        """A move from here beside the best; or with none, the last. The options are `hint`'s."""
        effort, position = Effort.checked(seconds, rollouts, seed, threads), self.position
        if move is None:
            position, move = self.before, self._line[-1]
        return judge(self._coach, position, position.move(move), effort, poller(progress, cancel))

    @property
    def before(self) -> Any:
        """What the last mover saw."""
        if not self._line:
            raise OptionError(msg("no move has been made yet"))
        game = self._game.copy()
        game.undo()
        return self._view(game)

    def play_on(self, seed: int | None = None) -> Any:
        """A game from here, with what the mover cannot see dealt anew."""
        return dealt(Scene(self.position, self.names), seed)

    def _view(self, game: AnyGame) -> Any:
        return game.view(self.start.seat if game.is_over else game.to_move)

    def _replayed(self, moves: Iterable[Move | str]) -> tuple[AnyGame, tuple[str, ...]]:
        game, line = self.start.sample(self.seed), list[str]()
        for given in moves:
            move = game.view(game.to_move).move(given)
            if not line:
                game = self.start.sample(self._typical_deal(move))
            game.play(move)
            line.append(str(move))
        return game, tuple(line)

    def _typical_deal(self, first: Move) -> int:
        def reply(seed: int) -> str:
            game = self.start.sample(seed)
            game.play(first)
            return "" if game.is_over else str(self._coach.fast.choose(self._view(game)))

        if not holds_movers_hand(self.start):
            # The mover's hand is itself a guess, which must stay as it was shown.
            self.deals[str(first)] = self.seed
        if str(first) not in self.deals:
            seeds = [shortened(derive_seed(self.seed, "deal", index)) for index in range(_DEALS)]
            replies = list(map(reply, seeds))
            [(commonest, _)] = Counter(replies).most_common(1)
            self.deals[str(first)] = seeds[replies.index(commonest)]
        return self.deals[str(first)]

    def __repr__(self) -> str:
        return f"<Analysis: {', '.join(self._line) or 'at the start'}>"

    def _repr_svg_(self) -> str | None:
        picture: str | None = self.position._repr_svg_()
        return picture


def names_in(position: Position) -> tuple[str, ...]:
    return getattr(position, "names", None) or default_names(len(position.scores))
