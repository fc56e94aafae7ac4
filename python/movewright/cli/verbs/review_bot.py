"""`movewright GAME review FOLDER --player BOT`"""

from argparse import Namespace
from collections.abc import Iterator

from movewright.cli.verb import searching
from movewright.core.errors import OptionError
from movewright.core.messages import counted, listed, msg, quote
from movewright.core.show.styled import Row, Span, table
from movewright.core.spec import Answer
from movewright.tournament.output.tables import figure, range_text
from movewright.tournament.reviews import BotReview, review
from movewright.tournament.store.folder import Stored


def review_bot(options: Namespace) -> Answer:
    stored = Stored.read(options.file)
    stored.check_game(options.game)
    if options.player is None:
        names = listed((quote(bot.name) for bot in stored.plan.entrants), "or")
        raise OptionError(msg("say whose games to review, with --player {}", names))
    if options.picture:
        raise OptionError(msg("--picture is for one record"))
    games = {} if options.games is None else {"games": options.games}
    with searching(options, msg("Reviewing")) as settings:
        found = review(options.file, options.player, **games, **settings)
    return Answer(found.to_dict(), _rows(found))


def _rows(found: BotReview) -> Iterator[Row]:
    games = counted(len(found.games), "game")
    yield [Span(msg("Where the points of {} went, in its first {}", found.bot, games), "bold")]
    for heading, leaks in (
        (msg("phase"), [*found.phases, found.total]),
        (msg("kind of move"), found.kinds),
    ):
        cells = (
            [name, str(turns), figure(lost, ".1f"), range_text(interval, ".1f")]
            for name, turns, lost, interval in leaks
        )
        yield []
        yield from table(
            [heading, msg("turns"), msg("lost a game"), msg("range")], cells, align="<>>>"
        )
    yield []
    yield [msg("Losses are in spread, against a hint's best move. Ranges are 95% intervals.")]
    yield [msg("The search's own noise adds a little to each; more --rollouts lessen that.")]
