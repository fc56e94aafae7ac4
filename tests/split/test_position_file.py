import pytest

from movewright import NotationError, split
from movewright.split import Position

CLEAN = "hand: 7h 7d Kc 10s\nrow: 3c 9d\ntable +1: Kh+Ks\nhands: 4 5\nmarks +0: 7=2\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.upper().replace("\n", "\r\n"),
        f"Friday's game\n```\n{CLEAN}```\n",
        "hand;7♥;7♦;Hc;Ts\nrow;c3;d9;;\ntable+1;Ks;Kh\nhands;4;5\nmarks +0;7;7\nbonus;;\n",
        CLEAN.replace("7d ", "7d\n  ").replace("Kh+Ks", "Kh + Ks  # kings"),
    ],
)
def test_a_position_is_read_as_people_type_it(text):
    assert Position.parse(text) == Position.parse(CLEAN)


def test_players_are_named_by_distance_from_the_mover():
    position = Position.parse(CLEAN.replace("4 5", "4 5 6") + "seat: 2\ndealer: +1\nknown +2: As")
    assert (position.to_move, position.dealer, position.hand_sizes) == (2, 0, (5, 6, 4))
    assert (position.tables[0], position.known[1]) == ((("Kh", "Ks"),), ("As",))
    assert position.scores == (0, 0, 30)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("table +0: 7h+7h", r"third copy of the seven of hearts \(7h\)"),
        ("table +0: 2h+3h", "not a match"),
        ("table +0: 2h", "lacks its other half"),
        ("table +2: 2h+2d", r"no player \+2"),
        ("table 0: 2h+2d", r"did you mean 'table \+0'"),
        ("phase: ply", "did you mean 'play'"),
        ("bonus: perfect", "cannot have this bonus"),
        ("must_play: 10s", "must be played, but cannot be"),
        ("round: 4", "no round 4"),
        ("dealer: 1", "has a sign"),
        ("rules: round=2", "did you mean 'rounds'"),
        ("marks +1: 7=x", "not a whole number"),
    ],
)
def test_a_fault_is_refused_with_its_line(line, message):
    with pytest.raises(NotationError, match=message) as refusal:
        Position.parse(CLEAN + line)
    assert refusal.value.line == 6


def test_cards_above_the_first_key_are_not_a_title():
    with pytest.raises(NotationError, match="belong to no key"):
        Position.parse("7h 7d\nrow: 3c")


@pytest.mark.parametrize("players", [2, 6])
def test_every_state_of_a_game_parses_back(players):
    game, bot = split.Game(players, seed=3, rounds=2, replaced_half="row"), split.bot("medium")
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_move)))
        for view in (game.view(0), game.view(game.to_move)):
            twin = Position.parse(str(view))
            assert (twin.to_dict(), twin.moves()) == (view.to_dict(), view.moves())
