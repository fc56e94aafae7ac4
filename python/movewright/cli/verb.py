"""A verb of the command line, and the options and the progress bar of one that searches."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from movewright.core.messages import msg
from movewright.core.play.protocols import Json
from movewright.core.search.effort import Progress
from movewright.core.spec import Answer, AnySpec

_BAR_WIDTH = 20


class Verb(NamedTuple):
    name: str
    summary: str
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[AnySpec, Namespace], Answer]


def add_effort_arguments(parser: ArgumentParser, usual: str) -> None:
    group = parser.add_argument_group(msg("effort"), msg("By default: {}.", usual))
    amount = group.add_mutually_exclusive_group()
    amount.add_argument("--seconds", type=float, metavar="S", help="the most time to think")
    amount.add_argument("--rollouts", type=int, metavar="N", help="a count in place of a time")
    group.add_argument("--seed", type=int, metavar="N", help="fixes the deals that are tried (0)")
    group.add_argument("--threads", type=int, metavar="N", help="threads to use (one a core)")


def effort_settings(options: Namespace) -> Json:
    return {name: getattr(options, name) for name in ("seconds", "rollouts", "seed", "threads")}


@contextmanager
def searching(options: Namespace, label: str) -> Iterator[Json]:
    """The keywords of a search: its effort, and a progress bar that lasts as long as the block."""
    with progress_bar(options.say(label)) as progress:
        yield effort_settings(options) | {"progress": progress}


@contextmanager
def progress_bar(label: str) -> Iterator[Progress | None]:
    """A bar on standard error that is wiped at the end. None unless that is a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    shown = ""

    def show(share: float) -> None:
        nonlocal shown
        shown = f"{label} [{'#' * int(share * _BAR_WIDTH):<{_BAR_WIDTH}}] {share:4.0%}"
        print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        # Two more columns cover the terminal's own "^C".
        print(f"\r{' ' * (len(shown) + 2)}\r", end="", file=sys.stderr, flush=True)
