"""`movewright ahrbol play [PLAYER ...] [--variant V]`"""

import sys
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, cast

from movewright.ahrbol.cli import certificate
from movewright.ahrbol.cli.house_rules import add_rule_arguments, gather_rules
from movewright.cli.verbs import play
from movewright.core.show.styled import Answer
from movewright.core.spec import AnySpec
from movewright.service.answers import outcome

if TYPE_CHECKING:
    from movewright.ahrbol import Game

_USUAL_OPPONENT = "easy"


def add_arguments(parser: ArgumentParser) -> None:
    play.add_arguments(parser, _USUAL_OPPONENT)
    add_rule_arguments(parser)
    certificate.add_path_argument(parser)


def run(spec: AnySpec, options: Namespace) -> Answer:
    from movewright.ahrbol.cli.prompt.controller import Controller
    from movewright.ahrbol.cli.prompt.piped import play_piped
    from movewright.ahrbol.cli.prompt.real_time import play_in_real_time

    language = options.language
    gather_rules(options, is_new=options.resume is None)
    certificate.check_path(options.certificate)
    seated, bots = play.seat_players(spec, options, _USUAL_OPPONENT)
    game = cast("Game", seated)
    record_path = options.save or options.resume
    controller = Controller(game, bots, record_path, options.move_time, language)
    (play_in_real_time if sys.stdin.isatty() and sys.stdout.isatty() else play_piped)(controller)
    path = None
    is_wanted = options.certificate or None in bots
    if is_wanted and game.variant == "olympiad" and len(game.winners) == 1:
        path = certificate.save(game, options.certificate)
    return Answer(outcome(game) | {"certificate": path}, controller.farewell(path))


VERB = play.VERB._replace(add_arguments=add_arguments, run=run)
