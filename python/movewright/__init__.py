"""Movewright: a move-search engine for board games.

Each game is a subpackage, loaded when it is first named: `from movewright import qwirkle`.
"""

import sys
from importlib import import_module
from types import ModuleType

from movewright._engine import VERSION
from movewright.core.errors import (
    IllegalBotMove,
    IllegalMove,
    MovewrightError,
    NotationError,
    OptionError,
)
from movewright.core.imports import OldPaths
from movewright.core.registry import GAMES
from movewright.core.search.advice import Advice

__all__ = [
    "Advice",
    "IllegalBotMove",
    "IllegalMove",
    "MovewrightError",
    "NotationError",
    "OptionError",
    "__version__",
]

__version__ = VERSION

sys.meta_path.append(OldPaths())


def __getattr__(name: str) -> ModuleType:
    if name in GAMES:
        return import_module(GAMES[name].package)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
