"""The requests that the page makes. Each is JSON, and is answered in JSON."""

import json
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from pathlib import Path
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from movewright.core.errors import IllegalMove, MovewrightError, NotationError, OptionError
from movewright.core.page import Job, Json
from movewright.core.params import Params
from movewright.web import limits
from movewright.web.errors import Declined
from movewright.web.games import WebGame, find_games, say
from movewright.web.jobs import JobPool
from movewright.web.store import Store, StoredTable


class Call:
    """One request, and the game whose words suit its errors once that is known."""

    def __init__(self, request: Request) -> None:
        self.request = request
        is_dutch = request.headers.get("accept-language", "").startswith("nl")
        self.language = "nl" if is_dutch else "en"
        self.data: Json = {}
        self.game: WebGame | None = None

    def params(self, game: WebGame) -> Params:
        self.game = game
        return game.params(self.data, self.language)

    def say(self, text: str, *, is_of_file: bool = False) -> str:
        """What is said of a file keeps its notation, so that the fault can be found there."""
        if self.game is None:
            return say(text, self.language)
        if is_of_file:
            return say(text, self.language, self.game.dutch)
        return self.game.say(text, self.language)


class Api:
    def __init__(self, folder: Path) -> None:
        self.games = find_games()
        self.jobs = JobPool()
        self._store = Store(folder, self.games)

    def routes(self) -> list[Route]:
        return [
            _route("GET", "/games", self._offers),
            _route("GET", "/tables", self._listing),
            _route("POST", "/tables", self._start),
            _route("DELETE", "/tables/{id}", self._delete),
            _route("POST", "/tables/{id}/{action}", self._act),
        ]

    async def _offers(self, call: Call) -> Json:
        return {"games": [game.offer() for game in self.games.values()]}

    async def _listing(self, call: Call) -> Json:
        return {"tables": await run_in_threadpool(self._store.listing)}

    async def _start(self, call: Call) -> Json:
        game = self.games[Params(call.data).choice("game", self.games)]
        params = call.params(game)
        mode = params.choice("mode", game.modes)
        table = await run_in_threadpool(game.modes[mode].start, params)
        return {"id": await run_in_threadpool(self._store.add, game, mode, table)}

    async def _delete(self, call: Call) -> Json:
        await run_in_threadpool(self._store.delete, call.request.path_params["id"])
        return {}

    async def _act(self, call: Call) -> Json:
        key, action = (call.request.path_params[name] for name in ("id", "action"))

        def step(do: Callable[[StoredTable, Params], Any], revision: object) -> Json:
            with self._store.holding(key) as kept:
                params = call.params(kept.game)
                if revision not in (None, kept.revision):
                    raise Declined(HTTPStatus.CONFLICT, "the game has changed on another screen")
                answer = do(kept, params)
                view = kept.table.view(params)
                kept.keep()
                facts = {"game": kept.game.name, "mode": kept.mode, "revision": kept.revision}
                return facts | {"is_saved": kept.is_saved, "view": view, "answer": answer}

        def begin(kept: StoredTable, params: Params) -> Any:
            return None if action == "view" else kept.table.act(action, params)

        reply = await run_in_threadpool(step, begin, call.data.get("revision"))
        if not isinstance(job := reply["answer"], Job):
            return reply
        answer = await self.jobs.run(job, call.request)
        if (then := job.then) is None:
            return reply | {"answer": answer}
        return await run_in_threadpool(step, lambda *_: then(answer), reply["revision"])


def _route(method: str, path: str, handle: Callable[[Call], Awaitable[Json]]) -> Route:
    async def endpoint(request: Request) -> Response:
        call, status = Call(request), HTTPStatus.OK
        try:
            if method == "POST":
                call.data = await _read_json(request)
            body = await handle(call)
        except (MovewrightError, OSError) as error:
            status, body = await run_in_threadpool(_failure, error, call)
        return Response(json.dumps(body), status, media_type="application/json")

    return Route(f"/api{path}", endpoint, methods=[method])


async def _read_json(request: Request) -> Json:
    # No form on another site can send this type.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise Declined(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "send application/json")
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.REQUEST_BYTES:
                raise Declined(HTTPStatus(413), "the input is over the limit of 1 MB")
        data = json.loads(body)
    except (ValueError, RecursionError, ClientDisconnect):
        data = None
    if not isinstance(data, dict):
        raise OptionError("the request must be one JSON object")
    return data


def _failure(error: MovewrightError | OSError, call: Call) -> tuple[HTTPStatus, Json]:
    if isinstance(error, OSError):
        message = f"the folder of games cannot be used: {error.strerror}"
        return HTTPStatus.INSUFFICIENT_STORAGE, {"error": call.say(message)}
    if isinstance(error, NotationError):
        parts = filter(None, (error.cause, error.suggestion))
        message = "; ".join(call.say(part, is_of_file=error.line is not None) for part in parts)
        return HTTPStatus.BAD_REQUEST, {"error": message, "line": error.line}
    body: Json = {"error": call.say(str(error))}
    if isinstance(error, IllegalMove):
        body |= {"reason": error.reason, "cells": error.cells}
    return error.status if isinstance(error, Declined) else HTTPStatus.BAD_REQUEST, body
