"""What a tournament prints and writes."""

import csv
import gc
import json
import os
import pty
import subprocess
import tracemalloc
from contextlib import suppress
from functools import partial
from html.parser import HTMLParser

import duckdb
import pandas
import polars
import pytest

from movewright import tournament
from tests.tournament.helpers import COMMAND, SHORT, bot

NAMES = ['=HYPERLINK("x"),1', "</title><script>alert(1)</script>", "@é & <b>"]
SHOWN = ["'" + NAMES[0], NAMES[1], "'" + NAMES[2]]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It has games with and without moves, forfeits, and an unfinished last deal."""
    path = tmp_path_factory.mktemp("tournament")
    bots = dict(zip(NAMES, ["greedy", "medium", bot("Faulty:fault=babbles")], strict=True))
    tournament.run("qwirkle", bots, games=61, rules=SHORT, out=path, jobs=0)
    return path


def test_pandas_polars_and_duckdb_read_the_games_directly(folder):
    path = str(folder / "games.csv")
    frame = pandas.read_csv(path)
    rows = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
    assert rows == list(map(list, polars.read_csv(path).rows()))
    assert rows == list(map(list, duckdb.read_csv(path).fetchall()))
    assert frame["game"].tolist() == list(range(61))
    assert frame["seed"].dtype == frame["score_0"].dtype == "int64"
    assert set(frame["bot_0"]) == set(SHOWN)
    assert all(json.loads(moves) for moves in frame["moves"].dropna())
    assert 0 < frame["reason"].count() < frame["moves"].count() < 61


def test_written_games_leave_memory_without_the_cycle_collector(tmp_path):
    run = partial(tournament.run, "split", ["greedy", "greedy"], out=tmp_path)
    run(games=2)  # The first tournament pays for its imports.
    gc.disable()
    tracemalloc.start()
    try:
        run(games=20_000)
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert kept < (tmp_path / "games.csv").stat().st_size / 4


def test_the_figures_are_those_of_the_stored_games(folder):
    games, results = pandas.read_csv(folder / "games.csv"), tournament.load(folder)
    stems = ["bot", "score", "win", "decisions", "nanoseconds"]
    seats = pandas.wide_to_long(games, stems, "game", "seat", sep="_").reset_index()
    seats["spread"] = 2 * seats.score - seats.groupby("game").score.transform("sum")
    opened = seats.seat == seats.opener
    groups = [
        *zip(results.bots, [seats.bot == name for name in SHOWN], strict=True),
        *zip(results.openers, [opened & (seats.bot == name) for name in SHOWN], strict=True),
        *zip(results.seats, [seats.seat == 0, seats.seat == 1], strict=True),
        *zip(results.turn_order, [opened, ~opened], strict=True),
    ]
    for standing, chosen in groups:
        own = seats[chosen]
        finished, timed = own[own.forfeit < 0], own[own.timed == 1]
        assert (standing.games, standing.forfeits) == (len(own), sum(own.forfeit == own.seat))
        assert standing.win_rate == pytest.approx(own.win.mean())
        assert standing.mean_score == pytest.approx(finished.score.mean())
        assert standing.mean_spread == pytest.approx(finished.spread.mean())
        seconds = timed.nanoseconds.sum() / timed.decisions.sum() / 1e9
        assert standing.seconds_per_move == pytest.approx(seconds)
    met = seats[(seats.bot == SHOWN[0]) & (seats.deal % 3 == 0)]
    assert results.cross_table[0][1][:2] == (len(met), pytest.approx(met.win.mean()))


def test_names_stay_text_in_a_spreadsheet(run, folder, tmp_path):
    assert run("tournament", "--out", folder, "--csv", tmp_path / "mine.csv").status == 0
    exported = (tmp_path / "mine.csv").read_text(encoding="utf-8")
    assert exported == (folder / "standings.csv").read_text(encoding="utf-8")
    rows = list(csv.DictReader(exported.splitlines()))
    assert [row["name"] for row in rows] == SHOWN
    assert float(rows[1]["win_low"]) == tournament.load(folder).bots[1].win_interval[0]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.texts.append(data)


def test_the_report_stands_alone_and_names_stay_text_in_it(folder):
    html = (folder / "report.html").read_text(encoding="utf-8")
    duel = tournament.run("qwirkle", dict.fromkeys(NAMES[1:], "easy"), games=2, sprt=True)
    for page in Page(html), Page(duel.to_html()):
        assert page.tags.count("svg") == 4
        assert not {"script", "b", "link", "img"} & set(page.tags)
        assert not {"src", "href"} & page.attributes
        assert set(NAMES[1:]) <= set(page.texts)


def test_json_has_the_promised_keys_in_the_order_given(run):
    answer = run("tournament", "random", "fast", "--games", 12, "--players", 3, "--json").json
    assert answer["games"] == 12
    assert [each["name"] for each in answer["bots"]] == ["random", "fast"]
    assert len(answer["seats"]) == 3
    for each in answer["bots"] + answer["seats"]:
        assert each["win_interval"][0] <= each["win_rate"] <= each["win_interval"][1]
        assert (each["forfeits"], each["mean_score"] > 0) == (0, True)


def test_two_bots_get_an_answer_in_words(run):
    text = run("tournament", "medium", "fast", "--games", 200, "--names", "Old,New").out
    rate = tournament.run("qwirkle", ["medium", "fast"], games=200).bots[1].win_rate
    lead = int(text.partition("New against Old: ")[2].split()[0])
    assert 1 / (1 + 10 ** (-lead / 400)) == pytest.approx(rate, abs=0.001)
    assert "more than luck would explain" in text
    assert "at least" in run("tournament", "fast", "random", "--games", 40).out


def test_a_terminal_shows_a_bar_with_the_time_left_and_the_standings():
    ours, theirs = pty.openpty()
    command, shown = [*COMMAND, "fast", "random", "--games", "20", "--json"], b""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs) as process:
        os.close(theirs)
        with suppress(OSError):
            while data := os.read(ours, 4096):
                shown += data
        os.close(ours)
        assert json.load(process.stdout)["games"] == 20
    assert b"###] 20 of 20 games, 0:00:00 left" in shown
    assert b"100.0%  fast" in shown


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("fast", "2 to 100 bots"),
        ("fast gredy", "did you mean 'greedy'"),
        ("fast expert:rolouts=5", "has no option 'rolouts'"),
        ("fast missing.py:Bot", "cannot make the bot"),
        ("fast no_such_module:Bot", "No module named"),
        ("fast easy --games 0", "games must be"),
        ("fast easy --players 5", "from 2 to 4"),
        ("fast easy --jobs -1", "jobs must be"),
        ("fast easy --seed -1", "seed must be"),
        ("fast easy --move-time nan", "move_time must be"),
        ("fast easy --rule round=3", "did you mean 'rounds'"),
        ("fast easy --names A", "needs 2 names"),
        ("fast easy random --sprt", "compares two bots"),
        ("fast easy --elo 0 5", "settings of --sprt"),
        ("fast easy --sprt --elo 5 0", "must rise"),
        ("fast easy --sprt --errors 0 0.1", "error rates"),
        ("fast easy --csv nowhere/a.csv", "no folder"),
        ("fast easy --csv .", "is a folder"),
        ("fast easy --out a --csv a/games.csv", "own file"),
        ("fast easy --csv /proc/a.csv", "/proc/a.csv"),
        ("fast easy --compare first=longest", "are the same"),
        ("fast easy --compare first=0 --sprt", "not two sets of rules"),
        ("fast easy --compare round=3", "did you mean 'rounds'"),
        ("fast cmd:./nothing", "no such program"),
        ("fast cmd:", "name a program"),
        ("--replay 0", "needs --out"),
        ("--out a", "holds no tournament"),
    ],
)
def test_bad_usage_is_explained_and_writes_nothing(run, tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    done = run("tournament", *arguments.split(), "--json")
    assert done.status == 2
    assert words in done.json["error"]
    assert not list(tmp_path.iterdir())


def test_names_are_always_quoted_so_that_duckdb_expects_quotes_further_on(tmp_path):
    tournament.run("qwirkle", ["greedy", "easy"], games=2, rules=SHORT, out=tmp_path, jobs=0)
    _, first, _ = (tmp_path / "games.csv").read_text().splitlines()
    assert '"greedy"' in first
    assert '"easy"' in first
