"""A tournament that is cut off, and run again."""

import fcntl
import json
import resource
import signal
import subprocess
from functools import partial

import pytest

from movewright import NotationError, OptionError, tournament
from movewright.tournament.running import fingerprint
from movewright.tournament.store import folder
from tests.tournament.helpers import (
    BOTS,
    COMMAND,
    SHORT,
    bot,
    games_in,
    has_ended,
    untimed,
    wait_until,
)

quick = partial(tournament.run, "qwirkle", ["greedy", "easy", "random"], rules=SHORT)


def assert_same_tournament(one, other):
    assert games_in(one) == games_in(other)
    assert untimed(tournament.load(one)) == untimed(tournament.load(other))
    assert json.loads((one / "results.json").read_text()) == tournament.load(one).to_dict()


def test_seeds_fit_javascript_but_an_older_folder_keeps_its_own(tmp_path):
    quick(games=4, out=tmp_path)
    assert max(int(row["seed"]) for row in games_in(tmp_path)) < 2**53
    settings = json.loads((tmp_path / "tournament.json").read_text())
    del settings["seed_bits"]
    (tmp_path / "tournament.json").write_text(json.dumps(settings))
    (tmp_path / "games.csv").unlink()
    for games in 1, 2:
        quick(games=games, out=tmp_path)
    first = 300417828254970846  # As release 0.1.0 dealt it.
    assert [row["seed"] for row in games_in(tmp_path)] == [str(first)] * 2
    assert tournament.replay(tmp_path, 1).seed == first


@pytest.mark.parametrize(("blow", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_the_same_command_finishes_a_tournament_that_was_cut_off(run, tmp_path, blow, status):
    out, hold, waiting = tmp_path / "out", tmp_path / "hold", tmp_path / "waiting"
    arguments = [bot(f"Gated:folder={tmp_path}"), "easy", "--games", "60", "--rule", "rounds=4"]
    hold.touch()
    with subprocess.Popen(
        [*COMMAND, *arguments, "--jobs", "2", "--out", out],
        stderr=subprocess.PIPE,
    ) as process:
        try:
            wait_until(lambda: waiting.exists() and games_in(out))
            second = run("tournament", *arguments, "--out", out)
        finally:
            process.send_signal(blow)
        # The workers hold the same pipe, so this waits for them too.
        complaint = process.communicate(timeout=120)[1]
    assert process.returncode == status
    assert (b"goes on from there" in complaint) == (blow == signal.SIGINT)
    assert b"Traceback" not in complaint
    assert (second.status, "another tournament is running" in second.err) == (2, True)
    wait_until(partial(has_ended, int(waiting.read_text().split()[0])))
    assert 0 < tournament.load(out).games < 60

    hold.unlink()
    assert run("tournament", *arguments, "--out", out).status == 0
    assert run("tournament", *arguments, "--out", tmp_path / "unbroken", "--jobs", 0).status == 0
    assert_same_tournament(out, tmp_path / "unbroken")


@pytest.mark.parametrize(("games", "room", "full"), [(400, 9000, "games.csv"), (6, 900, "results")])
def test_a_full_disk_loses_nothing(run, tmp_path, games, room, full):
    """A limit on a file's size fails a write partway, as a full disk does."""
    arguments = ["greedy", "easy", "random", "--games", str(games), "--rule", "rounds=4"]
    arguments += ["--out", tmp_path / "out"]
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (room, room))
    done = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, preexec_fn=limit)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert full in done.stderr
    assert {path.name for path in contents(tmp_path / "out")} == {"games.csv", "tournament.json"}
    assert (tmp_path / "out" / "games.csv").read_text().endswith("\n")

    assert run("tournament", *arguments).status == 0
    quick(games=games, out=tmp_path / "unbroken")
    assert_same_tournament(tmp_path / "out", tmp_path / "unbroken")


