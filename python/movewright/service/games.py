"""The games that have a page, found by name."""

from functools import partial
from inspect import getfile
from pathlib import Path

from movewright.core.language import Language
from movewright.core.page import AnyTurnPage, Mode, Page, Params, TurnPage
from movewright.core.play.protocols import Json
from movewright.core.registry import GAMES, load_spec
from movewright.core.text.records import is_record
from movewright.core.text.source import Source, decode
from movewright.service.tables.analysis import AnalysisTable
from movewright.service.tables.follow import FollowTable
from movewright.service.tables.play import BOTS, PlayTable
from movewright.service.tables.puzzles import PuzzleTable
from movewright.service.tables.study import StudyTable


class ServedGame:
    def __init__(self, page: Page) -> None:
        self.name, self.page = page.spec.name, page
        self.folder = Path(getfile(type(page))).parent
        shared = _shared_modes(page) if isinstance(page, TurnPage) else []
        self.modes = {mode.name: mode for mode in (*shared, *page.own_modes)}

    def offer(self) -> Json:
        return {"name": self.name, "modes": list(self.modes), "bots": BOTS, **self.page.offer()}

    def mode_of(self, params: Params) -> str:
        """The one that is asked for, or else the one that suits the file."""
        page = self.page
        if params.has("mode") or not (params.has("file") and isinstance(page, TurnPage)):
            return params.choice("mode", self.modes)
        source = Source.from_text(decode(params.file("file"), ""))
        is_followed = page.follows_positions or is_record(source, self.name)
        return "follow" if is_followed and "follow" in self.modes else "study"

    def language(self, code: str) -> Language:
        return Language(code, self.page.polish if isinstance(self.page, TurnPage) else None)


def find_games() -> dict[str, ServedGame]:
    return {spec.name: ServedGame(spec.page(spec)) for spec in map(load_spec, GAMES) if spec.page}


def _shared_modes(page: AnyTurnPage) -> list[Mode]:
    tables: dict[str, type[FollowTable | PlayTable | StudyTable | AnalysisTable | PuzzleTable]]
    tables = {"follow": FollowTable} if page.spec.followed_game else {}
    tables |= {"play": PlayTable, "study": StudyTable}
    tables |= {"analysis": AnalysisTable, "puzzles": PuzzleTable} if page.spec.coach else {}
    return [
        Mode(name, partial(table.start, page), partial(table.restore, page))
        for name, table in tables.items()
    ]
