"""The card games at a real table."""

import pickle

import pytest

from movewright import IllegalMove, NotationError, gameone, split

NINE = "2c 3d 4h 7h 7d 9s Jc Qd Kh"


@pytest.mark.parametrize(
    ("library", "players", "seat"), [(split, 2, 1), (split, 4, 0), (gameone, 2, 1), (gameone, 4, 2)]
)
def test_a_whole_game_entered_line_by_line_knows_what_its_seat_knew(library, players, seat):
    game, bot = library.Game(players=players, seed=3), library.bot("fast")
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_move)))
    followed, record = library.FollowedGame(game.names), game.dumps(seat=seat)
    for line in record.rpartition("```\n")[2].splitlines():
        if ":" in line and not line.startswith("names"):
            followed.enter(line)
            if followed.view().hand is not None and len(followed.history) % 25 == 0:
                assert followed.view() == library.Position.parse(followed.dumps())
    assert (followed.seat, followed.scores) == (seat, game.scores)
    assert followed.winners == tuple(game.winners)
    assert not followed.mistakes
    assert pickle.loads(pickle.dumps(followed)).history == followed.history
    assert any(turn.best for turn in library.review(followed.dumps(), rollouts=2).turns)


@pytest.fixture
def cards():
    game = split.FollowedGame(["Ann", "Me", "Bo"])
    game.deal("5c")
    game.set_hand(NINE, player="Me")
    return game


def test_a_draw_and_a_skipped_bonus_go_without_saying(cards):
    for line in ("match 8h 8d", "discard Qs", "draw 9c", "discard 2c"):
        cards.enter(line)
    lines = ["Ann: draw", "Ann: match 8h 8d = 10", "Ann: skip", "Ann: discard Qs", "Me: draw 9c"]
    assert cards.dumps().splitlines()[-6:-1] == lines
    assert cards.view().unseen.count("8h") == 1
    assert "9c" in cards.view().hand


def test_a_player_who_is_called_like_a_key_still_moves():
    game = split.FollowedGame(["Marks", "Bo"])
    for line in ("row 5c", "Marks: discard Qs", "marks 7"):
        game.enter(line)
    assert (game.to_move, game.scores) == (1, (10, 0))


def test_a_hand_gives_no_hint_until_the_row_is_told():
    game = split.FollowedGame(["Me", "Bo"])
    game.set_hand(NINE)
    assert split.FollowedGame.loads(game.dumps()).view().hand is None
    with pytest.raises(NotationError, match="has no 'row:'"):
        split.Position.parse(game.dumps())
    game.enter("row 7s")
    assert "take 1" in game.view().moves()


@pytest.mark.parametrize(
    ("before", "slip", "reason"),
    [
        (["match 8h 8h"], "discard Qs", "wrong-phase"),
        (["match 8h 8h"], "skip", "wrong-phase"),
        (["take 1"], "discard Qs", "must-play"),
        ([], "Bo: discard Qs", "out-of-turn"),
        (["discard Qs"], "discard 2c", "wrong-phase"),
        (["discard Qs", "draw 9c"], "discard As", "not-in-hand"),
    ],
)
def test_a_slip_in_split_is_refused_or_stands_and_hints_go_on(cards, before, slip, reason):
    for line in before:
        cards.enter(line)
    record = cards.dumps()
    with pytest.raises(IllegalMove) as refused:
        cards.enter(slip)
    assert (refused.value.reason, cards.can_stand(refused.value)) == (reason, True)
    assert cards.dumps() == record
    cards.enter(slip, stands=True)
    assert [(mistake.reason, mistake.stands) for mistake in cards.mistakes] == [(reason, True)]
    while cards.to_move != 1:
        cards.enter("discard 10h" if cards.to_move else "discard 10s")
    if cards.view().hand is None:
        cards.set_hand(NINE)
    assert split.hint(split.Position.parse(cards.dumps()), rollouts=20)
    assert cards.scores == (0, 0, 0)
    assert split.review(cards.dumps(), rollouts=2).standing == cards.mistakes


def test_a_sheet_is_what_the_table_wrote(cards):
    cards.mark({"7": 2}, player="Bo")
    cards.enter("marks Bo: 7 K minus=3")
    assert cards.scores == (0, 0, 60 + 20 - 15)
    assert cards.undo() == "marks Bo: 7 K minus=3"
    with pytest.raises(NotationError, match="keeps to the rules"):
        split.Game.loads(cards.dumps())


def test_a_score_pad_needs_no_card_and_can_take_up_the_cards_later():
    game = split.FollowedGame(["Me", "Marks"], rounds=3)
    game.mark("A=1")
    game.end_round()
    game.deal("5c")
    game.enter("Marks: discard Qs")
    assert (game.view().round, game.to_move, game.mistakes) == (2, 0, ())
    game.end_round()
    game.mark("K=2", player="Marks")
    game.end_round()
    game = split.FollowedGame.loads(game.dumps())
    assert (game.scores, game.winners) == ((30, 50), (1,))


@pytest.mark.parametrize(
    ("slip", "reason", "white"),
    [
        ("7 1-9", "wrong-steps", (0, 9)),
        ("7 1-33", None, None),
        ("5 0-2 1-3", "wrong-steps", (2, 3)),
        ("7 32-40", "wrong-steps", (0, 1)),
        ("fold", "must-play", (0, 1)),
        ("Q 1-13", "not-in-hand", (0, 13)),
        ("Bo: 2 32-34", "out-of-turn", (0, 1)),
    ],
)
def test_a_slip_in_gameone_stands_as_it_was_made(slip, reason, white):
    game = gameone.FollowedGame(["Me", "Bo"])
    game.set_hand("2 3 5 7 9 A")
    with pytest.raises(IllegalMove):
        game.enter(slip)
    if reason is None:
        with pytest.raises(IllegalMove, match="safe"):
            game.enter(slip, stands=True)
        return
    game.enter(slip, stands=True)
    game = gameone.FollowedGame.loads(game.dumps())
    assert ([mistake.reason for mistake in game.mistakes], game.view().pawns[0]) == (
        [reason],
        white,
    )
    assert gameone.review(game.dumps(), rollouts=2).turns[0].best is None


def test_pawns_are_put_where_the_table_has_them_and_shown_cards_are_counted():
    game = gameone.FollowedGame(["Bo", "Me"], first_row_wins=True)
    game.set_pawns([], player="Bo")
    game.enter("fold 9 9 Q")
    assert game.view(1).unseen[0].count("9") == 2
    game.set_pawns([10, 11, 12, 13, 14], player="Me")
    assert game.winners == (1,)


def test_a_draw_whose_card_was_named_later_is_corrected_from_its_own_line():
    lines = ["row: 5c", f"hand Me: {NINE}", "Me: draw", "Me: draws 8h", "Me: discard 2c"]
    game = split.FollowedGame.loads("\n".join(["names: Me, Bo", *lines]))
    game.correct(1, "draw")
    assert game.dumps().splitlines()[1:] == lines
