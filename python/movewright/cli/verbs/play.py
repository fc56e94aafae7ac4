"""`movewright GAME play [PLAYER ...]`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from movewright.cli.scenes import check_same_data
from movewright.cli.verb import Verb
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import check_duration
from movewright.core.play.game import AnyGame, dealt
from movewright.core.play.protocols import Bot
from movewright.core.play.seats import rotated
from movewright.core.search.bot_specs import PROGRAM, read_spec
from movewright.core.spec import Answer, AnySpec
from movewright.core.text.names import read_names
from movewright.core.text.records import is_record, read_rules
from movewright.core.text.source import Source, tidy
from movewright.service.answers import naming_other_games, outcome

_HUMAN = "human"
_LONGEST_KIND = 40
_USUAL_OPPONENT = "fast"


def add_arguments(parser: ArgumentParser, opponent: str = _USUAL_OPPONENT) -> None:
    add = parser.add_argument
    add("seats", metavar="PLAYER", nargs="*", help="'human' or a bot, for each seat in turn")
    add("--players", type=int, metavar="N", help=msg("fill the seats up to N with '{}'", opponent))
    add("--names", metavar="A,B", help="the players' names")
    add("--seed", type=int, metavar="N", help="fixes the deal and the bots")
    add("--rule", action="append", default=[], metavar="KEY=VALUE", help="a house rule")
    add("--move-time", type=float, metavar="S", help="the seconds that bots are told they have")
    record = parser.add_mutually_exclusive_group()
    record.add_argument("--save", metavar="FILE", help="write a new record after every turn")
    record.add_argument("--resume", metavar="FILE", help="go on with a record or a position")


def _add_own_arguments(parser: ArgumentParser) -> None:
    add_arguments(parser)
    words = msg("with --resume: deal the hidden pieces anew after N moves, as for a position")
    parser.add_argument("--turn", type=int, metavar="N", help=words)


def run(spec: AnySpec, options: Namespace) -> Answer:
    from movewright.cli.verbs.prompt.game import GamePrompt
    from movewright.core.search.guests.program import ProgramBot

    # A game that is dealt anew is another than the file's, which stays as it is.
    begun = _dealt_game(spec, options)
    game, bots = seat_players(spec, options, _USUAL_OPPONENT, options.say(msg("Player")), begun)
    path = None if begun else options.save or options.resume
    prompt = GamePrompt(spec, game, bots, path, options.say)
    prompt.run(options.move_time)
    for bot in bots:
        if game.is_over and isinstance(bot, ProgramBot):
            bot.end(game.scores)
    return Answer(outcome(game), prompt.farewell())


def seat_players(
    spec: AnySpec,
    options: Namespace,
    opponent: str,
    person: str = "Player",
    begun: AnyGame | None = None,
) -> tuple[AnyGame, list[Bot | None]]:
    """The game that the options ask for, and its bots, with None for each person."""
    if options.move_time is not None:
        check_duration("--move-time", options.move_time)
    if options.resume is None:
        seats = _fill_seats(options.seats, options.players, opponent)
        game = _new_game(spec, options, seats, person)
    else:
        game = begun or _resumed_game(spec, options)
        seats = _fill_seats(options.seats, game.players, opponent)
        if begun and len(options.seats) < 2:
            seats = list(rotated(seats, -game.to_move % game.players))
    return game, [None if seat.casefold() == _HUMAN else _bot(spec, seat) for seat in seats]


def _bot(spec: AnySpec, named: str) -> Bot:
    from movewright.core.search.guests.modules import AtHome

    bot, source = spec.bot(named), read_spec(named).source
    return bot if source in (None, PROGRAM) else AtHome(bot, source or "")


def _fill_seats(given: Sequence[str], players: int | None, opponent: str) -> list[str]:
    """With fewer than two seats given, a person takes the first."""
    seats = list(given)
    if len(seats) < 2 and _HUMAN not in map(str.casefold, seats):
        seats.insert(0, _HUMAN)
    if players is None:
        players = max(2, len(seats))
    if not len(seats) <= players <= 99:
        raise OptionError(msg("cannot seat {} in a game for {}", ", ".join(seats), players))
    return seats + [opponent] * (players - len(seats))


def _new_game(spec: AnySpec, options: Namespace, seats: Sequence[str], person: str) -> AnyGame:
    if options.save is not None and Path(options.save).exists():
        cause = msg("{} exists; go on with it by --resume, or use a new name", options.save)
        raise OptionError(cause)
    given = options.names
    names = _usual_names(seats, person) if given is None else read_names(tidy(given))
    if len(names) != len(seats):
        raise OptionError(msg("--names needs {} names, one for each seat", len(seats)))
    return spec.new_game(names, options.seed, read_rules(" ".join(options.rule)))


def _dealt_game(spec: AnySpec, options: Namespace) -> AnyGame | None:
    """From a position, or from a turn of a record."""
    if options.resume is None:
        if options.turn is not None:
            raise OptionError(msg("--turn goes with --resume"))
        return None
    source = Source.read(options.resume)
    if options.turn is None and is_record(source, spec.name):
        return None
    if options.rule or {options.names, options.players} != {None}:
        raise OptionError(msg("with --resume, the file gives the players, names and rules"))
    with naming_other_games(spec, source):
        return dealt(spec.read(source, options.turn), options.seed)


def _resumed_game(spec: AnySpec, options: Namespace) -> AnyGame:
    if options.rule or {options.names, options.seed, options.players} != {None}:
        raise OptionError(msg("with --resume, the record gives the players, names, seed and rules"))
    with naming_other_games(spec, Source.read(options.resume)):
        game = (spec.load_game or spec.game.load)(options.resume)
    check_same_data(spec, options.resume, game.house_rules.get)
    return game


def _usual_names(seats: Sequence[str], person: str) -> tuple[str, ...]:
    kinds = [person if seat.casefold() == _HUMAN else _kind(seat) for seat in seats]
    return tuple(
        f"{kind} {kinds[: seat + 1].count(kind)}" if kinds.count(kind) > 1 else kind
        for seat, kind in enumerate(kinds)
    )


def _kind(bot: str) -> str:
    source, name, _ = read_spec(bot)
    if source != PROGRAM:
        return name
    from movewright.core.search.guests.program import read_command

    return Path(read_command(name)[0]).name[:_LONGEST_KIND]


VERB = Verb("play", msg("play in the terminal, against bots or people"), _add_own_arguments, run)
