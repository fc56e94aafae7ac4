"""The library and the referee agree at every decision of whole games."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from movewright import IllegalMove, split
from tests.split import referee
from tests.split.referee import DECK, KINDS, RANKS, SUITS, Move, sorted_cards

PLAYERS = range(2, 7)
HALVES = ["hand", "row"]
# Far more than a round of random play takes.
MOST_DECISIONS = 3000


def hands_of(game):
    return [list(game.view(seat).hand) for seat in range(game.players)]


def dealt_like(game, state):
    """The referee's next round, with the cards that the library has just dealt."""
    return referee.deal(state, hands_of(game), *game.view(0).row)


def new_game(players, seed, **rules):
    game = split.Game(players=players, seed=seed, **rules)
    return game, dealt_like(game, referee.new_game(players, **rules))


def random_player(rng):
    return lambda position: rng.choice(position.moves())


def follow(game, state, move):
    """Make a move on both sides, and give the referee whatever chance made of it."""
    mover, drawn = state.to_move, None
    game.play(str(move))
    if move.kind in ("draw", "bonus-draw"):
        # The pile's last card ends the round, so no view shows it.
        pile = state.pile
        (drawn,) = pile if len(pile) == 1 else referee.without(game.view(mover).hand, state.hand)
    state = referee.step(state, move, drawn)
    return dealt_like(game, state) if state.phase == "deal" else state


def decisions(game, state, choose):
    """Play to the end. Gives the referee's state before each move, and then the last."""
    for _ in range(MOST_DECISIONS * state.rounds):
        yield state
        if state.phase == "over":
            return
        legal = {str(move): move for move in referee.moves(state)}
        position = game.view(state.to_move)
        assert [str(move) for move in position.moves()] == list(legal), str(position)
        state = follow(game, state, legal[str(choose(position))])
    pytest.fail(f"the game does not end:\n{game.view(0)}")


def compare_view(position, state):
    seat = position.seat
    hidden = [
        card
        for other, (hand, known) in enumerate(zip(state.hands, state.known, strict=True))
        for card in referee.without(hand, known)
        if other != seat
    ]
    expected = {
        "hand": sorted_cards(state.hands[seat]),
        "row": tuple(state.row),
        "tables": tuple(tuple(sorted(table, key=referee.match_order)) for table in state.tables),
        "hand_sizes": tuple(map(len, state.hands)),
        "known": tuple(map(sorted_cards, state.known)),
        "marks": tuple({row: marks[row] for row in state.sheet} for marks in state.marks),
        "scores": state.scores,
        "standings": referee.round_ended(state, state.dealer).scores,
        "phase": state.phase,
        "bonus": state.bonus,
        "must_play": state.must_play,
        "round": state.round,
        "is_over": state.phase == "over",
    }
    if state.phase != "over":
        expected |= {
            "to_move": state.to_move,
            "dealer": state.dealer,
            "pile_size": len(state.pile),
            "unseen": sorted_cards(state.pile + hidden),
        }
    assert {name: getattr(position, name) for name in expected} == expected, str(position)


def mutated(move, state, rng):
    """`move` with one random change, which may or may not make it illegal."""

    def some_card(near):
        return rng.choice([rng.choice(state.hand or KINDS), near[:-1] + rng.choice(SUITS)])

    def some_match(near=("7c", "7d")):
        laid = [match for table in state.tables for match in table] or [near]
        return rng.choice([*rng.choices(laid, k=4), near[::-1], (near[0], some_card(near[0]))])

    def with_one_changed(items, change):
        index = rng.randrange(len(items))
        return (*items[:index], change(items[index]), *items[index + 1 :])

    def some_number(kind):
        most = len(state.row) + 1 if kind == "take" else state.players
        return rng.randint(0, most) if kind in ("take", "upgrade", "penalize", "swap") else 0

    match rng.choice(["kind", "due kind", "number", "match", "card"]):
        case "number":
            return move._replace(number=some_number(move.kind))
        case "match" if move.matches:
            return move._replace(matches=with_one_changed(move.matches, some_match))
        case "card" if move.cards:
            return move._replace(cards=with_one_changed(move.cards, some_card))
        case "kind":
            kind = rng.choice(referee.MOVE_ORDER)
        case _:
            kind = rng.choice(referee.kinds_due(state))
    matches = tuple(some_match() for _ in range({"upgrade": 1, "swap": 2}.get(kind, 0)))
    count = {"match": 2, "upgrade": 1, "discard": 1}.get(kind, 0)
    cards = rng.sample(state.hand if len(state.hand) >= count else KINDS, count)
    return Move(kind, some_number(kind), matches, tuple(cards))


def refusal(position, move):
    try:
        position.move(str(move))
    except IllegalMove as error:
        return error.reason
    return None


