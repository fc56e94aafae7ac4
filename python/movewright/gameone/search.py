"""GameOne's hints and bots."""

from collections.abc import Iterable
from functools import partial

from movewright.core.cards.position import bare_search, planning_search
from movewright.core.play.protocols import Bot
from movewright.core.search.advice import Advice, advise
from movewright.core.search.bot_specs import make_bot
from movewright.core.search.bots import built_in_bots
from movewright.core.search.effort import Effort, Flag, Progress, poller
from movewright.core.text.source import StrPath
from movewright.gameone.moves import Move
from movewright.gameone.position import Position
from movewright.gameone.show.words import explain

search = partial(planning_search, explain)
_BOTS = built_in_bots("gameone", Move, bare_search)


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

    Each comes with a reason, and a plan for the rest of the hand.
    It thinks for `seconds` (1), or for a count of `rollouts`, and then gives the same advice
    for the same `seed` (0) on any number of `threads`. `progress` is told the share that is
    done. Once `cancel` is set, it returns the advice so far. `weights` is a file of the trainer's.
    """
    effort = Effort.checked(seconds, rollouts, seed, threads).with_weights("gameone", weights)
    poll = poller(progress, cancel)
    return advise(search, position, effort, top=top, consider=consider, poll=poll)


def bot(spec: str, /, **options: object) -> Bot:
    """A new bot: "greedy", "expert:seconds=0.1", "mine.py:Mcts:c=1.4" or "module:Name"."""
    return make_bot(spec, _BOTS, **options)
