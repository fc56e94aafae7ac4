"""Split for the command line, the page, tournaments and learning."""

from functools import partial
from typing import TYPE_CHECKING

from movewright import split
from movewright._engine import Arena
from movewright._engine import split as engine
from movewright.core.cards.pack import cards_of, read_card
from movewright.core.cards.position import ranked_moves
from movewright.core.messages import msg
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Json
from movewright.core.spec import Answer, DataFileSpec, GameSpec, Option
from movewright.core.text.source import tidy
from movewright.split.game import Game
from movewright.split.house_rules import HouseRules, engine_rules
from movewright.split.moves import Move, Turn
from movewright.split.notation import read_move
from movewright.split.position import Position, read_scene
from movewright.split.sheet import Sheet, by_row, read_marks
from movewright.split.show import sheet_drawing, terminal, words
from movewright.split.show.picture import picture
from movewright.split.web.page import SplitPage

if TYPE_CHECKING:
    from movewright.core.coach.coach import AnyCoach


def _read_turn(data: Json) -> Turn:
    taken = cards_of(bytes(map(read_card, data["taken"])))
    return Turn(data["seat"], Move(read_move(data["move"])), taken, data["ends_round"])


def _itemise(position: Position, move: Move) -> Answer:
    effect = position.effect(move)
    data = {
        "score": effect.gains[position.to_move],
        "grade": effect.grade,
        "bonus": effect.grade and words.BONUSES[effect.grade],
        "gains": effect.gains,
    }
    return Answer(data, terminal.effect_rows(position, move, effect))


_MARKS = Option("marks", msg("a player's marks, as in 7=2 K=1 minus=3"), "ROW=N", is_list=True)


def _show_data(data: Sheet, marks: list[str] | None) -> tuple[Answer, str]:
    facts: Json = {"rows": dict(data.rows)}
    marked = by_row(read_marks(tidy(" ".join(marks)))) if marks else None
    if marked:
        facts |= {"marks": marked, "values": data.values(marked), "total": data.total(marked)}
    return Answer(facts, sheet_drawing.draw(data, marked)), sheet_drawing.picture(data, marked)


def _arena_of(game: AnyGame) -> Arena:
    return engine.Game.arena(engine_rules(HouseRules(**game.house_rules)), players=game.players)


def _coach(sheet: Sheet | None) -> "AnyCoach":
    from movewright.split.coach import SplitCoach

    return SplitCoach(sheet)


def _spec_with(sheet: Sheet | None) -> GameSpec[Position, Move, Turn]:
    return GameSpec(
        name="split",
        game=Game,
        read_rules=lambda rules: HouseRules(sheet or Sheet.built_in()).amended(rules)._asdict(),
        read=partial(read_scene, sheet=sheet),
        bot=split.bot,
        hint=split.hint,
        move_help=msg(
            "A turn is 'draw' or 'take 3', then any 'match 7d 7h' or 'upgrade +1 7h+7s 7h', then "
            "'discard Qs'. A bonus is 'penalize +1', 'bonus-draw', 'swap 7h+7s +1 Kc+Kh' or 'skip'"
        ),
        describe=words.describe,
        describe_plan=words.describe_plan,
        announce=words.announce,
        itemise=_itemise,
        unseen=lambda position: Answer({"unseen": position.unseen}, terminal.unseen_rows(position)),
        draw=terminal.draw,
        picture=picture,
        ranked_moves=ranked_moves,
        list_move=lambda position, move: move.to_dict() | {"score": position.score(move)},
        solve=split.solve,
        review=lambda record, **settings: split.review(record, sheet=sheet, **settings),
        coach=partial(_coach, sheet),
        read_turn=_read_turn,
        followed_game=lambda: split.FollowedGame,
        data_file=DataFileSpec(
            Sheet, _spec_with, sheet_drawing.picture, _show_data, [_MARKS], sheet
        ),
        arena_of=_arena_of,
        encoding=lambda: split.ENCODING,
        page=SplitPage,
    )


SPEC = _spec_with(None)
