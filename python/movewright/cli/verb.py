"""A verb of the command line."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple

from movewright.core.show.styled import Answer
from movewright.core.spec import AnySpec


class Verb(NamedTuple):
    name: str
    summary: str
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[AnySpec, Namespace], Answer]
