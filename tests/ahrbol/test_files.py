"""Positions, records and their review."""

import pytest

from movewright import NotationError, ahrbol
from tests.ahrbol.tables import DECK, act, played, position, table

RECORD = f"""movewright ahrbol record 1
names: Anna, Bob
rules: variant=speed target=1
deal: 6 1 7 8 9 10 11 2 3 4 5 12
roll: AGMT
timer: up
Bob: after 2.5 call
Bob: after 1 answer A1 dog
Anna: after 3 answer B1 goat
```deck
{DECK}```
"""


def test_a_record_replays_from_its_own_deals_rolls_and_deck():
    game = ahrbol.Game.loads(RECORD)
    assert (game.scores, game.clock, game.deck) == ((1, 0), 36.5, DECK)
    assert ahrbol.Game.loads(game.dumps()).history == game.history


def test_a_saved_record_needs_neither_its_seed_nor_the_built_in_deck():
    game = played(["easy", "medium"], 7, variant="olympiad")
    record = game.dumps().replace("seed: 7\n", "")
    assert "```deck\nversion = 1\n" in record
    assert ahrbol.Game.loads(record).history == game.history


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("roll: AGMT\n", "", 3, "'roll:' is missing"),
        ("roll: AGMT", "roll: ABCD", 5, "not a face"),
        (" 5 12", " 5", 4, "card 12 is missing"),
        ("timer: up", "timer: up\nroll: AGMT", 7, "no 'roll:' is due"),
        ("after 2.5", "after 30", 7, "timer runs out before"),
        ("Bob: after 1", "timer: up\nBob: after 1", 8, "no timer is running"),
        ("Anna: after 3", "Bob: after 3", 9, r"illegal \(out\)"),
        ("2.5 call", "2.5 cal", 7, "did you mean 'call'"),
        ("=speed", "=sped", 3, "did you mean 'speed'"),
        ("Anna, Bob", "Anna, Bob, C, D, E, F, G, H, I", 2, "2 to 8"),
    ],
)
def test_a_faulty_record_is_refused_with_its_line(old, new, line, cause):
    with pytest.raises(NotationError, match=cause) as caught:
        ahrbol.Game.loads(RECORD.replace(old, new))
    assert caught.value.line == line


def test_a_seats_record_shows_no_hidden_card_and_cannot_be_resumed():
    record = ahrbol.Game(seed=1, variant="pairs").dumps(seat=1)
    assert "\ndeal:" not in record
    with pytest.raises(NotationError, match="only what one seat knows"):
        ahrbol.Game.loads(record)


def test_a_position_reads_the_same_as_people_type_it():
    typed = (
        "\ufeffVariant: ABC\r\nPlayers = 3\r\nletters: a, g, m, t\r\nfield:\r\n1;2;\r\n3\t4.0\r\n"
    )
    assert ahrbol.Position.parse(typed, deck=DECK) == position()


@pytest.mark.parametrize(
    ("variant", "keys", "cause"),
    [
        ("abc", {"field": "1 2 3 1"}, "card 1 is there twice"),
        ("abc", {"field": "1 2 3 13"}, "13 is out of range"),
        ("abc", {"field": "\n1 2\n3"}, "this row has 1 card"),
        ("abc", {"roll": "AG"}, "not a roll"),
        ("abc", {"chain": "A1 dog"}, "has no 'chain:'"),
        ("abc", {"out": "0 1 2"}, "too few players"),
        ("abc", {"points": "5 0 0"}, "has been won"),
        ("abc", {"phase": "jury"}, "'claim:' goes with"),
        ("pairs", {"field": "red red red ?"}, "no more red cards"),
        ("pairs", {"field": "? ? ? ?", "turned": "A1"}, "shows no card"),
        ("speed", {"stacks": "9 9 9 9"}, "too few cards"),
        ("chain", {"chain": "A1 dog, A1 ant"}, "wrong letter"),
        ("chain", {"chain": "dog"}, "write it as"),
        ("memory", {"secret": "fox"}, "not pictured"),
        ("memory", {"secret": "F5 fox"}, "not pictured"),
        ("memory", {"asked": "animal"}, "not an answer and a question"),
        ("memory", {"asked": "yes guess dog"}, "right guess ends"),
        ("memory", {"turn": 2}, "leader does not ask"),
    ],
)
def test_an_impossible_position_is_refused(variant, keys, cause):
    with pytest.raises(NotationError, match=cause) as caught:
        position(variant, **keys)
    assert caught.value.line


@pytest.mark.parametrize(
    "moves",
    [["0 answer A1 antenna", "1 yes"], ["1 answer A1 antenna", "0 no", "2 yes"], ["2 call"]],
)
def test_a_position_before_the_jury_is_written_whole(moves):
    game = table()
    act(game, *moves)
    assert ahrbol.Position.parse(str(game.view(1))) == game.view(1)


def test_a_position_after_the_reveal_is_written_whole():
    game = table("memory", secret="bee", asked="".join(f"\nno ask x{'x' * n}" for n in range(24)))
    for move in ("0 guess buzzer", "2 no", "1 dispute 3", "0 no"):
        act(game, move)
        assert ahrbol.Position.parse(str(game.view(1))) == game.view(1)


def test_a_review_shows_what_was_overlooked():
    review = ahrbol.review(RECORD)
    assert [(turn.move, turn.score) for turn in review.turns][-1] == ("answer B1 goat", 1)
    assert [turn.missed and str(turn.missed.move) for turn in review.turns] == [
        *(None, None, "answer A1 ant", None)
    ]


def test_a_review_ends_at_an_illegal_move():
    review = ahrbol.review(RECORD.replace("Anna: after 3", "Bob: after 3"))
    assert (len(review.turns), review.problems[0][:2]) == (3, (9, "out"))


def test_a_review_finds_a_known_pair_that_was_left_and_a_leaders_slip():
    pairs, memory = table("pairs"), table("memory", secret="bee")
    act(pairs, "0 turn A1", "0 turn B1")
    act(memory, "0 ask flies", "2 no")
    missed = [ahrbol.review(game.dumps()).turns[-1].missed for game in (pairs, memory)]
    assert [str(entry.move) for entry in missed] == ["turn B2", "yes"]


def test_a_review_follows_a_timer_that_runs_out_while_the_leader_is_out():
    game = table("speed", "8 9", out=0)
    game.wait(30)
    assert [(turn.move, turn.missed) for turn in ahrbol.review(game.dumps()).turns] == [
        ("time_up", None)
    ]
