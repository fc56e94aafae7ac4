"""Files that are long, hostile, of another game, or shared with another terminal."""

import io

import pytest

from movewright import NotationError, OptionError, gameone, qwirkle, split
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


def test_a_file_of_another_game_is_called_that(run, examples, write):
    lines = (examples / "split-midgame.txt").read_text().splitlines()
    headless = write("\n".join(line for line in lines if not line.startswith("movewright")))
    assert "reads as a file of split" in run("show", headless).err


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
