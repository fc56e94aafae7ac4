"""`movewright GAME sheet`, or whatever else the game's data file is called."""

from argparse import ArgumentParser, Namespace
from functools import partial
from itertools import chain

from movewright.cli.scenes import check_picture, read_source
from movewright.cli.verb import Verb
from movewright.core.caveats import caveat_keys
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.spec import Answer, AnyDataFileSpec, AnySpec
from movewright.core.text.data_file import read_data
from movewright.core.text.source import write_text


def data_verb(data_file: AnyDataFileSpec) -> Verb:
    summary = msg("check and draw a {}, or print one to edit", data_file.word)
    return Verb(
        data_file.name, summary, partial(_add_arguments, data_file), partial(_run, data_file)
    )


def _add_arguments(data_file: AnyDataFileSpec, parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE.toml", nargs="?", help="the built-in one if left out; - for stdin")
    add("--template", action="store_true", help="print the built-in file, with its comments")
    add("--picture", metavar="OUT.svg", help="also draw it as SVG")
    for name, text, metavar, choices, is_list in data_file.options:
        add(
            f"--{name}", help=text, metavar=metavar, choices=choices, nargs="+" if is_list else None
        )


def _run(data_file: AnyDataFileSpec, spec: AnySpec, options: Namespace) -> Answer:
    kind, data_class = data_file.word, data_file.kind
    if options.template:
        given = {key for key, value in vars(options).items() if value}
        if given - {"game", "template", "json", "language", "say"}:
            cause = msg("--template prints the built-in {}, and takes nothing else", kind)
            raise OptionError(cause)
        text = data_class.template()
        facts = {"template": text, **caveat_keys(data_class.built_in().caveats)}
        return Answer(facts, [[line] for line in text.splitlines()])
    check_picture(options)
    if options.file is not None and options.data is not None:
        raise OptionError(msg("name the {} once, with or without --{}", kind, data_file.name))
    if options.file is None:
        options.file = options.data
    is_given = options.file is not None
    data = read_data(data_class, read_source(options)) if is_given else data_class.built_in()
    settings = {option.name: vars(options)[option.name] for option in data_file.options}
    answer, picture = data_file.show(data, **settings)
    if options.picture:
        write_text(options.picture, options.say(picture))
    is_built_in = data == data_class.built_in()
    verdict = msg("This is the built-in {}.") if is_built_in else msg("This {} has no faults.")
    facts = answer.data | {"built_in": is_built_in} | caveat_keys(data.caveats)
    return Answer(facts, chain(answer.rows, [[], [verdict.format(kind)]]))
