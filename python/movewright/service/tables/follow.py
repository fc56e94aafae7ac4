"""The companion beside a real table. It is the game that `follow` keeps."""

from typing import Self

from movewright.core.errors import IllegalMove
from movewright.core.page import AnyTurnPage, Params, summary_of
from movewright.core.play.protocols import Json, Position
from movewright.core.replay.following import AnyFollowedGame, replay_of
from movewright.core.text.names import checked_names
from movewright.core.text.records import Record, is_record, write_record
from movewright.core.text.source import Source, decode
from movewright.service import answers
from movewright.service.tables.study import usual_names
from movewright.service.tables.turn_table import Action, TurnTable

_MOST_POINTS = 1_000


class FollowTable(TurnTable):
    def __init__(self, page: AnyTurnPage, game: AnyFollowedGame) -> None:
        super().__init__(page)
        self._game = game

    @classmethod
    def start(cls, page: AnyTurnPage, params: Params) -> Self:
        """From names, or from a file that holds a record or a position."""
        if not params.has("file"):
            names = params.texts("names", page.players[-1])
            return cls(page, page.spec.new_followed_game(names, params.mapping("rules")))
        text = decode(params.file("file"), "")
        if not is_record(source := Source.from_text(text), page.spec.name):
            with answers.naming_other_games(page.spec, source):
                position = page.spec.read(source, None).position
            named = checked_names(usual_names(position, params))
            blocks = {"position": Source.from_text(str(position))}
            text = write_record(Record(named, {}, None, None, blocks, (), {}), page.spec.name)
        return cls.restore(page, Params({"record": text}))

    @classmethod
    def restore(cls, page: AnyTurnPage, state: Params) -> Self:
        return cls(page, page.spec.followed_class().loads(state.text("record")))

    def dump(self) -> Json:
        return {"record": self._game.dumps()}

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
            "winners": answers.winners(game),
        }

    def _position(self, params: Params) -> Position:
        return answers.best_view(self._game)

    def _record(self, params: Params) -> str:
        return self._game.dumps()

    def _own_actions(self) -> dict[str, Action]:
        changes = dict.fromkeys(("move", "hand", "draws"), self._enter)
        return {**changes, "undo": self._undo}

    def _enter(self, params: Params) -> Json | None:
        """A mistake that the table may leave standing is an answer, and not an error."""
        game, stands = self._game, params.flag("stands")
        player = params.number("player", 0, len(game.names) - 1) if params.has("player") else None
        try:
            if params.has("hand"):
                game.set_hand(params.text("hand"), player=player, stands=stands)
            elif params.has("draws"):
                game.draw(params.text("draws"), player=player, stands=stands)
            else:
                points = params.number("points", 0, _MOST_POINTS) if params.has("points") else None
                game.play(params.text("move"), player=player, points=points, stands=stands)
        except IllegalMove as illegal:
            if not game.can_stand(illegal):
                raise
            return {"mistake": illegal.message, "cells": illegal.cells}
        return None

    def _undo(self, params: Params) -> None:
        self._game.undo()
