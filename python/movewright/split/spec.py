"""Split for the command line, the page, tournaments and learning."""

from functools import partial
from typing import TYPE_CHECKING

from movewright import split
from movewright._engine import split as engine
from movewright.core.cards.position import ranked_moves
from movewright.core.messages import msg
from movewright.core.play.protocols import Scene
from movewright.core.show.styled import Answer
from movewright.core.spec import AnySpec, DataFileSpec, GameSpec, Json, Option
from movewright.core.text.source import tidy
from movewright.split.game import Game
from movewright.split.house_rules import HouseRules
from movewright.split.moves import Move, Turn
from movewright.split.position import Position, read_scene
from movewright.split.sheet import Sheet, by_row, read_marks
from movewright.split.show import terminal, words

if TYPE_CHECKING:
    from movewright.core.bulk.encoding import Encoding
    from movewright.core.page import Page


def _itemise(position: Position, move: Move) -> Answer:
    effect = position.effect(move)
    data = {
        "score": effect.gains[position.to_move],
        "grade": effect.grade,
        "bonus": effect.grade and words.BONUSES[effect.grade],
        "gains": effect.gains,
    }
    return Answer(data, terminal.effect_rows(position, move, effect))


def _picture(scene: Scene[Position], move: Move | None) -> str:
    from movewright.split.show.picture import picture

    return picture(scene, move)


_MARKS = Option("marks", msg("a player's marks, as in 7=2 K=1 minus=3"), "ROW=N", is_list=True)


def _show_data(data: Sheet, marks: list[str] | None) -> tuple[Answer, str]:
    from movewright.split.show.sheet_drawing import draw, picture

    facts: Json = {"rows": dict(data.rows)}
    marked = by_row(read_marks(tidy(" ".join(marks)))) if marks else None
    if marked:
        facts |= {"marks": marked, "values": data.values(marked), "total": data.total(marked)}
    return Answer(facts, draw(data, marked)), picture(data, marked)


def _sheet_picture(sheet: Sheet) -> str:
    from movewright.split.show.sheet_drawing import picture

    return picture(sheet, None)


def _encoding() -> "Encoding":
    from movewright.split.encoding import ENCODING

    return ENCODING


def _page(spec: AnySpec) -> "Page":
    from movewright.split.web.page import SplitPage

    return SplitPage(spec)


def _load_game(sheet: Sheet | None, path: str) -> Game:
    game = Game.load(path)
    game.sheet._check_resumed(path, sheet)
    return game


def _spec_with(sheet: Sheet | None) -> GameSpec[Position, Move, Turn]:
    return GameSpec(
        name="split",
        game=Game,
        read_rules=lambda rules: HouseRules(sheet or Sheet.built_in()).amended(rules)._asdict(),
        rules_of=lambda game: game._rules._asdict(),
        read=partial(read_scene, sheet=sheet),
        load_game=partial(_load_game, sheet),
        bot=split.bot,
        hint=split.hint,
        move_help=msg(
            "A turn is 'draw' or 'take 3', then any 'match 7d 7h' or 'upgrade +1 7h+7s 7h', then "
            "'discard Qs'. A bonus is 'penalize +1', 'bonus-draw', 'swap 7h+7s +1 Kc+Kh' or 'skip'"
        ),
        describe=words.describe,
        announce=words.announce,
        itemise=_itemise,
        unseen=lambda position: Answer({"unseen": position.unseen}, terminal.unseen_rows(position)),
        draw=terminal.draw,
        picture=_picture,
        ranked_moves=ranked_moves,
        list_move=lambda position, move: move.to_dict() | {"score": position.score(move)},
        review=lambda record, **settings: split.review(record, sheet=sheet, **settings),
        data_file=DataFileSpec(Sheet, _spec_with, _sheet_picture, _show_data, [_MARKS], sheet),
        arena_of=lambda game: engine.Game.arena(game._rules.native, players=game.players),
        encoding=_encoding,
        page=_page,
    )


SPEC = _spec_with(None)
