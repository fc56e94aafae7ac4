"""A turn of Split as a whole: its proofs and its plans."""

import pytest

from movewright import NotationError, split


def played_out(position, line, seed):
    game = position.sample(seed)
    for move in line:
        game.play(move)
    while not game.is_over and game.to_move == position.seat:
        game.play(split.solve(game.view(position.seat), rollouts=1).line[0])
    return game


def test_a_win_that_takes_a_swap_is_proven_with_its_whole_line(examples):
    position = split.Position.parse((examples / "split-forced-win.txt").read_text())
    solution = split.solve(position, rollouts=10)
    assert solution.exact
    assert [move.kind for move in solution.line] == ["take", "match", "swap", "discard"]
    ours, *others = played_out(position, solution.line, 0).scores
    assert ours - max(others) == solution.spread > 0


def test_a_draw_is_proven_if_every_card_wins_and_the_spread_is_the_least():
    position = split.Position.parse("hand: Ah As\nrow: 3c\nhands: 2 4\nrules: rounds=1")
    solution = split.solve(position, rollouts=10)
    assert (solution.exact, [*map(str, solution.line)]) == (True, ["draw"])
    ends = [played_out(position, solution.line, seed).scores for seed in range(30)]
    assert min(ours - theirs for ours, theirs in ends) == solution.spread == 30 + 20


def test_going_out_is_no_proof_while_a_hand_that_had_no_turn_could_win():
    text = "hand: 2h 2h 5c\nphase: play\nrules: rounds=1\nturns: {}"
    waiting, has_played = (split.Position.parse(text.format(turns)) for turns in (0, 1))
    assert split.solve(has_played, rollouts=10).exact
    assert not split.solve(waiting, rollouts=10).exact


def test_a_hint_does_not_go_out_into_a_certain_loss():
    text = "hand: 7h 7h 5c\nphase: play\nhands: 3 2\nrules: rounds=1\nmarks +1: A=1 K=1"
    assert split.hint(split.Position.parse(text), rollouts=200)[0].win > 0


def test_the_next_hint_seldom_leaves_the_plan():
    kept = []
    for seed in range(6):
        game = split.Game(seed=seed, rounds=1)
        while not game.is_over:
            first, *rest = split.hint(game.view(game.to_move), rollouts=300, top=1)[0].plan
            game.play(first)
            if rest:
                advice = split.hint(game.view(game.to_move), rollouts=300, consider=rest[:1])
                planned = next(entry for entry in advice if entry.move == rest[0])
                kept.append(planned.win_interval[1] >= advice[0].win_interval[0])
    assert len(kept) > 30
    assert sum(kept) > 0.97 * len(kept)


def test_a_waiting_players_view_just_after_a_take_can_be_sampled():
    text = "hand: 2c 4h 9s\nhands: 9 3\nknown +0: 3d\nmust_play: 3d\nseat: 0\nto_move: 1\n"
    position = split.Position.parse(text)
    assert all(position.sample(seed).view(1).moves() for seed in range(20))
    with pytest.raises(NotationError, match="must be played, but cannot be"):
        split.Position.parse(text.replace("hands: 9 3", "hands: 1 3"))
