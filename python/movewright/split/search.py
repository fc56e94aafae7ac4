"""Split's hints and bots."""

from collections.abc import Iterable
from functools import partial

from movewright.core.cards.position import bare_search, planning_search
from movewright.core.play.protocols import Bot
from movewright.core.search.advice import Advice, Solution, advise
from movewright.core.search.bot_specs import make_bot
from movewright.core.search.bots import built_in_bots, no_move
from movewright.core.search.effort import Effort, Flag, Progress, poller
from movewright.core.text.source import StrPath
from movewright.split.moves import Move
from movewright.split.position import Position
from movewright.split.show.words import explain

search = partial(planning_search, explain)
_BOTS = built_in_bots("split", Move, bare_search)


def hint(
    position: Position,
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    consider: Iterable[Move | str] = (),
    top: int | None = 5,
    progress: Progress | None = None,
    cancel: Flag | None = None,
    weights: StrPath | None = None,
) -> list[Advice]:
    """The `top` ideas and the moves to `consider`, best first. With `top=None`, every move.

    Each comes with a reason, and a plan for the rest of the turn.
    It thinks for `seconds` (1), or for a count of `rollouts`, and then gives the same advice
    for the same `seed` (0) on any number of `threads`. `progress` is told the share that is
    done. Once `cancel` is set, it returns the advice so far. `weights` is a file of the trainer's.
    """
    effort = Effort.checked(seconds, rollouts, seed, threads).with_weights("split", weights)
    poll = poller(progress, cancel)
    return advise(search, position, effort, top=top, consider=consider, poll=poll)


def bot(spec: str, /, **options: object) -> Bot:
    """A new bot: "greedy", "expert:seconds=0.1", "mine.py:Mcts:c=1.4" or "module:Name"."""
    return make_bot(spec, _BOTS, **options)


def solve(
    position: Position,
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Flag | None = None,
) -> Solution:
    """The best whole turn, up to its next unknown card. The options are `hint`'s.

    It is `exact` if it wins the game whatever is hidden, and `spread` is then the least that it
    wins by. Otherwise it is the plan of the best hint.
    """
    effort = Effort.checked(seconds, rollouts, seed, threads)
    if position.is_over:
        others = list(position.scores)
        return Solution(True, others.pop(position.seat) - max(others), ())
    # Asked for one move, the search stops at a proof.
    for best in search(position, effort, 1, (), poller(progress, cancel)):
        spread = int(best.spread or 0) if best.exact else best.spread or 0
        return Solution(bool(best.exact), spread, best.plan or (), estimate=best)
    raise no_move(position)
