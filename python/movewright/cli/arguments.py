"""`movewright GAME VERB ...`. Only the game and the verb that are named get imported."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from movewright import __version__
from movewright.cli.data_files import HasDataFile, add_data_option, data_verb
from movewright.core.errors import OptionError
from movewright.core.front_end import FrontEnd, Verb
from movewright.core.phrases import quote, suggest
from movewright.core.registry import GAMES, load_front_end

_SERVE = "follow, play and study any of the games in a browser"


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        message = message.replace("invalid int value", "not a whole number")
        message = message.replace("invalid float value", "not a number")
        raise OptionError(f"{message} (see '{self.prog} --help')")


def parse_arguments(arguments: Sequence[str]) -> tuple[Any, Verb, Namespace]:
    """The game's front end, or None for `serve`; the verb; and its options."""
    # `--json` may stand anywhere, even before the game.
    words = [word for word in arguments if word != "--json"]
    summaries = {name: game.summary for name, game in GAMES.items()}
    game = _choose("movewright", "game", summaries | {"serve": _SERVE}, words[:1])
    if game == "serve":
        return None, *_parse_serve(words[1:])
    front_end = load_front_end(game)
    # Only help and errors need every verb loaded.
    named = [word.casefold() for word in words[1:2] if word.casefold() in front_end.verbs]
    found = (_find_verb(front_end, verb) for verb in named or front_end.verbs)
    verbs = {verb.name: verb for verb in found}
    summaries = {name: verb.summary for name, verb in verbs.items()}
    verb = verbs[_choose(f"movewright {game}", "verb", summaries, words[1:2])]
    parser = _Parser(prog=f"movewright {game} {verb.name}", description=verb.summary)
    verb.add_arguments(parser)
    if isinstance(front_end, HasDataFile):
        add_data_option(front_end, parser)
    parser.add_argument("--json", action="store_true", help="answer with one JSON object")
    known = Namespace(game=game, json="--json" in arguments)
    options = parser.parse_intermixed_args(words[2:], known)
    if isinstance(front_end, HasDataFile) and options.data is not None:
        front_end = front_end.with_data(front_end.data_class.read(options.data))
    return front_end, verb, options


def _parse_serve(words: Sequence[str]) -> tuple[Verb, Namespace]:
    from movewright.cli import serve

    parser = _Parser(prog="movewright serve", description=_SERVE)
    serve.add_arguments(parser)
    return Verb("serve", _SERVE, serve.add_arguments, serve.run), parser.parse_args(words)


def _find_verb(front_end: FrontEnd, verb: str | Verb) -> Verb:
    if isinstance(front_end, HasDataFile) and verb == front_end.data_kind:
        return data_verb(front_end)
    return import_module(f"movewright.cli.verbs.{verb}").VERB if isinstance(verb, str) else verb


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
