"""Bots by name: the built-in ones, and a user's own from a file, a module or a program."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Final, NamedTuple

from movewright._engine import derive_seed
from movewright.core.errors import Foul, IllegalBotMove, IllegalMove, MovewrightError, OptionError
from movewright.core.messages import listed, msg, quote
from movewright.core.options import check_choice
from movewright.core.play.protocols import Bot, Json

PROGRAM: Final = "cmd:"


class BotSpec(NamedTuple):
    source: str | None
    """A file, a module or `PROGRAM`; None for a built-in bot."""
    name: str
    """Of a program, its whole command."""
    options: Json


def read_spec(spec: str) -> BotSpec:
    """Read `cmd:COMMAND`; or `name`, `file.py:Name` or `module:Name`, with any `:key=value,...`."""
    if spec.lstrip().startswith(PROGRAM):
        return BotSpec(PROGRAM, spec.lstrip().removeprefix(PROGRAM), {})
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
        if source is not None:
            bot = _users_bot(source, name, options)
        else:
            if options:
                _check_options(name, built_in[name], options)
            bot = built_in[name](**options)
    except MovewrightError:
        raise
    except Exception as error:
        cause = msg("cannot make the bot {!r}: {}", spec, describe_fault(error))
        raise OptionError(cause) from error
    if not callable(getattr(bot, "choose", None)):
        raise OptionError(msg("{!r} is not a bot: it has no method choose(position)", spec))
    return bot


def _users_bot(source: str, name: str, options: Json) -> Bot:
    if source == PROGRAM:
        from movewright.core.search.guests.program import ProgramBot

        return ProgramBot(name, **options)
    from movewright.core.search.guests.modules import beside, load_source

    factory: Callable[..., Bot] = getattr(load_source(source), name)
    with beside(source):
        return factory(**options)


def start_bot(bot: Bot, *, seat: int, game_seed: int, move_time: float | None) -> None:
    if start := getattr(bot, "start", None):
        start(**start_facts(seat, game_seed, move_time))


def start_facts(seat: int, game_seed: int, move_time: float | None) -> Json:
    """With a seed from which the game's cannot be worked out."""
    return {"seat": seat, "seed": derive_seed(game_seed, "bot", seat), "move_time": move_time}


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Report a fault of a bot by its name."""
    try:
        yield
    except IllegalMove as illegal:
        message = msg("the bot {} made an illegal move: {}", name, illegal)
        raise IllegalBotMove(illegal.reason, message, illegal.cells) from illegal
    except Foul as foul:
        raise OptionError(msg("the bot {} {}", name, foul.reason)) from foul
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
