"""Players' names, and how a record spells them."""

import re
from collections.abc import Iterable
from functools import cache

from movewright.core.errors import OptionError
from movewright.core.messages import listed, msg, quote
from movewright.core.options import whole_number
from movewright.core.printable import is_printable
from movewright.core.text.source import tidy

LONGEST_NAME = 60
RECORD_KEYS = ("names", "rules", "seed", "opener", "hand", "row", "deal", "roll", "timer")
QUOTED = r'"(?:[^"]|"")*+"'


@cache
def default_names(players: int) -> tuple[str, ...]:
    return tuple(msg("Seat {}", seat) for seat in range(players))


def checked_names(names: Iterable[str]) -> tuple[str, ...]:
    """The names as a record will hold them. They must differ by more than letter case."""
    if isinstance(names, str):
        raise OptionError(msg("names must be a list of names, not one string"))
    by_folded: dict[str, str] = {}
    for given in names:
        name = " ".join(tidy(given).split())
        if not 0 < len(name) <= LONGEST_NAME or not is_printable(name):
            words = msg("{} cannot be a name: use 1 to {} printable characters")
            raise OptionError(words.format(quote(given), LONGEST_NAME))
        if name.casefold() in by_folded:
            raise OptionError(msg("two players are called {}", quote(name)))
        by_folded[name.casefold()] = name
    return tuple(by_folded.values())


def seat_names(players: int | None, names: Iterable[str] | None, allowed: range) -> tuple[str, ...]:
    """The names of a new game, of which either the number or the names may be left out."""
    given = None if names is None else checked_names(names)
    if players is None:
        players = allowed[0] if given is None else len(given)
    players = whole_number("players", players, allowed[0], allowed[-1])
    if players not in allowed:
        cause = msg("players must be {}, not {}", listed(map(str, allowed), "or"), players)
        raise OptionError(cause)
    if given is not None and len(given) != players:
        raise OptionError(msg("there are {} players, but {} names", players, len(given)))
    return given or default_names(players)


def read_names(text: str) -> tuple[str, ...]:
    """Names between commas, semicolons or tabs."""
    written = re.findall(rf"(?:{QUOTED}|[^,;\t])++", text)
    return checked_names(unquoted(name) for name in written if name.strip())


def spell_name(name: str) -> str:
    """Quoted if it holds punctuation or could be taken for a key."""
    if re.fullmatch(r"[\w ]+", name) and name.split()[0].casefold() not in RECORD_KEYS:
        return name
    return quoted(name)


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1].replace('""', '"') if re.fullmatch(QUOTED, text) else text
