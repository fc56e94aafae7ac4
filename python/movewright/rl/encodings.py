"""Finds a game's encoding by its name."""

from importlib import import_module
from importlib.util import find_spec

from movewright.core.bulk.encoding import Encoding
from movewright.core.errors import OptionError
from movewright.core.phrases import quote, suggest
from movewright.core.registry import GAMES


def encoding(game: str) -> Encoding:
    """The encoding of "qwirkle", or of "qwirkle_v0" to be sure of the version."""
    name, has_version, _ = str(game).partition("_v")
    if name not in GAMES:
        raise OptionError(f"there is no game called {quote(name)}; {suggest(name, GAMES)}")
    module = f"{GAMES[name].package}.encoding"
    if find_spec(module) is None:
        raise OptionError(f"{name} has no environment for learning")
    found: Encoding = import_module(module).ENCODING
    if has_version and game != found.name:
        raise OptionError(f"this release has {found.name}, not {quote(game)}")
    return found
