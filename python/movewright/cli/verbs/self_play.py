"""`movewright GAME self-play BOT --games N --out DIR`"""

from argparse import ArgumentParser, Namespace

from movewright.cli.verb import Verb, progress_bar
from movewright.core.messages import counted, msg
from movewright.core.spec import Answer, AnySpec
from movewright.core.text.records import read_rules


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("bot", metavar="BOT", help="a built-in bot, which takes every seat")
    add("--games", type=int, required=True, metavar="N", help="how many the folder is to hold")
    add("--out", required=True, metavar="DIR", help="the folder; the same command goes on there")
    add("--players", type=int, metavar="N", help="the seats of a game (2)")
    add("--rule", action="append", default=[], metavar="KEY=VALUE", help="a house rule")
    add("--seed", type=int, metavar="N", help="the first game's")
    add("--afterstates", action="store_true", help="also keep the observation after each move")
    add("--threads", type=int, metavar="N", help="threads to use (one a core)")
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")


def run(spec: AnySpec, options: Namespace) -> Answer:
    from movewright.rl.generate import self_play

    names = ("players", "seed", "afterstates", "threads", "scheduler")
    settings = {name: getattr(options, name) for name in names}
    settings |= spec.read_rules(read_rules(" ".join(options.rule)))
    with progress_bar(options.say(msg("Playing"))) as progress:
        made = self_play(
            spec.name, options.bot, options.games, options.out, **settings, progress=progress
        ).to_dict()
    sizes = counted(made["games"], "game"), counted(made["rows"], "move")
    return Answer(made, [[msg("{} holds {} and {}.", options.out, *sizes)]])


VERB = Verb("self-play", msg("write a data set to train a player on"), add_arguments, run)
