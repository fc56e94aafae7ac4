"""Qwirkle for the command line."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from movewright import qwirkle
from movewright.core.front_end import Answer, FrontEnd, Scene
from movewright.core.text.source import Source
from movewright.qwirkle.bots import bot
from movewright.qwirkle.game import Game
from movewright.qwirkle.house_rules import read_keywords
from movewright.qwirkle.moves import Move, Turn
from movewright.qwirkle.position import Position, read_scene
from movewright.qwirkle.search import hint
from movewright.qwirkle.show import terminal, words

if TYPE_CHECKING:
    from movewright.core.replay.review import Review
    from movewright.core.search.solution import Solution


class QwirkleFrontEnd:
    verbs = ("moves", "score", "hint", "solve", "follow", "review", "show", "play", "tournament")
    move_help = "'Rd@2,0 Rx@3,0' lays tiles at x,y; 'trade Rc Gl' trades; 'pass' passes"

    read = staticmethod(read_scene)
    load_game = staticmethod(Game.load)
    bot = staticmethod(bot)
    hint = staticmethod(hint)
    draw = staticmethod(terminal.draw)

    def new_game(self, names: Sequence[str], seed: int | None, rules: Mapping[str, str]) -> Game:
        return Game(seed=seed, names=names, **read_keywords(rules))

    def new_followed_game(
        self, names: Sequence[str], rules: Mapping[str, str]
    ) -> "qwirkle.FollowedGame":
        return qwirkle.FollowedGame(names, **read_keywords(rules))

    def load_followed_game(self, path: str, /) -> "qwirkle.FollowedGame":
        return qwirkle.FollowedGame.load(path)

    def solve(self, position: Position, **settings: Any) -> "Solution":
        return qwirkle.solve(position, **settings)

    def review(self, record: Source, /, **settings: Any) -> "Review":
        return qwirkle.review(record, **settings)

    def ranked_moves(self, position: Position) -> Sequence[Move]:
        return position.moves()

    def list_move(self, position: Position, move: Move) -> dict[str, Any]:
        return move.to_dict()

    def announce(self, turn: Turn, names: Sequence[str]) -> str:
        return words.announce(turn)

    def unseen(self, position: Position) -> Answer:
        return Answer({"unseen": position.unseen}, terminal.unseen_rows(position))

    def itemise(self, position: Position, move: Move) -> Answer:
        items = position.itemise(move)
        data = {
            "score": move.score,
            "lines": [line._asdict() for line in items.lines],
            "going_out": items.going_out,
        }
        return Answer(data, terminal.score_sheet(move, items))

    def describe(self, position: Position, move: Move) -> str:
        return words.describe(position.board, move)

    def picture(self, scene: Scene[Position], move: Move | None) -> str:
        from movewright.qwirkle.show.picture import picture

        return picture(scene, move)


FRONT_END: FrontEnd = QwirkleFrontEnd()
