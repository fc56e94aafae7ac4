"""Finds a game's encoding by its name."""

from movewright.core.bulk.encoding import Encoding
from movewright.core.errors import OptionError
from movewright.core.messages import msg, quote
from movewright.core.registry import load_spec


def encoding(game: str) -> Encoding:
    """The encoding of "qwirkle", or of "qwirkle_v0" to be sure of the version."""
    name, has_version, _ = str(game).partition("_v")
    load = load_spec(name).encoding
    if load is None:
        raise OptionError(msg("{} has no environment for learning", name))
    found = load()
    if has_version and game != found.name:
        raise OptionError(msg("this release has {}, not {}", found.name, quote(game)))
    return found
