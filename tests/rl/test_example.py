import runpy

from movewright import tournament


def test_the_example_learns_to_beat_random(examples):
    example = runpy.run_path(str(examples / "learn_qwirkle.py"))
    learner = example["as_bot"](example["train"](steps=400))
    results = tournament.run("qwirkle", [learner, "random"], games=20, jobs=0)
    assert results.bots[0].win_interval[0] > 0.5
