"""Holds the engine to docs/reference/encodings.md, which versions promise."""

import numpy as np
import pytest

from movewright import OptionError, gameone, qwirkle, rl, split
from tests.rl.helpers import positions_of

TILES = [colour + shape for colour in "ROYGBP" for shape in "csdxtl"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SPLIT_CARDS = [rank + suit for rank in RANKS for suit in "cdhs"]
SUIT_PAIRS = ["cc", "cd", "dd", "ch", "dh", "hh", "cs", "ds", "hs", "ss"]
GAMEONE_CARDS = [*RANKS, "X"]


def padded(values, size):
    return [*values, *[0] * (size - len(values))]


def counts(held, kinds):
    held = list(map(str, held))
    return [held.count(kind) for kind in kinds]


def onwards(position):
    return [(position.seat + ahead) % position.players for ahead in range(position.players)]


def assert_holds(name, observation, parts):
    """`parts` has every number in order, under the names that `unpack` gives."""
    unpacked, numbers = rl.encoding(name).unpack(observation), []
    assert unpacked.dtype.names == tuple(parts)
    for key, expected in parts.items():
        if key == "seats":
            for found, seat in zip(unpacked[key], expected, strict=False):
                assert {field: found[field].tolist() for field in seat} == seat
            rows = [np.hstack(list(seat.values())).tolist() for seat in expected]
            numbers += padded(np.ravel(rows), len(rows[0]) * len(unpacked[key]))
        else:
            assert unpacked[key].tolist() == expected, key
            numbers += np.ravel(expected).tolist()
    assert observation.tolist() == numbers


@pytest.mark.parametrize(
    ("name", "actions", "size"),
    [("qwirkle", 1315, 824), ("split", 1073, 1492), ("gameone", 145, 349)],
)
def test_sizes_are_the_engines(name, actions, size):
    encoding = rl.encoding(f"{name}_v0")
    assert (encoding.action_count, encoding.observation_size) == (actions, size)
    assert rl.vector_env(name, 1).reset(0).observation.shape == (1, size)
    with pytest.raises(OptionError, match=f"has {name}_v0"):
        rl.encoding(f"{name}_v1")
    with pytest.raises(OptionError, match=f"is {size} numbers"):
        encoding.unpack([1, 2])


def can_share_a_line(tiles):
    colours, shapes = ({tile[at] for tile in tiles} for at in (0, 1))
    return len(set(tiles)) == len(tiles) and 1 in (len(colours), len(shapes))


def line_through(board, cell, dx, dy):
    for way in -1, 1:
        x, y = cell
        while (x := x + way * dx, y := y + way * dy) in board:
            yield board[x, y]


def open_slots(board):
    beside = {(x + dx, y + dy) for x, y in board for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]}
    slots = []
    for cell in beside - board.keys():
        lines = [list(line_through(board, cell, *step)) for step in [(1, 0), (0, 1)]]
        if any(all(can_share_a_line([*line, tile]) for line in lines) for tile in TILES):
            slots.append(cell)
    return sorted(slots, key=lambda cell: cell[::-1]) if board else [(0, 0)]


class QwirkleSpeller:
    """A policy that makes one move, and checks what it is shown on the way."""

    def __init__(self, position, move):
        self.position, self.move = position, move
        self.hand = list(map(str, position.hand))
        self.board = {cell: str(tile) for cell, tile in position.board.items()}
        self.to_lay = dict(zip(move.cells, map(str, move.tiles), strict=False))
        self.to_trade = [] if move.cells else list(map(str, move.tiles))
        self.chosen = [0] * 6

    def __call__(self, seen):
        slots = open_slots(self.board)
        assert_holds("qwirkle", seen["observation"], self.parts(slots))
        if self.to_trade:
            return 1308 + self.pick(self.to_trade.pop())
        for cell, tile in self.to_lay.items():
            if cell in slots and seen["action_mask"][218 * self.place(tile) + slots.index(cell)]:
                self.board[cell] = self.to_lay.pop(cell)
                return 218 * self.pick(tile) + slots.index(cell)
        return 1314

    def place(self, tile):
        return next(at for at, held in enumerate(self.hand) if held == tile and not self.chosen[at])

    def pick(self, tile):
        place = self.place(tile)
        self.chosen[place] = 1
        return place

    def parts(self, slots):
        position, facts = self.position, self.position.to_dict()
        left, top = (min((cell[at] for cell in self.board), default=0) - 1 for at in (0, 1))
        cells = sorted(self.board, key=lambda cell: cell[::-1])
        tiles = [[TILES.index(self.board[x, y]) + 1, x - left, y - top] for x, y in cells]
        return {
            "players": position.players,
            "to_move": 0,
            "bag_size": position.bag_size,
            "idle": facts["idle"],
            "tile_count": len(tiles),
            "slot_count": len(slots),
            "laid_count": len(tiles) - len(position.board),
            "turns_left": facts["turns_left"] or -1,
            "scores": padded([position.scores[seat] for seat in onwards(position)], 4),
            "hand_sizes": padded([position.hand_sizes[seat] for seat in onwards(position)], 4),
            "hand": padded([TILES.index(tile) + 1 for tile in self.hand], 6),
            "chosen": self.chosen,
            "unseen": counts(position.unseen, TILES),
            "tiles": tiles + [[0, 0, 0]] * (108 - len(tiles)),
            "slots": [[x - left, y - top] for x, y in slots] + [[0, 0]] * (218 - len(slots)),
        }


