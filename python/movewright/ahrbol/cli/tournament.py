"""`movewright ahrbol tournament BOT BOT ... [--variant V]`"""

from argparse import ArgumentParser, Namespace

from movewright.ahrbol.cli.house_rules import add_rule_arguments, gather_rules
from movewright.cli.verbs import tournament
from movewright.core.front_end import Answer, FrontEnd


def add_arguments(parser: ArgumentParser) -> None:
    tournament.add_arguments(parser)
    add_rule_arguments(parser)


def run(front_end: FrontEnd, options: Namespace) -> Answer:
    gather_rules(options)
    return tournament.run(front_end, options)


VERB = tournament.VERB._replace(add_arguments=add_arguments, run=run)
