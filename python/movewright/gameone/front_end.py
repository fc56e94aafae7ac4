"""GameOne for the command line."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from movewright import gameone
from movewright.core.front_end import Answer, FrontEnd, Scene
from movewright.core.text.source import Source
from movewright.gameone.board import Board
from movewright.gameone.house_rules import HouseRules
from movewright.gameone.moves import Move
from movewright.gameone.position import Position, read_scene
from movewright.gameone.show import terminal, words

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from movewright.core.replay.review import Review


class GameOneFrontEnd:
    verbs = ("moves", "score", "hint", "review", "show", "play", "tournament", "board")
    move_help = (
        "A move is a card and its steps, like '7 12-19', '5 3-4 20-24', 'A enter' or 'J 8-30' "
        "(yours, theirs); or 'fold', or 'redraw' for the bad hand"
    )
    data_kind = "board"
    data_class = Board

    bot = staticmethod(gameone.bot)
    hint = staticmethod(gameone.hint)
    ranked_moves = staticmethod(Position._ranked_moves)
    announce = staticmethod(words.announce)
    describe = staticmethod(words.describe_plan)
    draw = staticmethod(terminal.draw)

    def __init__(self, board: Board | None = None) -> None:
        self._board = board

    def with_data(self, data: Board) -> "GameOneFrontEnd":
        return GameOneFrontEnd(data)

    def read(self, source: Source, turn: int | None, /) -> Scene[Position]:
        return read_scene(source, turn, self._board)

    def new_game(
        self, names: Sequence[str], seed: int | None, rules: Mapping[str, str]
    ) -> "gameone.Game":
        agreed = HouseRules(self._board or Board.built_in()).amended(rules)
        return gameone.Game(seed=seed, names=names, **agreed._asdict())

    def load_game(self, path: str, /) -> "gameone.Game":
        game = gameone.Game.load(path)
        game.board._check_resumed(path, self._board)
        return game

    def review(self, record: Source, /, **settings: Any) -> "Review":
        from movewright.gameone.reviews import reviewer

        return reviewer(self._board).review(record, **settings)

    def list_move(self, position: Position, move: Move) -> dict[str, Any]:
        facts = {"score": position.score(move), "words": words.describe(position, move)}
        return move.to_dict() | facts

    def unseen(self, position: Position) -> Answer:
        return Answer({"unseen": position.unseen}, terminal.unseen_rows(position))

    def itemise(self, position: Position, move: Move) -> Answer:
        effect = position.effect(move)
        events = [event._asdict() for event in effect.events]
        data = self.list_move(position, move) | {"events": events, "gains": effect.gains}
        return Answer(data, terminal.effect_rows(position, move, effect))

    def picture(self, scene: Scene[Position], move: Move | None) -> str:
        from movewright.gameone.show.picture import picture

        return picture(scene, move)

    def add_data_arguments(self, parser: "ArgumentParser") -> None:
        """A board has no options of its own."""

    def show_data(self, data: Board, options: "Namespace") -> tuple[Answer, str]:
        return Answer(data.to_dict(), terminal.draw_board(data)), data._repr_svg_()


FRONT_END: FrontEnd = GameOneFrontEnd()