@pytest.mark.parametrize(("players", "rules"), [(2, {}), (3, {"rounds": 4})])
def test_qwirkle_actions_reach_the_moves(players, rules):
    rng = np.random.default_rng(0)
    positions = list(positions_of(qwirkle.Game(players, 5, **rules), ["random"] * players))
    for turn, position in enumerate(positions):
        moves = list(position.moves())
        if turn > 1 and turn < len(positions) - 2:
            moves = [moves[0], moves[rng.integers(len(moves))]] if turn % 4 == 0 else []
        for move in moves:
            assert rl.as_bot(QwirkleSpeller(position, move)).choose(position) == move


def test_planes_show_the_tiles_and_slots():
    position = qwirkle.Position.parse("hand: Rd\nboard:\nRc Rs .\n. Bs Bd")
    shown = []

    def policy(seen):
        shown.append(seen)
        return seen["action_mask"].argmax()

    rl.as_bot(policy, planes=True).choose(position)
    planes, encoding = shown[0]["planes"], rl.encoding("qwirkle")
    assert planes.shape == (13, 40, 40)
    assert [np.flatnonzero(planes[:12, y, x]).tolist() for x, y in [(1, 1), (2, 1), (3, 2)]] == [
        [0, 6],
        [0, 7],
        [4, 8],
    ]
    assert planes[:12].sum() == 8
    slots = open_slots({(1, 1): "Rc", (2, 1): "Rs", (2, 2): "Bs", (3, 2): "Bd"})
    assert [(x, y) for y, x in np.argwhere(planes[12])] == slots
    both = np.stack([seen["observation"] for seen in shown])
    assert np.array_equal(encoding.planes(both, 3), [seen["planes"][:, :3, :3] for seen in shown])
    with pytest.raises(OptionError, match="no planes"):
        rl.vector_env("split", 1, planes=True)


