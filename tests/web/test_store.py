import errno
import json

import pytest

from movewright.service import store
from tests.web.helpers import Api, ApiTable

NAMES = ["Ann", "Bo"]


@pytest.fixture
def companion(api):
    table = api.start("qwirkle", "follow", names=NAMES)
    table.act("move", move="Rc@0,0 Rs@1,0")
    return table


@pytest.mark.parametrize("game", ["qwirkle", "split", "gameone"])
def test_a_game_goes_on_alike_after_a_restart(api, game):
    kept, restarted = (
        api.start(game, "play", names=NAMES, seats=["fast", "easy"], seed=5) for _ in range(2)
    )
    for _ in range(16):
        kept.act("bot")
    for move in range(16):
        restarted.act("bot")
        if move % 8 == 3:
            api.restart()
    assert restarted.view() == kept.view()


def test_a_file_of_version_1_is_read(api):
    stored = {"format": "movewright table", "version": 1, "game": "qwirkle", "mode": "follow"}
    record = "movewright qwirkle record 1\nnames: Ann, Bo\nAnn: Rc@0,0 Rs@1,0 = 2\n"
    stored |= {"revision": 7, "state": {"record": record}}
    (api.folder / f"{'a' * 16}.json").write_text(json.dumps(stored))
    reply = ApiTable(api, "a" * 16).act("view")
    assert (reply["revision"], reply["view"]["position"]["scores"]) == (7, [2, 0])


@pytest.mark.parametrize(
    ("text", "error"),
    [("{", "damaged"), ('{"format": "movewright table", "version": 2}', "newer Movewright")],
)
def test_an_unreadable_file_is_listed_and_left_alone(api, companion, text, error):
    path = api.folder / f"{'b' * 16}.json"
    path.write_text(text)
    assert error in ApiTable(api, path.stem).refused("view").json()["error"]
    first, second = api.client.get("/api/tables").json()["tables"]
    assert (first["id"], first["scores"], second) == (companion.id, [2, 0], {"id": path.stem})
    assert path.read_text() == text


@pytest.mark.parametrize(
    "damage",
    [
        {"changed": float("nan")},
        {"game": "constructor"},
        {"summary": {"names": 3, "scores": [], "is_over": False}},
        {"summary": {"names": ["\ud800"], "scores": [0], "is_over": False}},
        {"summary": {"names": ["Ann"], "scores": [float("inf")], "is_over": False}},
    ],
)
def test_a_damaged_summary_does_not_take_down_the_listing(api, companion, damage):
    sound = json.loads((api.folder / f"{companion.id}.json").read_text())
    (api.folder / f"{'b' * 16}.json").write_text(json.dumps(sound | damage))
    first, second = api.client.get("/api/tables").json()["tables"]
    assert (first["id"], second) == (companion.id, {"id": "b" * 16})


def test_a_full_disk_stops_no_game(api, companion, monkeypatch):
    def fail(path, text):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(store, "write_text", fail)
        assert not companion.act("move", move="Rd@2,0")["is_saved"]
        assert "No space left" in api.create("split", "study").json()["error"]
    assert companion.act("view")["is_saved"]
    api.restart()
    assert companion.view()["position"]["scores"] == [2, 3]


def test_a_change_to_an_older_view_is_refused(companion):
    seen = companion.act("view")["revision"]
    companion.act("move", move="Rd@2,0", revision=seen)
    assert companion.refused("undo", revision=seen).status_code == 409


def test_two_servers_on_one_folder_lose_no_turn(api, companion):
    ApiTable(Api(api.folder), companion.id).act("move", move="Rd@2,0")
    assert companion.act("move", move="Rx@3,0")["view"]["position"]["scores"] == [6, 3]
