"""Bots by name: the built-in ones, and a user's own from a file or a module."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from os import PathLike
from types import ModuleType
from typing import Final, NamedTuple

from movewright._engine import derive_seed
from movewright.core.errors import IllegalBotMove, IllegalMove, MovewrightError, OptionError
from movewright.core.messages import listed, msg, quote
from movewright.core.options import check_choice
from movewright.core.play.protocols import Bot, Json

FILE_MODULES: Final = "_movewright_bot_"
"""How the name of each module that was made from a bot's file begins."""


class BotSpec(NamedTuple):
    source: str | None
    """A file or a module; None for a built-in bot."""
    name: str
    options: Json


def read_spec(spec: str) -> BotSpec:
    """Read `name`, `file.py:Name` or `module:Name`, each with an optional `:key=value,...`."""
    # A path may hold colons and equals signs of its own.
    stem, is_file, rest = spec.strip().partition(".py:")
    if is_file:
        name, _, options = rest.partition(":")
        return BotSpec(f"{stem}.py", name, _read_options(options))
    if stem.endswith(".py"):
        raise OptionError(msg("say which class of {} is the bot, as in mine.py:Name", quote(stem)))
    first, _, rest = stem.partition(":")
    name, _, options = rest.partition(":")
    if name.isidentifier():
        return BotSpec(first, name, _read_options(options))
    return BotSpec(None, first.casefold(), _read_options(rest))


def make_bot(spec: str, built_in: Mapping[str, Callable[..., Bot]], **options: object) -> Bot:
    """A new bot. `options` are added to those in `spec`."""
    source, name, written = read_spec(spec)
    if source in built_in:
        raise OptionError(msg("{} is not an option; write {}:KEY=VALUE", quote(name), source))
    if source is None:
        check_choice(name, built_in, msg("there is no bot called {}; {}"))
    options = written | options
    try:
        factory = built_in[name] if source is None else getattr(load_source(source), name)
        if source is None and options:
            _check_options(name, factory, options)
        bot: Bot = factory(**options)
    except MovewrightError:
        raise
    except Exception as error:
        cause = msg("cannot make the bot {!r}: {}", spec, describe_fault(error))
        raise OptionError(cause) from error
    if not callable(getattr(bot, "choose", None)):
        raise OptionError(msg("{!r} is not a bot: it has no method choose(position)", spec))
    return bot


def start_bot(bot: Bot, *, seat: int, game_seed: int, move_time: float | None) -> None:
    """Tell a bot its seat, and a seed from which the game's cannot be worked out."""
    if start := getattr(bot, "start", None):
        start(seat=seat, seed=derive_seed(game_seed, "bot", seat), move_time=move_time)


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Report a fault of a bot by its name."""
    try:
        yield
    except IllegalMove as illegal:
        message = msg("the bot {} made an illegal move: {}", name, illegal)
        raise IllegalBotMove(illegal.reason, message, illegal.cells) from illegal
    except Exception as error:
        raise OptionError(msg("the bot {} failed: {}", name, describe_fault(error))) from error


def describe_fault(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def _check_options(name: str, factory: Callable[..., Bot], options: Mapping[str, object]) -> None:
    from inspect import signature

    known = signature(factory).parameters
    for key in options:
        if key not in known:
            cause = msg("{} has no option {}; it takes {}", name, quote(key), listed(known))
            raise OptionError(cause)


def _read_options(text: str) -> Json:
    options = {}
    for item in filter(str.strip, text.split(",")):
        key, equals, value = (part.strip() for part in item.partition("="))
        if not (equals and key.isidentifier()):
            raise OptionError(msg("{} is not an option; write KEY=VALUE", quote(item)))
        if key in options:
            raise OptionError(msg("the option {} is given twice", quote(key)))
        options[key] = _read_value(value)
    return options


def _read_value(text: str) -> int | float | bool | str:
    for number in (int, float):
        try:
            return number(text)
        except ValueError:
            continue
    return {"true": True, "false": False}.get(text.casefold(), text)


def load_source(source: str, code: bytes | None = None) -> ModuleType:
    """The module or the file of a `BotSpec`. `code` stands in for what the file holds now."""
    from pathlib import Path

    if not source.endswith(".py"):
        look_in(Path.cwd())
        return import_module(source)
    import linecache
    from hashlib import sha256
    from importlib.util import decode_source

    path = Path(source).expanduser().resolve()
    code = path.read_bytes() if code is None else code
    # Named by its path and its text, so that it loads once and can shadow no other module.
    name = f"{FILE_MODULES}{sha256(bytes(path) + code).hexdigest()[:16]}"
    if name not in sys.modules:
        look_in(path.parent)
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = file = str(path)
        try:
            # A traceback then shows its lines even on a machine that lacks the file.
            linecache.cache[file] = len(code), None, decode_source(code).splitlines(True), file
            exec(compile(code, file, "exec"), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def look_in(folder: PathLike[str]) -> None:
    """Let a bot import from `folder`. It comes last, so that it shadows nothing."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
