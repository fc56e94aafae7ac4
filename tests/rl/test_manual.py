import doctest
import runpy

from movewright import rl


def test_the_transcripts_run(examples):
    page = examples.parent / "docs" / "research.md"
    result = doctest.testfile(str(page), module_relative=False)
    assert result.attempted
    assert not result.failed


def test_the_example_learns_to_beat_random(examples):
    example = runpy.run_path(str(examples / "learn_qwirkle.py"))
    weights = example["train"](steps=400)
    bot = rl.as_bot(lambda seen: example["best_action"](weights, seen))
    assert example["win_rate"](bot, "random", games=20) >= 0.8
