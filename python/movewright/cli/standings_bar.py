"""A tournament's progress on a terminal: a bar, the time left, and who leads."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from movewright.cli.screen import Screen
from movewright.core.messages import Say, msg
from movewright.tournament.director import Progress

_LEADERS = 8


@contextmanager
def standings_bar(say: Say) -> Iterator[Callable[[Progress], None] | None]:
    """It is on standard error, and wiped at the end. None unless that is a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    screen = Screen(sys.stderr)
    live = Live(
        console=Console(file=sys.stderr),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )

    def show(progress: Progress) -> None:
        # Started late, so that a debugger or an early error finds the terminal as it was.
        live.start()
        text = "\n".join(map(screen.safe, map(say, _lines(progress))))
        live.update(Text(text, no_wrap=True, overflow="crop"), refresh=True)

    try:
        yield show
    finally:
        live.stop()


def _lines(progress: Progress) -> Iterator[str]:
    games, total, seconds_left, win_rates, jobs = progress
    left = "" if seconds_left is None else msg(", {} left", timedelta(seconds=round(seconds_left)))
    if not jobs:
        left = msg(", waiting for workers")
    yield f"[{'#' * (30 * games // total):<30}] " + msg("{:,} of {:,} games{}", games, total, left)
    for name in sorted(win_rates, key=win_rates.__getitem__, reverse=True)[:_LEADERS]:
        yield msg("{:7.1%}  {}", win_rates[name], name)
