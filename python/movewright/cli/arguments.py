"""`movewright GAME VERB ...`. Only the game and the verb that are named get imported."""

from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import pairwise
from typing import Any, cast

from movewright import __version__
from movewright.cli.parser import Parser
from movewright.cli.verb import Verb
from movewright.core.errors import OptionError
from movewright.core.language import LANGUAGES, Language
from movewright.core.messages import msg, quote, suggest
from movewright.core.registry import GAMES, load_spec
from movewright.core.spec import AnyDataFileSpec, AnySpec

_SHARED_VERBS = (
    "moves", "score", "hint", "solve", "analyse", "follow", "review", "puzzles", "show", "scan",
    "play", "tournament", "engine", "self-play",
)  # fmt: skip
_SERVE = msg("follow, play and study any of the games in a browser")


def language_in(arguments: Sequence[str]) -> Language:
    """Looked up by hand, since help and the parser's own errors are in it too."""
    pairs = pairwise(part for word in arguments for part in word.split("=", 1))
    code = dict(pairs).get("--language", "").casefold()
    return Language(code if code in LANGUAGES else "en")


def parse_arguments(arguments: Sequence[str], say: Language) -> tuple[Any, Verb, Namespace]:
    """The game's spec, or None for `serve`; the verb; and its options."""
    # `--json` may stand anywhere, even before the game.
    words = [word for word in arguments if word != "--json"]
    summaries = {name: game.summary for name, game in GAMES.items()}
    game = _choose(say, "movewright", msg("game"), summaries | {"serve": _SERVE}, words[:1])
    if game == "serve":
        return None, *_parse_serve(words[1:], say)
    spec = load_spec(game)
    loaders = _verbs_of(spec)
    # Only help and errors need every verb loaded.
    named = [word.casefold() for word in words[1:2] if word.casefold() in loaders]
    verbs = {name: loaders[name]() for name in named or loaders}
    summaries = {name: verb.summary for name, verb in verbs.items()}
    verb = verbs[_choose(say, f"movewright {game}", msg("verb"), summaries, words[1:2])]
    parser = Parser(f"movewright {game} {verb.name}", verb.summary, say, words)
    verb.add_arguments(parser)
    if spec.read_photo and parser.get_default("takes_photo"):
        parser.add_argument("--hand", metavar="TILES", help="your tiles, if the file is a photo")
    if data_file := spec.data_file:
        text = msg("use this {} in place of the built-in one", data_file.word)
        parser.add_argument(f"--{data_file.name}", dest="data", metavar="FILE.toml", help=text)
    parser.add_argument("--json", action="store_true", help="answer with one JSON object")
    known = Namespace(game=game, json="--json" in arguments, say=say)
    options = _with_language(parser).parse(words[2:], known)
    if data_file and options.data is not None:
        spec = data_file.spec_with(data_file.kind.read(options.data))
    return spec, verb, options


def _with_language(parser: Parser) -> Parser:
    # A verb of Ahrbol may have the option already, since there it picks the deck's words too.
    with suppress(ArgumentError):
        parser.add_argument(
            "--language", type=str.casefold, choices=LANGUAGES, help="of the answer (en)"
        )
    return parser


def _parse_serve(words: Sequence[str], say: Language) -> tuple[Verb, Namespace]:
    from movewright.cli import serve

    parser = Parser("movewright serve", _SERVE, say, words)
    serve.add_arguments(parser)
    options = _with_language(parser).parse(words, Namespace(say=say))
    return Verb("serve", _SERVE, serve.add_arguments, serve.run), options


def _verbs_of(spec: AnySpec) -> dict[str, Callable[[], Verb]]:
    """What loads each of a game's verbs, in the order of its help."""
    own = {verb.name: verb for verb in cast("Iterable[Verb]", spec.own_verbs())}
    needs = {
        "solve": spec.solve,
        "follow": spec.followed_game,
        "review": spec.review,
        "analyse": spec.coach,
        "puzzles": spec.coach,
        "scan": spec.read_photo,
        "engine": spec.read_turn,
        "self-play": spec.encoding,
    }
    shared = [name for name in _SHARED_VERBS if needs.get(name, True) or name in own]
    loaders: dict[str, Callable[[], Verb]] = {name: partial(_shared_verb, name) for name in shared}
    loaders |= {name: partial(own.__getitem__, name) for name in own}
    if spec.data_file:
        loaders[spec.data_file.name] = partial(_data_verb, spec.data_file)
    return loaders


def _shared_verb(name: str) -> Verb:
    verb: Verb = import_module(f"movewright.cli.verbs.{name.replace('-', '_')}").VERB
    return verb


def _data_verb(data_file: AnyDataFileSpec) -> Verb:
    from movewright.cli.verbs.data_file import data_verb

    return data_verb(data_file)


def _choose(
    say: Language, prog: str, noun: str, summaries: dict[str, str], words: list[str]
) -> str:
    """The game or verb in `words`. For anything else: help, the version, or an error."""
    if words and not words[0].startswith("-"):
        if words[0].casefold() in summaries:
            return words[0].casefold()
        cause = msg("{} is not a {}; {}", quote(words[0]), noun, suggest(words[0], summaries))
        raise OptionError(cause)
    parser = Parser(prog, msg("Find, score and rank the moves of board games."), say, words)
    parser.add_argument("--version", action="version", version=f"movewright {__version__}")
    title = msg("games") if noun == "game" else msg("verbs")
    choices = parser.add_subparsers(
        title=title, metavar=say(noun).upper(), parser_class=ArgumentParser
    )
    for name, summary in summaries.items():
        choices.add_parser(name, help=summary)
    with parser.translating():
        parser.parse_args(words)
    raise OptionError(msg("name a {}: {} (see '{} --help')", noun, ", ".join(summaries), prog))
