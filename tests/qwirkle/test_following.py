import copy
import pickle

import pytest

from movewright import IllegalMove, NotationError, OptionError
from movewright.qwirkle import FollowedGame, Game, Position, bot, hint

HAND = "Gc Gd Yd Bt Bl Os"
OPENING = "Jo: Gs@0,0 Gt@1,0 Gl@2,0"


def table_after(*lines, **rules):
    table = FollowedGame(["Me", "Jo"], **rules)
    for line in (f"hand {HAND}", *lines):
        table.enter(line)
    return table


@pytest.mark.parametrize("players", [2, 3])
def test_following_a_game_gives_the_view_of_a_seat_in_it(players):
    game, player = Game(players, seed=6), bot("fast")
    table = FollowedGame(game.names)
    table.set_hand(game.view(1).hand, player=1)
    while not game.is_over:
        seat = game.to_move
        move = player.choose(game.view(seat))
        turn = game.play(move)
        assert table.play(move if seat == 1 else str(turn), player=seat) == turn
        if seat == 1:
            table.set_hand(game.view(1).hand)
        assert table.view() == game.view(1)
    assert table.is_over
    assert table.mistakes == ()


@pytest.mark.parametrize(
    ("before", "line", "reason", "scores", "hand_sizes", "standing"),
    [
        ([], "Jo: Gs@0,0", "wrong-opener", (0, 1), (6, 6), ()),
        ([], "Me: Gc@0,0 draws Rc", "short-opening", (1, 0), (6, 6), ()),
        ([], f"{OPENING} draws 1", "short-draw", (0, 3), (6, 4), ()),
        ([OPENING], "Gc@3,0 draws none", "short-draw", (4, 3), (5, 6), ()),
        ([OPENING], "Os@3,0 draws Rc", "mismatch", (4, 3), (6, 6), ((3, 0),)),
        ([OPENING], "Os@5,5 = 1 draws Rc", "not-connected", (1, 3), (6, 6), ((5, 5),)),
        ([OPENING], "Jo: Gx@3,0", "out-of-turn", (0, 7), (6, 6), ()),
        ([OPENING], "hand Rc Gd Yd Bt Bl Os", "wrong-hand", (0, 3), (6, 6), ()),
    ],
)
def test_a_mistake_is_refused_until_it_stands(before, line, reason, scores, hand_sizes, standing):
    table = table_after(*before)
    record = table.dumps()
    with pytest.raises(IllegalMove) as caught:
        table.enter(line)
    assert (caught.value.reason, table.dumps()) == (reason, record)
    assert table.can_stand(caught.value)

    table.enter(line, stands=True)
    view = table.view()
    assert (view.scores, view.hand_sizes, view.standing) == (scores, hand_sizes, standing)
    assert (table.mistakes[-1].reason, table.mistakes[-1].stands) == (reason, True)
    if table.to_move:
        table.play("trade 1")
    assert Position.parse(table.dumps()) == table.view()
    assert hint(table.view(), rollouts=20)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Rc@3,0", "not-in-hand"),
        ("Gc@0,0", "occupied"),
        ("pass", "must-move"),
        ("Gc@3,0 draws Rc Rs", "wrong-draw"),
        ("Gc@3,0 Gd@4,0 draws Gs Gs Gs", "wrong-draw"),
        ("trade Gc Gd Yd draws Gs Gs Gs", "fourth-copy"),
        ("draws Rc", "wrong-draw"),
    ],
)
def test_some_mistakes_cannot_stand(line, reason):
    table = table_after(OPENING)
    with pytest.raises(IllegalMove) as caught:
        table.enter(line, stands=True)
    assert (caught.value.reason, table.can_stand(caught.value)) == (reason, False)


def test_an_agreed_opener_can_be_overruled():
    with pytest.raises(IllegalMove, match="turn of Me"):
        table_after(OPENING, first=0)
    assert table_after(f"{OPENING} stands", first=0).to_move == 0


def test_a_written_score_counts_only_if_it_stands():
    table = table_after(f"{OPENING} = 5")
    assert (table.scores, table.mistakes[0].reason) == ((0, 3), "wrong-score")
    table.let_stand()
    assert (table.scores, table.history[0].score) == ((0, 5), 5)
    with pytest.raises(OptionError, match="no mistake"):
        table.let_stand()


def test_a_draw_may_be_told_later():
    table = table_after(OPENING, "Gc@3,0 Gd@4,0", "trade 2")
    assert table.view().hand is None
    table.draw("Rc Rs")
    assert table.view().hand == ("Rc", "Rs", "Os", "Yd", "Bt", "Bl")


