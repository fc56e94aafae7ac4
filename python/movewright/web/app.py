"""The page, its files and its requests, behind the guard."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from movewright.service.requests import Service
from movewright.web.api import Api
from movewright.web.guard import Access, Guard


def make_app(folder: Path, access: Access) -> Starlette:
    """`folder` keeps the games."""
    # Windows may have scripts registered as plain text, which browsers refuse as modules.
    mimetypes.add_type("text/javascript", ".js")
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
