"""The games that have a page, found by name."""

from functools import cached_property, partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from movewright.core.page import Json, Mode, Page, TurnPage
from movewright.core.params import Params
from movewright.core.registry import GAMES, load_front_end
from movewright.web.modes.follow import FollowTable
from movewright.web.modes.play import BOTS, PlayTable
from movewright.web.modes.study import StudyTable
from movewright.web.modes.turn_table import Kit
from movewright.web.phrasebook import Phrasebook

_SHARED_MODES: dict[str, Any] = {"play": PlayTable, "follow": FollowTable, "study": StudyTable}
_SHARED_DUTCH = Path(__file__).with_name("nl.toml")
_GENERAL_BOOK = Phrasebook([_SHARED_DUTCH])


class WebGame:
    def __init__(self, name: str) -> None:
        module = import_module(f"{GAMES[name].package}.web.page")
        self.name = name
        self.page: Page = module.PAGE
        self.folder = Path(module.__file__ or "").parent
        self.modes = {mode.name: mode for mode in map(self._find_mode, self.page.modes)}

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

    def _find_mode(self, mode: str | Mode) -> Mode:
        if not isinstance(mode, str):
            return mode
        assert isinstance(self.page, TurnPage)
        table, kit = _SHARED_MODES[mode], Kit(self.name, load_front_end(self.name), self.page)
        return Mode(mode, partial(table.start, kit), partial(table.restore, kit))


def say(text: str, language: str, dutch: Phrasebook = _GENERAL_BOOK) -> str:
    """English is better than nothing, where the book has no translation."""
    return (language == "nl" and dutch.translate(text)) or text


def find_games() -> dict[str, WebGame]:
    return {name: WebGame(name) for name, game in GAMES.items() if find_spec(f"{game.package}.web")}
