"""The bots of a tournament, in a form that can be sent to another process or machine."""

import pickle
import sys
from collections.abc import Callable, Iterable, Mapping
from copy import copy, deepcopy
from functools import partial
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from movewright.core.bulk.arena import Setup
from movewright.core.errors import OptionError
from movewright.core.messages import msg, quote
from movewright.core.play.protocols import Bot
from movewright.core.printable import is_printable
from movewright.core.search.bot_specs import PROGRAM, describe_fault, read_spec
from movewright.core.search.guests.modules import FILE_MODULES, load_source, look_in
from movewright.core.search.guests.program import read_command
from movewright.tournament.running.fingerprint import fingerprint, program_fingerprint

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
    folder: str | None = None
    """Where a user's bot is, or a program is run, on the machine that entered it."""
    file: str | None = None
    """Likewise, the file that `bot()` made an object from."""

    @property
    def is_built_in(self) -> bool:
        return self.spec is not None and read_spec(self.spec).source is None

    @property
    def is_program(self) -> bool:
        return self.spec is not None and read_spec(self.spec).source == PROGRAM

    def file_here(self) -> Path | None:
        """As it was typed, or if this machine has no such file, where it was entered."""
        source = read_spec(self.spec).source if self.spec else None
        if not (source and source.endswith(".py")):
            return Path(self.file) if self.file else None
        typed = Path(source).expanduser().resolve()
        return typed if typed.exists() or not self.folder else Path(self.folder, typed.name)

    def folder_here(self) -> Path:
        if file := self.file_here():
            return file.parent
        return Path(self.folder) if self.folder and Path(self.folder).is_dir() else Path.cwd()

    def checked_command(self) -> list[str]:
        """Raises OptionError unless the program here is the one that was entered."""
        words = read_command(read_spec(self.spec or "").name)
        if program_fingerprint(words, self.folder_here()) != self.fingerprint:
            cause = msg("the program {!r} has been edited, or is missing or differs on a worker")
            raise OptionError(cause.format(self.name))
        return words

    def maker(self, setup: Setup) -> Callable[..., Bot]:
        """Loads the bot's code, and gives what makes a new bot for each game."""
        if self.original is not None:
            return partial(deepcopy, self.original) if _is_bot(self.original) else self.original
        if self.spec is None:
            thaw = partial(pickle.loads, self.code or b"")
            given = thaw()
            return thaw if _is_bot(given) else given
        source, name, options = read_spec(self.spec)
        if self.code is None and enter_spec(self.name, self.spec, setup)[:3] != self[:3]:
            raise OptionError(msg("it has been edited, or differs on a worker"))
        if source is None:
            # As in the arena, a search has one thread. Weights are read only once.
            native = setup.native_bot(self.spec)
            bot = partial(
                setup.bot, self.spec, **{"threads": 1} if native and native.effort else {}
            )
            return partial(copy, bot()) if self.fingerprint else bot
        return partial(
            getattr(load_source(str(self.file_here() or source), self.code), name), **options
        )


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
            entrants[name] = enter_spec(name, bot, setup)
        else:
            entrants[name] = _from_object(name, bot, in_process)
    return tuple(entrants.values())


def are_twins(entrants: Iterable[Entrant]) -> bool:
    first, *others = (bot.spec and read_spec(bot.spec) for bot in entrants)
    return bool(first) and all(other == first for other in others)


def checked_name(name: object) -> str:
    if not (isinstance(name, str) and name.strip() and is_printable(name)):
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


def enter_spec(name: str, spec: str, setup: Setup) -> Entrant:
    source, command, options = read_spec(spec)
    if source is None:
        setup.bot(spec)
        if "weights" not in options:
            return Entrant(name, spec)
        return Entrant(name, spec, fingerprint(Path(options["weights"]).expanduser().read_bytes()))
    if source == PROGRAM:
        setup.bot(spec)
        digest = program_fingerprint(read_command(command), Path.cwd())
        return Entrant(name, spec, digest, folder=str(Path.cwd()))
    is_file = source.endswith(".py")
    try:
        path = Path(source).expanduser().resolve() if is_file else _module_file(source)
        code = path.read_bytes() if is_file or path.is_file() else b""
    except Exception as error:
        if not is_file:
            # It may be a built-in bot with a misspelt option, which this explains better.
            setup.bot(spec)
        cause = msg("cannot make the bot {!r}: {}", spec, describe_fault(error))
        raise OptionError(cause) from error
    digest = sha256(code).hexdigest()
    return Entrant(name, spec, digest, code if is_file else None, folder=str(path.parent))


def _module_file(module: str) -> Path:
    look_in(Path.cwd())
    found = find_spec(module)
    if found is None:
        raise ModuleNotFoundError(f"No module named {module!r}")
    return Path(found.origin or module).absolute()


def _from_object(name: str, bot: object, in_process: bool) -> Entrant:
    if not (_is_bot(bot) or callable(bot)):
        cause = msg("{} is not a bot: give a name, a class or an object", quote(repr(bot)))
        raise OptionError(cause)
    try:
        module = getattr(bot, "__module__", None) or ""
        file = sys.modules[module].__file__ if module.startswith(FILE_MODULES) else None
        folder = str(Path(file).parent if file else Path.cwd())
        entrant = Entrant(name, None, fingerprint(bot), folder=folder, file=file)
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
