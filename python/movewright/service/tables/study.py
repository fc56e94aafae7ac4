"""A position that is set up piece by piece."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, Self

from movewright.core.errors import NotationError, OptionError
from movewright.core.language import Language
from movewright.core.messages import msg
from movewright.core.page import AnyTurnPage, Params
from movewright.core.play.protocols import Json, Position
from movewright.core.text.names import checked_names
from movewright.core.text.records import is_record
from movewright.core.text.source import FENCE, Source, decode, split_rows
from movewright.service import answers
from movewright.service.tables.turn_table import Action, TurnTable

_UNDO_STEPS = 50


class _Step(NamedTuple):
    text: str
    """The last possible position. A record gives its last one."""
    draft: dict[str, str]
    """The pieces that have been put down since, as long as they make no position."""


class StudyTable(TurnTable):
    def __init__(self, page: AnyTurnPage, steps: list[_Step], names: Sequence[str]) -> None:
        super().__init__(page)
        self._given_names = names
        """By seat. One that is blank or left out gets the usual name."""
        self._show(steps, [])

    @classmethod
    def start(cls, page: AnyTurnPage, params: Params) -> Self:
        has_file = params.has("file")
        text = decode(params.file("file"), "") if has_file else page.set_up(page.spec_for(params))
        table = cls(page, [_Step(text, {})], ())
        table._name(params)
        return table

    @classmethod
    def restore(cls, page: AnyTurnPage, state: Params) -> Self:
        texts = state.texts("texts", _UNDO_STEPS) or [page.set_up(page.spec)]
        drafts = state.mappings("drafts", len(texts))
        steps = [*map(_Step, texts, drafts + [{}] * len(texts))]
        table = cls(page, steps, state.texts("names", page.players[-1]))
        undone = state.texts("undone", _UNDO_STEPS), state.mappings("undone_drafts", _UNDO_STEPS)
        table._undone = [*map(_Step, *undone)]
        return table

    def dump(self) -> Json:
        return {
            "texts": [step.text for step in self._steps],
            "drafts": [step.draft for step in self._steps],
            "undone": [step.text for step in self._undone],
            "undone_drafts": [step.draft for step in self._undone],
            "names": [*self._given_names],
        }

    def summary(self) -> Json:
        position, names = self._shown
        if not self._is_record:
            names = names_for(position, self._given_names, Params({})) if self._given_names else ()
        return {
            "names": names,
            "scores": position.scores[: len(names)],
            "is_over": position.is_over,
        }

    def view(self, params: Params) -> Json:
        names, draft = self._names(params), self._draft()
        position = self._page.named(self._shown.position, names)
        scene = self._scene(position, names, params, is_open=True)
        return scene | {
            "can_hint": bool(draft["hand"]) if draft else scene["can_hint"],
            "can_undo": len(self._steps) > 1,
            "can_redo": bool(self._undone),
            "has_record": self._is_record,
            "can_play_on": self._can_play_on,
            "draft": draft,
        }

    def _show(self, steps: list[_Step], undone: list[_Step]) -> None:
        source = Source.from_text(text := steps[-1].text)
        with answers.naming_other_games(self._page.spec, source):
            self._shown = self._page.spec.read(source, None)
        self._is_record = is_record(source, self._page.spec.name)
        self._can_play_on = self._is_record and self._page.can_play_on(text)
        self._steps, self._undone = steps[-_UNDO_STEPS:], undone

    def _draft(self) -> Json | None:
        pieces = self._steps[-1].draft
        return self._page.drafted(self._shown.position, pieces).facts if pieces else None

    def _names(self, params: Params) -> tuple[str, ...]:
        if self._is_record and not self._given_names:
            return self._shown.names
        return names_for(self._shown.position, self._given_names, params)

    def _position(self, params: Params) -> Position:
        """Whatever uses the position has it checked."""
        if draft := self._draft():
            raise NotationError(draft["fault"])
        named: Position = self._page.named(self._shown.position, self._names(params))
        return named

    def _record(self, params: Params) -> str:
        return self._steps[-1].text if self._is_record else super()._record(params)

    def _own_actions(self) -> dict[str, Action]:
        return {
            "edit": self._edit,
            "draft": lambda params: self._put_down(self._shown.position, params.mapping("set")),
            "names": self._name,
            "photo": self._photo,
            "undo": self._undo,
            "redo": self._redo,
        }

    def _edit(self, params: Params) -> None:
        values, dropped = params.mapping("set"), params.texts("unset", 40)
        text = _edited(str(self._shown.position), values, dropped)
        try:
            position = self._page.spec.read(Source.from_text(text), None).position
        except NotationError as error:
            # The line and the advice are about a file that the user never sees.
            raise NotationError(error.cause) from None
        if pieces := self._steps[-1].draft:
            self._put_down(position, {k: v for k, v in pieces.items() if k not in dropped})
        else:
            self._show([*self._steps, _Step(text, {})], [])

    def _put_down(self, position: Position, pieces: dict[str, str]) -> None:
        made = self._page.drafted(position, pieces).position
        step = _Step(str(position), pieces) if made is None else _Step(str(made), {})
        self._show([*self._steps, step], [])

    def _name(self, params: Params) -> None:
        given = [name.strip() for name in params.texts("names", self._page.players[-1])]
        checked_names(filter(None, given))
        self._given_names = given if any(given) else ()

    def _undo(self, params: Params) -> None:
        if len(self._steps) == 1:
            raise OptionError(msg("there is nothing to undo"))
        self._show(self._steps[:-1], [*self._undone, self._steps[-1]])

    def _redo(self, params: Params) -> None:
        if not self._undone:
            raise OptionError(msg("there is nothing to redo"))
        self._show([*self._steps, self._undone[-1]], self._undone[:-1])


def names_for(position: Position, given: Sequence[str], params: Params) -> tuple[str, ...]:
    """A seat that is given no name gets its usual one."""
    say, by_seat = Language(params.language), dict(enumerate(given))
    return tuple(
        by_seat.get(seat)
        or say(msg("Me") if seat == position.seat else msg("Player {n}", n=seat + 1))
        for seat in range(len(position.scores))
    )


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