def test_a_forgotten_draw_is_made_up_at_once_or_after_the_next_play():
    table = table_after(OPENING, "Gc@3,0 Gd@4,0", "draws 0 stands", "trade 1")
    late = copy.copy(table)
    late.draw("Rc Rs")
    table.play("Yd@4,1", draws="Rc Rs Rd")
    assert (len(late.view().hand), late.view().bag_size) == (6, 91)
    assert (len(table.view().hand), table.view().bag_size) == (6, 90)


def test_undo_and_saving_keep_what_a_person_typed(write):
    typed = f"Zoë's game\r\nnames: Me, Jo  # Sunday\r\n{OPENING}\r\n# tea\r\n"
    table = FollowedGame.load(write(typed.encode("utf-16")))
    table.play("trade 2")
    assert table.undo() == "Me: trade 2"
    assert table.dumps() == typed.replace("\r", "")
    table.undo()
    assert table.dumps().endswith("Sunday\n# tea\n")
    with pytest.raises(OptionError, match="nothing to undo"):
        table.undo()


def test_a_record_in_digits_gets_its_moves_in_digits():
    table = FollowedGame.loads("names: Me, Jo\nhand Me: R1 R2 G3 B4 Y5 P6")
    table.play(table.view().best_play())
    assert table.dumps().endswith("Me: R1@0,0 R2@1,0 = 2\n")


@pytest.mark.parametrize("name", ["hand", "draws", "stands", 'Jo: "#1"', "names", "a=b"])
def test_any_name_can_be_followed(name):
    table = FollowedGame([name, "B"])
    for line in (f"hand {HAND}", "Gc@0,0 Gd@1,0", "draws Rc Rs", "trade 1"):
        table.enter(line)
    assert pickle.loads(pickle.dumps(table)).view(name) == table.view(0)
    assert (table.scores, len(table.view().hand)) == ((2, 0), 6)


@pytest.mark.parametrize("text", ["trade 1\nJo: trade 1", "trade 1\u2028Jo: pass", "", "Rq@3,0"])
def test_text_that_is_not_one_move_changes_nothing(text):
    table = table_after(OPENING)
    for change in (table.play, table.enter):
        with pytest.raises(NotationError):
            change(text)
    assert len(table.history) == 1


def test_only_a_followed_game_can_hold_a_mistake():
    record = f"names: A, B\nhand A: {HAND}\nhand B: {HAND}\nA: Gc@0,0 draws Rc"
    for read in (Position.parse, FollowedGame.loads):
        with pytest.raises(NotationError, match=r"line 4.*short-opening.*with 'stands'"):
            read(record)
    assert FollowedGame.loads(f"{record} stands").scores == (1, 0)
    with pytest.raises(NotationError, match=r"line 4.*lets a mistake stand"):
        Game.loads(f"{record} stands")


def test_an_older_turn_is_corrected_and_what_follows_is_counted_again():
    head = "names: Me, Jo\n"
    game = FollowedGame.loads(
        f"{head}Jo: Gs@0,0 Gt@1,0 = 2\n# tea\nMe: Gl@2,0 = 3 # quick\n"
        "Jo: Gc@3,0 = 9 stands\nMe: Rd@4,0 = 5 stands\n"
    )
    game.correct(1, "Gx@-1,0 Gs@0,0 Gt@1,0")
    corrected = (
        f"{head}Jo: Gx@-1,0 Gs@0,0 Gt@1,0 = 3\n# tea\nMe: Gl@2,0 = 4  # quick\n"
        "Jo: Gc@3,0 = 9 stands\nMe: Rd@4,0 = 6 stands\n"
    )
    assert game.dumps() == corrected
    with pytest.raises(IllegalMove, match="'Me: Gl@2,0' no longer fits") as refusal:
        game.correct(1, "Gl@0,0 Gt@1,0")
    assert (refusal.value.reason, game.dumps()) == ("duplicate", corrected)


def test_redo_takes_back_undos_until_something_else_is_entered():
    game = FollowedGame.loads("names: Me, Jo\nJo: Gs@0,0 = 1  # first\nMe: Gl@1,0 = 2\n")
    whole, undone = game.dumps(), [game.undo(), game.undo()]
    assert [game.redo(), game.redo()] == undone[::-1]
    assert game.dumps() == whole
    game.undo()
    game.play("trade 2")
    with pytest.raises(OptionError, match="nothing to redo"):
        game.redo()
