import threading
from base64 import b64encode

import httpx
from starlette.testclient import TestClient

from movewright.web.api import make_app
from movewright.web.guard import Access
from movewright.web.server import Server


def key(page, name):
    return page.locator(f'[data-key="{name}"]')


def api_path(table_url):
    return f"/api/tables/{table_url.rpartition('/')[2]}"


def as_file(content):
    return b64encode(content if isinstance(content, bytes) else content.encode()).decode()


class Api:
    """The app in this process, with no socket."""

    def __init__(self, folder, access=None):
        self.folder, self.access, self.language = folder, access or Access(), "en"
        self.restart()

    def restart(self):
        self.client = TestClient(make_app(self.folder, self.access), "http://localhost")

    def post(self, path, data):
        return self.client.post(path, json=data, headers={"Accept-Language": self.language})

    def create(self, game, mode, **settings):
        return self.post("/api/tables", {"game": game, "mode": mode, **settings})

    def start(self, game, mode, **settings):
        response = self.create(game, mode, **settings)
        assert response.status_code == 200, response.text
        return ApiTable(self, response.json()["id"])


class ApiTable:
    def __init__(self, api, table_id):
        self.api, self.id = api, table_id

    def act(self, action, /, **data):
        response = self.api.post(f"/api/tables/{self.id}/{action}", data)
        assert response.status_code == 200, response.text
        return response.json()

    def refused(self, action, /, **data):
        response = self.api.post(f"/api/tables/{self.id}/{action}", data)
        assert 400 <= response.status_code < 500, response.text
        return response

    def view(self, **data):
        return self.act("view", **data)["view"]


class LiveServer:
    """The real server on loopback, in a thread."""

    def __init__(self, folder, host=None):
        self.folder, self._host = folder, host
        self._run(0)

    def _run(self, port):
        self._server = Server(self.folder, self._host, port)
        self.link = self._server.links[0]
        self.url = self.link.rpartition("/")[0]
        self._thread = threading.Thread(target=self._server.serve_until_stopped, daemon=True)
        self._thread.start()

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def restart(self):
        self.stop()
        self._run(httpx.URL(self.url).port)

    def post(self, path, data, timeout=60):
        return httpx.post(
            self.url + path, json=data, timeout=timeout, trust_env=False, verify=False
        )

    def start(self, game, mode, **settings):
        """The address of a new table."""
        response = self.post("/api/tables", {"game": game, "mode": mode, **settings})
        assert response.status_code == 200, response.text
        return f"{self.url}/#/table/{response.json()['id']}"


def scores(page):
    return page.locator(".scores .points")


def cell(page, at):
    """The middle of a cell of the Qwirkle board, on the screen."""
    measure = """at => {
        const board = document.querySelector(".board");
        const laid = board?.querySelector(`[data-cell="${at}"]`)?.getScreenCTM();
        const grid = board?.querySelector("pattern") && board.getScreenCTM();
        const middle = laid ?? grid?.translate(...at.split(",").map(Number));
        return middle && [middle.e, middle.f];
    }"""
    return page.wait_for_function(measure, arg=at).json_value()


def tap(page, *targets):
    """A cell of the Qwirkle board, a kind of tile, or a button."""
    for target in targets:
        if "," in target:
            page.touchscreen.tap(*cell(page, target))
        else:
            key(page, f"kind {target}" if len(target) == 2 else target).tap()
