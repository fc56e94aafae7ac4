"""A replay that is given one more line is the replay of the longer record."""

import pytest

import movewright
from movewright import qwirkle
from movewright.core.text.records import read_record
from movewright.core.text.source import Source
from movewright.gameone.text import replay as gameone_replay
from movewright.qwirkle.text.replay import QwirkleReplay
from movewright.split.text import replay as split_replay

GAMES = {
    "qwirkle": (QwirkleReplay, (), {}),
    "split": (split_replay.SplitReplay, split_replay.SplitReplay.FACTS, {"rounds": 2}),
    "gameone": (gameone_replay.GameOneReplay, gameone_replay.GameOneReplay.FACTS, {"max_deals": 3}),
}


def told(replay, library):
    steps = [(step.line, step.move, step.points, step.draws) for step in replay.steps]
    position = replay.scene(library.Position, None).position
    return steps, replay.mistakes, position, position.history


@pytest.mark.parametrize("seat", [None, 1])
@pytest.mark.parametrize("name", GAMES)
def test_a_line_at_a_time_gives_what_the_whole_record_does(name, seat):
    library, (kind, facts, rules) = getattr(movewright, name), GAMES[name]
    game, bot = library.Game(players=4, seed=3, **rules), library.bot("medium")
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_move)))
    record = read_record(Source.from_text(game.dumps(seat=seat)), name, facts)
    replay = kind(record._replace(entries=record.entries[:1]))
    for count, entry in enumerate(record.entries[1:], 2):
        earlier, before = replay, told(replay, library)
        replay = earlier.extended(entry)
        whole = kind(record._replace(entries=record.entries[:count]))
        assert told(replay, library) == told(whole, library)
        assert told(earlier, library) == before
    assert replay.scene(library.Position, None).position.scores == game.scores


def test_a_refused_line_does_not_settle_how_a_record_spells_its_tiles():
    game = qwirkle.FollowedGame(["Me", "Anna"])
    game.play("red circle@0,0")
    with pytest.raises(movewright.IllegalMove):
        game.play("B2@1,0")
    assert game.play("Rs@1,0").score == 2
