"""A game against bots, or among people who pass one screen around."""

from collections.abc import Sequence
from typing import Self

from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import MAX_SEED
from movewright.core.page import HUMAN, AnyTurnPage, Job, Params, check_seats, summary_of
from movewright.core.play.game import AnyGame, dealt
from movewright.core.play.protocols import POLICIES, Json, Move, Position, Scene
from movewright.core.search.bot_specs import start_bot
from movewright.core.text.names import checked_names
from movewright.core.text.records import is_record
from movewright.core.text.source import Source, decode
from movewright.service import answers
from movewright.service.errors import Declined
from movewright.service.tables.study import names_for
from movewright.service.tables.turn_table import Action, TurnTable

BOTS = (*POLICIES, "expert")


class PlayTable(TurnTable):
    def __init__(self, page: AnyTurnPage, game: AnyGame, seats: Sequence[str]) -> None:
        super().__init__(page)
        check_seats(seats, BOTS)
        if len(seats) != game.players:
            raise OptionError(msg("this game has {} players, not {}", game.players, len(seats)))
        self._game, self._seats = game, list(seats)
        self._people = [number for number, seat in enumerate(seats) if seat == HUMAN]

    @classmethod
    def start(cls, page: AnyTurnPage, params: Params) -> Self:
        """A new game, or one that goes on from a record or a position."""
        most = page.players[-1]
        seed = params.number("seed", 0, MAX_SEED) if params.has("seed") else None
        if params.has("file"):
            text = decode(params.file("file"), "")
            return cls(page, _game_in(page, text, seed, params), params.texts("seats", most))
        game = page.spec_for(params).new_game(
            params.texts("names", most), seed, params.mapping("rules")
        )
        return cls(page, game, params.texts("seats", most))

    @classmethod
    def restore(cls, page: AnyTurnPage, state: Params) -> Self:
        game = page.spec.game.loads(state.text("record"))
        return cls(page, game, state.texts("seats", game.players))

    def dump(self) -> Json:
        return {"seats": self._seats, "record": self._game.dumps()}

    def summary(self) -> Json:
        return summary_of(self._game)

    def view(self, params: Params) -> Json:
        game, viewer = self._game, self._viewer(params)
        position = game.view(game.to_move if viewer is None else viewer)
        scene = self._scene(position, game.names, params, is_open=viewer is not None)
        is_bots_turn = not game.is_over and game.to_move not in self._people
        return scene | {
            "seats": self._seats,
            "can_move": scene["can_hint"],
            "choices": self._page.choices(position) if scene["can_hint"] else [],
            "is_bots_turn": is_bots_turn,
            "is_handing_over": viewer is None and not (game.is_over or is_bots_turn),
            "can_undo": answers.can_undo(game, self._people),
            "has_record": game.is_over or viewer is not None,
            "winners": game.winners,
        }

    def _viewer(self, params: Params) -> int | None:
        """A lone person; or of several, the mover once the page says that they have the screen."""
        if len(self._people) == 1:
            return self._people[0]
        mover = self._game.to_move
        has_screen = params.has("seat") and params.number("seat", 0, len(self._seats) - 1) == mover
        return mover if has_screen and mover in self._people else None

    def _seat(self, params: Params) -> int:
        if (viewer := self._viewer(params)) is None:
            raise Declined("forbidden", msg("that is for the player whose turn it is"))
        return viewer

    def _position(self, params: Params) -> Position:
        position: Position = self._game.view(self._seat(params))
        return position

    def _record(self, params: Params) -> str:
        return self._game.dumps(seat=None if self._game.is_over else self._seat(params))

    def _own_actions(self) -> dict[str, Action]:
        return {"move": self._move, "bot": self._let_bot_move, "undo": self._undo}

    def _move(self, params: Params) -> None:
        if self._seat(params) != self._game.to_move and not self._game.is_over:
            raise Declined("forbidden", msg("that is for the player whose turn it is"))
        self._game.play(params.text("move"))

    def _let_bot_move(self, params: Params) -> Job:
        game, seat = self._game, self._game.to_move
        if game.is_over or seat in self._people:
            raise OptionError(msg("no bot is to move"))
        bot, position = self._page.spec.bot(self._seats[seat]), game.view(seat)
        start_bot(bot, seat=seat, game_seed=game.seed, move_time=None)

        def play(move: Move) -> None:
            self._game.play(move)

        return Job(lambda stop: bot.choose(position), play)

    def _undo(self, params: Params) -> None:
        if not answers.can_undo(self._game, self._people):
            raise OptionError(msg("there is no turn to undo"))
        answers.undo(self._game, self._people)


def _game_in(page: AnyTurnPage, text: str, seed: int | None, params: Params) -> AnyGame:
    if is_record(source := Source.from_text(text), page.spec.name):
        return page.spec.game.loads(text)
    position = page.spec.read(source, None).position
    names = names_for(position, params.texts("names", page.players[-1]), params)
    return dealt(Scene(position, checked_names(names)), seed)
