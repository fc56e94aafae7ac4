"""`movewright ahrbol play` and `tournament`, with options that stand for `--rule KEY=VALUE`."""

import sys
from argparse import ArgumentParser, Namespace
from typing import cast

from movewright.ahrbol import Game
from movewright.ahrbol.cli import certificate
from movewright.ahrbol.cli.prompt.controller import Controller
from movewright.ahrbol.cli.prompt.piped import play_piped
from movewright.ahrbol.cli.prompt.real_time import play_in_real_time
from movewright.ahrbol.house_rules import KEYS, VARIANTS
from movewright.cli.verbs import play, tournament
from movewright.core.language import LANGUAGES
from movewright.core.messages import msg
from movewright.core.spec import Answer, AnySpec
from movewright.service.answers import outcome

_USUAL_OPPONENT = "easy"


def _add_rule_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(msg("the game")).add_argument
    add("--variant", type=str.casefold, choices=VARIANTS, help="which game (abc)")
    add(
        "--language",
        type=str.casefold,
        choices=LANGUAGES,
        help="of the words and the table (en)",
    )
    add("--field", metavar="CxR", help="columns by rows, from 2x2 to 6x5 (6x5)")
    add("--target", type=int, metavar="N", help="the points that win (5)")


def _gather_rules(options: Namespace, *, is_new: bool) -> None:
    """A game that is stored has its own words, so there `--language` is only the reader's."""
    given = {key: vars(options).pop(key) for key in KEYS if is_new or key != "language"}
    written = [f"{key}={value}" for key, value in given.items() if value is not None]
    options.rule = [*(options.rule or ()), *written]


def _add_play_arguments(parser: ArgumentParser) -> None:
    play.add_arguments(parser, _USUAL_OPPONENT)
    _add_rule_arguments(parser)
    certificate.add_path_argument(parser)


def _run_play(spec: AnySpec, options: Namespace) -> Answer:
    language = options.language
    _gather_rules(options, is_new=options.resume is None)
    certificate.check_path(options.certificate)
    seated, bots = play.seat_players(spec, options, _USUAL_OPPONENT)
    game = cast(Game, seated)
    record_path = options.save or options.resume
    controller = Controller(game, bots, record_path, options.move_time, language)
    (play_in_real_time if sys.stdin.isatty() and sys.stdout.isatty() else play_piped)(controller)
    path = None
    is_wanted = options.certificate or None in bots
    if is_wanted and game.variant == "olympiad" and len(game.winners) == 1:
        path = certificate.save(game, options.certificate)
    return Answer(outcome(game) | {"certificate": path}, controller.farewell(path))


def _add_tournament_arguments(parser: ArgumentParser) -> None:
    tournament.add_arguments(parser)
    _add_rule_arguments(parser)


def _run_tournament(spec: AnySpec, options: Namespace) -> Answer:
    _gather_rules(options, is_new=bool(options.bots))
    return tournament.run(spec, options)


TOURNAMENT = tournament.VERB._replace(add_arguments=_add_tournament_arguments, run=_run_tournament)
PLAY = play.VERB._replace(add_arguments=_add_play_arguments, run=_run_play)
