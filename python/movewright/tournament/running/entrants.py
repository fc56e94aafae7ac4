"""The bots of a tournament, in a form that can be sent to another process or machine."""

import pickle
import sys
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from functools import partial
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from movewright.core.bulk.arena import Setup
from movewright.core.errors import OptionError
from movewright.core.messages import msg, quote
from movewright.core.play.protocols import Bot
from movewright.core.search.bot_specs import (
    FILE_MODULES,
    describe_fault,
    load_source,
    look_in,
    read_spec,
)
from movewright.tournament.running.fingerprint import fingerprint

MOST_ENTRANTS = 100


class Entrant(NamedTuple):
    name: str
    spec: str | None
    """None for a class or an object."""
    fingerprint: str | None = None
    """Changes when a user's bot or weights do. None for a built-in bot without those."""
    code: bytes | None = None
    """A file's source or an object's pickle, so that a later edit cannot reach a running game."""
    original: Any = None
    """In place of a pickle, for games in this process. To unpickle a notebook's class here would
    cut its methods off from the notebook's variables."""

    @property
    def is_built_in(self) -> bool:
        return self.spec is not None and read_spec(self.spec).source is None

    def maker(self, setup: Setup) -> Callable[..., Bot]:
        """Loads the bot's code, and gives what makes a new bot for each game."""
        if self.original is not None:
            return partial(deepcopy, self.original) if _is_bot(self.original) else self.original
        if self.spec is None:
            thaw = partial(pickle.loads, self.code or b"")
            given = thaw()
            return thaw if _is_bot(given) else given
        source, name, options = read_spec(self.spec)
        if source is None:
            return partial(setup.bot, self.spec)
        return partial(getattr(load_source(source, self.code), name), **options)


def enter(
    bots: Iterable[object] | Mapping[str, object], setup: Setup, *, in_process: bool = False
) -> tuple[Entrant, ...]:
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise OptionError(msg("bots must be a list of bots, or a dict from names to bots"))
    named = bots.items() if isinstance(bots, Mapping) else [(_name_of(bot), bot) for bot in bots]
    if not 2 <= len(named) <= MOST_ENTRANTS:
        raise OptionError(msg("a tournament takes 2 to {} bots, not {}", MOST_ENTRANTS, len(named)))
    entrants: dict[str, Entrant] = {}
    for wanted, bot in named:
        name, copies = checked_name(wanted), 1
        while name in entrants:
            copies += 1
            name = f"{wanted} #{copies}"
        if isinstance(bot, str):
            entrants[name] = _from_spec(name, bot, setup)
        else:
            entrants[name] = _from_object(name, bot, in_process)
    return tuple(entrants.values())


def checked_name(name: object) -> str:
    # A zero-width joiner is part of many emoji.
    if not (isinstance(name, str) and name.strip() and name.replace("\u200d", "").isprintable()):
        raise OptionError(msg("{} cannot be a name: use printable characters", quote(str(name))))
    return name


def _name_of(bot: object) -> str:
    if isinstance(bot, str):
        return bot
    if isinstance(bot, partial):
        return _name_of(bot.func)
    return getattr(bot, "__name__", type(bot).__name__)


def _is_bot(given: object) -> bool:
    return hasattr(given, "choose") and not isinstance(given, type)


def _from_spec(name: str, spec: str, setup: Setup) -> Entrant:
    source, _, options = read_spec(spec)
    if source is None:
        setup.bot(spec)
        if "weights" not in options:
            return Entrant(name, spec)
        return Entrant(name, spec, fingerprint(Path(options["weights"]).expanduser().read_bytes()))
    is_file = source.endswith(".py")
    try:
        code = Path(source).expanduser().read_bytes() if is_file else _module_source(source)
    except Exception as error:
        if not is_file:
            # It may be a built-in bot with a misspelt option, which this explains better.
            setup.bot(spec)
        cause = msg("cannot make the bot {!r}: {}", spec, describe_fault(error))
        raise OptionError(cause) from error
    return Entrant(name, spec, sha256(code).hexdigest(), code if is_file else None)


def _module_source(module: str) -> bytes:
    look_in(Path.cwd())
    found = find_spec(module)
    if found is None:
        raise ModuleNotFoundError(f"No module named {module!r}")
    path = Path(found.origin or "")
    return path.read_bytes() if path.is_file() else b""


def _from_object(name: str, bot: object, in_process: bool) -> Entrant:
    if not (_is_bot(bot) or callable(bot)):
        cause = msg("{} is not a bot: give a name, a class or an object", quote(repr(bot)))
        raise OptionError(cause)
    try:
        entrant = Entrant(name, None, fingerprint(bot))
        return entrant._replace(original=bot) if in_process else entrant._replace(code=_pickle(bot))
    except Exception as error:
        cause = msg("cannot copy the bot {}: {}", quote(name), describe_fault(error))
        raise OptionError(cause) from error


def _pickle(bot: object) -> bytes:
    import cloudpickle

    for name in list(sys.modules):
        if name.startswith(FILE_MODULES):
            # No other process could import it by that name.
            cloudpickle.register_pickle_by_value(sys.modules[name])
    pickled: bytes = cloudpickle.dumps(bot)
    return pickled
