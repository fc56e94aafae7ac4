"""Qwirkle for the command line, the page, tournaments and learning."""

from typing import TYPE_CHECKING

from movewright import qwirkle
from movewright._engine import qwirkle as engine
from movewright.core.messages import msg
from movewright.core.play.protocols import Scene
from movewright.core.spec import Answer, AnySpec, GameSpec, PhotoReading
from movewright.qwirkle.game import Game
from movewright.qwirkle.house_rules import read_keywords
from movewright.qwirkle.moves import Move, Turn, read_turn
from movewright.qwirkle.position import Position, read_scene
from movewright.qwirkle.show import terminal, words

if TYPE_CHECKING:
    from movewright.core.coach.coach import AnyCoach
    from movewright.core.page import Page


def _unseen(position: Position) -> Answer:
    return Answer({"unseen": position.unseen}, terminal.unseen_rows(position))


def _itemise(position: Position, move: Move) -> Answer:
    items = position.itemise(move)
    data = {
        "score": move.score,
        "lines": [line._asdict() for line in items.lines],
        "going_out": items.going_out,
    }
    return Answer(data, terminal.score_sheet(move, items))


def _picture(scene: Scene[Position], move: Move | None) -> str:
    from movewright.qwirkle.show.picture import picture

    return picture(scene, move)


def _read_photo(data: bytes, name: str, hand: str | None) -> PhotoReading[Position]:
    from movewright.qwirkle.photo import read_photo

    return read_photo(data, name, hand)


def _coach() -> "AnyCoach":
    from movewright.qwirkle.coach import COACH

    return COACH


def _page(spec: AnySpec) -> "Page":
    from movewright.qwirkle.web.page import QwirklePage

    return QwirklePage(spec)


SPEC: GameSpec[Position, Move, Turn] = GameSpec(
    name="qwirkle",
    game=Game,
    read_rules=read_keywords,
    read=read_scene,
    bot=lambda spec, /, **options: qwirkle.bot(spec, **options),
    hint=lambda position, **settings: qwirkle.hint(position, **settings),
    move_help=msg("'Rd@2,0 Rx@3,0' lays tiles at x,y; 'trade Rc Gl' trades; 'pass' passes"),
    describe=lambda position, move: words.describe(position.board, move),
    announce=words.announce,
    itemise=_itemise,
    unseen=_unseen,
    draw=terminal.draw,
    picture=_picture,
    solve=lambda position, **settings: qwirkle.solve(position, **settings),
    review=lambda record, **settings: qwirkle.review(record, **settings),
    coach=_coach,
    read_turn=read_turn,
    read_photo=_read_photo,
    followed_game=lambda: qwirkle.FollowedGame,
    arena_of=lambda game: engine.Game.arena(**game.house_rules),
    encoding=lambda: qwirkle.ENCODING,
    page=_page,
)
