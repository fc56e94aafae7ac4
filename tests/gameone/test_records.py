import pytest

from movewright import NotationError
from movewright.gameone import Board, Game, Position, bot, review

TOP = "names: Me, Noor\nhand Me: 2 4 5 9 Q A\n"
STUCK = "names: Me, Noor\n```\nwhite: 42\ngrey: 33\nhands: 3 3\n```\n"


def played(turns, **options):
    game, player = Game(seed=5, **options), bot("random")
    while len(game.history) < turns:
        game.play(player.choose(game.view(game.to_move)))
    return game


def test_a_record_replays_without_its_seed_or_its_boards_file(examples):
    game = played(150, players=4, board=examples / "gameone-board.toml", max_deals=50)
    assert {"redraw", "fold"} <= {turn.kind for turn in game.history}
    twin = Game.loads(game.dumps().replace("seed: 5\n", ""))
    assert (twin.history, twin.view(2)) == (game.history, game.view(2))


def test_a_record_holds_even_the_stand_in():
    assert str(Board.built_in()) in played(1).dumps()


def test_a_seats_record_hides_its_partners_hand_and_cannot_be_resumed():
    record = played(60, names=["Ann", "Bo", "Deal", "Di"]).dumps(seat=2)
    assert {line[:11] for line in record.splitlines() if line.startswith("hand")} == {'hand "Deal"'}
    with pytest.raises(NotationError, match="deal 1 lacks that of Ann"):
        Game.loads(record)


def test_a_typed_record_gives_what_its_one_known_hand_knows(examples):
    position = Position.read(examples / "gameone-table.txt")
    assert (position.deal, position.hand) == (2, ("3", "6", "8", "10", "K", "X"))
    assert position.seen[1] == ("3", "7", "8", "9", "J", "Q", "K")
    assert position.may_redraw == (True, False)
    turns = review(examples / "gameone-table.txt", rollouts=4, threads=1).turns
    assert {(turn.seat, turn.best is not None) for turn in turns} == {(0, True), (1, False)}


@pytest.mark.parametrize("tail", [" 7 7 8 8 J J", " draws 7 7 8 8 J J", "\nhand Me: 7 7 8 8 J J"])
def test_a_redraw_may_name_its_cards(tail):
    assert "".join(Position.parse(f"{TOP}Me: redraw{tail}").hand) == "7788JJ"


def test_a_fold_may_show_a_part_of_an_unknown_hand():
    position = Position.parse(STUCK + "Me: fold boer 7")
    assert (position.seen[0], position.hand_sizes) == (("7", "J"), (0, 3))


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (TOP + "Noor: 4 32-36", "out-of-turn"),
        (TOP + "Me: 8 0-8", "not-in-hand"),
        (TOP + "Me: 4 0-4 = 1", "wrong-score"),
        (TOP + "Me: 4 0-4\ndeal: 2", "wrong-deal"),
        (TOP + "Me: 4 0-4\nhand Me: 2 5 9 Q K", "wrong-hand"),
        (TOP + "hand Noor: X X X 2 3 4", "too-many-cards"),
        (STUCK + "Me: fold 7 A", "must-play"),
        (STUCK + "hand Me: 7 8 9\nMe: fold 7 7", "wrong-hand"),
    ],
)
def test_a_review_finds_the_line_that_is_wrong(record, reason):
    (problem,) = review(record, rollouts=1, threads=1).problems
    assert (problem.reason, problem.line) == (reason, len(record.splitlines()))


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("names: A, B, C", "2 or 4 players"),
        (TOP + "rules: first_row_win=yes", "did you mean 'first_row_wins'"),
        (TOP + "Me: 4 0-4 draws 7", "only 'redraw' draws"),
        (STUCK + "Me: fold 7 7 8 8", "cannot show 4"),
    ],
)
def test_an_unreadable_record_is_refused(record, cause):
    with pytest.raises(NotationError, match=cause):
        Position.parse(record)


@pytest.mark.parametrize(
    ("rest", "totals", "wins", "winners"),
    [
        ("rules: first_row_wins=yes\ngrey: 10 11 12 13 25 26 27 28", [6, 8], [1, 0], (0, 2)),
        ("rules: max_deals=1\ngrey: 10 11 12 25 26 27", [6, 6], [0.5, 0.5], (0, 1, 2, 3)),
    ],
)
def test_a_team_has_one_total_and_may_win_with_less(rest, totals, wins, winners):
    game = Position.parse(f"hand: 5\nhands: 1 0 0 0\nwhite: 41 42 43 44 45\n{rest}").sample(1)
    game.play("5 41-46")
    for twin in (game, Game.loads(game.dumps())):
        assert twin.results == tuple(zip([(0, 2), (1, 3)], totals, wins, strict=True))
        assert twin.winners == winners
