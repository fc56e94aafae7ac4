"""The page's own files."""

import re
from pathlib import Path

import pytest

import movewright
from movewright.service.games import find_games

SHELL = Path(movewright.__file__).parent / "web" / "static"
FOLDERS = {"shell": SHELL} | {name: game.folder / "static" for name, game in find_games().items()}


@pytest.mark.parametrize("name", FOLDERS)
def test_no_text_becomes_markup_and_nothing_comes_from_elsewhere(name):
    files = "\n".join(path.read_text() for path in FOLDERS[name].rglob("*.*"))
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|\beval\(", files)
    assert set(re.findall(r"https?://[^\s\"']+", files)) <= {"http://www.w3.org/2000/svg"}
