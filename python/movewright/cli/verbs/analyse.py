"""`movewright GAME analyse FILE`"""

from argparse import ArgumentParser, Namespace

from movewright.cli.scenes import add_file_arguments, read_scene
from movewright.cli.verb import Verb, add_effort_arguments, effort_settings
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.search.effort import Effort
from movewright.core.spec import Answer, AnySpec


def add_arguments(parser: ArgumentParser) -> None:
    add_file_arguments(parser, has_picture=False)
    add_effort_arguments(parser, msg("one second"))


def run(spec: AnySpec, options: Namespace) -> Answer:
    from movewright.cli.verbs.prompt.analysis import AnalysisPrompt
    from movewright.core.coach.analysis import Analysis

    if options.file == "-":
        raise OptionError(msg("the moves are typed on standard input, so name a file"))
    settings = effort_settings(options)
    seed = Effort.checked(**settings).seed
    position, names = read_scene(spec, options)
    if position.is_over:
        raise OptionError(msg("the game is over; pick a turn of its record with --turn N"))
    analysis = Analysis(position, names=names, seed=seed)
    AnalysisPrompt(spec, analysis, settings, options.say).run()
    return Answer({"lines": analysis.lines}, ())


VERB = Verb("analyse", msg("try your own moves, and see what follows"), add_arguments, run)
