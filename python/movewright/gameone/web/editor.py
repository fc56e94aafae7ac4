"""The board editor: a ring that is tapped out on a grid, and the roles of its squares."""

from typing import Self

from movewright._engine import gameone as engine
from movewright.core.errors import NotationError, OptionError
from movewright.core.messages import msg, quote
from movewright.core.page import AnyTurnPage, Params
from movewright.core.play.protocols import Json
from movewright.gameone.board import Board, board_of
from movewright.gameone.pieces import COLOURS, name_colour
from movewright.gameone.points import place_squares

_WIDEST = 200
_ROW = 5
# How many squares each of a colour's roles takes, if that is fixed.
_ROLES = {"start": 2, "home": 2 * _ROW, "safe": None}
_KEYS = ("x", "y", "red", *(f"{colour} {role}" for colour in COLOURS for role in _ROLES))


class BoardTable:
    """Its draft has the squares' `x` and `y`, and for each role the squares, in their order."""

    def __init__(self, draft: dict[str, list[int]]) -> None:
        self._draft = draft

    @classmethod
    def start(cls, page: AnyTurnPage, params: Params) -> Self:
        data_file = page.spec_for(params).data_file
        board: Board | None = data_file.given if data_file and params.has("board") else None
        return cls(_draft_of(board) if board else {key: [] for key in _KEYS})

    @classmethod
    def restore(cls, state: Params) -> Self:
        return cls(_read_draft(state))

    def dump(self) -> Json:
        return self._draft

    def summary(self) -> Json:
        return {"names": (), "scores": (), "is_over": False}

    def view(self, params: Params) -> Json:
        try:
            return {"draft": self._draft, "text": str(self._board()), "lacks": None}
        except NotationError as error:
            return {"draft": self._draft, "text": None, "lacks": error.cause}

    def act(self, action: str, params: Params) -> None:
        if action != "edit":
            raise OptionError(msg("this table cannot {}", quote(action)))
        self._draft = _read_draft(params)

    def _board(self) -> Board:
        draft, size = self._draft, len(self._draft["x"])
        if size < engine.LEAST_SQUARES:
            raise NotationError(msg("a ring has at least {} squares", engine.LEAST_SQUARES))
        points = zip(draft["x"], draft["y"], strict=True)
        data: Json = {"squares": size, "red": draft["red"]}
        data["xy"] = {str(square): list(point) for square, point in enumerate(points)}
        for side, colour in enumerate(COLOURS):
            start, home, safe = (draft[f"{colour} {role}"] for role in _ROLES)
            if len(start) != _ROLES["start"]:
                raise NotationError(msg("{} needs two start squares", name_colour(side)))
            if len(home) != _ROLES["home"]:
                raise NotationError(msg("{} needs two home rows of five", name_colour(side)))
            data[colour] = {"start": start, "safe": safe, "home": [home[:_ROW], home[_ROW:]]}
        return board_of(data)


def _read_draft(params: Params) -> dict[str, list[int]]:
    draft = {key: params.numbers(key, _WIDEST, engine.MOST_SQUARES) for key in _KEYS}
    if len(draft["x"]) != len(draft["y"]):
        raise OptionError(msg("{} must be {}", "y", msg("as long as x")))
    return draft


def _draft_of(board: Board) -> dict[str, list[int]]:
    """On a grid, so a board that has no corners of its own is drawn as a rectangle."""
    given = {int(square): (x, y) for square, (x, y) in board.to_dict()["xy"].items()}
    half, across = board.squares // 2, board.squares // 4
    corners = {0: (0, 0), across: (across, 0), half: (across, half - across)}
    given = given or corners | {half + across: (0, half - across)}
    xs, ys = zip(*place_squares(given, board.squares), strict=True)
    draft = {"x": [*map(round, xs)], "y": [*map(round, ys)], "red": [*board.red]}
    for side, colour in enumerate(COLOURS):
        roles = board.starts[side], sum(board.homes[side], ()), board.safe[side]
        draft |= {f"{colour} {role}": [*at] for role, at in zip(_ROLES, roles, strict=True)}
    return draft
