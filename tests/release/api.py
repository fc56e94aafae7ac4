"""The routes under `/api`, asked of `movewright serve` as any program would ask them."""

import json
import re
import subprocess
import sys
from base64 import b64encode
from contextlib import contextmanager

import httpx

import movewright
from tests.release.compare import outline, unworded
from tests.release.files import ENGINE_GAMES

# In all three games, the first seat moves first after this deal.
_BOT_OPENS = 2
_NAMES = ["Ann", "Zoë"]
_HANDS = {
    "qwirkle": "Rc Rs Rd Gx Bt Bl",
    "split": "2d 4h 7d 7h 7s 9s Qs Kc Kc",
    "gameone": "2 4 5 9 Q A",
}
_DATA_FILES = {"split": "sheet", "gameone": "board", "ahrbol": "deck"}


@contextmanager
def serving(folder):
    """A client of a server that keeps its tables in the release's `folder`."""
    command = [sys.executable, "-m", "movewright", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen([*command, "--folder", folder / "tables"], stdout=subprocess.PIPE) as run:
        try:
            link = re.search(r"http://\S+", run.stdout.readline().decode())[0]
            with httpx.Client(base_url=link, trust_env=False, timeout=60) as client:
                yield client
        finally:
            run.terminate()


def write_tables(folder):
    """Keeps each conversation's table, with its moves made. Gives the tables' ids."""
    ids = {}
    with serving(folder) as client:
        for name, (start, *steps) in conversations(folder).items():
            ids[name] = key = _send(client, folder, start, None).json()["id"]
            for step in steps:
                if not step[0].endswith("/undo"):
                    _send(client, folder, step, key)
    return ids


def reopened(client, key):
    """What a stored table shows. Ahrbol's comes back paused, so its clock does not matter."""
    return unworded(client.post(f"/api/tables/{key}/view", json={}).json())


def converse(client, folder, requests):
    """The status and the outline of each answer. The table that they start is deleted."""
    answers, key = [], None
    for request in [*requests, ["DELETE /api/tables/ID", None], ["POST /api/tables/ID/view", {}]]:
        response = _send(client, folder, request, key)
        key = key or response.json().get("id")
        answers.append({"status": response.status_code, "json": outline(response.json())})
    return answers


def listings(client):
    return {path: outline(client.get(path).json()) for path in ("/api/games", "/api/tables")}


def conversations(folder):
    """Lists of a route and a body. `<PATH>` in a body stands for that file."""
    talks = {}
    for game in ENGINE_GAMES:
        record = f"{game}/unfinished.txt"
        played = getattr(movewright, game).Game.load(folder / record)
        seats = ["human" if seat == played.to_move else "greedy" for seat in range(2)]
        move, data = str(played.moves()[0]), _DATA_FILES.get(game)
        own = {data: f"<{game}/{data}.toml>"} if data else {}
        talks[f"{game} play"] = [
            _start(game, "play", file=f"<{record}>", seats=seats),
            *map(_act, ("view", "record", "position", "bot")),
            _act("hint", seconds=0.02),
            _act("move", move=move, revision=99),
            _act("move", move=move, revision=0),
            _act("undo"),
        ]
        talks[f"{game} new"] = [
            _start(game, "play", names=_NAMES, seats=["greedy", "human"], seed=_BOT_OPENS, **own),
            _act("bot"),
        ]
        talks[f"{game} record"] = [
            _start(game, "study", file=f"<{record}>"),
            _act("review", seconds=0.1),
            _act("step", turn=len(played.history), moves=[move]),
        ]
        talks[f"{game} study"] = [
            _start(game, "study", **own),
            _act("edit", set={"hand": _HANDS[game]}),
            _act("edit", set={"hand": "nonsense"}),
            _act("undo"),
        ]
    talks["qwirkle follow"] = [
        _start("qwirkle", "follow", names=_NAMES, rules={"first": "0"}),
        _act("hand", hand="Gc Gd Yd Bt Bl Os"),
        _act("preview", move="Gc@0,0 Gd@1,0"),
        _act("preview", move="Gc@0,0 Bt@1,0"),
        _act("move", move="Gc@0,0 Gd@1,0", player=0),
        _act("draws", draws="Gx Rd", player=0),
        _act("move", move="Rt@2,0"),
        _act("move", move="Rt@2,0", points=3, stands=True),
        _act("move", move="Gx@0,0"),
        _act("undo"),
    ]
    small = {"deck": "<ahrbol/deck.toml>", "rules": {"field": "3x2"}}
    talks["ahrbol play"] = [
        _start("ahrbol", "play", names=_NAMES, seats=["human", "human"], seed=7, **small),
        *map(_act, ("view", "deck", "resume", "tick")),
        *(_act(action, seat=0) for action in ("call", "hint", "secret")),
        _act("move", seat=0, move="answer A1 quince"),
        *map(_act, ("pause", "record", "certificate")),
    ]
    return talks


def _start(game, mode, **settings):
    return ["POST /api/tables", {"game": game, "mode": mode, **settings}]


def _act(action, **body):
    return [f"POST /api/tables/ID/{action}", body]


def _send(client, folder, request, key):
    route, body = request
    method, path = route.replace("ID", str(key)).split()
    text = re.sub(
        r"<(.*?)>", lambda m: b64encode((folder / m[1]).read_bytes()).decode(), json.dumps(body)
    )
    return client.request(method, path, json=json.loads(text))
