"""`movewright GAME tournament BOT BOT ... --games N`"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING

from movewright import tournament
from movewright.cli.screen import Screen
from movewright.cli.verb import Verb
from movewright.core.errors import OptionError, strerror
from movewright.core.messages import Say, msg
from movewright.core.options import whole_number
from movewright.core.show.styled import Row
from movewright.core.spec import Answer, AnySpec
from movewright.core.text.names import default_names, read_names
from movewright.core.text.records import read_rules
from movewright.core.text.source import check_writable, tidy, write_text

if TYPE_CHECKING:
    from movewright.tournament.director import Progress
    from movewright.tournament.results import Forfeit

_USUAL_GAMES = 1_000
_USUAL_GAMES_WITH_SPRT = 1_000_000
_FAULT = 1
_OPTIONS_FOR_READING = {"game", "json", "out", "replay", "csv", "language", "say"}
_LEADERS = 8


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "bots",
        metavar="BOT",
        nargs="*",
        help="as in fast, expert:rollouts=200, mine.py:Name or cmd:./bot",
    )
    add("--games", type=int, metavar="N", help="in all (1000); with --sprt, at most (a million)")
    add("--players", type=int, metavar="N", help="in each game (2)")
    add("--rule", action="append", metavar="KEY=VALUE", help="a house rule")
    add(
        "--compare",
        action="append",
        metavar="KEY=VALUE",
        help="play the deals again with this rule",
    )
    add("--luck", action="store_true", help="also give the results less the luck of the draws")
    add("--seed", type=int, metavar="N", help="fixes the deals and the bots (0)")
    add("--names", metavar="A,B", help="the bots' names")
    add("--gauntlet", action="store_true", help="the first bot meets each other, and they do not")
    add("--seating", choices=("balanced", "fixed"), help="replay each deal in turned seats, or not")
    add("--move-time", type=float, metavar="S", help="a user's bot that takes longer forfeits")
    add = parser.add_argument_group(msg("stopping early")).add_argument
    add("--sprt", action="store_true", help="stop once it is clear if the first bot is stronger")
    add("--elo", type=float, nargs=2, metavar=("H0", "H1"), help="the leads to tell apart (0 10)")
    add("--errors", type=float, nargs=2, metavar=("ALPHA", "BETA"), help="of the SPRT (0.05 0.05)")
    add("--fail-fast", action="store_true", help="stop at the first fault, with its traceback")
    add = parser.add_argument_group(msg("where to play")).add_argument
    add("--jobs", type=int, metavar="N", help="games at once (one a core); 0 for a debugger")
    add("--scheduler", metavar="ADDRESS", help="on a Dask cluster")
    add = parser.add_argument_group(msg("keeping results")).add_argument
    add("--out", metavar="DIR", help="keep every game, or go on; with no bots, show what it holds")
    add("--replay", type=int, metavar="N", help="print the record of a game in --out")
    add("--csv", metavar="FILE", help="also write the standings as CSV")


def run(spec: AnySpec, options: Namespace) -> Answer:
    from movewright.tournament.output.tables import rows
    from movewright.tournament.store.folder import FORFEITS, REPORT

    if options.replay is not None:
        if options.out is None or options.csv:
            raise OptionError(msg("--replay needs --out DIR, and takes no --csv"))
        record = tournament.replay(_own_folder(options), options.replay).dumps()
        return Answer({"record": record}, [[line] for line in record.splitlines()])
    if options.csv is not None:
        _check_export(Path(options.csv), options.out)
    notes: list[Row] = []
    if options.out is not None and not options.bots:
        results = tournament.load(_own_folder(options))
    else:
        try:
            results = _play(spec, options)
        except tournament.BotFault as fault:
            return _stopped(fault, options)
        if options.out is not None:
            if options.say.code != "en":
                write_text(Path(options.out, REPORT), options.say(results.to_html()))
            notes.append([msg("The report is {}.", Path(options.out, REPORT))])
        if results.faults and options.out is not None:
            notes.append([msg("Records of forfeits are in {}.", Path(options.out, FORFEITS))])
        elif results.faults and not options.json:
            notes.append([_save_record(results.faults[0], None)])
    if options.csv is not None:
        write_text(options.csv, results.to_csv())
    return Answer(results.to_dict(), [*rows(results), *notes])


def _check_export(path: Path, out: str | None) -> None:
    """Before any game, since without `--out` a failure afterwards would lose them all."""
    from movewright.tournament.store.folder import GAMES, SETTINGS

    target = path.resolve()
    is_in_out = out is not None and target.parent == Path(out).resolve()
    if is_in_out and target.name in (GAMES, SETTINGS):
        raise OptionError(msg("--csv: {} is the tournament's own file; choose another name", path))
    if target.is_dir():
        raise OptionError(msg("--csv: {} is a folder; name a file", path))
    if not (is_in_out or target.parent.is_dir()):
        raise OptionError(msg("--csv: there is no folder {}", path.parent))
    if target.parent.is_dir():
        check_writable(path)


def _play(spec: AnySpec, options: Namespace) -> "tournament.Results":
    from bdb import BdbQuit

    players = 2 if options.players is None else whole_number("players", options.players, 2, 99)
    # The spec reads the house rules, and knows of any sheet or board.
    written = read_rules(" ".join(options.rule or ()))
    example = spec.new_game(default_names(players), 0, written)
    changed = written | read_rules(" ".join(options.compare or ()))
    other = spec.new_game(default_names(players), 0, changed) if options.compare else None
    sprt = _sprt(options)
    usual_games = _USUAL_GAMES_WITH_SPRT if sprt else _USUAL_GAMES
    try:
        with _standings_bar(options.say) as progress:
            return tournament.run(
                options.game,
                _named_bots(options),
                games=usual_games if options.games is None else options.games,
                players=players,
                rules=example.house_rules,
                seed=options.seed or 0,
                gauntlet=options.gauntlet,
                seating=options.seating or "balanced",
                move_time=options.move_time,
                sprt=sprt,
                fail_fast=options.fail_fast,
                jobs=options.jobs,
                scheduler=options.scheduler,
                out=options.out,
                progress=progress,
                compare=other.house_rules if other else None,
                luck=options.luck,
            )
    except (KeyboardInterrupt, BdbQuit):
        if options.out is not None:
            note = msg("The games so far are in {}; the same command goes on from there.")
            Screen(sys.stderr, options.say).show([[note.format(options.out)]])
        raise KeyboardInterrupt from None


def _named_bots(options: Namespace) -> list[str] | dict[str, str]:
    if options.names is None:
        return list(options.bots)
    names = read_names(tidy(options.names))
    if len(names) != len(options.bots):
        raise OptionError(msg("--names needs {} names, one for each bot", len(options.bots)))
    return dict(zip(names, options.bots, strict=True))


def _sprt(options: Namespace) -> "tournament.Sprt | None":
    given = dict(zip(("elo0", "elo1"), options.elo or (), strict=False))
    given |= zip(("alpha", "beta"), options.errors or (), strict=False)
    if given and not options.sprt:
        raise OptionError(msg("--elo and --errors are settings of --sprt"))
    return tournament.Sprt(**given) if options.sprt else None


def _own_folder(options: Namespace) -> Path:
    """The folder to read, if it is of this game and nothing that would play one is asked."""
    from movewright.tournament.store.folder import Stored

    for key, value in vars(options).items():
        if key not in _OPTIONS_FOR_READING and value is not False and value not in (None, []):
            given = msg("bots") if key == "bots" else msg("other options")
            cause = msg("to read {}, leave out the {}; to play, name bots", options.out, given)
            raise OptionError(cause)
    Stored.read(options.out).check_game(options.game)
    return Path(options.out)


def _stopped(fault: "tournament.BotFault", options: Namespace) -> Answer:
    lines = [*fault.traceback.splitlines(), "movewright: " + str(fault)]
    lines.append(_save_record(fault.forfeit, options.out))
    Screen(sys.stderr, options.say).show([line] for line in lines)
    return Answer({"error": str(fault), "fault": fault.forfeit._asdict()}, (), _FAULT)


def _save_record(forfeit: "Forfeit", out: str | None) -> str:
    from tempfile import mkdtemp

    from movewright.tournament.store.folder import FORFEITS, save_forfeit

    try:
        folder = Path(mkdtemp(prefix="movewright-")) if out is None else Path(out, FORFEITS)
        return msg("The record of game {} is {}.", forfeit.game, save_forfeit(folder, forfeit))
    except OSError as error:
        return msg("The record of game {} could not be saved: {}.", forfeit.game, strerror(error))


@contextmanager
def _standings_bar(say: Say) -> Iterator[Callable[["Progress"], None] | None]:
    """A bar, the time left and who leads, on standard error. None unless that is a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    screen = Screen(sys.stderr)
    live = Live(
        console=Console(file=sys.stderr),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )

    def show(progress: "Progress") -> None:
        # Started late, so that a debugger or an early error finds the terminal as it was.
        live.start()
        text = "\n".join(map(screen.safe, map(say, _standings_lines(progress))))
        live.update(Text(text, no_wrap=True, overflow="crop"), refresh=True)

    try:
        yield show
    finally:
        live.stop()


def _standings_lines(progress: "Progress") -> Iterator[str]:
    games, total, seconds_left, win_rates, jobs = progress
    left = "" if seconds_left is None else msg(", {} left", timedelta(seconds=round(seconds_left)))
    if not jobs:
        left = msg(", waiting for workers")
    yield f"[{'#' * (30 * games // total):<30}] " + msg("{:,} of {:,} games{}", games, total, left)
    for name in sorted(win_rates, key=win_rates.__getitem__, reverse=True)[:_LEADERS]:
        yield msg("{:7.1%}  {}", win_rates[name], name)


VERB = Verb("tournament", msg("play bots against each other, and rate them"), add_arguments, run)