def match_number(one, other):
    low, high = sorted([one, other])
    return 10 * (low // 4) + SUIT_PAIRS.index("cdhs"[low % 4] + "cdhs"[high % 4])


def split_actions(move):
    kind, number = move.kind, move.count or move.player or 0
    cards = list(map(SPLIT_CARDS.index, move.cards))

    def on_table(distance, pair):
        return 293 + 130 * distance + match_number(*pair)

    return {
        "draw": lambda: [0],
        "bonus-draw": lambda: [1],
        "skip": lambda: [2],
        "penalize": lambda: [2 + number],
        "take": lambda: [7 + number],
        "discard": lambda: [111 + cards[0]],
        "match": lambda: [163 + match_number(*cards)],
        "upgrade": lambda: [on_table(number, cards[:2]), 111 + cards[2]],
        "swap": lambda: [on_table(0, cards[:2]), on_table(number, cards[2:])],
    }[kind]()


def split_parts(position):
    def code(card):
        return SPLIT_CARDS.index(str(card))

    def values(boxes):
        rows = zip(position.sheet.rows.values(), boxes, strict=True)
        return [row[min(count, len(row) - 1)] for row, count in rows]

    def seat_part(seat):
        matches = [match_number(*map(code, pair)) for pair in position.tables[seat]]
        marks = list(position.marks[seat].values())
        boxes = [
            mark + sum(match // 10 == row for match in matches) for row, mark in enumerate(marks)
        ]
        return {
            "hand_size": position.hand_sizes[seat],
            "standing": position.standings[seat],
            "marks": marks,
            "next_box": np.abs(np.subtract(values([n + 1 for n in boxes]), values(boxes))).tolist(),
            "known": counts(position.known[seat], SPLIT_CARDS),
            "matches": [matches.count(number) for number in range(130)],
        }

    facts = position.to_dict()
    stage = "must play" if position.must_play else position.bonus or position.phase
    return {
        "players": position.players,
        "to_move": 0,
        "dealer": onwards(position).index(position.dealer),
        "phase": ["take", "must play", "play", "perfect", "strong", "weak"].index(stage),
        "must_play": code(position.must_play) + 1 if position.must_play else 0,
        "rounds_left": position.rounds - position.round,
        "pile_size": position.pile_size,
        "turns": facts["turns"],
        "half_to_row": facts["replaced_half"] == "row",
        "hand": counts(position.hand, SPLIT_CARDS),
        "unseen": counts(position.unseen, SPLIT_CARDS),
        "row": padded([code(card) + 1 for card in reversed(position.row)], 103),
        "seats": list(map(seat_part, onwards(position))),
    }


def gameone_actions(move):
    kind, card = move.kind, move.card and GAMEONE_CARDS.index(move.card)
    squares = [square for step in move.steps for square in step]
    alone = {"enter": [card, 14], "fold": [15], "redraw": [16]}
    return alone.get(kind, [card, *(17 + square for square in squares)])


def gameone_parts(position):
    board, facts, own = position.board, position.to_dict(), position.seat % 2
    pawns, roles = [0] * 128, [14 * (square in board.red) for square in range(128)]
    for colour, sign in (own, 1), (1 - own, -1):
        for square in position.pawns[colour]:
            pawns[square] = sign
        numbered = [*board.homes[colour][0], *board.homes[colour][1], *board.starts[colour]]
        for role, square in [*enumerate(numbered, 1), *((13, at) for at in board.safe[colour])]:
            roles[square] = sign * role
    deck = np.add(*(counts(cards[0], GAMEONE_CARDS) for cards in (position.seen, position.unseen)))
    deck += counts(position.hand if position.seat == 0 else [], GAMEONE_CARDS)
    return {
        "players": position.players,
        "to_move": 0,
        "squares": board.squares,
        "deal": position.deal,
        "deals_left": facts["max_deals"] - position.deal,
        "first_row_wins": facts["first_row_wins"],
        "first_row": {None: 0, position.turn: 1}.get(position.first_row, 2),
        "scores": [position.scores[own], position.scores[1 - own]],
        "reserves": [position.reserves[own], position.reserves[1 - own]],
        "hand": counts(position.hand, GAMEONE_CARDS),
        "seats": [
            {
                "hand_size": position.hand_sizes[seat],
                "may_redraw": position.may_redraw[seat],
                "unshown": (deck - counts(position.seen[seat], GAMEONE_CARDS)).tolist(),
            }
            for seat in onwards(position)
        ],
        "pawns": pawns,
        "roles": roles,
    }


def speller(name, parts, words, word):
    """A policy that takes the actions of `word`, and checks what it is shown on the way."""
    taken = []

    def policy(seen):
        chosen = padded([action + 1 for action in taken], 4)
        assert_holds(name, seen["observation"], parts | {"chosen": chosen})
        legal = {other[len(taken)] for other in words if other[: len(taken)] == taken}
        assert set(np.flatnonzero(seen["action_mask"])) == legal
        taken.append(word[len(taken)])
        return taken[-1]

    return policy


@pytest.mark.parametrize(
    ("game", "parts_of", "actions_of", "kinds"),
    [
        (split.Game(3, 1, rounds=2), split_parts, split_actions, 9),
        (gameone.Game(4, 1, max_deals=12), gameone_parts, gameone_actions, 5),
    ],
    ids=["split", "gameone"],
)
def test_card_actions_reach_the_moves_and_no_others(game, parts_of, actions_of, kinds):
    name, reached = "split" if isinstance(game, split.Game) else "gameone", set()
    for turn, position in enumerate(positions_of(game, ["medium"] * game.players)):
        parts, words = parts_of(position), list(map(actions_of, position.moves()))
        for move, word in zip(position.moves(), words, strict=True):
            if turn % 8 == 0 or move.kind not in reached:
                assert rl.as_bot(speller(name, parts, words, word)).choose(position) == move
                reached.add(move.kind)
    assert len(reached) == kinds
