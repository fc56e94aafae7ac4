"""The options of the verbs that search, and their progress on a terminal."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from movewright.core.messages import msg
from movewright.core.search.effort import Progress

_BAR_WIDTH = 20


def add_effort_arguments(parser: ArgumentParser, usual: str) -> None:
    group = parser.add_argument_group(msg("effort"), msg("By default: {}.", usual))
    amount = group.add_mutually_exclusive_group()
    amount.add_argument("--seconds", type=float, metavar="S", help="the most time to think")
    amount.add_argument("--rollouts", type=int, metavar="N", help="a count in place of a time")
    group.add_argument("--seed", type=int, metavar="N", help="fixes the deals that are tried (0)")
    group.add_argument("--threads", type=int, metavar="N", help="threads to use (one a core)")


def effort_settings(options: Namespace) -> dict[str, Any]:
    return {name: getattr(options, name) for name in ("seconds", "rollouts", "seed", "threads")}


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
