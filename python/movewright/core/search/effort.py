"""How hard a search works, with which weights, and how its caller watches it."""

import os
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol, Self, TypeAlias

from movewright._engine import Weights, usable_cores
from movewright.core.errors import OptionError, strerror
from movewright.core.messages import msg
from movewright.core.options import MAX_SEED, check_duration, whole_number
from movewright.core.text.source import StrPath

USUAL_SECONDS = 1.0
MOST_ROLLOUTS = 10**9
MOST_THREADS = 256

Progress: TypeAlias = Callable[[float], object]
"""Is told what share of the work is done, from 0 to 1."""
Poll: TypeAlias = Callable[[float], bool]
"""What the engine calls with that share. True stops the search."""
# Several times the largest that the trainer writes. A longer file fails its checksum.
_MOST_BYTES = 16_000_000


class Flag(Protocol):
    """Such as a `threading.Event`."""

    def is_set(self) -> bool: ...


class Effort(NamedTuple):
    amount: float | int
    """As the engine takes it: seconds if a float, and rollouts if an int."""
    seed: int
    threads: int
    weights: Weights | None = None
    """In place of the shipped ones."""

    @classmethod
    def checked(
        cls,
        seconds: float | None,
        rollouts: int | None,
        seed: int | None,
        threads: int | None,
        *,
        usual: float | int = USUAL_SECONDS,
    ) -> Self:
        """The seed is 0 unless given, so that a count of rollouts is enough to repeat a search."""
        if seconds is not None and rollouts is not None:
            raise OptionError(msg("give seconds or rollouts, not both"))
        amount = usual
        if seconds is not None:
            check_duration("seconds", seconds)
            amount = float(seconds)
        if rollouts is not None:
            amount = whole_number("rollouts", rollouts, 1, MOST_ROLLOUTS)
        if threads is None:
            threads = min(usable_cores(), MOST_THREADS)
        return cls(
            amount,
            0 if seed is None else whole_number("seed", seed, 0, MAX_SEED),
            whole_number("threads", threads, 1, MOST_THREADS),
        )

    def with_weights(self, game: str, path: StrPath | None) -> Self:
        return self._replace(weights=read_weights(game, path))


def poller(progress: Progress | None, cancel: Flag | None) -> Poll | None:
    if progress is None and cancel is None:
        return None
    if not (progress is None or callable(progress)):
        raise OptionError(msg("progress must be a function, which is given the share that is done"))
    if not (cancel is None or hasattr(cancel, "is_set")):
        raise OptionError(msg("cancel must have is_set(), as a threading.Event does"))

    def poll(share: float) -> bool:
        if progress is not None:
            progress(share)
        return cancel is not None and cancel.is_set()

    return poll


def shared_out(poll: Poll | None, tasks: int) -> list[Poll]:
    """A poll for each of some equal tasks. The share that `poll` is told never falls."""
    done = 0.0

    def poll_task(task: int, share: float) -> bool:
        nonlocal done
        done = max(done, (task + share) / tasks)
        return poll is not None and poll(done)

    return [partial(poll_task, task) for task in range(tasks)]


def read_weights(game: str, path: StrPath | None) -> Weights | None:
    """None stands for the shipped weights."""
    if path is None:
        return None
    if not isinstance(path, str | os.PathLike):
        raise OptionError(msg("weights must be the path of a file, not {!r}", path))
    try:
        with open(os.path.expanduser(path), "rb") as file:  # noqa: PTH111, PTH123
            return Weights(game, file.read(_MOST_BYTES))
    except (OSError, ValueError) as error:
        cause = strerror(error) if isinstance(error, OSError) else error
        raise OptionError(msg("cannot use {!r} as weights: {}", os.fspath(path), cause)) from None
