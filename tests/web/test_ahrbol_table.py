import json
from base64 import b64encode

import pytest

from movewright import IllegalMove, NotationError, OptionError, ahrbol
from movewright.ahrbol.web.pace import ABSENT_SECONDS
from movewright.ahrbol.web.page import LINGER_SECONDS, LiveTable
from movewright.core.page import Params
from tests.ahrbol.tables import hidden


class Screen:
    """Asks what a page would, on a clock of its own."""

    def __init__(self, variant, seats=("human", "human"), seed=3, **rules):
        self.now = 0.0
        self.game = ahrbol.Game(len(seats), seed, variant=variant, **rules)
        self.table = LiveTable(self.game, seats, lambda: self.now)
        self.act("resume")

    @property
    def view(self):
        return json.loads(json.dumps(self.table.view(Params({}))))

    def act(self, action, **data):
        return self.table.act(action, Params(data))

    def move(self, seat, move):
        self.act("move", seat=seat, move=move)

    def wait(self, seconds):
        for _ in range(round(seconds)):
            self.now += 1
            self.act("tick")

    def best(self, seat):
        return self.act("hint", seat=seat)["hints"][0]


def start(**data):
    return LiveTable.start(Params({"names": ["Ann", "Bob"], "seats": ["human", "easy"]} | data))


def test_a_new_game_is_covered_until_it_begins():
    view = start().view(Params({}))
    assert (view["is_paused"], view["is_fresh"], view["letters"]) == (True, True, "")
    assert set(view["field"].values()) == {None}
    assert "rolls" not in str(view["news"])


def test_a_point_shows_its_card_and_then_the_next_roll():
    screen = Screen("abc")
    answer, field = screen.best(1), screen.view["field"]
    screen.act("call", seat=1)
    assert screen.view["options"][0]["kinds"] == []
    screen.move(1, answer["move"])
    view = screen.view
    assert (view["points"], view["scorer"], view["letters"]) == ([0, 1], 1, "")
    assert view["last_answer"] == {"card": field[answer["cell"]], "words": answer["words"]}
    with pytest.raises(OptionError, match="paused"):
        screen.act("call", seat=0)
    screen.wait(LINGER_SECONDS)
    assert screen.view["letters"] in screen.game.deck.die("en")


def test_two_buzzers_at_once_replay_the_turn():
    screen = Screen("abc")
    screen.act("call", seat=0, rival=1)
    assert screen.view["phase"] == "search"
    assert "Nobody can tell who was first" in screen.view["news"][-1]["text"]


def test_a_later_buzzer_is_refused():
    screen = Screen("abc")
    screen.act("call", seat=0)
    screen.wait(1)
    with pytest.raises(IllegalMove, match="called already"):
        screen.act("call", seat=1)


def test_the_buzzer_of_a_player_who_is_out_spoils_no_call():
    screen = Screen("abc", ["human"] * 3)
    screen.act("call", seat=0)
    screen.move(0, "pass")
    screen.act("call", seat=0, rival=2)
    assert (screen.view["phase"], screen.view["turn"]) == ("answer", 2)


def test_pairs_sends_only_the_cards_that_lie_face_up():
    screen = Screen("pairs")
    borders = [screen.game.deck.cards[n - 1].border for n in hidden(screen.game).field]
    other = list(screen.view["field"])[next(n for n, b in enumerate(borders) if b != borders[0])]

    def shown():
        return [cell for cell, card in screen.view["field"].items() if card]

    assert shown() == []
    screen.move(1, "turn A1")
    assert shown() == ["A1"]
    screen.move(1, f"turn {other}")
    assert shown() == ["A1", other]
    screen.wait(LINGER_SECONDS)
    assert shown() == []
    assert [border for border in borders if border in json.dumps(screen.view)] == []
    assert "seen" not in screen.view


def test_the_view_of_memory_is_the_same_whatever_the_secret():
    screens = [Screen("memory"), Screen("memory")]
    picks = screens[0].game.view(0).moves()[:2]
    for screen, pick in zip(screens, picks, strict=True):
        screen.move(0, str(pick))
        assert screen.act("secret", seat=0) == {"secret": pick.words}
        assert screen.act("secret", seat=1) == {"secret": None}
    assert screens[0].view == screens[1].view


@pytest.mark.parametrize("action", ["secret", "hint", "move", "call"])
def test_nobody_acts_or_looks_for_a_bot(action):
    screen = Screen("memory", ["easy", "human"])
    with pytest.raises(OptionError, match="a bot sits there"):
        screen.act(action, seat=0, move="pass")


def test_the_record_waits_for_the_end():
    screen = Screen("abc", target=1)
    with pytest.raises(OptionError, match="hidden cards"):
        screen.act("record")
    screen.move(0, screen.best(0)["move"])
    assert ahrbol.Game.loads(screen.act("record")["record"]).scores == (1, 0)


def test_the_timer_stops_while_no_page_is_watching():
    screen = Screen("speed")
    screen.wait(4)
    screen.now += ABSENT_SECONDS + 100
    screen.act("tick")
    assert (screen.view["is_paused"], screen.view["seconds_left"]) == (True, 26)
    screen.act("resume")
    screen.wait(26)
    assert "Time is up" in screen.view["news"][-1]["text"]


def test_a_restored_table_goes_on_where_it_was():
    screen = Screen("chain")
    screen.move(0, screen.best(0)["move"])
    restored = LiveTable.restore(Params(json.loads(json.dumps(screen.table.dump()))))
    assert restored.view(Params({}))["is_paused"]
    restored.act("resume", Params({}))
    assert json.loads(json.dumps(restored.view(Params({})))) == screen.view


def test_an_olympiad_stops_before_each_game_and_ends_with_a_certificate():
    screen, games = Screen("olympiad", ["expert", "easy"], field="3x2"), []
    while not screen.game.is_over:
        screen.wait(5)
        if (view := screen.view)["is_paused"]:
            games.append(view["game"])
            screen.act("resume")
    assert games == ["pairs", "speed", "chain", "memory"]
    assert len(screen.view["results"]) == 5
    assert "Oorkonde" in screen.table.act("certificate", Params({}, "nl"))["svg"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"seats": ["human", "mine.py:Bot"]}, "cannot play"),
        ({"seats": ["human"]}, "there are 2 seats"),
        ({"rules": {"deck": "deck.toml"}}, "'deck'"),
        ({"rules": {"field": "9x9"}}, "field must be"),
    ],
)
def test_a_faulty_new_game_is_refused(data, cause):
    with pytest.raises((OptionError, NotationError), match=cause):
        start(**data)


def test_an_uploaded_deck_is_played_but_reads_no_file(tmp_path, monkeypatch):
    def upload(picture):
        return b64encode(ahrbol.Deck.template().replace("🐶", picture).encode()).decode()

    assert start(deck=upload("🐕")).act("deck", Params({}))["things"]["dog"]["picture"] == "🐕"
    monkeypatch.chdir(tmp_path)
    for name in ("deck", "dog.png"):
        (tmp_path / name).write_bytes(b"\x89PNG\r\n")
    with pytest.raises(NotationError, match="not read from a file of its own"):
        start(deck=upload("dog.png"))
