"""The README and the manual run as printed."""

import doctest
import io
import re
import shlex
import shutil
from pathlib import Path

import pytest
from PIL import Image

from benches.photos.labels import groups_in
from benches.photos.scenes import clear_scene
from movewright import gameone
from movewright.cli import main

CHECKOUT = Path(__file__).parents[2]
PAGES = [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^(?:scripts/)?movewright (.*)", re.MULTILINE)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)")
NOT_A_COMMAND = re.compile(r"\w+ record \d|.*\b(GAME|FILE|PHOTO|RECORD)\b")
# These need a server, a cluster, a program or a faulty bot, and have tests of their own.
NEEDS_MORE = re.compile(r"serve|.*(--scheduler|cmd:|/forfeits/)")
USERS_BOTS = """
class New:
    def choose(self, position):
        return position.moves()[0]

class Old:
    def choose(self, position):
        return position.moves()[-1 if position.board and position.bag_size % 2 else 0]
"""


def blocks_of(page, language):
    return [text for kind, text in BLOCK.findall(page.read_text()) if kind == language]


def commands_of(page):
    lines = COMMAND.findall("".join(blocks_of(page, "")).replace("\\\n", ""))
    return [line for line in lines if not NOT_A_COMMAND.match(line) and not NEEDS_MORE.match(line)]


def with_little_effort(words):
    if words[1] == "tournament":
        return [*words, "--games", "6"]
    if words[1] in ("hint", "review", "analyse") and words[0] != "ahrbol":
        return [*words, "--rollouts", "50"]
    return words


def each_page(pages):
    return pytest.mark.parametrize("page", list(pages), ids=lambda page: page.name)


@pytest.fixture(autouse=True)
def readers_folder(page, examples, tmp_path, monkeypatch):
    """Holds the files that a page takes its reader to have made."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(examples, "examples")
    Path("mine.py").write_text("".join(blocks_of(page, "python")) + USERS_BOTS)
    Path("mine.toml").write_text(gameone.Board.template())
    if "photo.jpg" in page.read_text():
        Image.fromarray(clear_scene(groups_in("Rc Rs\n. Bs")[0]).photo).save("photo.jpg")


@each_page(page for page in PAGES if ">>>" in page.read_text())
def test_the_transcripts_run(page):
    result = doctest.testfile(str(page), module_relative=False, globs={"__name__": "__main__"})
    assert result.attempted
    assert not result.failed


@each_page(filter(commands_of, PAGES))
def test_the_commands_run(page, capsys, monkeypatch):
    for line in commands_of(page):
        words, target = shlex.split(line, comments=True), None
        if ">" in words:
            *words, _, target = words
        typed = b"Gs@0,0 Gt@1,0\nquit\n" if words[1] == "follow" else b"quit\n"
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        status = main(with_little_effort(words))
        out, err = capsys.readouterr()
        assert status == 0, f"{line}\n{out}{err}"
        if target:
            Path(target).write_text(out)


@each_page(PAGES)
def test_the_links_lead_somewhere(page):
    for path, anchor in LINK.findall(BLOCK.sub("", page.read_text())):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
