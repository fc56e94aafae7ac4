"""Who may ask, and how much. Every server here is on loopback, or has no socket at all."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest

from movewright.qwirkle.spec import SPEC
from movewright.service import limits
from movewright.web.guard import Access
from tests.web.helpers import Api, LiveServer, api_path, as_file

TWO = {"names": ["Ann", "Bo"], "seats": ["human", "fast"], "rules": {"first": "0"}, "seed": 1}


@pytest.mark.parametrize("host", ["localhost", "localhost:8636", "127.0.0.1:1", "[::1]:8636"])
def test_loopback_names_are_served(api, host):
    assert api.client.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.test", "localhost.other.test", "a@localhost", "[", ""])
def test_other_names_are_not(api, host):
    for path in ("/", "/api/tables", "/js/main.js"):
        assert api.client.get(path, headers={"Host": host}).status_code == 421


def test_other_addresses_are_known_only_with_a_token():
    assert not Access().knows("192.0.2.7:8636")
    assert Access("token", "0.0.0.0").knows("192.0.2.7:8636")
    assert Access("token", "Study.test").knows("study.test:8636")
    assert not Access("token", "0.0.0.0").knows("other.test:8636")


@pytest.mark.parametrize("origin", ["http://other.test", "http://localhost:9", "null"])
def test_another_page_cannot_ask(api, origin):
    body = {"game": "split", "mode": "study"}
    assert api.client.post("/api/tables", json=body, headers={"Origin": origin}).status_code == 403
    assert api.client.get("/api/tables").json() == {"tables": []}


def test_a_form_cannot_ask(api):
    body = json.dumps({"game": "split", "mode": "study"})
    response = api.client.post("/api/tables", content=body, headers={"Content-Type": "text/plain"})
    assert response.status_code == 415


def test_the_page_may_load_only_its_own_files(api):
    assert "default-src 'self'" in api.client.get("/").headers["content-security-policy"]


@pytest.mark.parametrize(
    "path", ["/%2e%2e/app.py", "/games/qwirkle/%2e%2e/preview.py", "/%2e%2e/%2e%2e/locale/nl.po"]
)
def test_only_the_pages_files_are_served(api, path):
    assert api.client.get(path).status_code == 404


def test_a_token_is_needed_for_everything_and_then_kept_in_a_cookie(tmp_path):
    client = Api(tmp_path, Access("sesame", "localhost")).client
    for path in ("/", "/api/tables", "/js/main.js", "/?token=", "/?token=sésame"):
        assert client.get(path).status_code == 403
    welcome = client.get("/?token=sesame", follow_redirects=False)
    assert welcome.headers["location"] == "/"
    assert "httponly" in welcome.headers["set-cookie"].casefold()
    assert client.get("/api/tables").status_code == 200


def test_each_start_with_a_host_has_a_new_token(tmp_path):
    live = LiveServer(tmp_path, host="127.0.0.1")
    old = live.link
    live.restart()
    try:
        with httpx.Client(trust_env=False, follow_redirects=True) as client:
            assert client.get(old).status_code == 403
            assert client.get(live.link).status_code == 200
    finally:
        live.stop()
    assert len(httpx.URL(old).params["token"]) >= 22


def test_a_request_has_a_size_limit_even_without_a_length(api):
    chunks = iter([b" " * limits.REQUEST_BYTES, b"{}"])
    headers = {"Content-Type": "application/json"}
    assert api.client.post("/api/tables", content=chunks, headers=headers).status_code == 413
    too_long = api.create("split", "study", file=as_file("#" * 1_000_001))
    assert "over the limit of 1 MB" in too_long.json()["error"]


@pytest.mark.parametrize("body", [b"", b"[]", b"{", b"\xff", b"[" * 100_000, b"1" * 9_999], ids=len)
def test_a_body_must_be_one_object(api, body):
    response = api.client.post(
        "/api/tables", content=body, headers={"Content-Type": "application/json"}
    )
    assert response.json() == {"error": "the request must be one JSON object"}


@pytest.mark.parametrize("seconds", [0, -1, limits.REVIEW_SECONDS + 1, True, "1"])
@pytest.mark.parametrize("action", ["hint", "review"])
def test_thinking_time_is_limited(api, action, seconds):
    table = api.start("qwirkle", "play", **TWO)
    assert "seconds must be" in table.refused(action, seconds=seconds).json()["error"]


def test_the_number_of_games_is_limited(api, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 2)
    first, _ = api.start("split", "study"), api.start("split", "study")
    assert "delete one first" in api.create("split", "study").json()["error"]
    api.client.delete(f"/api/tables/{first.id}")
    assert first.refused("view").status_code == 404
    api.start("split", "study")


def test_no_request_loads_a_bot_or_a_file(api, write, tmp_path):
    proof = tmp_path / "proof"
    bot = write(f"open({str(proof)!r}, 'w').close()\nclass Bot: ...", "mine.py")
    for spec in (f"{bot}:Bot", "json:JSONDecoder", "expert:seconds=999"):
        response = api.create("qwirkle", "play", names=["A", "B"], seats=["human", spec])
        assert "cannot play" in response.json()["error"]
    assert not proof.exists()
    for game, rule in (("split", "sheet"), ("gameone", "board")):
        response = api.create(game, "play", **TWO | {"rules": {rule: str(bot)}})
        assert "not a house rule" in response.json()["error"]


def test_an_id_is_never_a_path(api):
    (api.folder / "notes.json").write_text("{}")
    assert api.client.delete("/api/tables/notes").status_code == 404
    assert (api.folder / "notes.json").exists()


ODD_VALUES = [None, True, -1, 2**70, 1.5, "", "\ud800", "x\ny", [], [None], {}, {"a": 1}, ["\0"]]
ACTIONS = ["move", "hand", "draws", "undo", "preview", "step", "edit", "record", "position", "what"]
ACTIONS += ["draft", "names", "photo", "correct", "replace", "drop", "redo"]
KEYS = ["move", "hand", "draws", "player", "seat", "points", "turn", "moves", "set", "unset"]
KEYS += ["names", "photo"]


@pytest.mark.parametrize(
    ("game", "mode"),
    [("qwirkle", "follow"), ("qwirkle", "study"), ("split", "play"), ("gameone", "study")],
)
def test_odd_values_are_refused_in_words(api, game, mode):
    settings = {"game": game, "mode": mode, **TWO, "rules": {}}
    table = api.start(**settings)

    def check(path, data):
        headers = {"Content-Type": "application/json"}
        response = api.client.post(path, content=json.dumps(data), headers=headers)
        assert response.status_code == 200 or response.json()["error"], (path, data)

    for value in ODD_VALUES:
        for name in ("game", "names", "seats", "rules", "seed", "file", "board", "sheet"):
            check("/api/tables", settings | {name: value})
        for action in ACTIONS:
            check(f"/api/tables/{table.id}/{action}", dict.fromkeys(KEYS, value))
        check(f"/api/tables/{table.id}/move", {"move": value})
        check(f"/api/tables/{table.id}/edit", {"set": {"hand": value}})


@pytest.fixture
def endless_hints(monkeypatch):
    """Hints that go on until they are cancelled, on a server that is made after this."""
    started, stopped = threading.Semaphore(0), threading.Semaphore(0)
    flags = []

    def hint(position, *, cancel, **settings):
        flags.append(cancel)
        started.release()
        assert cancel.wait(60)
        stopped.release()
        return []

    monkeypatch.setattr("movewright.qwirkle.spec.SPEC", SPEC._replace(hint=hint))
    yield SimpleNamespace(started=started, stopped=stopped, flags=flags)
    for flag in flags:
        flag.set()


def table_path(server):
    return api_path(server.start("qwirkle", "play", **TWO))


def test_long_hints_block_nothing_and_their_number_is_limited(endless_hints, server):
    path = table_path(server)
    with ThreadPoolExecutor(limits.JOBS) as pool:
        asked = [pool.submit(server.post, f"{path}/hint", {}) for _ in range(limits.JOBS)]
        assert all(endless_hints.started.acquire(timeout=60) for _ in asked)
        assert server.post(f"{path}/view", {}).status_code == 200
        assert server.post(f"{path}/hint", {}).status_code == 429
        assert not any(answer.done() for answer in asked)
        for flag in endless_hints.flags:
            flag.set()
        assert {answer.result().status_code for answer in asked} == {200}


def test_a_hint_that_nobody_waits_for_is_stopped(endless_hints, server, monkeypatch):
    monkeypatch.setattr(limits, "JOB_SECONDS", 1_000)
    with pytest.raises(httpx.ReadTimeout):
        server.post(f"{table_path(server)}/hint", {}, timeout=httpx.Timeout(60, read=0.2))
    assert endless_hints.stopped.acquire(timeout=30)


def test_a_search_is_stopped_at_the_limit(endless_hints, api, monkeypatch):
    monkeypatch.setattr(limits, "JOB_SECONDS", 0)
    assert api.start("qwirkle", "play", **TWO).act("hint")["answer"]["hints"] == []
