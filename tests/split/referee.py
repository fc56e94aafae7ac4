"""Split as its rules state it: plain, slow, and sharing no code with Movewright.

A card is its notation, such as "10h". A match is a sorted pair of cards. Every list is by seat.
No public function changes its arguments.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import NamedTuple

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = "cdhs"
RED = "dh"
KINDS = [rank + suit for rank in RANKS for suit in SUITS]
DECK = KINDS * 2
FULL_HAND = 9
GRADES = ["perfect", "strong", "weak"]

SHEET = {
    "2": [0, 5, 20, 40, 70, 200],
    **{str(rank): [0, 10, 30, 60, 100, 200] for rank in range(3, 11)},
    **{rank: [0, 20, 50, 90, 140, 200] for rank in "JQK"},
    "A": [0, 30, 70, 120, 180, 200],
    "minus": list(range(0, 201, 5)),
}

MOVE_ORDER = [
    "draw",
    "take",
    "match",
    "upgrade",
    "penalize",
    "bonus-draw",
    "swap",
    "skip",
    "discard",
]
BONUS_MOVES = {"perfect": ["penalize"], "strong": ["bonus-draw", "skip"], "weak": ["swap", "skip"]}

# Where several apply, the first is the one reported.
REASONS = (
    "game-over",
    "wrong-phase",
    "no-such-player",
    "not-in-hand",
    "row-too-short",
    "cannot-play",
    "not-a-match",
    "no-such-match",
    "no-upgrade",
    "grades-differ",
    "must-play",
    "last-cards",
)


class Move(NamedTuple):
    kind: str
    number: int = 0  # how many cards to take, or a player's distance from the mover
    matches: tuple = ()  # those that it names on the table; in a swap, the mover's first
    cards: tuple = ()  # from the hand

    def __str__(self):
        words = ["+".join(match) for match in self.matches] + list(self.cards)
        if self.kind == "take":
            words = [str(self.number)]
        elif self.kind in ("upgrade", "penalize", "swap"):
            words.insert(1 if self.kind == "swap" else 0, f"+{self.number}")
        return " ".join([self.kind, *words])


@dataclass
class State:
    """A game with nothing hidden. The pile is whatever lies nowhere else."""

    hands: list
    row: list  # oldest first
    tables: list
    known: list  # the cards that everyone saw a seat pick up, and has not seen it play
    marks: list  # a Counter of the boxes marked in each row of the sheet
    dealer: int
    to_move: int
    phase: str = "take"  # or "play"; "deal" between rounds; "over"
    bonus: str | None = None
    must_play: str | None = None
    round: int = 1
    turns: int = 0  # finished in this round
    rounds: int = 3
    replaced_half: str = "hand"
    sheet: dict = field(default_factory=SHEET.copy)

    @property
    def players(self):
        return len(self.hands)

    @property
    def hand(self):
        return self.hands[self.to_move]

    @property
    def placed(self):
        matches = [match for table in self.tables for match in table]
        return [card for cards in (*self.hands, *matches, self.row) for card in cards]

    @property
    def pile(self):
        return without(DECK, self.placed)

    @property
    def scores(self):
        return tuple(total(self.sheet, marks) for marks in self.marks)

    @property
    def winners(self):
        best = max(self.scores) if self.phase == "over" else None
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)

    def seat_at(self, distance):
        return (self.to_move + distance) % self.players


def rank_of(card):
    return card[:-1]


def sorted_cards(cards):
    return tuple(sorted(cards, key=KINDS.index))


def without(cards, taken):
    """`cards` less one copy for each of `taken` that is among them."""
    return list((Counter(cards) - Counter(taken)).elements())


def holds(cards, wanted):
    return not without(wanted, cards)


def grade(one, other):
    if rank_of(one) != rank_of(other):
        return None
    if one == other:
        return "perfect"
    return "strong" if (one[-1] in RED) == (other[-1] in RED) else "weak"


def match_order(match):
    """The key that sorts the best grade first."""
    return GRADES.index(grade(*match)), [KINDS.index(card) for card in match]


def move_order(move):
    """The key that sorts moves into their documented order."""
    if move.kind == "match":
        matches, cards = [move.cards], []
    else:
        matches, cards = move.matches, move.cards
    return (
        MOVE_ORDER.index(move.kind),
        move.number,
        [match_order(match) for match in matches],
        [KINDS.index(card) for card in cards],
    )


def total(sheet, marks):
    values = {name: row[min(marks[name], len(row) - 1)] for name, row in sheet.items()}
    return sum(values[rank] for rank in RANKS) - values["minus"]


def upgraded(match, card):
    """The better match that `card` makes of `match` and the half that it replaces, or None."""
    for kept, replaced in (match, reversed(match)):
        if grade(kept, card) in GRADES[: GRADES.index(grade(*match))]:
            return sorted_cards([kept, card]), replaced
    return None


def plays(state, hand):
    """The set of matches and upgrades that the mover could make from `hand`."""
    found = {
        Move("upgrade", distance, (match,), (card,))
        for distance in range(state.players)
        for match in state.tables[state.seat_at(distance)]
        for card in hand
        if upgraded(match, card)
    }
    # An upgrade always leaves a card to discard, but a match may not.
    if len(hand) > 2:
        pairs = combinations(sorted_cards(hand), 2)
        found |= {Move("match", cards=pair) for pair in pairs if grade(*pair)}
    return found


def can_take(state, count):
    taken = state.row[-count:]
    hand = state.hand + taken
    has_partner = any(grade(taken[0], card) for card in state.hand + taken[1:])
    can_upgrade = any(upgraded(match, taken[0]) for table in state.tables for match in table)
    return (has_partner and len(hand) > 2) or can_upgrade


def swaps(state):
    return {
        Move("swap", distance, (mine, theirs))
        for distance in range(1, state.players)
        for mine in state.tables[state.to_move]
        for theirs in state.tables[state.seat_at(distance)]
        if grade(*mine) == grade(*theirs)
    }


def moves(state):
    """Every legal move once, in the documented order."""
    if state.phase == "take":
        counts = range(1, len(state.row) + 1)
        legal = {Move("draw"), *(Move("take", count) for count in counts if can_take(state, count))}
    elif state.phase != "play":
        legal = set()
    elif state.bonus == "perfect":
        legal = {Move("penalize", distance) for distance in range(1, state.players)}
    elif state.bonus == "strong":
        legal = {Move("bonus-draw"), Move("skip")}
    elif state.bonus == "weak":
        legal = swaps(state) | {Move("skip")}
    elif state.must_play:
        legal = {play for play in plays(state, state.hand) if state.must_play in play.cards}
    else:
        legal = plays(state, state.hand) | {Move("discard", cards=(card,)) for card in state.hand}
    return sorted(legal, key=move_order)


def kinds_due(state):
    if state.phase == "take":
        return ["draw", "take"]
    return BONUS_MOVES[state.bonus] if state.bonus else ["match", "upgrade", "discard"]


def refusal(state, move):
    """Why `move` is illegal, or None if it is legal."""
    kind, number, matches, cards = move
    if state.phase not in ("take", "play"):
        return "game-over"
    if kind not in kinds_due(state):
        return "wrong-phase"
    nearest = {"upgrade": 0, "penalize": 1, "swap": 1}
    if kind in nearest and not nearest[kind] <= number < state.players:
        return "no-such-player"
    if not holds(state.hand, cards):
        return "not-in-hand"
    if kind == "take" and not 1 <= number <= len(state.row):
        return "row-too-short"
    if kind == "take" and not can_take(state, number):
        return "cannot-play"
    if not all(grade(*pair) for pair in ([cards] if kind == "match" else matches)):
        return "not-a-match"
    owners = {"upgrade": [number], "swap": [0, number]}.get(kind, [])
    for match, distance in zip(matches, owners, strict=True):
        if sorted_cards(match) not in state.tables[state.seat_at(distance)]:
            return "no-such-match"
    if kind == "upgrade" and not upgraded(*matches, *cards):
        return "no-upgrade"
    if kind == "swap" and grade(*matches[0]) != grade(*matches[1]):
        return "grades-differ"
    if state.must_play and (kind == "discard" or state.must_play not in cards):
        return "must-play"
    if kind == "match" and len(state.hand) == 2:
        return "last-cards"
    return None


def new_game(players, **rules):
    """A game that waits for its first deal."""
    hands, tables, known = ([[] for _ in range(players)] for _ in range(3))
    marks = [Counter() for _ in range(players)]
    return State(hands, [], tables, known, marks, players - 1, 0, "deal", round=0, **rules)


def deal(state, hands, turned):
    """The start of the next round. Raises ValueError if the deck cannot give these cards."""
    dealt = replace(
        state,
        hands=[list(hand) for hand in hands],
        row=[turned],
        phase="take",
        to_move=(state.dealer + 1) % state.players,
        round=state.round + 1,
        turns=0,
    )
    sizes = [len(hand) for hand in hands]
    if state.phase != "deal" or sizes != [FULL_HAND] * state.players:
        raise ValueError(f"hands of {sizes} cards are not due in phase {state.phase}")
    if not holds(DECK, dealt.placed):
        raise ValueError(f"the deck lacks {without(dealt.placed, DECK)}")
    return dealt


def step(state, move, drawn=None):
    """The state after a legal move and the card drawn for it. Raises ValueError otherwise."""
    if reason := refusal(state, move):
        raise ValueError(f"{move} is illegal: {reason}")
    after = replace(
        state,
        hands=[hand.copy() for hand in state.hands],
        row=state.row.copy(),
        tables=[table.copy() for table in state.tables],
        known=[cards.copy() for cards in state.known],
        marks=[marks.copy() for marks in state.marks],
        phase="play",
        bonus=None,
        must_play=None,
    )
    mover, other = state.to_move, state.seat_at(move.number)
    after.hands[mover] = without(state.hand, move.cards)
    after.known[mover] = without(state.known[mover], move.cards)
    match move.kind:
        case "draw" | "bonus-draw":
            if drawn not in state.pile:
                raise ValueError(f"the pile holds no {drawn}")
            after.hand.append(drawn)
            if not after.pile:
                return round_ended(after, dealer=(state.dealer + 1) % state.players)
        case "take":
            after.row, taken = state.row[: -move.number], state.row[-move.number :]
            after.must_play = taken[0]
            _pick_up(after, taken)
        case "match":
            _lay(after, sorted_cards(move.cards))
        case "upgrade":
            better, replaced = upgraded(*move.matches, *move.cards)
            after.tables[other].remove(sorted_cards(*move.matches))
            if state.replaced_half == "row" and after.hand:
                after.row.append(replaced)
            else:
                _pick_up(after, [replaced])
            _lay(after, better)
        case "penalize":
            after.marks[other]["minus"] += 1
        case "swap":
            mine, theirs = map(sorted_cards, move.matches)
            after.tables[mover].remove(mine)
            after.tables[other].remove(theirs)
            after.tables[mover].append(theirs)
            after.tables[other].append(mine)
        case "discard":
            after.row.extend(move.cards)
            if not after.hand:
                for seat in seats_without_a_turn(state):
                    _lay_every_match(after, seat)
                return round_ended(after, dealer=mover)
            after.phase, after.to_move, after.turns = "take", state.seat_at(1), state.turns + 1
    return after


def seats_without_a_turn(state):
    """Those after the mover who have not yet had a turn in this round."""
    return [state.seat_at(distance) for distance in range(1, state.players - state.turns)]


def round_ended(state, dealer):
    """The sheets marked and the cards gathered."""
    marks = [
        sheet + Counter(rank_of(one) for one, _ in table) + Counter(minus=len(hand))
        for sheet, table, hand in zip(state.marks, state.tables, state.hands, strict=True)
    ]
    hands, tables, known = ([[] for _ in marks] for _ in range(3))
    phase = "over" if state.round == state.rounds else "deal"
    return replace(
        state,
        hands=hands,
        row=[],
        tables=tables,
        known=known,
        marks=marks,
        dealer=dealer,
        phase=phase,
    )


# These three change the copy that `step` is building.


def _pick_up(state, cards):
    state.hand.extend(cards)
    state.known[state.to_move].extend(cards)


def _lay(state, match):
    state.tables[state.to_move].append(match)
    if grade(*match) != "weak" or swaps(state):
        state.bonus = grade(*match)


def _lay_every_match(state, seat):
    # Nine cards always leave one over, so the order of laying cannot matter.
    for rank in RANKS:
        while len(cards := [card for card in state.hands[seat] if rank_of(card) == rank]) >= 2:
            state.tables[seat].append(sorted_cards(cards[:2]))
            state.hands[seat] = without(state.hands[seat], cards[:2])
