import json

import pytest

import movewright
from movewright import qwirkle
from movewright.core.page import Params
from movewright.core.registry import load_spec
from movewright.service.games import find_games
from tests.web.helpers import as_file

GAMES = ["qwirkle", "split", "gameone"]
NAMES = ["Ann", "Bo"]


def stored_record(table):
    return json.loads((table.api.folder / f"{table.id}.json").read_text())["state"]["record"]


@pytest.mark.parametrize("name", GAMES)
def test_what_is_sent_does_not_depend_on_hidden_pieces(api, name):
    """Two games that differ in all that seat 0 cannot see look the same from there."""
    page, seen = find_games()[name].page, []
    game = load_spec(name).new_game(NAMES, 3, {"first": "0"} if name == "qwirkle" else {})
    worlds = [game.view(0).sample(seed) for seed in (1, 2)]
    assert worlds[0].view(1).hand != worlds[1].view(1).hand
    for world in worlds:
        table = api.start(name, "play", names=NAMES, seats=["human", "fast"])
        path = api.folder / f"{table.id}.json"
        stored = json.loads(path.read_text())
        stored["state"]["record"] = world.dumps()
        path.write_text(json.dumps(stored))
        api.restart()
        asked = [("view", {}), ("record", {}), ("position", {}), ("step", {"turn": 0})]
        seen.append([table.act(action, **data, seat=1) for action, data in asked])
        assert page.spec.game.loads(stored_record(table)).view(1).hand == world.view(1).hand
    assert seen[0] == seen[1]
    assert seen[0][0]["view"]["position"]["hand"] == list(game.view(0).hand)


@pytest.mark.parametrize("name", GAMES)
def test_at_one_screen_only_the_mover_gets_a_hand(api, name):
    table = api.start(name, "play", names=NAMES, seats=["human", "human"], seed=3)
    mover = table.view()["position"]["to_move"]
    for claim in ({}, {"seat": 1 - mover}):
        view = table.view(**claim)
        assert view["is_handing_over"]
        assert (view["position"]["hand"], view["position"]["unseen"]) == (None, None)
        assert view["choices"] == []
        for action in ("hint", "record", "position", "review", "step", "preview", "move"):
            assert table.refused(action, **claim).status_code == 403
    hand = load_spec(name).new_game(NAMES, 3, {}).view(mover).hand
    assert table.view(seat=mover)["position"]["hand"] == list(hand)


def test_a_person_cannot_move_or_get_a_hint_for_a_bot(api):
    table = api.start("split", "play", names=NAMES, seats=["fast", "human"])
    assert table.refused("move", move="draw").status_code == 403
    assert "needs the hand" in table.refused("hint").json()["error"]


def test_undo_goes_back_past_the_bots_and_the_end_opens_the_record(api):
    rules = {"first": "0", "rounds": "1"}
    table = api.start("qwirkle", "play", names=NAMES, seats=["human", "expert"], rules=rules)
    start = table.view()
    table.act("move", move=table.act("hint", seconds=0.01)["answer"]["hints"][0]["move"])
    assert "hand Bo" not in table.act("record")["answer"]["text"]
    assert table.act("bot")["view"]["winners"]
    assert qwirkle.Game.loads(table.act("record")["answer"]["text"]).is_over
    assert table.act("undo")["view"] == start


@pytest.mark.parametrize("name", ["split", "gameone"])
def test_every_legal_move_can_be_tapped_and_no_taps_are_ambiguous(name):
    spec, web = load_spec(name), find_games()[name]
    game, bot = spec.new_game([*NAMES, "Cas", "Dee"], 1, {}), spec.bot("greedy")
    for _ in range(200):
        position = game.view(game.to_move)
        choices = web.page.choices(position)
        moves = {tuple(choice["taps"]): position.move(choice["move"]) for choice in choices}
        assert set(moves.values()) == set(position.moves())
        assert not any(taps[:end] in moves for taps in moves for end in range(len(taps)))
        game.play(bot.choose(position))


