"""Long calls into an arena, made on other threads so that this one can hear Ctrl-C."""

from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait

from movewright._engine import Arena

# An endless wait cannot be interrupted on Windows.
_SECONDS_A_WAIT = 0.1


def run_until_interrupted(arena: Arena, work: Callable[[], object], threads: int = 1) -> None:
    """Call `work` on each thread. Any exception halts the arena for good, and is passed on."""
    with ThreadPoolExecutor(threads) as pool:
        try:
            running = {pool.submit(work) for _ in range(threads)}
            while running:
                finished, running = wait(running, _SECONDS_A_WAIT, FIRST_EXCEPTION)
                for call in finished:
                    call.result()
        except BaseException:
            arena.halt()
            raise
