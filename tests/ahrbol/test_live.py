"""A game on a clock that is passed in."""

import datetime
from xml.etree import ElementTree

import pytest

from movewright import IllegalBotMove, IllegalMove, OptionError, ahrbol
from tests.ahrbol.tables import DECK, played, table


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def seated(game, *specs):
    clock = Clock()
    return ahrbol.LiveGame(game, [spec and ahrbol.bot(spec) for spec in specs], clock=clock), clock


@pytest.mark.parametrize("seconds", [0.7, 10_000])
def test_bots_play_the_same_game_on_either_clock_however_often_it_is_read(seconds):
    rules = {"variant": "olympiad", "deck": DECK, "field": "3x2"}
    live, clock = seated(ahrbol.Game(3, 4, **rules), "easy", "medium", "easy")
    told = []
    while not live.game.is_over:
        clock.now += seconds
        told += live.tick()
    assert tuple(told) == played(["easy", "medium", "easy"], 4, **rules).history[1:]


def test_a_person_who_is_quicker_than_the_bot_has_the_call():
    live, clock = seated(table(players=2), None, "expert")
    clock.now += 1
    turn = live.act(0, "call")
    clock.now += 100
    assert (turn.at, live.tick()) == (1, [turn])


def test_a_bot_whose_time_had_come_was_first_even_if_nobody_looked():
    live, clock = seated(table(players=2), None, "expert:reaction=0.1")
    clock.now += 1.5
    with pytest.raises(IllegalMove, match="called already"):
        live.act(0, "call")
    assert [turn.seat for turn in live.tick()] == [1]


def test_a_pause_stops_the_timer():
    live, clock = seated(table("speed", "1 2"), None, None)
    clock.now += 10
    live.pause()
    clock.now += 500
    assert (live.tick(), live.seconds_left) == ([], 20)
    live.resume()
    clock.now += 20
    assert [turn.at for turn in live.tick()] == [30]


@pytest.mark.parametrize(("third", "vote"), [(None, "pass"), ("easy", "yes")])
def test_a_bot_leaves_the_verdict_to_a_person_on_the_jury(third, vote):
    live, clock = seated(table(), None, "easy", third)
    live.act(0, "answer A1 antenna")
    clock.now += 2
    assert live.tick()[1].move.kind == vote


def test_nobody_moves_for_a_bot_and_the_clock_cannot_go_back():
    live, _ = seated(table(players=2, clock=5), None, "easy")
    with pytest.raises(OptionError, match="no person"):
        live.act(1, "call")
    for time in (4, float("nan"), "6"):
        with pytest.raises(OptionError, match="cannot go to"):
            live.game.wait(time)


def test_a_bots_fault_is_told_by_its_name():
    class Stubborn:
        def choose(self, position):
            return "turn A1"

    with pytest.raises(IllegalBotMove, match="Seat 1 made an illegal move"):
        ahrbol.LiveGame(table(players=2), [None, Stubborn()]).tick()


def test_the_certificate_names_the_champion_as_plain_text():
    rules = {"variant": "olympiad", "deck": DECK, "field": "3x2", "language": "nl"}
    game = played(["expert", "easy"], 1, names=["<Zoë> & co", "Bob"], **rules)
    page = ElementTree.fromstring(ahrbol.certificate(game, date=datetime.date(2030, 5, 1)))
    assert {"<Zoë> & co", "Kampioen van de dag", "2030-05-01"} <= set(page.itertext())


def test_only_a_finished_olympiad_has_a_certificate():
    for game in (ahrbol.Game(variant="olympiad"), played(["easy", "easy"], 1)):
        with pytest.raises(OptionError, match="finished Olympiad"):
            ahrbol.certificate(game)
