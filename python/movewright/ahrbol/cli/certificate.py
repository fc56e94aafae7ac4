"""`movewright ahrbol certificate RECORD`"""

from argparse import ArgumentParser, Namespace
from itertools import count
from pathlib import Path

from movewright import ahrbol
from movewright.ahrbol.game import read_game
from movewright.cli.scenes import read_source
from movewright.cli.verb import Verb
from movewright.core.errors import OptionError
from movewright.core.language import LANGUAGES
from movewright.core.messages import msg
from movewright.core.spec import Answer, AnySpec
from movewright.core.text.source import write_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="RECORD", help="a finished Olympiad; - for standard input")
    parser.add_argument("--language", choices=LANGUAGES, help="if not the game's own")
    add_path_argument(parser)


def add_path_argument(parser: ArgumentParser) -> None:
    text = msg("where the Olympiad's certificate goes (a new ahrbol-certificate.svg)")
    parser.add_argument("--certificate", metavar="OUT.svg", help=text)


def check_path(path: str | None) -> None:
    if path is not None and not path.casefold().endswith(".svg"):
        cause = msg("a certificate is SVG, so the name after --certificate must end in .svg")
        raise OptionError(cause)
    if path is not None and not Path(path).absolute().parent.is_dir():
        raise OptionError(msg("--certificate: there is no folder {}", Path(path).parent))


def save(game: "ahrbol.Game", path: str | None, language: str | None = None) -> str:
    """Without a `path`, yesterday's certificate is kept."""
    names = (f"ahrbol-certificate{f'-{n}' if n > 1 else ''}.svg" for n in count(1))
    path = path or next(name for name in names if not Path(name).exists())
    write_text(path, ahrbol.certificate(game, language=language))
    return path


def run(spec: AnySpec, options: Namespace) -> Answer:
    check_path(options.certificate)
    game = read_game(read_source(options), spec.data_file.given if spec.data_file else None)
    path = save(game, options.certificate, options.language)
    data = {"certificate": path, "champion": game.names[game.winners[0]]}
    return Answer(data, [[msg("The certificate is {}. Print it from a browser.", path)]])


VERB = Verb("certificate", msg("make the certificate of an Olympiad's winner"), add_arguments, run)
