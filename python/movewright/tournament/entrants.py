"""The bots of a tournament, in a form that can be sent to another process or machine."""

import linecache
import pickle
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from hashlib import sha256
from importlib import import_module
from importlib.util import decode_source, find_spec
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from movewright.core.arena import Setup
from movewright.core.bots import describe_fault, read_spec
from movewright.core.errors import OptionError
from movewright.core.phrases import quote
from movewright.core.protocols import Bot
from movewright.tournament.fingerprint import fingerprint

MOST_ENTRANTS = 100


class Entrant(NamedTuple):
    name: str
    spec: str | None
    """None for a class or an object."""
    fingerprint: str | None = None
    """Changes when a user's bot does. None for a built-in bot."""
    code: bytes | None = None
    """A file's source or an object's pickle, so that a later edit cannot reach a running game."""

    @property
    def is_built_in(self) -> bool:
        return self.fingerprint is None

    def maker(self, setup: Setup) -> Callable[[], Bot]:
        """Loads the bot's code, and gives what makes a new bot for each game."""
        if self.spec is None:
            thaw = partial(pickle.loads, self.code or b"")
            given = thaw()
            return thaw if _is_bot(given) else given  # type: ignore[no-any-return]
        source, name, options = read_spec(self.spec)
        if source is None:
            return partial(setup.bot, self.spec)
        module = import_module(source) if self.code is None else _run_file(source, self.code)
        return partial(getattr(module, name), **options)


def enter(bots: Iterable[Any] | Mapping[str, Any], setup: Setup) -> tuple[Entrant, ...]:
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise OptionError("bots must be a list of bots, or a dict from names to bots")
    named = bots.items() if isinstance(bots, Mapping) else [(_name_of(bot), bot) for bot in bots]
    if not 2 <= len(named) <= MOST_ENTRANTS:
        raise OptionError(f"a tournament takes 2 to {MOST_ENTRANTS} bots, not {len(named)}")
    entrants: dict[str, Entrant] = {}
    for wanted, bot in named:
        if not (isinstance(wanted, str) and wanted.strip() and wanted.isprintable()):
            raise OptionError(f"{quote(str(wanted))} cannot be a name: use printable characters")
        name, copies = wanted, 1
        while name in entrants:
            copies += 1
            name = f"{wanted} #{copies}"
        entrants[name] = (
            _from_spec(name, bot, setup) if isinstance(bot, str) else _frozen(name, bot)
        )
    return tuple(entrants.values())


def _name_of(bot: Any) -> str:
    if isinstance(bot, str):
        return bot
    if isinstance(bot, partial):
        return _name_of(bot.func)
    return getattr(bot, "__name__", type(bot).__name__)


def _is_bot(given: Any) -> bool:
    return hasattr(given, "choose") and not isinstance(given, type)


def _from_spec(name: str, spec: str, setup: Setup) -> Entrant:
    source = read_spec(spec).source
    if source is None:
        setup.bot(spec)
        return Entrant(name, spec)
    is_file = source.endswith(".py")
    try:
        code = Path(source).expanduser().read_bytes() if is_file else _module_source(source)
    except Exception as error:
        if not is_file:
            # It may be a built-in bot with a misspelt option, which this explains better.
            setup.bot(spec)
        raise OptionError(f"cannot make the bot {spec!r}: {describe_fault(error)}") from error
    return Entrant(name, spec, sha256(code).hexdigest(), code if is_file else None)


def _module_source(module: str) -> bytes:
    found = find_spec(module)
    if found is None:
        raise ModuleNotFoundError(f"No module named {module!r}")
    path = Path(found.origin or "")
    return path.read_bytes() if path.is_file() else b""


def _frozen(name: str, bot: Any) -> Entrant:
    import cloudpickle

    if not (_is_bot(bot) or callable(bot)):
        raise OptionError(f"{quote(repr(bot))} is not a bot: give a name, a class or an object")
    try:
        return Entrant(name, None, fingerprint(bot), cloudpickle.dumps(bot))
    except Exception as error:
        cause = describe_fault(error)
        raise OptionError(f"cannot send the bot {quote(name)} to a worker: {cause}") from error


def _run_file(source: str, code: bytes) -> ModuleType:
    path = str(Path(source).expanduser().absolute())
    name = f"_movewright_entrant_{sha256(path.encode() + code).hexdigest()[:16]}"
    if name not in sys.modules:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = path
        try:
            # A traceback then shows its lines even on a machine that lacks the file.
            linecache.cache[path] = len(code), None, decode_source(code).splitlines(True), path
            exec(compile(code, path, "exec"), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
