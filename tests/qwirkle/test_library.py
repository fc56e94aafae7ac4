import pickle

import pytest

from movewright import IllegalMove, NotationError, OptionError
from movewright.qwirkle import Game, Position, Tile, bot, hint

POSITION = Position.parse("hand: Rd Rx Gs Gl Yt Pc\nboard: Rc@0,0 Rs@1,0 Bs@1,1")


def test_a_tile_is_its_notation():
    tile = POSITION.hand[0]
    assert (tile, tile.colour, tile.shape, tile.name) == ("Rd", "red", "diamond", "red diamond")
    assert tile is Tile("Rd") is pickle.loads(pickle.dumps(tile))


def test_moves_is_a_read_only_sequence():
    moves = POSITION.moves()
    listed = list(moves)
    assert (moves[0], moves[-1], moves[1:6:2]) == (listed[0], listed[-1], listed[1:6:2])
    assert moves[0] == POSITION.best_play()
    assert [moves.index(str(move)) for move in moves] == list(range(len(moves)))
    assert "rx@3,0 red diamond@2,0" in moves
    assert not any(other in moves for other in ("Rd@9,9", "nonsense", "pass", 3))
    with pytest.raises(IndexError):
        moves[len(moves)]
    with pytest.raises(TypeError):
        moves[0] = moves[1]


def test_moves_are_equal_by_tiles_and_cells():
    here = POSITION.move("Rd@2,0")
    elsewhere = Position.parse("board: Rs@1,0").move("Rd@2,0")
    assert (here.score, elsewhere.score) == (3, 2)
    assert {here} == {elsewhere} == {pickle.loads(pickle.dumps(here))}
    assert POSITION.move("trade Gl Rd") == POSITION.move("trade Rd Gl") != here


def test_positions_and_moves_cannot_be_changed():
    with pytest.raises(AttributeError):
        POSITION.scores = (1, 2)
    with pytest.raises(AttributeError):
        POSITION.best_play().score = 99
    with pytest.raises(TypeError):
        POSITION.board[5, 5] = "Rc"


@pytest.mark.parametrize(
    ("move", "reason", "words"),
    [
        ("Rt@2,0", "not-in-hand", "red star (Rt@2,0) is not in the hand"),
        ("trade Rd Rd", "not-in-hand", "red diamond"),
        ("Rd@1,0", "occupied", "Rd@1,0"),
        ("Rd@2,0 Rx@2,0", "occupied", "shares its cell"),
        ("Rd@2,0 Rx@0,-1", "not-one-line", "Rx@0,-1"),
        ("Rd@2,0 Rx@4,0", "gap", "cell 3,0 parts the red cross (Rx@4,0)"),
        ("Rd@7,7", "not-connected", "Rd@7,7"),
        ("Gl@2,0", "mismatch", "green clover (Gl@2,0)"),
        ("pass", "must-move", "can be laid"),
    ],
)
def test_a_refusal_names_the_tile_and_the_cell(move, reason, words):
    with pytest.raises(IllegalMove) as caught:
        POSITION.score(move)
    assert caught.value.reason == reason
    assert words in str(caught.value)


@pytest.mark.parametrize("text", ["", "Rd", "Rd@", "@1,1", "trade", "trade 2", "pass Rd", "Rd@1"])
def test_text_that_is_no_move_is_a_notation_error(text):
    with pytest.raises(NotationError):
        POSITION.score(text)


def test_a_score_is_itemised_by_line():
    items = Position.parse("board:\nRc Rs Rd Rx Rt\n. . . . Bt").itemise("Rl@5,0 Bl@5,1")
    lines = sorted((line.points, line.bonus, " ".join(line.tiles)) for line in items.lines)
    assert lines == [(2, 0, "Bt Bl"), (2, 0, "Rl Bl"), (6, 6, "Rc Rs Rd Rx Rt Rl")]
    assert items.going_out == 0


def test_a_seed_in_the_spec_outranks_the_one_a_bot_is_told():
    def choices(spec):
        player, chosen = bot(spec), set()
        for seed in range(9):
            player.start(seat=0, seed=seed, move_time=None)
            chosen.add(player.choose(POSITION))
        return len(chosen)

    assert choices("random:seed=4") == 1 < choices("random")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game(players=5), "players must be a whole number from 2 to 4"),
        (lambda: Game(seed=-1), "seed"),
        (lambda: Game(first=2), "first"),
        (lambda: Game(first="oldest"), "'longest', 'random' or a seat"),
        (lambda: Game(rounds=0), "rounds"),
        (lambda: Game(head_start=[5]), "one for each seat"),
        (lambda: bot("gready"), "did you mean 'greedy'"),
        (lambda: bot("fast:depth=2"), "no option 'depth'"),
        (lambda: bot("fast:seed=x"), "seed"),
        (lambda: bot("fast").choose(Position.parse("board: Rc")), "mover's hand"),
        (lambda: Position.parse("board: Rc").evaluate("Rs@1,0"), "mover's hand"),
        (lambda: hint(POSITION, seconds=1, rollouts=5), "not both"),
        (lambda: hint(POSITION, seconds=float("nan")), "seconds"),
    ],
)
def test_a_bad_option_names_its_cause(call, cause):
    with pytest.raises(OptionError, match=cause):
        call()
