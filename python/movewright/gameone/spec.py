"""GameOne for the command line, the page, tournaments and learning."""

from functools import partial
from typing import TYPE_CHECKING

from movewright import gameone
from movewright._engine import Arena
from movewright._engine import gameone as engine
from movewright.core.cards.position import ranked_moves
from movewright.core.messages import msg
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Json
from movewright.core.spec import Answer, DataFileSpec, GameSpec
from movewright.gameone.board import Board
from movewright.gameone.game import Game
from movewright.gameone.house_rules import HouseRules, engine_rules
from movewright.gameone.moves import Event, Move, Turn
from movewright.gameone.notation import read_move
from movewright.gameone.position import Position, read_scene
from movewright.gameone.show import terminal, words
from movewright.gameone.show.picture import board_picture, picture
from movewright.gameone.web.page import GameOnePage

if TYPE_CHECKING:
    from movewright.core.coach.coach import AnyCoach


def _list_move(position: Position, move: Move) -> Json:
    facts = {"score": position.score(move), "words": words.describe(position, move)}
    return move.to_dict() | facts


def _read_turn(data: Json) -> Turn:
    move, events = Move(read_move(data["move"])), tuple(Event(**each) for each in data["events"])
    return Turn(data["seat"], move, events, tuple(data["shown"]), data["ends_deal"])


def _itemise(position: Position, move: Move) -> Answer:
    effect = position.effect(move)
    events = [event._asdict() for event in effect.events]
    data = _list_move(position, move) | {"events": events, "gains": effect.gains}
    return Answer(data, terminal.effect_rows(position, move, effect))


def _show_data(data: Board) -> tuple[Answer, str]:
    return Answer(data.to_dict(), terminal.draw_board(data)), board_picture(data)


def _arena_of(game: AnyGame) -> Arena:
    return engine.Game.arena(engine_rules(HouseRules(**game.house_rules)), players=game.players)


def _coach(board: Board | None) -> "AnyCoach":
    from movewright.gameone.coach import GameOneCoach

    return GameOneCoach(board)


def _spec_with(board: Board | None) -> GameSpec[Position, Move, Turn]:
    return GameSpec(
        name="gameone",
        game=Game,
        read_rules=lambda rules: HouseRules(board or Board.built_in()).amended(rules)._asdict(),
        read=partial(read_scene, board=board),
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
        picture=picture,
        ranked_moves=ranked_moves,
        list_move=_list_move,
        review=lambda record, **settings: gameone.review(record, board=board, **settings),
        coach=partial(_coach, board),
        read_turn=_read_turn,
        followed_game=lambda: gameone.FollowedGame,
        data_file=DataFileSpec(Board, _spec_with, board_picture, _show_data, given=board),
        arena_of=_arena_of,
        encoding=lambda: gameone.ENCODING,
        page=GameOnePage,
    )


SPEC = _spec_with(None)
