"""The page's own files."""

import mimetypes
import re
from pathlib import Path

import pytest

import movewright
from movewright.service.games import find_games
from tests.web.helpers import Api

SHELL = Path(movewright.__file__).parent / "web" / "static"
FOLDERS = {"shell": SHELL} | {name: game.folder / "static" for name, game in find_games().items()}


@pytest.mark.parametrize("name", FOLDERS)
def test_no_text_becomes_markup_and_nothing_comes_from_elsewhere(name):
    files = "\n".join(path.read_text() for path in FOLDERS[name].rglob("*.*"))
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|\beval\(", files)
    assert set(re.findall(r"https?://[^\s\"']+", files)) <= {"http://www.w3.org/2000/svg"}


@pytest.mark.parametrize("name", FOLDERS)
def test_nothing_trips_safari(name):
    files = "\n".join(path.read_text() for path in FOLDERS[name].rglob("*.*"))
    assert files.count(" user-select:") == files.count(" -webkit-user-select:")
    assert set(re.findall(r'accept: "(.*?)"', files)) <= {"image/*"}


def test_a_files_type_does_not_come_from_the_system(tmp_path):
    types = {
        "/": "text/html",
        "/css/base.css": "text/css",
        "/icon.svg": "image/svg+xml",
        "/js/main.js": "text/javascript",
    }
    for suffix in ".html", ".css", ".svg", ".js":
        mimetypes.add_type("text/plain", suffix)
    get = Api(tmp_path).client.get
    assert {path: get(path).headers["content-type"].partition(";")[0] for path in types} == types
