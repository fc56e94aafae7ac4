"""The page's own files."""

import re
from pathlib import Path

import pytest

import movewright
from movewright.service.games import find_games

SHELL = Path(movewright.__file__).parent / "web" / "static"
FOLDERS = {"shell": SHELL} | {name: game.folder / "static" for name, game in find_games().items()}
TEXT = r'"((?:[^"\\]|\\.)*)"'


def scripts(folder):
    return "\n".join(p.read_text() for p in folder.rglob("*.js") if p.name != "nl.js")


def english(folder):
    code = scripts(folder)
    plurals = re.findall(rf'\btn\(\s*[^"]*{TEXT},\s*{TEXT}', code)
    return {*re.findall(rf"\bt\(\s*{TEXT}", code), *(text for pair in plurals for text in pair)}


def dutch(folder):
    code = "\n".join(path.read_text() for path in folder.rglob("nl.js"))
    entries = re.findall(rf"^\s*(?:{TEXT}|(\w+)):\s*{TEXT}", code, re.MULTILINE)
    return {quoted or bare: translation for quoted, bare, translation in entries}


@pytest.mark.parametrize("name", FOLDERS)
def test_every_text_has_its_dutch(name):
    own = dutch(FOLDERS[name])
    assert english(FOLDERS[name]) - own.keys() - dutch(SHELL).keys() == set()
    assert own.keys() - set().union(*map(english, FOLDERS.values())) == set()
    for text, translation in own.items():
        assert set(re.findall(r"\{\w+\}", text)) == set(re.findall(r"\{\w+\}", translation))


def test_no_game_changes_anothers_dutch():
    merged = {}
    for folder in FOLDERS.values():
        for text, translation in dutch(folder).items():
            assert merged.setdefault(text, translation) == translation, text


@pytest.mark.parametrize("name", FOLDERS)
def test_no_text_becomes_markup_and_nothing_comes_from_elsewhere(name):
    files = "\n".join(path.read_text() for path in FOLDERS[name].rglob("*.*"))
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|\beval\(", files)
    assert set(re.findall(r"https?://[^\s\"']+", files)) <= {"http://www.w3.org/2000/svg"}
