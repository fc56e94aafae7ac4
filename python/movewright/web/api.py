"""The service over HTTP: the page's files, and requests that are made and answered in JSON."""

import json
import mimetypes
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from pathlib import Path
from threading import Lock
from typing import TypeVar, cast
from weakref import WeakValueDictionary

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from movewright.core.errors import MovewrightError, OptionError
from movewright.core.language import LANGUAGES
from movewright.core.messages import msg
from movewright.core.page import Job
from movewright.core.play.protocols import Json
from movewright.service import limits
from movewright.service.errors import Declined, Ground
from movewright.service.requests import Call, Service
from movewright.web.guard import Access, Guard
from movewright.web.jobs import JobPool

T = TypeVar("T")

_STATUS: dict[Ground, int] = {
    "forbidden": 403,
    "not-found": 404,
    "conflict": 409,
    "too-large": 413,
    "not-json": 415,
    "busy": 429,
}
# Windows takes these from its registry, and a browser refuses a file of the wrong type.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class Api:
    def __init__(self, service: Service) -> None:
        self.jobs = JobPool()
        self._service = service
        self._locks: WeakValueDictionary[str | None, Lock] = WeakValueDictionary()

    def routes(self) -> list[Route]:
        service = self._service
        return [
            _route("GET", "/games", lambda *_: run_in_threadpool(service.offers)),
            _route("GET", "/messages", lambda _, call: run_in_threadpool(service.messages, call)),
            _route("GET", "/tables", lambda *_: run_in_threadpool(service.listing)),
            _route("POST", "/tables", lambda _, call: self._alone(None, service.start, call)),
            _route("POST", "/progress", self._progress),
            _route("DELETE", "/tables/{id}", self._delete),
            _route("POST", "/tables/{id}/{action}", self._act),
        ]

    async def _progress(self, request: Request, call: Call) -> Json:
        job = await run_in_threadpool(self._service.progress, call)
        return cast("Json", await self.jobs.run(job, request))

    async def _delete(self, request: Request, call: Call) -> Json:
        key = request.path_params["id"]
        return await self._alone(key, self._service.delete, key)

    async def _act(self, request: Request, call: Call) -> Json:
        key, action = request.path_params["id"], request.path_params["action"]
        reply = await self._alone(key, self._service.act, key, action, call)
        if not isinstance(reply, Job):
            return reply
        assert reply.then
        return await self._alone(key, reply.then, await self.jobs.run(reply, request)) or {}

    async def _alone(self, table: str | None, do: Callable[..., T], *arguments: object) -> T:
        """In a thread, while nothing else is done to that table."""
        lock = self._locks.setdefault(table, Lock())

        def locked() -> T:
            with lock:
                return do(*arguments)

        return await run_in_threadpool(locked)


def _route(method: str, path: str, handle: Callable[[Request, Call], Awaitable[Json]]) -> Route:
    async def endpoint(request: Request) -> Response:
        wanted = request.headers.get("accept-language", "")[:2]
        call, status = Call({}, wanted if wanted in LANGUAGES else "en"), 200
        try:
            if method == "POST":
                call.data = await _read_json(request)
            body = await handle(request, call)
        except (MovewrightError, OSError) as error:
            status, body = _status_of(error), await run_in_threadpool(call.failure, error)
        return Response(json.dumps(body), status, media_type="application/json")

    return Route(f"/api{path}", endpoint, methods=[method])


async def _read_json(request: Request) -> Json:
    # No form on another site can send this type.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise Declined("not-json", msg("send application/json"))
    most, excess = limits.REQUEST_BYTES, msg("the input is over the limit of 1 MB")
    if request.path_params.get("action") == "photo":
        most = limits.PHOTO_REQUEST_BYTES
        excess = msg("the photo is over the limit of {} MB", limits.PHOTO_BYTES // 10**6)
    body = bytearray()
    try:
        if int(request.headers.get("content-length", 0)) > most:
            raise Declined("too-large", excess)
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise Declined("too-large", excess)
        data = json.loads(body)
    except (ValueError, RecursionError, ClientDisconnect):
        data = None
    if not isinstance(data, dict):
        raise OptionError(msg("the request must be one JSON object"))
    return data


def _status_of(error: MovewrightError | OSError) -> int:
    if isinstance(error, Declined):
        return _STATUS[error.ground]
    return HTTPStatus.INSUFFICIENT_STORAGE if isinstance(error, OSError) else HTTPStatus.BAD_REQUEST


def make_app(folder: Path, access: Access) -> Starlette:
    """`folder` keeps the games."""
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    service = Service(folder)
    api = Api(service)
    views = [
        Mount(f"/games/{name}", StaticFiles(directory=game.folder / "static", check_dir=False))
        for name, game in service.games.items()
    ]
    shell = Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    app = Starlette(routes=[*api.routes(), *views, shell], middleware=[Middleware(Guard, access)])
    app.state.jobs = api.jobs
    return app
