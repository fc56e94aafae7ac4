"""Options that stand for `--rule KEY=VALUE`."""

from argparse import ArgumentParser, Namespace

from movewright.ahrbol.house_rules import KEYS, VARIANTS
from movewright.core.language import LANGUAGES
from movewright.core.messages import msg


def add_rule_arguments(parser: ArgumentParser) -> None:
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


def gather_rules(options: Namespace, *, is_new: bool) -> None:
    """A game that is stored has its own words, so there `--language` is only the reader's."""
    given = {key: vars(options).pop(key) for key in KEYS if is_new or key != "language"}
    written = [f"{key}={value}" for key, value in given.items() if value is not None]
    options.rule = [*(options.rule or ()), *written]
