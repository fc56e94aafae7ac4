"""`movewright ahrbol tournament BOT BOT ... [--variant V]`"""

from argparse import ArgumentParser, Namespace

from movewright.ahrbol.cli.house_rules import add_rule_arguments, gather_rules
from movewright.cli.verbs import tournament
from movewright.core.show.styled import Answer
from movewright.core.spec import AnySpec


def add_arguments(parser: ArgumentParser) -> None:
    tournament.add_arguments(parser)
    add_rule_arguments(parser)


def run(spec: AnySpec, options: Namespace) -> Answer:
    gather_rules(options, is_new=bool(options.bots))
    return tournament.run(spec, options)


VERB = tournament.VERB._replace(add_arguments=add_arguments, run=run)
