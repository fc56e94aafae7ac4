import pytest

from movewright.qwirkle import Game


def test_bots_play_a_game_that_its_seed_repeats(run):
    first, again = (run("play", "random", "fast", "--seed", 3, "--json").json for _ in range(2))
    game = Game.loads(first["record"])
    assert first == again
    assert (game.is_over, list(game.scores)) == (True, first["scores"])


def test_a_person_plays_to_the_end_on_hints(run):
    out = run("play", "greedy", "--seed", 1, "--rule", "rounds=1", typed="hint\n1\n").out
    assert out.count("Player plays") == 1
    assert "The game is over" in out


def test_mistakes_at_the_prompt_are_answered_and_change_nothing(run):
    typed = "pass\nRq@0,0\n7\nundo\nhelp\n\nquit\nhint\n1\n"
    outcome = run("play", "--seed", 1, "--rule", "first=0", "--json", typed=typed)
    for answer in ("must-move", "not a tile", "no move 7", "no turn of yours", "save FILE"):
        assert answer in outcome.err
    assert (outcome.status, outcome.json["scores"]) == (0, [0, 0])


def test_undo_goes_back_past_the_bots(run):
    options = ("play", "--players", 3, "--seed", 2, "--json")
    assert run(*options, typed="moves\n1\nundo\n").json == run(*options).json


def test_a_saved_game_resumes_and_is_never_overwritten(run, tmp_path):
    path, turn = tmp_path / "game.txt", "moves\n1\n"
    unbroken = run("play", "--seed", 4, "--json", typed=turn * 4).json["record"]
    run("play", "--seed", 4, "--save", path, typed=turn * 2)
    assert "--resume" in run("play", "--save", path).err
    run("play", "--resume", path, typed=turn * 2)
    assert path.read_text() == unbroken


@pytest.mark.parametrize(
    ("body", "status", "told"),
    [
        ("return position.moves()[0]", 0, "Mine plays"),
        ("return 'pass'", 1, "the bot Mine made an illegal move"),
        ("return 1 / 0", 2, "the bot Mine failed: ZeroDivisionError"),
    ],
)
def test_a_users_bot_cannot_spoil_the_json(run, write, body, status, told):
    path = write(f"class Mine:\n def choose(self, position):\n  print('hm')\n  {body}", "mine.py")
    outcome = run("play", f"{path}:Mine", "greedy", "--seed", 1, "--json")
    assert (outcome.status, "error" in outcome.json) == (status, status > 0)
    assert told in outcome.err


def test_ctrl_c_at_the_prompt_keeps_the_record(run, tmp_path, monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert run("play", "--rule", "first=1", "--save", tmp_path / "game.txt").status == 130
    assert len(Game.load(tmp_path / "game.txt").history) == 1


def test_the_example_bot_finishes_a_game(run, examples):
    spec = f"{examples / 'rollout_bot.py'}:Rollouts:deals=2"
    assert run("play", spec, "random", "--seed", 1, "--json").json["winners"] == [0]
