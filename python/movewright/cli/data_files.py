"""For a game with a part that its owner may replace: the verb and the option named after it."""

from argparse import ArgumentParser, Namespace
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from movewright.cli.scenes import check_picture, read_source
from movewright.core.caveats import caveat_keys
from movewright.core.errors import OptionError
from movewright.core.front_end import Answer, FrontEnd, Verb
from movewright.core.text.files import write_text

if TYPE_CHECKING:
    from movewright.core.text.data_file import DataFile


@runtime_checkable
class HasDataFile(Protocol):
    """What the front end of such a game also has."""

    data_kind: str
    """Such as `sheet`, which is then among its verbs."""
    data_class: type["DataFile"]

    def with_data(self, data: Any) -> FrontEnd:
        """A front end that uses `data` for new games, and for files that hold none."""

    def add_data_arguments(self, parser: ArgumentParser) -> None:
        """The verb's options beyond those that every game has."""

    def show_data(self, data: Any, options: Namespace) -> tuple[Answer, str]:
        """The verb's answer, and the same as SVG."""


def data_verb(game: HasDataFile) -> Verb:
    summary = f"check and draw a {game.data_kind}, or print one to edit"
    return Verb(game.data_kind, summary, partial(_add_arguments, game), partial(_run, game))


def add_data_option(game: HasDataFile, parser: ArgumentParser) -> None:
    text = f"use this {game.data_kind} in place of the built-in one"
    parser.add_argument(f"--{game.data_kind}", dest="data", metavar="FILE.toml", help=text)


def _add_arguments(game: HasDataFile, parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE.toml", nargs="?", help="the built-in one if left out; - for stdin")
    add("--template", action="store_true", help="print the built-in file, with its comments")
    add("--picture", metavar="OUT.svg", help="also draw it as SVG")
    game.add_data_arguments(parser)


def _run(game: HasDataFile, front_end: FrontEnd, options: Namespace) -> Answer:
    kind, data_class = game.data_kind, game.data_class
    if options.template:
        given = {key for key, value in vars(options).items() if value}
        if given - {"game", "template", "json"}:
            raise OptionError(f"--template prints the built-in {kind}, and takes nothing else")
        text = data_class.template()
        facts = {"template": text, **caveat_keys(data_class.built_in()._caveats)}
        return Answer(facts, [[line] for line in text.splitlines()])
    check_picture(options)
    if options.file is not None and options.data is not None:
        raise OptionError(f"name the {kind} once, with or without --{kind}")
    if options.file is None:
        options.file = options.data
    is_given = options.file is not None
    data = data_class._from_source(read_source(options)) if is_given else data_class.built_in()
    answer, picture = game.show_data(data, options)
    if options.picture:
        write_text(options.picture, picture)
    is_built_in = data == data_class.built_in()
    verdict = f"This is the built-in {kind}." if is_built_in else f"This {kind} has no faults."
    facts = answer.data | {"built_in": is_built_in} | caveat_keys(data._caveats)
    return Answer(facts, chain(answer.rows, [[], [verdict]]))