def test_the_lit_cells_lead_to_every_legal_play(examples):
    web, position = find_games()["qwirkle"], qwirkle.Position.read(examples / "qwirkle-midgame.txt")
    found, waiting = set(), [frozenset()]
    while waiting:
        laid = waiting.pop()
        spots = web.page.preview(position, Params({"move": " ".join(laid)}))["spots"]
        longer = {laid | {f"{tile}@{x},{y}"} for tile, cells in spots.items() for x, y in cells}
        waiting += longer - found
        found |= longer
    assert found == {frozenset(str(play).split()) for play in position.plays()}


def test_the_companion_writes_the_record_that_follow_would(api):
    table, game = api.start("qwirkle", "follow", names=NAMES), qwirkle.FollowedGame(NAMES)
    table.act("hand", hand="Gc Gd Yd Bt Bl Os")
    table.act("move", move="Gs@0,0 Gt@1,0 Gl@2,0", player=1)
    assert table.act("move", move="Bt@1,1 Bl@2,1")["view"]["kept"] == ["Os", "Yd", "Gc", "Gd"]
    table.act("draws", draws="Gx Rd")
    refusal = table.act("move", move="Ps@3,0")["answer"]
    assert "neither one colour nor one shape" in refusal["mistake"]
    assert [3, 0] in refusal["cells"]
    assert len(table.act("move", move="Ps@3,0", stands=True)["view"]["mistakes"]) == 1
    game.enter("hand Gc Gd Yd Bt Bl Os")
    for line in ("Bo: Gs@0,0 Gt@1,0 Gl@2,0", "Bt@1,1 Bl@2,1", "draws Gx Rd", "Ps@3,0 stands"):
        game.enter(line)
    assert table.act("record")["answer"]["text"] == game.dumps()
    assert table.refused("move", move="Gc@0,0").json()["reason"] == "occupied"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("kind", ["midgame", "table"])
@pytest.mark.parametrize("name", GAMES)
def test_a_file_opens_and_its_position_saves(api, examples, name, kind, encoding):
    text = (examples / f"{name}-{kind}.txt").read_text().replace("\n", "\r\n")
    mode = "follow" if name == "qwirkle" else "study"
    table = api.start(name, mode, file=as_file(text.encode(encoding)))
    position = getattr(movewright, name).Position.parse(text)
    assert table.act("position")["answer"]["text"] == str(position)
    if kind == "table":
        review = table.act("review", seconds=0.05)["answer"]
        assert len(review["turns"]) == len(position.history)
        last = review["turns"][-1]
        assert table.act("step", turn=last["number"] - 1, moves=[last["move"]])["answer"]["marks"]


@pytest.mark.parametrize("action", ["record", "review"])
def test_a_position_is_no_record(api, examples, action):
    table = api.start("split", "study", file=as_file((examples / "split-midgame.txt").read_text()))
    assert (
        table.refused(action).json()["error"] == "only a record has turns, and this is a position"
    )


def test_a_bad_file_is_refused_with_its_line(api):
    refusal = api.create("qwirkle", "follow", file=as_file("names: A, B\n\nA: Rc@0,0 Gs@1,0\n"))
    assert refusal.json()["line"] == 3
    assert "Gs@1,0" in refusal.json()["error"]
    assert api.client.get("/api/tables").json() == {"tables": []}


def test_a_set_up_stays_possible_and_keeps_its_own_board(api, examples):
    board = (examples / "gameone-board.toml").read_text()
    table = api.start("gameone", "study", file=as_file(f"white:\n```board\n{board}\n```\n"))
    start = table.view()
    red = start["position"]["board"]["red"][0]
    api.language = "nl"
    refusal = table.refused("edit", set={"white": str(red)}).json()["error"]
    assert refusal == f"er staat een pion op {red}, een rood vak"
    position = table.act("edit", set={"hand": "A K"}, unset=["hands"])["view"]["position"]
    assert (position["hand"], position["stand_in"]) == (["K", "A"], False)
    assert table.act("undo")["view"]["position"] == start["position"]
