import pytest

from movewright import qwirkle

QUICK = ("--rollouts", 100)


@pytest.fixture
def records(write):
    def record(seed):
        game = qwirkle.Game(seed=seed, names=["Ann", f"Bot {seed}"], rounds=4)
        while not game.is_over:
            game.play(qwirkle.bot("easy").choose(game.view(game.to_move)))
        return write(game.dumps(), f"{seed}.txt")

    return [record(seed) for seed in range(3)]


def test_a_review_gives_grades_reasons_and_totals(run, records):
    data = run("review", records[0], *QUICK, "--json").json
    assert [player["name"] for player in data["players"]] == ["Ann", "Bot 0"]
    worst = data["turns"][data["worst"][0] - 1]
    out = " ".join(run("review", records[0], *QUICK).out.split())
    assert f"({worst['grade']})" in out
    assert worst["contrast"]["sentence"] in out
    assert f"Ann 4 {data['players'][0]['lost']:.1f}" in out


def test_many_records_give_the_progress_of_whoever_is_in_them_all(run, records, tmp_path):
    data = run("review", *records, *QUICK, "--json", "--picture", tmp_path / "trend.svg").json
    assert [game["name"] for game in data["games"]] == ["Ann"] * 3
    assert "game by game" in (tmp_path / "trend.svg").read_text()
    assert data["habits"][0]["name"] in run("review", *records, *QUICK).out
    alone = run("review", records[1], "--player", "bot 1", *QUICK, "--json").json
    assert {turn["seat"] for turn in alone["turns"] if turn["grade"]} == {1}
    refused = run("review", *records, "--player", "Bot 1")
    assert (refused.status, "0.txt" in refused.err) == (2, True)


def test_an_analysis_judges_a_move_keeps_its_branch_and_plays_on(run, position):
    typed = "Gs@1,2\nnext\nstart\nRd@2,0\nRd@9,9\nback\nbranches\n2\nback\nplay greedy\nquit\n"
    outcome = run("analyse", position, *QUICK, "--json", typed=typed)
    assert [line[0] for line in outcome.json["lines"]] == ["Gs@1,2", "Rd@2,0"]
    for said in ("is better. It scores", "A likely sequel:", "2  Gs@1,2", "Back at the analysis."):
        assert said in outcome.err


def test_a_position_or_a_turn_is_played_on_and_its_file_kept(run, position, records):
    before = position.read_text(), records[0].read_text()
    game = run("play", "--resume", position, "--seed", 1, "--json", typed="Rd@2,0\n").json
    assert len(qwirkle.Game.loads(game["record"]).history) == 2
    for turn in (2, 3):
        game = run("play", "--resume", records[0], "--turn", turn, "--json").json
        assert game["names"] == ["Ann", "Bot 0"]
        assert not qwirkle.Game.loads(game["record"]).history
    assert (position.read_text(), records[0].read_text()) == before


def test_puzzles_are_listed_or_played(run):
    [puzzle] = run("puzzles", "--count", 1, "--endgames", "--json").json["puzzles"]
    greedy = qwirkle.Position.parse(puzzle["position"]).best_play()
    typed = f"{greedy}\n{puzzle['answers'][0]}\n"
    out = run("puzzles", "--count", 1, "--endgames", "--play", typed=typed).out
    assert out.index("There is a better move.") < out.index(" plays ") < out.index("Right.")
    assert "Solved at the first try: 0 of 1." in out


def test_a_hint_that_overflows_the_terminal_ends_with_its_best_move(run, examples, monkeypatch):
    late = ("hint", examples / "qwirkle-last-tile.txt", "--top", 7, *QUICK)
    best = run(*late, "--json").json["moves"][0]["move"]
    assert "Best:" not in run(*late).out
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("LINES", "24")
    monkeypatch.setenv("NO_COLOR", "1")
    assert any(f"Best: {best}" in line for line in run(*late).out.splitlines()[-5:])
