"""Split for the command line."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from movewright import split
from movewright.core.front_end import Answer, FrontEnd, Scene
from movewright.core.text.source import Source, tidy
from movewright.split.house_rules import HouseRules
from movewright.split.moves import Move
from movewright.split.position import Position, read_scene
from movewright.split.sheet import Sheet, by_row, read_marks
from movewright.split.show import terminal, words

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from movewright.core.replay.review import Review


class SplitFrontEnd:
    verbs = ("moves", "score", "hint", "review", "show", "play", "tournament", "sheet")
    move_help = (
        "A turn is 'draw' or 'take 3', then any 'match 7d 7h' or 'upgrade +1 7h+7s 7h', then "
        "'discard Qs'. A bonus is 'penalize +1', 'bonus-draw', 'swap 7h+7s +1 Kc+Kh' or 'skip'"
    )
    data_kind = "sheet"
    data_class = Sheet

    bot = staticmethod(split.bot)
    hint = staticmethod(split.hint)
    ranked_moves = staticmethod(Position._ranked_moves)
    announce = staticmethod(words.announce)
    describe = staticmethod(words.describe)
    draw = staticmethod(terminal.draw)

    def __init__(self, sheet: Sheet | None = None) -> None:
        self._sheet = sheet

    def with_data(self, data: Sheet) -> "SplitFrontEnd":
        return SplitFrontEnd(data)

    def read(self, source: Source, turn: int | None, /) -> Scene[Position]:
        return read_scene(source, turn, self._sheet)

    def new_game(
        self, names: Sequence[str], seed: int | None, rules: Mapping[str, str]
    ) -> "split.Game":
        agreed = HouseRules(self._sheet or Sheet.built_in()).amended(rules)
        return split.Game(seed=seed, names=names, **agreed._asdict())

    def load_game(self, path: str, /) -> "split.Game":
        game = split.Game.load(path)
        game.sheet._check_resumed(path, self._sheet)
        return game

    def review(self, record: Source, /, **settings: Any) -> "Review":
        from movewright.split.reviews import reviewer

        return reviewer(self._sheet).review(record, **settings)

    def list_move(self, position: Position, move: Move) -> dict[str, Any]:
        return move.to_dict() | {"score": position.score(move)}

    def unseen(self, position: Position) -> Answer:
        return Answer({"unseen": position.unseen}, terminal.unseen_rows(position))

    def itemise(self, position: Position, move: Move) -> Answer:
        effect = position.effect(move)
        data = {
            "score": effect.gains[position.to_move],
            "grade": effect.grade,
            "bonus": effect.grade and words.BONUSES[effect.grade],
            "gains": effect.gains,
        }
        return Answer(data, terminal.effect_rows(position, move, effect))

    def picture(self, scene: Scene[Position], move: Move | None) -> str:
        from movewright.split.show.picture import picture

        return picture(scene, move)

    def add_data_arguments(self, parser: "ArgumentParser") -> None:
        parser.add_argument(
            "--marks", nargs="+", metavar="ROW=N", help="a player's marks, as in 7=2 K=1 minus=3"
        )

    def show_data(self, data: Sheet, options: "Namespace") -> tuple[Answer, str]:
        from movewright.split.show.sheet_drawing import draw, picture

        facts: dict[str, Any] = {"rows": dict(data.rows)}
        marks = None
        if options.marks:
            marks = by_row(read_marks(tidy(" ".join(options.marks))))
            facts |= {"marks": marks, "values": data.values(marks), "total": data.total(marks)}
        return Answer(facts, draw(data, marks)), picture(data, marks)


FRONT_END: FrontEnd = SplitFrontEnd()
