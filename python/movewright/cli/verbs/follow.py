"""`movewright GAME follow RECORD`"""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from movewright.cli.scenes import check_same_data
from movewright.cli.verb import Verb, add_effort_arguments, effort_settings
from movewright.cli.verbs.prompt.scorekeeper import Scorekeeper
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.page import summary_of
from movewright.core.replay.following import AnyFollowedGame, prompts_of
from movewright.core.search.effort import Effort
from movewright.core.spec import Answer, AnySpec
from movewright.core.text.names import read_names
from movewright.core.text.records import read_rules
from movewright.core.text.source import Source, tidy
from movewright.service.answers import naming_other_games


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("record", metavar="RECORD", help="the file to keep the game in; resumed if it exists")
    add("--names", metavar="ME,B", help="the players in turn order; asked if left out")
    add("--rule", action="append", default=[], metavar="KEY=VALUE", help="a house rule")
    add_effort_arguments(parser, msg("one second for each hint"))


def run(spec: AnySpec, options: Namespace) -> Answer:
    settings = effort_settings(options)
    Effort.checked(**settings)
    path = Path(options.record)
    if options.record == "-" or (path.exists() and not path.is_file()):
        raise OptionError(msg("{} is not a file that can keep the record", options.record))
    is_begun = path.exists() and path.stat().st_size > 0
    game = (_resumed if is_begun else _begun)(spec, options)
    keeper = Scorekeeper(spec, game, options.record, settings, options.say)
    keeper.run()
    game = keeper.game
    return Answer(summary_of(game) | {"record": game.dumps()}, keeper.farewell())


def _resumed(spec: AnySpec, options: Namespace) -> AnyFollowedGame:
    """The command that began a game resumes it, but one for another game is refused."""
    with naming_other_games(spec, Source.read(options.record)):
        game = spec.followed_class().load(options.record)
    check_same_data(spec, options.record, partial(getattr, game.view()))
    names = game.names if options.names is None else read_names(tidy(options.names))
    rules = read_rules(" ".join(options.rule))
    if names != game.names or (rules and spec.new_followed_game(names, rules).rules != game.rules):
        advice = msg("leave out --names and --rule to go on with it, or use a new file")
        cause = msg("{} holds a game with other names or rules; {}", options.record, advice)
        raise OptionError(cause)
    return game


def _begun(spec: AnySpec, options: Namespace) -> AnyFollowedGame:
    rules = read_rules(" ".join(options.rule))
    names = options.names
    if names is None:
        try:
            names = input(options.say(prompts_of(spec.followed_class()).names))
        except (EOFError, UnicodeDecodeError):
            raise OptionError(msg("a new record needs names, as in --names Me,Anna")) from None
    players = read_names(tidy(names))
    if len(players) < 2:
        raise OptionError(msg("give every player's name, with commas between them: Me, Anna"))
    game = spec.new_followed_game(players, rules)
    game.save(options.record)
    return game


VERB = Verb("follow", msg("keep the score at a real table, with hints"), add_arguments, run)
