"""`movewright ahrbol deck [FILE.toml]`"""

from typing import Any

from movewright.ahrbol.deck import Deck
from movewright.core.language import LANGUAGES
from movewright.core.messages import msg
from movewright.core.show.styled import Answer
from movewright.core.spec import AnySpec, Option

OPTIONS = [Option("language", msg("of the names; the deck's first"), choices=LANGUAGES)]


def show(data: Deck, language: str | None) -> tuple[Answer, str]:
    from movewright.ahrbol.show.deck_drawing import draw

    language = language or data.languages[0]
    data.die(language)
    facts: dict[str, Any] = {"languages": data.languages}
    return Answer(facts, draw(data, language)), picture(data, language)


def picture(deck: Deck, language: str | None = None) -> str:
    from movewright.ahrbol.show import deck_drawing

    return deck_drawing.picture(deck, language or deck.languages[0])


def given_deck(spec: AnySpec) -> Deck | None:
    """That of `--deck`."""
    return spec.data_file.given if spec.data_file else None
