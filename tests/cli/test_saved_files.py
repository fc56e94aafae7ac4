"""Files that are long, hostile, of another game, or shared with another terminal."""

import io

import pytest

from movewright import NotationError, OptionError, ahrbol, gameone, qwirkle, split
from movewright.cli import main
from movewright.core.text import source


def test_the_longest_game_of_split_is_saved_and_loaded(tmp_path):
    game, bot = split.Game(players=6, seed=1, rounds=100), split.bot("random")
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_move)))
    game.save(tmp_path / "game.txt")
    assert split.Game.load(tmp_path / "game.txt").scores == game.scores


def test_a_record_that_could_not_be_loaded_is_not_saved(write, monkeypatch):
    path = write("the last save")
    monkeypatch.setattr(source, "LINE_LIMIT", 2)
    with pytest.raises(OptionError, match="could not be loaded"):
        qwirkle.Game(seed=1).save(path)
    assert path.read_text() == "the last save"


@pytest.mark.parametrize("text", ["a." * 10_000 + "a = 1", "[" + '",".' * 10_000 + "a]"])
def test_a_key_of_thousands_of_parts_is_refused(text):
    with pytest.raises(NotationError, match="line 1: a key is nested too deeply"):
        gameone.Board.parse(text)


@pytest.mark.parametrize("verb", [["show"], ["review"], ["play", "--resume"], ["follow"]])
@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("hand: 7h 7d\nrow: 5c\n", "reads as a file of split"),
        ("names: A, B\nrow: 5c\nA: draw\n", "reads as a file of split"),
        ("# From Movewright\nnames: A, B\nA: 7 1-8\n", "reads as a file of gameone"),
        ("movewright split record 1\nnames: A, B\n", "a record of 'split', not of qwirkle"),
        (gameone.Board.template(), "this is a board of 'gameone', not a position or a record"),
    ],
    ids=["position", "record", "comment", "header", "board"],
)
def test_a_file_of_another_game_is_called_that(run, write, verb, text, told):
    path = write(text)
    assert told in run(*verb, path).err
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("game", "kind", "text", "told"),
    [
        ("gameone", "board", split.Sheet.template(), "a sheet of 'split'"),
        ("split", "sheet", ahrbol.Deck.template(), "a deck of 'ahrbol'"),
        ("ahrbol", "deck", gameone.Board.template(), "a board of 'gameone'"),
        ("gameone", "board", str(gameone.Game(seed=1).view(0)), "a position of 'gameone'"),
    ],
    ids=["sheet", "deck", "board", "position"],
)
def test_a_data_file_of_another_kind_is_called_that(run, write, game, kind, text, told):
    for arguments in ([kind], ["play", f"--{kind}"]):
        assert f"this is {told}, not a {kind}" in run(*arguments, write(text), game=game).err


@pytest.mark.parametrize("chain", ["A1 1, B1 dog", "B1 dog, A1 1"])
def test_a_word_with_no_letters_is_no_crash(run, write, chain):
    path = write(f"variant: chain\nphase: name\nchain: {chain}\nfield:\n70 69\n68 88")
    assert run("show", path, game="ahrbol").status in (0, 2)


def test_play_never_saves_over_another_terminals_turns(tmp_path, monkeypatch, capsys):
    path, game = tmp_path / "game.txt", qwirkle.Game(seed=1, first=0)
    game.save(path)
    game.play(first := game.moves()[0])

    class Typist(io.StringIO):
        def readline(self):
            game.save(path)
            return super().readline()

    last = qwirkle.Game(seed=1, first=0).moves()[-1]
    assert last != first
    monkeypatch.setattr("sys.stdin", Typist(f"{last}\nsave {tmp_path / 'mine.txt'}\n"))
    assert main(["qwirkle", "play", "human", "human", "--resume", str(path)]) == 0
    assert "has changed on disk" in capsys.readouterr().out
    assert path.read_text() == game.dumps()
    assert qwirkle.Game.load(tmp_path / "mine.txt").history[0].move == last
