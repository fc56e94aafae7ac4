"""A user's own board, sheet or unfinished game."""

import pytest

from movewright import gameone, split
from movewright.core.registry import load_spec
from tests.web.helpers import as_file

SEATED = {"names": ["Ann", "Bo"], "seats": ["human", "greedy"]}
OPENED_AS = [("qwirkle", "follow"), ("split", "study"), ("gameone", "study")]


@pytest.mark.parametrize("mode", ["play", "study"])
def test_a_table_keeps_an_uploaded_board(api, examples, mode):
    text = (examples / "gameone-board.toml").read_text()
    table = api.start("gameone", mode, board=as_file(text.encode("utf-16")), **SEATED)
    api.restart()
    view = table.view()
    assert view["position"]["board"] == gameone.Board.parse(text).to_dict()
    assert view["position"]["pawns"] == [[0, 1], [36, 37]]
    assert (len(view["squares"]), view["position"]["stand_in"]) == (72, False)


@pytest.mark.parametrize("mode", ["play", "study"])
def test_a_table_keeps_an_uploaded_sheet(api, mode):
    text = split.Sheet.template().replace("A = [0, 30,", "A = [0, 33,")
    table = api.start("split", mode, sheet=as_file(text), **SEATED)
    if mode == "study":
        table.act("edit", set={"hand": "Ah", "hands": "1 9"})
    api.restart()
    assert table.view()["position"]["sheet"]["A"][1] == 33


@pytest.mark.parametrize("mode", ["play", "study"])
def test_a_faulty_board_is_refused_with_key_and_cause_and_a_path_is_not_read(api, examples, mode):
    path = examples / "gameone-board.toml"
    faulty = as_file(path.read_text().replace("[21, 41]", "[21, 99]"))
    api.language = "nl"
    refusal = api.create("gameone", mode, board=faulty, **SEATED).json()
    assert refusal["line"] == 8
    assert refusal["error"].startswith("'white.safe' heeft vak 99, dat buiten het bord ligt; ")
    for board in (str(path), as_file(str(path))):
        assert api.create("gameone", mode, board=board, **SEATED).status_code == 400
    assert api.client.get("/api/tables").json() == {"tables": []}


@pytest.mark.parametrize(("name", "mode"), OPENED_AS)
def test_a_whole_record_is_played_on_as_it_would_have_gone(api, name, mode):
    spec = load_spec(name)
    game, bot = spec.new_game(SEATED["names"], 5, {}), spec.bot("greedy")
    for _ in range(7):
        game.play(bot.choose(game.view(game.to_move)))
    assert not api.start(name, mode, file=as_file(game.dumps(seat=0))).view()["can_play_on"]
    opened = api.start(name, mode, file=as_file(game.dumps()))
    assert opened.view()["can_play_on"]
    record = as_file(opened.act("record")["answer"]["text"])
    table = api.start(name, "play", file=record, seats=["human", "human"])
    for _ in range(6):
        move = bot.choose(game.view(game.to_move))
        table.act("move", move=str(move), seat=game.to_move)
        game.play(move)
    position = table.act("position", seat=game.to_move)["answer"]["text"]
    assert position == str(game.view(game.to_move))
