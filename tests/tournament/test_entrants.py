"""The ways in which a user's bot can enter."""

import sys
from functools import partial
from types import ModuleType

import pytest

from movewright import OptionError, qwirkle, rl, tournament
from tests.tournament.helpers import SHORT, bot, games_in

CELL = """
PLACE = 0

def pick(moves):
    return moves[PLACE]

class Mine:
    def __init__(self):
        self.moves_made = 0

    def choose(self, position):
        assert self.moves_made == sum(turn.seat == position.seat for turn in position.history)
        self.moves_made += 1
        return pick(position.moves())
"""

play = partial(tournament.run, "qwirkle", games=4, rules=SHORT, jobs=1, fail_fast=True)


@pytest.fixture
def notebook(monkeypatch):
    """Starts a kernel and runs a cell. As in Jupyter, its `__main__` has no file."""

    def start(cell, number=1):
        monkeypatch.setitem(sys.modules, "__main__", ModuleType("__main__"))
        exec(compile(cell, f"<cell {number}>", "exec"), vars(sys.modules["__main__"]))
        return sys.modules["__main__"]

    return start


def scores(results):
    return [standing.mean_score for standing in results.bots]


@pytest.mark.parametrize("jobs", [0, 1])
def test_a_notebooks_class_or_object_is_made_anew_for_each_game(notebook, write, jobs):
    main = notebook(CELL)
    results = play([main.Mine, main.Mine(), "easy"], games=6, jobs=jobs)
    assert [standing.name for standing in results.bots] == ["Mine", "Mine #2", "easy"]
    in_a_file = f"{write(CELL, 'mine.py')}:Mine"
    assert scores(results) == scores(play([in_a_file, in_a_file, "easy"], games=6, jobs=0))

    main.PLACE, position = -1, qwirkle.Game(seed=0, first=0).view(0)
    assert main.Mine().choose(position) == position.moves()[-1]


def test_a_restarted_notebook_resumes_unless_the_bot_has_changed(notebook, tmp_path):
    play([notebook(CELL).Mine, "easy"], out=tmp_path, jobs=0)
    play([notebook(f"\n\n{CELL}", 7).Mine, "easy"], out=tmp_path, games=6)
    assert len(games_in(tmp_path)) == 6
    for edit in ("PLACE = 0", "PLACE = 1"), ("[PLACE]", "[-PLACE]"), ("+= 1", "+= 2"):
        with pytest.raises(OptionError, match="'Mine' has been edited"):
            play([notebook(CELL.replace(*edit)).Mine, "easy"], out=tmp_path, games=8, jobs=0)


def test_a_module_may_be_in_the_current_folder_and_a_file_may_import_its_neighbours(
    tmp_path, write, monkeypatch
):
    (tmp_path / "bots").mkdir()
    write(CELL, "in_this_folder.py")
    write(CELL, "bots/neighbour.py")
    write("from neighbour import Mine", "bots/mine.py")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])
    first, second = scores(play(["in_this_folder:Mine", "bots/mine.py:Mine"]))
    assert first == second > 0


def test_the_librarys_bot_objects_play_as_their_specs_do():
    specs = [bot("Seeded"), "easy"]
    assert scores(play(map(qwirkle.bot, specs))) == scores(play(specs, jobs=0))


def test_a_bot_that_walks_a_set_plays_alike_in_every_worker(write, monkeypatch):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    path = write(CELL.replace("moves[PLACE]", "set(map(str, moves)).pop()"), "mine.py")
    assert scores(play([f"{path}:Mine", "easy"])) == scores(play([f"{path}:Mine", "easy"]))


def test_a_trained_policy_enters():
    policy = rl.as_bot(lambda seen: seen["action_mask"].argmax(), "qwirkle_v0")
    assert play({"learner": policy, "easy": "easy"}).bots[0].mean_score > 0


@pytest.mark.parametrize(
    ("bots", "words"),
    [
        ("fast", "must be a list"),
        (["fast", 3], "'3' is not a bot"),
        ({"a\nb": "fast", "c": "fast"}, "cannot be a name"),
        (["fast", partial(dict, open_file=(n for n in ()))], "cannot copy the bot"),
    ],
)
def test_what_is_no_bot_is_refused(bots, words):
    with pytest.raises(OptionError, match=words):
        play(bots)