def test_every_pair_of_cards_has_the_same_grade():
    for one, other in product(KINDS, repeat=2):
        assert split.grade(one, other) == referee.grade(one, other), (one, other)


@pytest.mark.parametrize("style", ["random", "greedy"])
@pytest.mark.parametrize("half", HALVES)
@pytest.mark.parametrize("players", PLAYERS)
def test_whole_games_agree(players, half, style):
    seed = 10 * players + HALVES.index(half)
    rng = Random(seed)
    # A random round is several times as long as a greedy one.
    rounds = 2 if style == "random" else 3
    game, start = new_game(players, seed, rounds=rounds, replaced_half=half)
    choose = random_player(rng) if style == "random" else split.bot(style).choose
    for state in decisions(game, start, choose):
        # Every card that a view places is one of the referee's 104.
        assert referee.holds(DECK, state.placed)
        position = game.view(rng.randrange(players))
        compare_view(position, state)
        if rng.random() < 0.25 or state.phase == "over":
            parsed = split.Position.parse(str(position))
            assert parsed == position
            compare_view(parsed, state)
    assert game.is_over
    assert (game.scores, game.winners) == (state.scores, state.winners)


@pytest.mark.parametrize("players", PLAYERS)
def test_every_view_accounts_for_all_104_cards(players):
    game, start = new_game(players, seed=players, rounds=1)
    for state in decisions(game, start, random_player(Random(players))):
        if state.phase != "over":
            view = game.view(state.to_move)
            known = [cards for seat, cards in enumerate(view.known) if seat != view.seat]
            matches = [match for table in view.tables for match in table]
            heaps = [view.hand, view.row, view.unseen, *known, *matches]
            assert Counter(card for heap in heaps for card in heap) == Counter(DECK)
            assert sum(view.hand_sizes) + len(view.row) + 2 * len(matches) + view.pile_size == 104


@pytest.mark.parametrize("half", HALVES)
@pytest.mark.parametrize("players", PLAYERS)
def test_every_legal_take_can_be_completed(players, half):
    rng = Random(players)
    game, start = new_game(players, seed=100 + players, rounds=1, replaced_half=half)
    takes = 0
    for state in decisions(game, start, random_player(rng)):
        for take in [move for move in game.moves() if move.kind == "take"]:
            takes += 1
            trial = game.copy()
            turn = trial.play(take)
            assert trial.moves(), str(trial.view(state.to_move))
            assert all(state.row[-take.count] in play.cards for play in trial.moves())
            while turn.kind != "discard" and not turn.ends_round:
                turn = trial.play(rng.choice(trial.moves()))
                assert turn.seat == state.to_move
    assert takes


def test_near_misses_are_refused_for_the_same_reasons():
    reasons = Counter()
    for players, half in product(PLAYERS, HALVES):
        rng = Random(f"{players} {half}")
        game, start = new_game(players, rng.randrange(1000), rounds=1, replaced_half=half)
        # Greedy play leads to the short hands that random play seldom has.
        choose = random_player(rng) if half == "hand" else split.bot("greedy").choose
        for state in decisions(game, start, choose):
            position, legal = game.view(state.to_move), referee.moves(state)
            for _ in range(8):
                move = rng.choice(legal or [Move("draw")])
                # Several changes at once test which reason comes first.
                for _ in range(rng.randint(1, 3)):
                    move = mutated(move, state, rng)
                reason = referee.refusal(state, move)
                assert refusal(position, move) == reason, f"{move} in\n{position}"
                reasons[reason] += 1
    assert set(reasons) == {*referee.REASONS, None}


@pytest.mark.parametrize("players", PLAYERS)
def test_going_out_on_a_first_turn_agrees(players):
    """Fair deals hardly ever allow it, so the mover is given four pairs and a match to take."""
    for turns in range(players + 1):
        rng = Random(10 * players + turns)
        # The fifth pair's other half lies in the row, with a card to discard after it.
        cards = [rank + rng.choice(SUITS) for rank in rng.sample(RANKS, 5) for _ in range(2)]
        hand, row = cards[:9], [cards[9], rng.choice(referee.without(DECK, cards))]
        text = f"hand: {' '.join(hand)}\nrow: {' '.join(row)}\nplayers: {players}\nturns: {turns}"
        dealer = -(turns + 1) % players
        game = split.Position.parse(f"{text}\ndealer: +{dealer}\nrules: rounds=2").sample(turns)
        state = referee.deal(referee.new_game(players, rounds=2), hands_of(game), row[0])
        state = follow(game, replace(state, row=row, turns=turns, dealer=dealer), Move("take", 2))
        while state.round == 1:
            legal = referee.moves(state)
            matches = [move for move in legal if move.kind == "match"]
            state = follow(game, state, matches[0] if matches else legal[-1])
        assert {turn.seat for turn in game.history} == {0}
        compare_view(game.view(0), state)
