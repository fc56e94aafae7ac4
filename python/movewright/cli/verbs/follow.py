"""`movewright GAME follow RECORD`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol, cast

from movewright.cli.scorekeeper import AnyFollowedGame, Scorekeeper
from movewright.cli.thinking import add_effort_arguments, effort_settings
from movewright.core.errors import OptionError
from movewright.core.front_end import Answer, FrontEnd, Verb
from movewright.core.search.effort import Effort
from movewright.core.text.names import read_names
from movewright.core.text.records import read_rules
from movewright.core.text.source import tidy


class Follows(Protocol):
    """What the front end of a game with this verb also has."""

    def new_followed_game(
        self, names: Sequence[str], rules: Mapping[str, str]
    ) -> AnyFollowedGame: ...

    def load_followed_game(self, path: str, /) -> AnyFollowedGame: ...


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("record", metavar="RECORD", help="the file to keep the game in; resumed if it exists")
    add("--names", metavar="ME,B", help="the players in turn order, you first; asked if left out")
    add("--rule", action="append", default=[], metavar="KEY=VALUE", help="a house rule")
    add_effort_arguments(parser, "one second for each hint")


def run(front_end: FrontEnd, options: Namespace) -> Answer:
    settings = effort_settings(options)
    Effort.checked(**settings)
    path = Path(options.record)
    if options.record == "-" or (path.exists() and not path.is_file()):
        raise OptionError(f"{options.record} is not a file that can keep the record")
    is_begun = path.exists() and path.stat().st_size > 0
    game = (_resumed if is_begun else _begun)(cast(Follows, front_end), options)
    keeper = Scorekeeper(front_end, game, options.record, settings)
    keeper.run()
    game = keeper.game
    data = {"names": game.names, "scores": game.scores, "is_over": game.is_over}
    return Answer(data | {"record": game.dumps()}, keeper.farewell())


def _resumed(front_end: Follows, options: Namespace) -> AnyFollowedGame:
    """The command that began a game resumes it, but one for another game is refused."""
    game = front_end.load_followed_game(options.record)
    names = game.names if options.names is None else read_names(tidy(options.names))
    rules = read_rules(" ".join(options.rule))
    if names != game.names or (
        rules and front_end.new_followed_game(names, rules).rules != game.rules
    ):
        raise OptionError(
            f"{options.record} holds a game with other names or rules; "
            "leave out --names and --rule to go on with it, or use a new file"
        )
    return game


def _begun(front_end: Follows, options: Namespace) -> AnyFollowedGame:
    rules = read_rules(" ".join(options.rule))
    names = options.names
    if names is None:
        try:
            names = input("Who plays? Give the names in turn order, yours first, with commas: ")
        except (EOFError, UnicodeDecodeError):
            raise OptionError("a new record needs names, as in --names Me,Anna") from None
    players = read_names(tidy(names))
    if len(players) < 2:
        raise OptionError("give every player's name, with commas between them: Me, Anna")
    game = front_end.new_followed_game(players, rules)
    game.save(options.record)
    return game


VERB = Verb("follow", "keep the score at a real table, with hints", add_arguments, run)
