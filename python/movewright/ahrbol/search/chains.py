"""Who says the last word of a chain, if nobody overlooks one.

Letters are the nodes of a graph and things its edges, each to be used once. Things that can be
named with the same letters are interchangeable, so a state counts how many of each kind are left.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

Link: TypeAlias = tuple[str, str]
"""The first and the last letter of a name."""
Kind: TypeAlias = frozenset[Link]
"""The links of all the names of one thing."""

_NODES_BETWEEN_LOOKS_AT_THE_CLOCK = 128
# Far below Python's limit on recursion, and far above what a search reaches on a real field.
_LONGEST_LINE = 200
_MOST_KEPT = 500_000


class Verdict(NamedTuple):
    wins: bool | None
    """Whether the mover says the last word whatever the others do. None if that is not settled."""
    words: int
    """The words, the mover's first included, within which it is settled, or that were searched."""
    replies: int
    """The things that the next player can name."""


class _OutOfEffortError(Exception):
    pass


def judge_openings(
    things: Iterable[Kind],
    openings: Sequence[tuple[Kind, str]],
    players: int,
    *,
    nodes: float,
    must_stop: Callable[[int], bool],
    until_win: bool = False,
) -> list[Verdict]:
    """A verdict on naming each kind of thing with a word that ends in the letter beside it.

    `must_stop` is told the nodes so far, every now and then.
    """
    search = _Search(things, players, nodes, must_stop)
    replies = {opening: search.replies(*opening) for opening in dict.fromkeys(openings)}
    verdicts = {o: Verdict(None, 0, n) if n else Verdict(True, 1, 0) for o, n in replies.items()}
    try:
        for words in range(1, _LONGEST_LINE):
            unsettled = [opening for opening, known in verdicts.items() if known.wins is None]
            for opening in unsettled:
                wins = search.after_opening(*opening, words - 1)
                verdicts[opening] = verdicts[opening]._replace(wins=wins, words=words)
            if not unsettled or (until_win and any(known.wins for known in verdicts.values())):
                break
    except _OutOfEffortError:
        pass
    return [verdicts[opening] for opening in openings]


class _Search:
    """The others are taken to play as one against the mover, whose turn is 0.

    A state is one integer, with a group of bits for the count of each kind.
    """

    def __init__(
        self, things: Iterable[Kind], players: int, nodes: float, must_stop: Callable[[int], bool]
    ) -> None:
        self._players, self._nodes, self._must_stop = players, nodes, must_stop
        self._visited = 0
        self._known: dict[tuple[bool, int, str, int], int | None] = {}
        """The words within which an outcome could not be forced, or None if it can."""
        self._unit: dict[Kind, int] = {}
        self._start = shift = 0
        self._edges: dict[str, list[tuple[int, int, str]]] = {}
        supply: Counter[str] = Counter()
        for kind, count in Counter(things).items():
            unit = self._unit[kind] = 1 << shift
            shift += count.bit_length()
            self._start += count * unit
            supply.update(dict.fromkeys({first for first, _ in kind}, count))
            for first, last in sorted(kind):
                self._edges.setdefault(first, []).append(((1 << shift) - unit, unit, last))
        # A word that leaves few replies is the likeliest to settle the matter.
        for edges in self._edges.values():
            edges.sort(key=lambda edge: supply[edge[2]])

    def replies(self, kind: Kind, last: str) -> int:
        left = self._start - self._unit[kind]
        groups = {(mask, unit) for mask, unit, _ in self._edges.get(last, ())}
        return sum((left & mask) // unit for mask, unit in groups)

    def after_opening(self, kind: Kind, last: str, words: int) -> bool | None:
        """Seeking each outcome apart lets one unproven line end the search of its siblings."""
        left, turn = self._start - self._unit[kind], 1 % self._players
        proofs = (wins for wins in (True, False) if self._is_forced(wins, left, last, turn, words))
        return next(proofs, None)

    def _is_forced(self, wins: bool, left: int, letter: str, turn: int, words: int) -> bool:
        key = (wins, left, letter, turn)
        failed_within = self._known.get(key, -1)
        if failed_within is None or failed_within >= words:
            return failed_within is None
        self._spend()
        has_choice, following = (turn == 0) == wins, (turn + 1) % self._players
        # A letter that stops one player stops all who follow, so the last speaker scores.
        is_forced = (turn == 1 % self._players) == wins
        for mask, unit, last in self._edges.get(letter, ()):
            if left & mask:
                is_forced = words > 0 and self._is_forced(
                    wins, left - unit, last, following, words - 1
                )
                if is_forced == has_choice or not words:
                    break
        self._known[key] = None if is_forced else words
        return is_forced

    def _spend(self) -> None:
        self._visited += 1
        if len(self._known) > _MOST_KEPT:
            self._known.clear()
        is_time_to_look = self._visited % _NODES_BETWEEN_LOOKS_AT_THE_CLOCK == 0
        if self._visited > self._nodes or (is_time_to_look and self._must_stop(self._visited)):
            raise _OutOfEffortError
