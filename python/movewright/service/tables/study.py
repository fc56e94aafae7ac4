"""A position that is set up piece by piece. Every change must leave a possible one."""

from itertools import takewhile
from typing import Self

from movewright.core.errors import NotationError, OptionError
from movewright.core.language import Language
from movewright.core.messages import msg
from movewright.core.page import AnyTurnPage, Params
from movewright.core.play.protocols import Json, Position
from movewright.core.text.records import is_record
from movewright.core.text.source import FENCE, Source, decode, split_rows
from movewright.service import answers
from movewright.service.tables.turn_table import Action, TurnTable

_UNDO_STEPS = 50


class StudyTable(TurnTable):
    def __init__(self, page: AnyTurnPage, texts: list[str]) -> None:
        """`texts` are the position and those before it. A record gives its last position."""
        super().__init__(page)
        self._show(texts)

    @classmethod
    def start(cls, page: AnyTurnPage, params: Params) -> Self:
        if params.has("file"):
            return cls(page, [decode(params.file("file"), "")])
        return cls(page, [page.set_up(page.spec_for(params))])

    @classmethod
    def restore(cls, page: AnyTurnPage, state: Params) -> Self:
        return cls(page, state.texts("texts", _UNDO_STEPS) or [page.set_up(page.spec)])

    def dump(self) -> Json:
        return {"texts": self._texts}

    def summary(self) -> Json:
        position, names = self._shown
        names, scores = (names, position.scores) if self._is_record else ((), ())
        return {"names": names, "scores": scores, "is_over": position.is_over}

    def view(self, params: Params) -> Json:
        return self._scene(self._position(params), self._names(params), is_open=True) | {
            "can_undo": len(self._texts) > 1,
            "has_record": self._is_record,
            "can_play_on": self._can_play_on,
        }

    def _show(self, texts: list[str]) -> None:
        source = Source.from_text(texts[-1])
        with answers.naming_other_games(self._page.spec, source):
            self._shown = self._page.spec.read(source, None)
        self._is_record = is_record(source, self._page.spec.name)
        self._can_play_on = self._is_record and self._page.can_play_on(texts[-1])
        self._texts = texts[-_UNDO_STEPS:]

    def _names(self, params: Params) -> tuple[str, ...]:
        return self._shown.names if self._is_record else usual_names(self._shown.position, params)

    def _position(self, params: Params) -> Position:
        named: Position = self._page.named(self._shown.position, self._names(params))
        return named

    def _record(self, params: Params) -> str:
        if not self._is_record:
            raise OptionError(msg("only a record has turns, and this is a position"))
        return self._texts[-1]

    def _own_actions(self) -> dict[str, Action]:
        return {"edit": self._edit, "undo": self._undo}

    def _edit(self, params: Params) -> None:
        text = _edited(str(self._shown.position), params.mapping("set"), params.texts("unset", 40))
        try:
            self._show([*self._texts, text])
        except NotationError as error:
            # The line and the advice are about a file that the user never sees.
            raise NotationError(error.cause) from None

    def _undo(self, params: Params) -> None:
        if len(self._texts) == 1:
            raise OptionError(msg("there is nothing to undo"))
        self._show(self._texts[:-1])


def usual_names(position: Position, params: Params) -> tuple[str, ...]:
    seats = range(len(position.scores))
    names = (msg("Me") if s == position.seat else msg("Player {n}", n=s + 1) for s in seats)
    return tuple(map(Language(params.language), names))


def _edited(text: str, values: dict[str, str], dropped: list[str]) -> str:
    """A position's text with some keys given anew, and some left to their defaults."""
    header, *rows = split_rows(text)
    keyed = list(takewhile(lambda row: not row.startswith(FENCE), rows))
    kept, key = [], ""
    for row in keyed:
        key = row.partition(":")[0] if ":" in row else key
        if key not in values and key not in dropped:
            kept.append(row)
    given = [f"{key}: {value}" for key, value in values.items()]
    return "\n".join([header, *given, *kept, *rows[len(keyed) :]])
