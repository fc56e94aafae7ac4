"""The games that have a page, found by name."""

from functools import cached_property, partial
from inspect import getfile
from pathlib import Path

from movewright.core.page import Mode, Page, TurnPage
from movewright.core.params import Params
from movewright.core.registry import GAMES, load_spec
from movewright.core.spec import Json
from movewright.service.phrasebook import Phrasebook
from movewright.service.tables.follow import FollowTable
from movewright.service.tables.play import BOTS, PlayTable
from movewright.service.tables.study import StudyTable

_SHARED_DUTCH = Path(__file__).with_name("nl.toml")
_GENERAL_BOOK = Phrasebook([_SHARED_DUTCH])


class ServedGame:
    def __init__(self, page: Page) -> None:
        self.name, self.page = page.spec.name, page
        self.folder = Path(getfile(type(page))).parent
        shared = _shared_modes(page) if isinstance(page, TurnPage) else []
        self.modes = {mode.name: mode for mode in (*shared, *page.own_modes)}

    @cached_property
    def dutch(self) -> Phrasebook:
        own = self.folder / "nl.toml"
        return Phrasebook([own, _SHARED_DUTCH] if own.exists() else [_SHARED_DUTCH])

    def offer(self) -> Json:
        return {"name": self.name, "modes": list(self.modes), "bots": BOTS, **self.page.offer()}

    def params(self, data: Json, language: str) -> Params:
        return Params(data, language, partial(self.say, language=language))

    def say(self, text: str, language: str) -> str:
        return self.page.polish(say(text, language, self.dutch), language)


def say(text: str, language: str, dutch: Phrasebook = _GENERAL_BOOK) -> str:
    """English is better than nothing, where the book has no translation."""
    return (language == "nl" and dutch.translate(text)) or text


def find_games() -> dict[str, ServedGame]:
    return {spec.name: ServedGame(spec.page(spec)) for spec in map(load_spec, GAMES) if spec.page}


def _shared_modes(page: TurnPage) -> list[Mode]:
    tables: dict[str, type[FollowTable | PlayTable | StudyTable]]
    tables = {"follow": FollowTable} if page.spec.followed_game else {}
    tables |= {"play": PlayTable, "study": StudyTable}
    return [
        Mode(name, partial(table.start, page), partial(table.restore, page))
        for name, table in tables.items()
    ]
