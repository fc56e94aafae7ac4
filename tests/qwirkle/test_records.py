import pytest

from movewright import NotationError, OptionError
from movewright.qwirkle import Game, Position, bot

TABLE = """\
movewright qwirkle record 1
names: Me, Aunt Jo
hand Me: Gc Gd Yd Bt Bl Os
Aunt Jo: Gs@0,0 Gt@1,0 = 2
Me: Gc@2,0 Gd@3,0 = 4 draws Gx Rd
Aunt Jo: trade 2
"""


def test_a_record_from_a_table_gives_the_known_seat_its_position():
    position = Position.parse(TABLE)
    assert (position.seat, position.to_move, position.scores) == (0, 0, (4, 2))
    assert position.hand == ("Rd", "Os", "Yd", "Gx", "Bt", "Bl")
    assert [str(turn) for turn in position.history][1:] == ["Gc@2,0 Gd@3,0", "trade 2"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("movewright qwirkle record 1", "Sunday's game: round 2"),
        ("Aunt Jo: trade 2", "AUNT  JO : Trade 2   # again"),
        ("Aunt Jo: Gs@0,0 Gt@1,0 = 2", '"Aunt Jo: Gs@0,0 Gt@1,0 = 2",,'),
        ("Aunt Jo: Gs@0,0 Gt@1,0 = 2", '"Aunt Jo":\tgroene ster@1,0; gs@0,0'),
        ("= 4 draws Gx Rd", "draws Rd, Gx =4"),
        ("= 4", "= 40"),
        (" draws Gx Rd", "\nhand Me: Yd Bt Bl Os Gx Rd"),
    ],
)
def test_a_record_reads_the_same_however_it_is_typed(old, new):
    assert Position.parse(TABLE.replace(old, new)) == Position.parse(TABLE)


def test_a_missing_draw_leaves_the_hand_unknown():
    assert Position.parse(TABLE.replace(" draws Gx Rd", "")).hand is None


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Aunt Jo: trade", "Aunt Joe: trade", 6, "did you mean 'Aunt Jo'"),
        ("Aunt Jo: trade", "Me: trade", 6, "the turn of Aunt Jo"),
        ("Aunt Jo: trade", "trade", 6, "whose move"),
        ("trade 2", "trade 7", 6, "1 to 6 tiles"),
        ("Gd@3,0", "Gl@3,0", 5, r"not-in-hand.*green clover"),
        ("draws Gx Rd", "draws Gx", 5, "I draw 2 tiles here, not 1"),
        ("= 4", "= four", 5, "not a whole number"),
        ("Gc Gd Yd Bt", "Gc Gc Gc Gc", 3, "fourth green circle"),
        (" Os", "", 3, "I hold 6 tiles here, not 5"),
        ("trade 2", "trade 2\nhand Me: Rc Rs Rd Rx Rt Rl", 7, "by the lines above"),
        ("Me, Aunt Jo", "Me, Aunt Jo, me", 2, "two players are called"),
        ("Me, Aunt Jo", "Me, Aunt Jo, A, B, C", 2, "from 2 to 4"),
        ("hand Me", "rules: frist=1\nhand Me", 3, "did you mean 'first'"),
        ("hand Me", "rules: first=0\nhand Me", 5, "the turn of Me"),
        ("hand Me", "```\nhand Me", 3, "never closed"),
        ("record 1", "record 9", 1, "version '9'"),
    ],
)
def test_a_fault_in_a_record_gives_its_line(old, new, line, cause):
    with pytest.raises(NotationError, match=cause) as caught:
        Position.parse(TABLE.replace(old, new))
    assert caught.value.line == line


def test_a_game_needs_the_whole_record():
    with pytest.raises(NotationError, match="Aunt Jo is not given"):
        Game.loads(TABLE)


def test_a_draw_must_come_from_the_bag():
    hands = "names: A, B\nhand A: Rc Rs Gd Yx Bt Pl\nhand B: Oc Oc Oc Gd Yx Bt\n"
    with pytest.raises(NotationError, match=r"line 4.*fourth orange circle"):
        Game.loads(hands + "A: Rc@0,0 Rs@1,0 draws Oc Pl")


def test_a_record_replays_without_its_seed(tmp_path):
    game = Game(3, seed=5, rounds=6, head_start={1: 20}, first=2)
    while not game.is_over:
        game.play(bot("greedy").choose(game.view(game.to_move)))
    game.save(tmp_path / "game.txt")
    assert Game.load(tmp_path / "game.txt").dumps() == game.dumps()
    loaded = Game.loads(game.dumps().replace("seed: 5\n", ""))
    assert [loaded.view(seat) for seat in range(3)] == [game.view(seat) for seat in range(3)]
    assert len(loaded.history) == 18


def test_a_seat_sees_only_the_size_of_a_trade():
    game = Game(seed=1, names=["A", "B"], first=0)
    game.play(game.moves()[0])
    turn = game.play(game.moves()[-1])
    assert (turn.kind, turn.count, turn.tiles, turn.move) == ("trade", 1, (), None)
    seen = game.dumps(seat=0)
    assert seen.endswith("\nB: trade 1\n")
    assert "hand B" not in seen


@pytest.mark.parametrize(
    "name", ["rules", "hand Bob", 'Jo "Ace", Jr: #1', "Zoë 李", "a=b", "```", "'", '"', "draws"]
)
def test_any_printable_name_survives_a_record(name):
    game = Game(seed=3, names=[name, "Bob"], first=0)
    assert Game.loads(game.dumps()).names == (name, "Bob")
    game.play(game.moves()[0])
    assert Game.loads(game.dumps()).dumps() == game.dumps()


@pytest.mark.parametrize("names", [["A", "a"], ["A", ""], ["A", "\x1b[2J"], ["A"], "AB"])
def test_names_that_a_record_cannot_hold_are_refused(names):
    with pytest.raises(OptionError):
        Game(2, names=names)


def test_a_record_may_start_from_a_position():
    position = Position.parse(
        "names: A, B\n```\nhand: Rd Gl Gl Yt Pc Ps\nscores: 30 20\nboard: Rc Rs\n```\n"
        "A: Rd@2,0 draws Bt\nB: Rx@3,0"
    )
    assert position.scores == (33, 24)
    assert "Bt" in position.hand
