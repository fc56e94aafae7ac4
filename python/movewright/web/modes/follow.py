"""The companion beside a real table. It is the game that `follow` keeps."""

from typing import Any, Self

from movewright.core.ask import Ask
from movewright.core.errors import IllegalMove
from movewright.core.following import BaseFollowedGame
from movewright.core.names import checked_names
from movewright.core.page import Json, summary_of
from movewright.core.records import Record, is_record, write_record
from movewright.core.text import Source, decode
from movewright.web.modes.study import usual_names
from movewright.web.modes.turn_table import Action, Kit, TurnTable

_MOST_POINTS = 1_000


class FollowTable(TurnTable):
    def __init__(self, kit: Kit, game: BaseFollowedGame[Any, Any]) -> None:
        super().__init__(kit)
        self._game = game

    @classmethod
    def start(cls, kit: Kit, ask: Ask) -> Self:
        """From names, or from a file that holds a record or a position."""
        front_end: Any = kit.front_end
        if not ask.has("file"):
            names = ask.texts("names", kit.page.players[-1])
            return cls(kit, front_end.new_followed_game(names, ask.table("rules")))
        text = decode(ask.file("file"), "")
        if not is_record(source := Source.from_text(text), kit.name):
            position = front_end.read(source, None).position
            named = checked_names(usual_names(position, ask))
            blocks = {"position": Source.from_text(str(position))}
            text = write_record(Record(named, {}, None, None, blocks, (), {}), kit.name)
        return cls.restore(kit, Ask({"record": text}))

    @classmethod
    def restore(cls, kit: Kit, state: Ask) -> Self:
        return cls(kit, kit.page.follow(state.text("record")))

    def dump(self) -> Json:
        return {"record": self._game.dumps()}

    def summary(self) -> Json:
        return summary_of(self._game)

    def view(self, ask: Ask) -> Json:
        game, position = self._game, self._known()
        turns, best = game._book.transcript.turns, max(game.scores)
        own_last = next((t for t in reversed(turns) if t.turn.seat == position.seat), None)
        return self._scene(position, game.names, ask, is_open=True) | {
            "can_move": not game.is_over,
            "can_undo": bool(game._book.record.entries),
            "has_record": True,
            "can_play_on": self._kit.can_play_on(game.dumps()),
            "kept": own_last and self._kit.page.kept(own_last),
            "mistakes": [ask.say(mistake.message) for mistake in game.mistakes],
            "winners": [s for s, score in enumerate(game.scores) if game.is_over and score == best],
        }

    def _known(self) -> Any:
        movers = self._game.view(self._game.to_move)
        return self._game.view() if movers.hand is None else movers

    def _position(self, ask: Ask) -> Any:
        return self._known()

    def _record(self, ask: Ask) -> str:
        return self._game.dumps()

    def _own_actions(self) -> dict[str, Action]:
        changes = dict.fromkeys(("move", "hand", "draws"), self._enter)
        return {**changes, "undo": self._undo}

    def _enter(self, ask: Ask) -> Json | None:
        """A mistake that the table may leave standing is an answer, and not an error."""
        game, stands = self._game, ask.flag("stands")
        player = ask.number("player", 0, len(game.names) - 1) if ask.has("player") else None
        try:
            if ask.has("hand"):
                game.set_hand(ask.text("hand"), player=player, stands=stands)
            elif ask.has("draws"):
                game.draw(ask.text("draws"), player=player, stands=stands)
            else:
                points = ask.number("points", 0, _MOST_POINTS) if ask.has("points") else None
                game.play(ask.text("move"), player=player, points=points, stands=stands)
        except IllegalMove as illegal:
            if not game.can_stand(illegal):
                raise
            return {"mistake": ask.say(illegal.message), "cells": illegal.cells}
        return None

    def _undo(self, ask: Ask) -> None:
        self._game.undo()
