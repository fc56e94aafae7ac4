"""The companion beside a real table. It is the game that `follow` keeps."""

from typing import Self

from movewright.core.errors import IllegalMove, OptionError
from movewright.core.messages import msg
from movewright.core.page import AnyTurnPage, Params, summary_of
from movewright.core.play.protocols import Json, Position
from movewright.core.replay.corrections import Correction
from movewright.core.replay.following import (
    AnyFollowedGame,
    replay_of,
    set_undone,
    undone_of,
    view_with_mover,
)
from movewright.core.spec import AnySpec
from movewright.core.text.names import checked_names, spell_name
from movewright.core.text.records import (
    MoveLine,
    Record,
    is_record,
    take_block,
    write_entry,
    write_record,
)
from movewright.core.text.source import LINE_LIMIT, Source, decode
from movewright.service import answers
from movewright.service.tables.study import names_for
from movewright.service.tables.turn_table import Action, TurnTable

_MOST_POINTS = 1_000


class FollowTable(TurnTable):
    def __init__(self, page: AnyTurnPage, game: AnyFollowedGame) -> None:
        super().__init__(page)
        self._game = game
        self._correction = Correction(game)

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
        table = cls(page, game := page.spec.followed_class().loads(state.text("record")))
        later = state.texts("later", LINE_LIMIT)
        waiting = state.choice("waiting", ("redo", "replacing", "fitting"), "redo")
        if waiting == "redo":
            set_undone(game, later)
        else:
            table._correction = Correction(game, later, is_replacing=waiting == "replacing")
        return table

    def dump(self) -> Json:
        correction, record = self._correction, {"record": self._game.dumps()}
        waiting = "replacing" if correction.is_replacing else "fitting"
        if correction.lines:
            return record | {"later": [*correction.lines], "waiting": waiting}
        undone = [*undone_of(self._game)]
        return record | {"later": undone, "waiting": "redo"} if undone else record

    def summary(self) -> Json:
        return summary_of(self._game)

    def view(self, params: Params) -> Json:
        game, position = self._game, self._position(params)
        replay = replay_of(game)
        own_last = next((s for s in reversed(replay.steps) if s.turn.seat == position.seat), None)
        is_dealt = None not in replay.stages[0].hands
        return self._scene(position, game.names, params, is_open=True) | {
            "can_move": not game.is_over,
            "can_undo": bool(replay.record.entries),
            "has_record": True,
            "can_play_on": is_dealt and self._page.can_play_on(game.dumps()),
            "kept": self._page.kept(own_last) if own_last and own_last.can_be_judged else None,
            "mistakes": [mistake.message for mistake in game.mistakes],
            "winners": game.winners,
            "can_redo": bool(undone_of(game)),
            "correction": self._hold_up() if self._correction.lines else None,
            **self._page.at_table(game, position),
        }

    def _hold_up(self) -> Json:
        """The line that the later ones wait for, and why."""
        correction, first = self._correction, self._correction.first
        fault = None if correction.is_replacing else correction.fault
        facts = {
            "line": write_entry(first, self._game.names),
            "count": len(correction.lines) - 1,
            "fault": fault and (fault.message if isinstance(fault, IllegalMove) else fault.args[0]),
            "can_stand": isinstance(fault, IllegalMove) and self._game.can_stand(fault),
        }
        if not isinstance(first, MoveLine):
            return facts | {"turn": None}
        turn = {"seat": first.seat, "draws": first.draws, **self._page.pieces_of(first.move)}
        return facts | {"turn": turn}

    def _position(self, params: Params) -> Position:
        """With `mover`, as it is if that player goes next."""
        game = self._game
        if params.has("mover"):
            return view_with_mover(game, params.number("mover", 0, len(game.names) - 1))
        return answers.best_view(game)

    def _record(self, params: Params) -> str:
        return self._game.dumps()

    def _own_actions(self) -> dict[str, Action]:
        correction = self._correction
        return {
            **dict.fromkeys(("move", "hand", "draws", "line"), self._enter),
            "photo": lambda params: self._photo(params, self._position(params)),
            "undo": self._undo,
            "redo": self._redo,
            "correct": lambda params: correction.go_back(params.number("turn", 1, LINE_LIMIT)),
            "replace": lambda _: correction.replace(),
            "drop": lambda _: correction.drop(),
        }

    def _enter(self, params: Params) -> Json | None:
        """A mistake that the table may leave standing is an answer, and not an error."""
        game, stands = self._game, params.flag("stands")
        player = params.number("player", 0, len(game.names) - 1) if params.has("player") else None
        try:
            if params.has("hand"):
                game.set_hand(params.text("hand"), player=player, stands=stands)
            elif params.has("draws") and not params.has("move"):
                game.draw(params.text("draws"), player=player, stands=stands)
            elif params.has("line"):
                key, _, text = params.text("line").partition(":")
                name = "" if player is None else f" {spell_name(game.names[player])}"
                game.enter(f"{key}{name}:{text}")
            else:
                points = params.number("points", 0, _MOST_POINTS) if params.has("points") else None
                move, draws = params.text("move"), params.text("draws", "") or None
                game.play(move, player=player, points=points, draws=draws, stands=stands)
        except IllegalMove as illegal:
            if not game.can_stand(illegal):
                raise
            return {"mistake": illegal.message, "cells": illegal.cells}
        self._correction.note_entry()
        return None

    def _undo(self, params: Params) -> None:
        if self._correction.lines:
            raise OptionError(msg("first put that turn right, or keep it"))
        self._game.undo()

    def _redo(self, params: Params) -> None:
        if self._correction.lines:
            self._correction.keep(stands=params.flag("stands"))
        else:
            self._game.redo()


def _record_from(spec: AnySpec, position: Position, params: Params) -> str:
    """One that begins at `position`."""
    start, blocks = Source.from_text(str(position)), dict[str, Source]()
    if spec.data_file:
        start, blocks = take_block(start, spec.data_file.name)
    given = params.texts("names", len(position.scores))
    names = checked_names(names_for(position, given, params))
    record = Record(names, {}, None, None, blocks | {"position": start}, (), {})
    return write_record(record, spec.name)
