"""`movewright GAME VERB ...`. Only the game and the verb that are named get imported."""

from argparse import ArgumentParser, HelpFormatter, Namespace
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from typing import Any, NoReturn, cast

from movewright import __version__
from movewright.cli.verb import Verb
from movewright.core.errors import OptionError
from movewright.core.phrases import quote, suggest
from movewright.core.registry import GAMES, load_spec
from movewright.core.spec import AnySpec, DataFileSpec

_SHARED_VERBS = (
    "moves", "score", "hint", "solve", "follow", "review", "show", "play", "tournament"
)  # fmt: skip
_SERVE = "follow, play and study any of the games in a browser"


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        message = message.replace("invalid int value", "not a whole number")
        message = message.replace("invalid float value", "not a number")
        raise OptionError(f"{message} (see '{self.prog} --help')")


def parse_arguments(arguments: Sequence[str]) -> tuple[Any, Verb, Namespace]:
    """The game's spec, or None for `serve`; the verb; and its options."""
    # `--json` may stand anywhere, even before the game.
    words = [word for word in arguments if word != "--json"]
    summaries = {name: game.summary for name, game in GAMES.items()}
    game = _choose("movewright", "game", summaries | {"serve": _SERVE}, words[:1])
    if game == "serve":
        return None, *_parse_serve(words[1:])
    spec = load_spec(game)
    loaders = _verbs_of(spec)
    # Only help and errors need every verb loaded.
    named = [word.casefold() for word in words[1:2] if word.casefold() in loaders]
    verbs = {name: loaders[name]() for name in named or loaders}
    summaries = {name: verb.summary for name, verb in verbs.items()}
    verb = verbs[_choose(f"movewright {game}", "verb", summaries, words[1:2])]
    # To ask the terminal's width and lay out the usage, for help alone, is a twentieth of a run.
    unseen = {"formatter_class": partial(HelpFormatter, width=80), "usage": ""}
    layout = {} if {"-h", "--help"} & set(words) else unseen
    parser = _Parser(prog=f"movewright {game} {verb.name}", description=verb.summary, **layout)
    verb.add_arguments(parser)
    if data_file := spec.data_file:
        text = f"use this {data_file.name} in place of the built-in one"
        parser.add_argument(f"--{data_file.name}", dest="data", metavar="FILE.toml", help=text)
    parser.add_argument("--json", action="store_true", help="answer with one JSON object")
    known = Namespace(game=game, json="--json" in arguments)
    options = parser.parse_intermixed_args(words[2:], known)
    if data_file and options.data is not None:
        spec = data_file.spec_with(data_file.kind.read(options.data))
    return spec, verb, options


def _parse_serve(words: Sequence[str]) -> tuple[Verb, Namespace]:
    from movewright.cli import serve

    parser = _Parser(prog="movewright serve", description=_SERVE)
    serve.add_arguments(parser)
    return Verb("serve", _SERVE, serve.add_arguments, serve.run), parser.parse_args(words)


def _verbs_of(spec: AnySpec) -> dict[str, Callable[[], Verb]]:
    """What loads each of a game's verbs, in the order of its help."""
    own = {verb.name: verb for verb in cast("Iterable[Verb]", spec.own_verbs())}
    needs = {"solve": spec.solve, "follow": spec.followed_game, "review": spec.review}
    shared = [name for name in _SHARED_VERBS if needs.get(name, True) or name in own]
    loaders: dict[str, Callable[[], Verb]] = {name: partial(_shared_verb, name) for name in shared}
    loaders |= {name: partial(own.__getitem__, name) for name in own}
    if spec.data_file:
        loaders[spec.data_file.name] = partial(_data_verb, spec.data_file)
    return loaders


def _shared_verb(name: str) -> Verb:
    verb: Verb = import_module(f"movewright.cli.verbs.{name}").VERB
    return verb


def _data_verb(data_file: DataFileSpec[Any]) -> Verb:
    from movewright.cli.verbs.data_file import data_verb

    return data_verb(data_file)


def _choose(command: str, noun: str, summaries: dict[str, str], words: list[str]) -> str:
    """The game or verb in `words`. For anything else: help, the version, or an error."""
    if words and not words[0].startswith("-"):
        if words[0].casefold() in summaries:
            return words[0].casefold()
        raise OptionError(f"{quote(words[0])} is not a {noun}; {suggest(words[0], summaries)}")
    parser = _Parser(prog=command, description="Find, score and rank the moves of board games.")
    parser.add_argument("--version", action="version", version=f"movewright {__version__}")
    choices = parser.add_subparsers(title=f"{noun}s", metavar=noun.upper())
    for name, summary in summaries.items():
        choices.add_parser(name, help=summary)
    parser.parse_args(words)
    raise OptionError(f"name a {noun}: {', '.join(summaries)} (see '{command} --help')")
