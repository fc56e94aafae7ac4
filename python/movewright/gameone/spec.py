"""GameOne for the command line, the page, tournaments and learning."""

from functools import partial
from typing import TYPE_CHECKING

from movewright import gameone
from movewright._engine import gameone as engine
from movewright.core.cards.position import ranked_moves
from movewright.core.messages import msg
from movewright.core.play.protocols import Scene
from movewright.core.show.styled import Answer
from movewright.core.spec import AnySpec, DataFileSpec, GameSpec, Json
from movewright.gameone.board import Board
from movewright.gameone.game import Game
from movewright.gameone.house_rules import HouseRules
from movewright.gameone.moves import Move, Turn
from movewright.gameone.position import Position, read_scene
from movewright.gameone.show import terminal, words

if TYPE_CHECKING:
    from movewright.core.bulk.encoding import Encoding
    from movewright.core.page import Page


def _list_move(position: Position, move: Move) -> Json:
    facts = {"score": position.score(move), "words": words.describe(position, move)}
    return move.to_dict() | facts


def _itemise(position: Position, move: Move) -> Answer:
    effect = position.effect(move)
    events = [event._asdict() for event in effect.events]
    data = _list_move(position, move) | {"events": events, "gains": effect.gains}
    return Answer(data, terminal.effect_rows(position, move, effect))


def _picture(scene: Scene[Position], move: Move | None) -> str:
    from movewright.gameone.show.picture import picture

    return picture(scene, move)


def _show_data(data: Board) -> tuple[Answer, str]:
    return Answer(data.to_dict(), terminal.draw_board(data)), _board_picture(data)


def _board_picture(board: Board) -> str:
    from movewright.gameone.show.picture import board_picture

    return board_picture(board)


def _encoding() -> "Encoding":
    from movewright.gameone.encoding import ENCODING

    return ENCODING


def _page(spec: AnySpec) -> "Page":
    from movewright.gameone.web.page import GameOnePage

    return GameOnePage(spec)


def _load_game(board: Board | None, path: str) -> Game:
    game = Game.load(path)
    game.board._check_resumed(path, board)
    return game


def _spec_with(board: Board | None) -> GameSpec[Position, Move, Turn]:
    return GameSpec(
        name="gameone",
        game=Game,
        read_rules=lambda rules: HouseRules(board or Board.built_in()).amended(rules)._asdict(),
        rules_of=lambda game: game._rules._asdict(),
        read=partial(read_scene, board=board),
        load_game=partial(_load_game, board),
        bot=gameone.bot,
        hint=gameone.hint,
        move_help=msg(
            "A move is a card and its steps, like '7 12-19', '5 3-4 20-24', 'A enter' or 'J 8-30' "
            "(yours, theirs); or 'fold', or 'redraw' for the bad hand"
        ),
        describe=words.describe_plan,
        announce=words.announce,
        itemise=_itemise,
        unseen=lambda position: Answer({"unseen": position.unseen}, terminal.unseen_rows(position)),
        draw=terminal.draw,
        picture=_picture,
        ranked_moves=ranked_moves,
        list_move=_list_move,
        review=lambda record, **settings: gameone.review(record, board=board, **settings),
        data_file=DataFileSpec(Board, _spec_with, _board_picture, _show_data, given=board),
        arena_of=lambda game: engine.Game.arena(game._rules.native, players=game.players),
        encoding=_encoding,
        page=_page,
    )


SPEC = _spec_with(None)