def test_a_file_cut_at_any_byte_is_finished_alike(tmp_path):
    expected, path = untimed(quick(games=9, out=tmp_path)), tmp_path / "games.csv"
    whole, rows = path.read_bytes(), games_in(tmp_path)
    heading = whole.index(b"\n")
    for size in [heading, heading + 1, len(whole) - 1, *range(0, len(whole), 97)]:
        path.write_bytes(whole[:size])
        assert untimed(quick(games=9, out=tmp_path)) == expected
        assert games_in(tmp_path) == rows


def test_more_games_extend_a_tournament_and_fewer_are_refused(tmp_path):
    quick(games=25, out=tmp_path / "out")
    first = (tmp_path / "out" / "games.csv").read_bytes()
    assert untimed(quick(games=80, out=tmp_path / "out")) == untimed(quick(games=80))
    assert (tmp_path / "out" / "games.csv").read_bytes().startswith(first)
    with pytest.raises(OptionError, match="holds 80 games already"):
        quick(games=79, out=tmp_path / "out")


def contents(path):
    return {file: file.read_bytes() for file in path.iterdir() if file.suffix != ".lock"}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seed": 1}, "its seed is 0, not 1"),
        ({"players": 3}, "its players is 2, not 3"),
        ({"rules": {"rounds": 5}}, "its rounds is 4, not 5"),
        ({"gauntlet": True}, "gauntlet"),
        ({"seating": "fixed"}, "seating"),
        ({"move_time": 1}, "move_time"),
        ({"sprt": True}, "sprt"),
        ({"bots": ["easy", "greedy"]}, "its bots are 'greedy' and 'easy'"),
        ({"game": "split"}, 'its game is "qwirkle"'),
    ],
)
def test_other_settings_are_refused(tmp_path, change, words):
    settings = {"game": "qwirkle", "bots": ["greedy", "easy"], "rules": SHORT, "out": tmp_path}
    tournament.run(games=4, **settings)
    before = contents(tmp_path)
    with pytest.raises(OptionError, match=words):
        tournament.run(games=8, **settings | change)
    assert contents(tmp_path) == before


def test_another_engine_version_may_read_a_folder_but_not_add_to_it(tmp_path, monkeypatch):
    played = quick(games=4, out=tmp_path)
    monkeypatch.setattr(folder, "VERSION", "99.0")
    with pytest.raises(OptionError, match=f'its version is "{played.version}", not "99.0"'):
        quick(games=8, out=tmp_path)
    assert tournament.load(tmp_path) == played


def test_other_weights_may_read_a_folder_but_not_add_to_it_or_replay_their_games(
    tmp_path, monkeypatch
):
    run = partial(tournament.run, "qwirkle", ["greedy", "easy", "fast"], rules=SHORT, out=tmp_path)
    played, record = run(games=6), tournament.replay(tmp_path, 0).dumps()
    monkeypatch.setattr(fingerprint, "FINGERPRINT", "another")
    with pytest.raises(OptionError, match="another engine"):
        run(games=12)
    assert tournament.load(tmp_path).bots == played.bots
    assert tournament.replay(tmp_path, 0).dumps() == record
    with pytest.raises(OptionError, match="'fast' had another engine"):
        tournament.replay(tmp_path, 2)


READER = """
from pathlib import Path
import {module}

class Bot:
    def choose(self, position):
        here = Path(__file__).parent
        (here / "notes.txt").write_text((here / "notes.txt").read_text() + ".")
        return position.moves()[int((here / "place.txt").read_text()) + {module}.SHIFT]
"""


