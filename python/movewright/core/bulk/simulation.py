"""Many games among built-in bots, played wholly in the engine, and its rows as arrays."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from movewright._engine import Arena
from movewright.core.bulk.arena import Setup
from movewright.core.errors import OptionError
from movewright.core.messages import msg, quote
from movewright.core.options import seed_or_random, whole_number
from movewright.core.search.bots import NativeBot
from movewright.core.search.effort import Effort

# An endless wait cannot be interrupted on Windows.
SECONDS_A_WAIT = 0.1

_MOST_GAMES = 10**9
_MOST_IN_A_BATCH = 1024
# Enough that no thread waits long for the last batch of another.
_BATCHES_A_THREAD = 16
_PositionT = TypeVar("_PositionT")


def simulate_games(
    game: str,
    bots: Sequence[str],
    games: int,
    seed: int | None,
    threads: int | None,
    rules: Mapping[str, object],
) -> NDArray[np.int32]:
    """What each game's `simulate` does."""
    setup = seated_setup(game, None, bots, rules)
    seated = [built_in_bot(setup, spec) for spec in bots]
    games = whole_number("games", games, 0, _MOST_GAMES)
    first_seed = np.uint64(seed_or_random(seed))
    threads = Effort.checked(None, None, None, threads).threads

    arena, scores = arena_of(setup), np.empty((games, setup.players), np.int32)
    size = min(_MOST_IN_A_BATCH, 1 + games // (threads * _BATCHES_A_THREAD))
    # The threads share this iterator, each step of which is atomic.
    starts = iter(range(0, games, size))
    seating = np.tile(np.arange(setup.players, dtype=np.uint8), (size, 1))

    def play_batches() -> None:
        for start in starts:
            seeds = np.arange(start, min(start + size, games), dtype=np.uint64) + first_seed
            played = arena.play(seated, seating[: len(seeds)], seeds)
            if played is None:
                return
            scores[start : start + size] = played["scores"]

    run_until_interrupted(arena, play_batches, threads)
    return scores


def seated_setup(
    game: str, players: int | None, bots: Sequence[object], rules: Mapping[str, object]
) -> Setup:
    """The game with a seat for each of `bots`."""
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise OptionError(msg("bots must be a list with an entry for each seat, not {!r}", bots))
    if players is not None and players != len(bots):
        cause = msg("there are {!r} players, but bots has {} entries", players, len(bots))
        raise OptionError(cause)
    return Setup(game, len(bots), rules)


def built_in_bot(setup: Setup, spec: object) -> NativeBot:
    bot = setup.native_bot(spec) if isinstance(spec, str) else None
    if bot is None:
        cause = msg("{} does not name a built-in bot, such as 'greedy'", quote(str(spec)))
        raise OptionError(cause + "; " + msg("a bot of your own can play in a tournament"))
    return bot


def arena_of(setup: Setup) -> Arena:
    arena = setup.new_arena()
    if arena is None:
        raise OptionError(msg("{} cannot be played in bulk", setup.game))
    return arena


def run_until_interrupted(arena: Arena, work: Callable[[], object], threads: int = 1) -> None:
    """Call `work` on each thread. Any exception halts the arena for good, and is passed on."""
    with ThreadPoolExecutor(threads) as pool:
        try:
            running = {pool.submit(work) for _ in range(threads)}
            while running:
                finished, running = wait(running, SECONDS_A_WAIT, FIRST_EXCEPTION)
                for call in finished:
                    call.result()
        except BaseException:
            arena.halt()
            raise


def named_columns(rows: NDArray[np.int64], **widths: int) -> NDArray[np.void]:
    """The same memory as a structured array. A field of width 1 is a plain number."""
    fields = [(name, np.int64, (width,) if width > 1 else ()) for name, width in widths.items()]
    return rows.reshape(-1).view(np.dtype(fields))


def checked_position(position: object, kind: type[_PositionT]) -> _PositionT:
    if not isinstance(position, kind):
        raise OptionError(msg("expected a Position of this game, not {!r}", position))
    return position
