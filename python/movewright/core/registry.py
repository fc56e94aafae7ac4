"""The list of games. A game is imported only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from movewright.core.errors import OptionError
from movewright.core.phrases import quote, suggest

if TYPE_CHECKING:
    from movewright.core.front_end import FrontEnd


class Registration(NamedTuple):
    package: str
    """Its module `front_end` holds `FRONT_END`."""
    summary: str
    has_engine: bool = True
    """Whether it is played and searched in Rust, by one mover at a time."""


GAMES = {
    "qwirkle": Registration("movewright.qwirkle", "lay tiles in lines of one colour or one shape"),
    "split": Registration("movewright.split", "match half-cards, and fill a score sheet"),
    "gameone": Registration("movewright.gameone", "race ten pawns home, moved by playing cards"),
    "ahrbol": Registration(
        "movewright.ahrbol", "spot things on picture cards, in five games", has_engine=False
    ),
}
ENGINE_GAMES = tuple(name for name, game in GAMES.items() if game.has_engine)


def load_front_end(game: str) -> "FrontEnd":
    if game not in GAMES:
        raise OptionError(f"there is no game called {quote(game)}; {suggest(game, GAMES)}")
    front_end: FrontEnd = import_module(f"{GAMES[game].package}.front_end").FRONT_END
    return front_end