@pytest.mark.parametrize("jobs", [0, 1])
@pytest.mark.parametrize("edited", ["place.txt", "{module}.py"])
def test_an_edited_file_beside_a_bot_is_refused_unless_it_writes_that_itself(
    tmp_path, write, jobs, edited
):
    module, out = f"shift_{jobs}_{len(edited)}", tmp_path / "out"
    bots = [f"{write(READER.format(module=module), 'mine.py')}:Bot", "easy"]
    run = partial(tournament.run, "qwirkle", bots, rules=SHORT, jobs=jobs, out=out, fail_fast=True)
    files = {"place.txt": "0", f"{module}.py": "SHIFT = 0", "notes.txt": ""}
    for name, text in files.items():
        write(text, name)
    run(games=2)
    assert run(games=4).games == 4
    edited = edited.format(module=module)
    write(files[edited].replace("0", "-1"), edited)
    with pytest.raises(OptionError, match=f"reads {edited}, which has been edited"):
        run(games=6, jobs=1)
    write(files[edited], edited)
    assert (len(games_in(out)), run(games=6).games) == (4, 6)


@pytest.mark.parametrize("name", ["report.html", "results.json"])
def test_an_output_that_cannot_be_written_is_found_before_the_games(tmp_path, name):
    quick(games=2, out=tmp_path)
    (tmp_path / name).unlink()
    (tmp_path / name).mkdir()
    with pytest.raises(IsADirectoryError, match=name):
        quick(games=4, out=tmp_path)
    assert len(games_in(tmp_path)) == 2


def test_the_games_file_is_never_locked(tmp_path):
    locked = []

    def lock_it(progress):
        with (tmp_path / "games.csv").open() as file:
            locked.append(fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB))

    quick(games=4, out=tmp_path, progress=lock_it)
    assert locked


def test_an_edited_bot_file_is_refused(tmp_path, write):
    mine = write(BOTS.read_text(), "mine.py")
    bots = [f"{mine}:Seeded", "easy"]
    run = partial(tournament.run, "qwirkle", bots, rules=SHORT, jobs=0, out=tmp_path / "out")
    run(games=2)
    mine.write_text(BOTS.read_text().replace("Random(seed)", "Random(seed + 1)"))
    with pytest.raises(OptionError, match="has been edited"):
        run(games=4)


def test_other_peoples_files_are_left_alone(tmp_path, write):
    path = write("mine", "games.csv")
    with pytest.raises(OptionError, match=r"has a games\.csv of its own"):
        quick(games=2, out=tmp_path)
    with pytest.raises(OptionError, match="is a file"):
        quick(games=2, out=path)
    assert contents(tmp_path) == {path: b"mine"}


def test_a_file_with_windows_line_ends_goes_on_and_one_from_a_spreadsheet_is_named(tmp_path):
    quick(games=5, out=tmp_path)
    path = tmp_path / "games.csv"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert untimed(quick(games=9, out=tmp_path)) == untimed(quick(games=9))
    assert tournament.load(tmp_path).games == 9
    assert tournament.replay(tmp_path, 2).is_over
    path.write_bytes(path.read_bytes().replace(b",", b";"))
    with pytest.raises(NotationError, match=r"line 1: .* another program has saved it"):
        tournament.load(tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"format": 1', '"format": 3', "has format 3.*upgrade"),
        ('"name": "easy"', '"name": null', "cannot be a name"),
        ('"seed"', "seed", "not a tournament's settings"),
    ],
)
def test_settings_that_cannot_be_read_are_explained(tmp_path, old, new, words):
    quick(games=2, out=tmp_path)
    path = tmp_path / "tournament.json"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(NotationError, match=words):
        tournament.load(tmp_path)


@pytest.mark.parametrize("damage", [lambda line: "", lambda line: line * 2, "x{}".format])
def test_a_damaged_line_is_named_and_nothing_is_overwritten(tmp_path, damage):
    quick(games=6, out=tmp_path)
    lines = (tmp_path / "games.csv").read_text().splitlines(keepends=True)
    lines[3] = damage(lines[3])
    (tmp_path / "games.csv").write_text("".join(lines))
    before = contents(tmp_path)
    with pytest.raises(NotationError, match=r"games.csv, line [45]: this line is not as it was"):
        quick(games=8, out=tmp_path)
    assert contents(tmp_path) == before
