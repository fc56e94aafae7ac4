"""GameOne as its rules state it: plain, slow, and sharing no code with Movewright.

A card is its notation, such as "10". Colour 0 is white and 1 is grey. No function changes its
arguments.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

CARDS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "X"]
DECK = [card for card in CARDS for _ in range(2 if card == "X" else 4)]
WHITE, GREY = COLOURS = 0, 1
PAWNS = 10
FULL_HAND = 6
DEALS_IN_A_DECK = 9

START_OF = {"A": 0, "K": 1}
# How far a card moves one pawn of the player's colour, and how far one of the other.
OWN_STEPS = {card: [int(card)] for card in ["2", "4", "5", "7", "8", "9", "10"]} | {
    "3": [3, -3],
    "Q": [12],
    "K": [2],
    "A": [1],
    "X": [1, 2, 3, 4, 5],
}
OTHER_STEPS = {"6": [6], "X": [1, 2, 3, 4, 5, -3]}
SPLITS = [(1, 4), (4, 1), (2, 3), (3, 2), (2, -3), (-3, 2)]

# Where several apply to one step, the first is the one reported.
REASONS = (
    "game-over",
    "not-in-hand",
    "must-play",
    "no-redraw",
    "wrong-steps",
    "no-reserve",
    "same-pawn",
    "no-pawn",
    "wrong-colour",
    "pawn-home",
    "cannot-swap",
    "safe-square",
    "home-order",
    "cannot-park",
)


class RefusedError(Exception):
    """Its argument is the reason."""


def require(holds, reason):
    if not holds:
        raise RefusedError(reason)


@dataclass(frozen=True)
class Board:
    """`starts`, `safe` and `homes` are by colour. A home row runs from its number 1 to its 5."""

    size: int
    red: tuple
    starts: tuple
    safe: tuple
    homes: tuple

    @cached_property
    def home_squares(self):
        return [{*first, *second} for first, second in self.homes]

    def distance(self, source, target):
        """Forward, except that three squares back is -3."""
        forward = (target - source) % self.size
        return -3 if forward == self.size - 3 else forward


STAND_IN = Board(
    size=64,
    red=(7, 23, 39, 55),
    starts=((0, 1), (32, 33)),
    safe=((4, 20, 48), (36, 52, 16)),
    homes=(
        ((42, 43, 44, 45, 46), (57, 58, 59, 60, 61)),
        ((10, 11, 12, 13, 14), (25, 26, 27, 28, 29)),
    ),
)


class Move(NamedTuple):
    card: str  # or "fold" or "redraw"
    steps: tuple = ()  # pairs of squares: left and landed on, or mine and theirs; none to enter

    def __str__(self):
        if self.card not in CARDS:
            return self.card
        return " ".join([self.card, *([f"{a}-{b}" for a, b in self.steps] or ["enter"])])


FOLD, REDRAW = Move("fold"), Move("redraw")


class Ring(NamedTuple):
    """The pawns on a board, and all that follows from them."""

    board: Board
    colour_at: dict
    first_row: int | None = None
    first_row_wins: bool = False

    def pawns(self, colour):
        return sorted(square for square, owner in self.colour_at.items() if owner == colour)

    def reserve(self, colour):
        return PAWNS - len(self.pawns(colour))

    def is_home(self, square):
        return square in self.board.home_squares[self.colour_at[square]]

    def is_parked(self, square):
        return square in self.board.home_squares[1 - self.colour_at[square]]

    def is_safe(self, square):
        colour = self.colour_at[square]
        return square in self.board.starts[colour] or square in self.board.safe[colour]

    def home(self, colour):
        return [square for square in self.pawns(colour) if self.is_home(square)]

    def parked(self, colour):
        return [square for square in self.pawns(colour) if self.is_parked(square)]

    def unfilled(self, row, colour):
        return [square for square in row if self.colour_at.get(square) != colour]

    def has_full_row(self, colour):
        return any(not self.unfilled(row, colour) for row in self.board.homes[colour])

    def score(self, colour):
        return len(self.home(colour)) + (self.first_row == colour)

    @property
    def ends_the_game(self):
        if self.first_row is None:
            return False
        return self.first_row_wins or any(len(self.home(colour)) == PAWNS for colour in COLOURS)

    def without(self, squares):
        left = {at: colour for at, colour in self.colour_at.items() if at not in squares}
        return self._replace(colour_at=left)


def landed(ring, colour, square):
    """The ring once a pawn that has left its old place ends its step on `square`."""
    board = ring.board
    if square in board.red:
        return ring
    is_empty = square not in ring.colour_at
    if square in board.home_squares[colour]:
        (row,) = [row for row in board.homes[colour] if square in row]
        require(is_empty and square == ring.unfilled(row, colour)[0], "home-order")
    elif square in board.home_squares[1 - colour]:
        require(is_empty and not ring.parked(colour), "cannot-park")
    else:
        require(is_empty or not ring.is_safe(square), "safe-square")
    ring = ring._replace(colour_at=ring.colour_at | {square: colour})
    if ring.first_row is None and ring.has_full_row(colour):
        return ring._replace(first_row=colour)
    return ring


def require_pawn(ring, square, colours):
    require(square in ring.colour_at, "no-pawn")
    require(ring.colour_at[square] in colours, "wrong-colour")
    require(not ring.is_home(square), "pawn-home")


def stepped(ring, step, colours):
    source, target = step
    require_pawn(ring, source, colours)
    return landed(ring.without([source]), ring.colour_at[source], target)


def swept(ring, source):
    passed = [(source + distance) % ring.board.size for distance in range(1, 10)]
    return ring.without(
        [
            square
            for square in passed
            if square in ring.colour_at
            and not (ring.is_safe(square) or ring.is_parked(square) or ring.is_home(square))
        ]
    )


def swapped(ring, colour, mine, theirs):
    require_pawn(ring, mine, [colour])
    require_pawn(ring, theirs, [1 - colour])
    is_fixed = ring.is_parked(mine) or ring.is_parked(theirs) or ring.is_safe(theirs)
    require(not is_fixed, "cannot-swap")
    return ring._replace(colour_at=ring.colour_at | {mine: 1 - colour, theirs: colour})


def after_split(ring, colour, steps):
    """Two steps, or a first step alone that ends the game."""
    distances = tuple(ring.board.distance(*step) for step in steps)
    require(any(split[: len(steps)] == distances for split in SPLITS), "wrong-steps")
    try:
        halfway = stepped(ring, steps[0], [colour])
    except RefusedError:
        require(len(steps) == 2, "wrong-steps")
        raise
    if halfway.ends_the_game:
        return halfway
    require(len(steps) == 2, "wrong-steps")
    # Whatever stood where the first pawn landed has left the board.
    require(steps[1][0] != steps[0][1] or steps[0][1] in ring.board.red, "same-pawn")
    return stepped(halfway, steps[1], [colour])


def after_card(ring, colour, move):
    """The ring that `move` leaves, whatever the hand. Raises RefusedError."""
    card, steps = move
    board = ring.board
    require(all(0 <= square < board.size for step in steps for square in step), "wrong-steps")
    if not steps:
        require(card in START_OF, "wrong-steps")
        require(ring.reserve(colour) > 0, "no-reserve")
        return landed(ring, colour, board.starts[colour][START_OF[card]])
    distance = board.distance(*steps[0])
    if card == "5" and (len(steps) > 1 or distance != 5):
        return after_split(ring, colour, steps)
    require(len(steps) == 1, "wrong-steps")
    if card == "J":
        return swapped(ring, colour, *steps[0])
    movable = [colour] if distance in OWN_STEPS.get(card, []) else []
    movable += [1 - colour] if distance in OTHER_STEPS.get(card, []) else []
    require(movable, "wrong-steps")
    ring = stepped(ring, steps[0], movable)
    return swept(ring, steps[0][0]) if card == "10" else ring


def attempts(ring, colour, card):
    """All that one might try with a card, legal or not."""

    def steps_of(owner, distances):
        loose = [square for square in ring.pawns(owner) if not ring.is_home(square)]
        return [(at, (at + far) % ring.board.size) for at, far in product(loose, distances)]

    tried = [()] if card in START_OF else []
    tried += [(step,) for step in steps_of(colour, OWN_STEPS.get(card, []))]
    tried += [(step,) for step in steps_of(1 - colour, OTHER_STEPS.get(card, []))]
    if card == "J":
        tried += [(pair,) for pair in product(ring.pawns(colour), ring.pawns(1 - colour))]
    if card == "5":
        tried += [(step,) for step in steps_of(colour, {first for first, _ in SPLITS})]
        for first, second in SPLITS:
            tried += product(steps_of(colour, [first]), steps_of(colour, [second]))
    return [Move(card, steps) for steps in tried]


def ways(ring, colour, card):
    """Every legal spelling of a move with this card, and the ring that it leaves."""
    found = {}
    for move in attempts(ring, colour, card):
        try:
            found[move] = after_card(ring, colour, move)
        except RefusedError:
            continue
    return found


def listed_spellings(ring, colour, card):
    """For each legal spelling, the one that stands for all that leave the same board."""

    def preference(move):
        forward = [(at, (to - at) % ring.board.size) for at, to in move.steps]
        return len(move.steps), forward

    found, by_board = ways(ring, colour, card), {}
    return {
        move: by_board.setdefault(frozenset(found[move].colour_at.items()), move)
        for move in sorted(found, key=preference)
    }


def plays(ring, colour, hand):
    """Each move once, in the documented order."""
    found = {move for card in set(hand) for move in listed_spellings(ring, colour, card).values()}
    return sorted(found, key=lambda move: (CARDS.index(move.card), len(move.steps), move.steps))


@dataclass(frozen=True)
class State:
    """A whole game. `hands`, `seen` and `may_redraw` are by seat."""

    ring: Ring
    hands: list
    seen: list  # played or shown since the last shuffle
    may_redraw: list
    deal: int = 1
    to_move: int = 0
    max_deals: int = 1000

    @property
    def players(self):
        return len(self.hands)

    @property
    def colour(self):
        return self.to_move % 2

    @property
    def hand(self):
        return self.hands[self.to_move]

    @property
    def is_over(self):
        return self.ring.ends_the_game or (self.deal == self.max_deals and not any(self.hands))

    @property
    def awaits_deal(self):
        return not self.is_over and not any(self.hands)

    @property
    def scores(self):
        return tuple(self.ring.score(seat % 2) for seat in range(self.players))

    @property
    def winners(self):
        """Both sides in a draw."""
        seats = range(self.players)
        if self.ring.first_row_wins and self.ring.first_row is not None:
            return tuple(seat for seat in seats if seat % 2 == self.ring.first_row)
        return tuple(seat for seat in seats if self.scores[seat] == max(self.scores))


def sorted_cards(cards):
    return tuple(sorted(cards, key=CARDS.index))


def without(cards, taken):
    return list((Counter(cards) - Counter(taken)).elements())


def with_item(items, index, item):
    return [*items[:index], item, *items[index + 1 :]]


def check_draw(hand, seen):
    assert len(hand) == FULL_HAND, hand
    assert Counter([*hand, *seen]) <= Counter(DECK), f"no {hand} is left after {seen}"


def new_game(board, hands, first_row_wins=False, max_deals=1000):
    colour_at = {square: colour for colour in COLOURS for square in board.starts[colour]}
    ring, nothing = Ring(board, colour_at, None, first_row_wins), [[] for _ in hands]
    return dealt(State(ring, nothing, nothing, [True] * len(hands), 0, 0, max_deals), hands)


def dealt(state, hands):
    """The next deal, with the hands that chance gave."""
    seen = state.seen
    if state.deal % DEALS_IN_A_DECK == 0:
        seen = [[] for _ in hands]
    for hand, shown in zip(hands, seen, strict=True):
        check_draw(hand, shown)
    lead = state.deal % state.players
    return replace(state, hands=hands, seen=seen, deal=state.deal + 1, to_move=lead)


def can_play(state):
    return any(ways(state.ring, state.colour, card) for card in state.hand)


def can_redraw(state):
    return state.may_redraw[state.to_move] and len(state.hand) == FULL_HAND


def moves(state):
    if state.is_over:
        return []
    return (plays(state.ring, state.colour, state.hand) or [FOLD]) + [REDRAW] * can_redraw(state)


def ring_after(state, move):
    """Raises RefusedError."""
    require(not state.is_over, "game-over")
    if move == FOLD:
        require(not can_play(state), "must-play")
        return state.ring
    if move == REDRAW:
        require(can_redraw(state), "no-redraw")
        return state.ring
    require(move.card in state.hand, "not-in-hand")
    return after_card(state.ring, state.colour, move)


def refusal(state, move):
    try:
        ring_after(state, move)
    except RefusedError as error:
        return error.args[0]
    return None


def played(state, move, redrawn=None):
    """The state after a move, before any new deal. `redrawn` is what a bad hand is changed for."""
    ring, seat = ring_after(state, move), state.to_move
    if move == REDRAW:
        check_draw(redrawn, state.seen[seat])
        hands = with_item(state.hands, seat, redrawn)
        return replace(state, hands=hands, may_redraw=with_item(state.may_redraw, seat, False))
    spent = state.hand if move == FOLD else [move.card]
    hands = with_item(state.hands, seat, without(state.hand, spent))
    seen = with_item(state.seen, seat, [*state.seen[seat], *spent])
    in_turn = [(seat + distance) % state.players for distance in range(1, state.players + 1)]
    to_move = next((other for other in in_turn if hands[other]), seat)
    return replace(state, ring=ring, hands=hands, seen=seen, to_move=to_move)
