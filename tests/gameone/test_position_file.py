import pytest

from movewright import NotationError
from movewright.gameone import Game, Position, bot

PLAIN = "turn: grey\nhand: 5 10 J K A X\nwhite: 0 18 42\ngrey: 33 35\n"
ROWS = "white: 42 43 44 45 46\ngrey: 10 11 12 13 14\n"


@pytest.mark.parametrize(
    "text",
    [
        "Beurt: grijs\nHand: aas, heer, boer, tien, 5, joker\nWit: 42, 0, 18\nGrijs: 33 35",
        "Friday's game\nturn;GRAY;\nhand;5;T;J;K;A;X\nwhite;0.0;18;42\ngray;33;35;;\nredraw;",
        "seat: 1\nhand:\n5h 10d J K\nA X\nwhite: [0, 18, 42]\ngrey: 33 35\nfirst row: none",
    ],
)
def test_a_position_is_read_as_people_type_it(text):
    assert Position.parse(text) == Position.parse(PLAIN)


def test_keys_count_from_the_mover_and_lists_are_by_seat():
    position = Position.parse(
        PLAIN + "seat: 3\nhands: 6 5 0 4\nseen: 2\nseen +1: 7 7\nredraw: yes no no yes"
    )
    assert (position.seat, position.to_move, position.deal) == (3, 3, 2)
    assert position.hand_sizes == (5, 0, 4, 6)
    assert position.seen == (("7", "7"), (), (), ("2",))
    assert position.may_redraw == (False, False, True, True)


def test_the_bad_hand_is_allowed_only_when_the_file_says_so():
    assert "redraw" not in Position.parse(PLAIN).moves()
    assert "redraw" in Position.parse(PLAIN + "redraw: ja").moves()


def test_the_first_row_is_asked_for_only_when_the_pawns_do_not_tell():
    assert Position.parse("grey: 10 11 12 13 14").scores == (0, 6)
    assert Position.parse(ROWS + "first_row: white").scores == (6, 5)
    with pytest.raises(NotationError, match="say which was first"):
        Position.parse(ROWS)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("grey: 33\nwhite: 0 1 2 3 4 5 6 8 9 15 16", 2, "white has more than its ten"),
        ("white: 18\ngrey: 18", 2, "two pawns stand on square 18"),
        ("white: 23\ngrey: 33", 1, "23, a red square.*stand-in"),
        ("white: 42 44\ngrey: 33", 1, "44 is filled before 43"),
        ("white: 0\ngrey: 43 58", 2, "two pawns of one colour are parked"),
        ("white: 64", 1, "off the ring"),
        ("white: 0\nhand: X X X", 2, "more of the card X"),
        ("white: 0\nhand: 2 3 4 5 6 7 8", 2, "more than 6 cards"),
        ("white: 0\nhand: 2 3\nhands: 3 3", 3, "does not fit"),
        ("white: 0\nseen +1: 2 3\ndeal: 1", 2, "more cards than it was dealt"),
        ("white: 0\nplayers: 3", 2, "2 or 4 players"),
        ("white: 0\nfirst_row: white", 2, "has a full row"),
        ("white: 0\nturn: grey\nto_move: 0", 2, "plays white"),
        ("white: 0\nturn: blue", 2, "not a colour"),
        ("white: 0\nredraw: maybe", 2, "neither yes nor no"),
        ("white: 0\ndeal: 3\nrules: max_deals=2", 2, "no deal 3"),
        ("A 5 5 10\nwhite: 0", 1, "belongs to no key"),
        ("hand: A 5", None, "no 'white:'"),
    ],
)
def test_an_impossible_position_is_refused_with_its_line(text, line, cause):
    with pytest.raises(NotationError, match=cause) as refused:
        Position.parse(text)
    assert refused.value.line == line


@pytest.mark.parametrize(
    "options", [{"players": 4, "max_deals": 11}, {"first_row_wins": True}, {"max_deals": 1}, {}]
)
def test_every_state_of_a_game_reads_back(options):
    game, player = Game(seed=3, **options), bot("random")
    while True:
        for view in map(game.view, range(game.players)):
            assert Position.parse(str(view)).to_dict() == view.to_dict()
        if game.is_over:
            break
        game.play(player.choose(game.view(game.to_move)))
