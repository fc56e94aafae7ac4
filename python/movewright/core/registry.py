"""The list of games. A game is imported only when it is asked for."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from movewright.core.messages import msg
from movewright.core.options import check_choice

if TYPE_CHECKING:
    from movewright.core.spec import AnySpec


class Registration(NamedTuple):
    package: str
    """Its module `spec` holds its `GameSpec`, as `SPEC`."""
    summary: str
    has_engine: bool = True
    """Whether it is played and searched in Rust, by one mover at a time."""


GAMES = {
    "qwirkle": Registration(
        "movewright.qwirkle", msg("lay tiles in lines of one colour or one shape")
    ),
    "split": Registration("movewright.split", msg("match half-cards, and fill a score sheet")),
    "gameone": Registration(
        "movewright.gameone", msg("race ten pawns home, moved by playing cards")
    ),
    "ahrbol": Registration(
        "movewright.ahrbol", msg("spot things on picture cards, in five games"), has_engine=False
    ),
}
ENGINE_GAMES = tuple(name for name, game in GAMES.items() if game.has_engine)
# Every `sample` asks for its game's spec, and an import takes longer than the rest of that.
# The module is kept and not its spec, which tests replace.
_imported = cache(import_module)


def load_spec(game: str) -> "AnySpec":
    check_choice(game, GAMES, msg("there is no game called {}; {}"))
    return spec_of(game)


def spec_of(game: str) -> "AnySpec":
    """For a name that is known to be a game's."""
    spec: AnySpec = _imported(f"{GAMES[game].package}.spec").SPEC
    return spec
