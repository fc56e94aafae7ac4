"""What Ahrbol's front end delegates to for `movewright ahrbol deck`."""

from argparse import ArgumentParser, Namespace
from typing import Any

from movewright.ahrbol.deck import Deck
from movewright.ahrbol.deck.cards import LANGUAGES
from movewright.core.front_end import Answer


def add_data_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--language", choices=LANGUAGES, help="of the names; the deck's first")


def show_data(data: Deck, options: Namespace) -> tuple[Answer, str]:
    from movewright.ahrbol.show.deck_drawing import draw, picture

    language = options.language or data.languages[0]
    data.die(language)
    facts: dict[str, Any] = {"languages": data.languages}
    return Answer(facts, draw(data, language)), picture(data, language)
