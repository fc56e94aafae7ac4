"""The companion beside a real table. It is the game that `follow` keeps."""

from contextlib import suppress
from copy import copy
from typing import Literal, Self, cast, get_args

from movewright.core.errors import IllegalMove, MovewrightError, OptionError
from movewright.core.messages import msg
from movewright.core.page import AnyTurnPage, Params, summary_of
from movewright.core.play.protocols import Json, Position
from movewright.core.replay.following import (
    AnyFollowedGame,
    replay_of,
    take_back_from,
    view_with_mover,
)
from movewright.core.spec import AnySpec
from movewright.core.text.names import checked_names, spell_name
from movewright.core.text.records import Record, is_record, take_block, write_record
from movewright.core.text.source import LINE_LIMIT, Source, decode
from movewright.service import answers
from movewright.service.tables.study import usual_names
from movewright.service.tables.turn_table import Action, TurnTable

_MOST_POINTS = 1_000

# The first line that was taken back waits for a redo, for what is to replace it, or to fit again.
_Waiting = Literal["redo", "replacing", "fitting"]


class FollowTable(TurnTable):
    def __init__(self, page: AnyTurnPage, game: AnyFollowedGame) -> None:
        super().__init__(page)
        self._game = game
        self._later: list[str] = []
        """The lines that were taken back, in their order."""
        self._waiting: _Waiting = "redo"

    @classmethod
    def start(cls, page: AnyTurnPage, params: Params) -> Self:
        """From names, or from a file that holds a record or a position."""
        if not params.has("file"):
            names = params.texts("names", page.players[-1])
            return cls(
                page, page.spec_for(params).new_followed_game(names, params.mapping("rules"))
            )
        text = decode(params.file("file"), "")
        with answers.naming_other_games(page.spec, source := Source.from_text(text)):
            if not is_record(source, page.spec.name):
                text = _record_from(page.spec, page.spec.read(source, None).position, params)
            return cls.restore(page, Params({"record": text}))

    @classmethod
    def restore(cls, page: AnyTurnPage, state: Params) -> Self:
        table = cls(page, page.spec.followed_class().loads(state.text("record")))
        table._later = state.texts("later", LINE_LIMIT)
        table._waiting = cast(_Waiting, state.choice("waiting", get_args(_Waiting), "redo"))
        return table

    def dump(self) -> Json:
        later = {"later": [*self._later], "waiting": self._waiting} if self._later else {}
        return {"record": self._game.dumps(), **later}

    def summary(self) -> Json:
        return summary_of(self._game)

    def view(self, params: Params) -> Json:
        game, position = self._game, self._position(params)
        replay = replay_of(game)
        own_last = next((s for s in reversed(replay.steps) if s.turn.seat == position.seat), None)
        is_dealt = None not in replay.stages[0].hands
        return self._scene(position, game.names, is_open=True) | {
            "can_move": not game.is_over,
            "can_undo": bool(replay.record.entries),
            "has_record": True,
            "can_play_on": is_dealt and self._page.can_play_on(game.dumps()),
            "kept": self._page.kept(own_last) if own_last and own_last.can_be_judged else None,
            "mistakes": [mistake.message for mistake in game.mistakes],
            "winners": game.winners,
            "can_redo": bool(self._later) and self._waiting == "redo",
            "correction": self._correction(),
            **self._page.at_table(game, position),
        }

    def _correction(self) -> Json | None:
        """The line that holds up the later ones, and why."""
        if not self._later or self._waiting == "redo":
            return None
        facts = {"line": self._later[0], "count": len(self._later) - 1, "fault": None}
        try:
            if self._waiting == "fitting":
                copy(self._game).enter(self._later[0])
        except MovewrightError as error:
            if isinstance(error, IllegalMove):
                return facts | {"fault": error.message, "can_stand": self._game.can_stand(error)}
            return facts | {"fault": error.args[0]}
        return facts

    def _position(self, params: Params) -> Position:
        """With `mover`, as it is if that player goes next."""
        game = self._game
        if params.has("mover"):
            return view_with_mover(game, params.number("mover", 0, len(game.names) - 1))
        return answers.best_view(game)

    def _record(self, params: Params) -> str:
        return self._game.dumps()

    def _own_actions(self) -> dict[str, Action]:
        changes = dict.fromkeys(("move", "hand", "draws", "line"), self._enter)
        own = {"undo": self._undo, "redo": self._redo, "correct": self._correct, "drop": self._drop}
        return {**changes, **own}

    def _enter(self, params: Params) -> Json | None:
        """A mistake that the table may leave standing is an answer, and not an error."""
        game, stands = self._game, params.flag("stands")
        player = params.number("player", 0, len(game.names) - 1) if params.has("player") else None
        try:
            if params.has("hand"):
                game.set_hand(params.text("hand"), player=player, stands=stands)
            elif params.has("draws"):
                game.draw(params.text("draws"), player=player, stands=stands)
            elif params.has("line"):
                key, _, text = params.text("line").partition(":")
                name = "" if player is None else f" {spell_name(game.names[player])}"
                game.enter(f"{key}{name}:{text}")
            else:
                points = params.number("points", 0, _MOST_POINTS) if params.has("points") else None
                game.play(params.text("move"), player=player, points=points, stands=stands)
        except IllegalMove as illegal:
            if not game.can_stand(illegal):
                raise
            return {"mistake": illegal.message, "cells": illegal.cells}
        if self._waiting == "redo":
            self._later = []
        # A hand or a sheet that is mended meanwhile does not take the place of the turn.
        if self._waiting != "replacing" or params.has("move") or params.has("draws"):
            self._go_on(self._waiting == "replacing")
        return None

    def _undo(self, params: Params) -> None:
        if self._later and self._waiting != "redo":
            raise OptionError(msg("first put that turn right, or keep it"))
        self._later, self._waiting = [self._game.undo(), *self._later], "redo"

    def _redo(self, params: Params) -> None:
        if not self._later:
            raise OptionError(msg("there is nothing to redo"))
        self._game.enter(self._later[0], stands=params.flag("stands"))
        self._go_on(True)

    def _correct(self, params: Params) -> None:
        """Go back to before a turn. What is entered next replaces it, and the rest follows."""
        waiting = self._later if self._waiting != "redo" else []
        later = take_back_from(self._game, params.number("turn", 1, LINE_LIMIT))
        self._later, self._waiting = later + waiting, "replacing"

    def _drop(self, params: Params) -> None:
        self._go_on(True)

    def _go_on(self, past_the_first: bool) -> None:
        """During a correction, enter the later lines again as far as they fit."""
        del self._later[:past_the_first]
        if self._waiting != "redo":
            with suppress(MovewrightError):
                while self._later:
                    self._game.enter(self._later[0])
                    del self._later[0]
            self._waiting = "fitting" if self._later else "redo"


def _record_from(spec: AnySpec, position: Position, params: Params) -> str:
    """One that begins at `position`."""
    start, blocks = Source.from_text(str(position)), dict[str, Source]()
    if spec.data_file:
        start, blocks = take_block(start, spec.data_file.name)
    names = checked_names(usual_names(position, params))
    record = Record(names, {}, None, None, blocks | {"position": start}, (), {})
    return write_record(record, spec.name)
