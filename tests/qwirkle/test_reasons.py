"""Every clause of a comparing sentence is held to the referee."""

import re
from collections import Counter

import pytest

from movewright import qwirkle
from movewright.core.coach.contrast import contrast
from movewright.qwirkle.coach import COACH
from movewright.qwirkle.show.lines import lit_cells
from movewright.qwirkle.tiles import TILES
from tests.qwirkle import referee

NAMED = {tile.name: tile for tile in TILES}
TILE = "|".join(NAMED)


class After:
    """A move, as the referee sees it."""

    def __init__(self, state, move):
        own = referee.Move(tuple(move.tiles), tuple(move.cells))
        placed = referee.placed_by(own) if own.cells else {}
        self.board, self.points = state.board | placed, referee.score(state, own)
        self.kept, self.used = Counter(state.hand) - Counter(own.tiles), len(own.tiles)
        self.qwirkles = sum(len(line) == 6 for line in referee.lines_made(state.board, placed))
        self.state = referee.step(state, own, state.bag[: len(own.tiles)])

    def finishes(self, name):
        return finishes(self.board, NAMED[name])

    def keeps(self, names):
        return all(self.kept[NAMED[name]] for name in re.findall(TILE, names))

    def more_of(self, other, names):
        return all(self.kept[NAMED[n]] > other.kept[NAMED[n]] for n in re.findall(TILE, names))

    def set_of(self, trait):
        return sum(trait in name.split() for name, tile in NAMED.items() if self.kept[tile])


def finishes(board, tile):
    plays = referee.plays(board, (tile,))
    return any(
        len(line) == 6 for p in plays for line in referee.lines_made(board, referee.placed_by(p))
    )


LINE = r"the \w+ line in \w+ -?\d+"
# For each kind of clause, whether it holds of the better move `a` and the other `b`.
CLAUSES = {
    r"scores (\d+) more": lambda a, b, n: a.points - b.points == int(n),
    r"scores (\d+) less": lambda a, b, n: b.points - a.points == int(n),
    r"scores (\d+) more with a Qwirkle": lambda a, b, n: (
        a.points - b.points == int(n) and a.qwirkles > b.qwirkles
    ),
    rf"leaves {LINE} open for the ({TILE})": lambda a, b, t: a.finishes(t) and not b.finishes(t),
    rf"does not leave {LINE} open for the ({TILE})": lambda a, b, t: b.finishes(t) > a.finishes(t),
    rf"blocks {LINE}, which the ({TILE}) would finish": lambda a, b, t: (
        b.finishes(t) > a.finishes(t)
    ),
    rf"keeps the ({TILE}) to finish {LINE}": lambda a, b, t: a.keeps(t) and a.finishes(t),
    rf"does not save the ({TILE}) to finish {LINE} later": lambda a, b, t: (
        b.keeps(t) and b.finishes(t) and not (a.keeps(t) and a.finishes(t))
    ),
    r"keeps (\d) (\w+) tiles": lambda a, b, n, trait: a.set_of(trait) == int(n) > b.set_of(trait),
    r"breaks up (\d) (\w+) tiles": lambda a, b, n, t: b.set_of(t) == int(n) > a.set_of(t),
    rf"gets rid of a spare ({TILE})": lambda a, b, t: b.kept[NAMED[t]] > max(1, a.kept[NAMED[t]]),
    rf"keeps a spare ({TILE})": lambda a, b, t: a.kept[NAMED[t]] > max(1, b.kept[NAMED[t]]),
    rf"keeps ((?:the (?:{TILE})(?: and )?)+)": lambda a, b, tiles: a.more_of(b, tiles),
    rf"gives up ((?:the (?:{TILE})(?: and )?)+)": lambda a, b, tiles: b.more_of(a, tiles),
    r"draws (\d) tiles? more": lambda a, b, n: a.used - b.used == int(n),
    r"draws (\d) tiles? fewer": lambda a, b, n: b.used - a.used == int(n),
    r"makes \w+ room for the tiles kept": lambda a, b: a.kept == b.kept,
    r"keeps \w+r tiles": lambda a, b: a.kept != b.kept,
    r"gives the next player a \w+ board": lambda a, b: a.board != b.board,
    "ends the game": lambda a, b: a.state.ending and not b.state.ending,
    "lets the game go on": lambda a, b: b.state.ending and not a.state.ending,
    "empties the bag": lambda a, b: b.state.bag and not a.state.bag,
    "does not empty the bag": lambda a, b: a.state.bag and not b.state.bag,
    r"does \w+ in the race to go out": lambda a, b: not (a.state.bag and b.state.bag),
}


@pytest.mark.parametrize("players", [2, 3])
def test_each_clause_is_a_fact_and_the_parts_add_up(players):
    game, met = qwirkle.Game(players, seed=players), set()
    while not game.is_over:
        position = game.view(game.to_move)
        best, *others = qwirkle.hint(position, rollouts=60, top=3, threads=1)
        hands = tuple(game.view(seat).hand for seat in range(players))
        state = referee.State(dict(position.board), hands, game.scores, game.to_move)
        for other in others:
            found = contrast(COACH, position, best, other)
            assert found.difference == round(best.spread - other.spread, 1)
            assert sum(part.points for part in found.parts) == pytest.approx(found.difference)
            moves = After(state, best.move), After(state, other.move)
            for part in found.parts:
                [(clause, facts)] = [
                    (c, m.groups()) for c in CLAUSES if (m := re.fullmatch(c, part.words))
                ]
                assert CLAUSES[clause](*moves, *facts), (part, str(position))
                assert part.words in found.sentence
                met.add(clause)
        game.play(best.move)
    assert len(met) > 12


def test_a_line_left_open_is_named_with_its_tile_and_lit():
    position = qwirkle.Position.parse("hand: Rt Gs Bs Yd\nboard:\nRc Rs Rd Rx")
    verdict = qwirkle.Analysis(position).judge("Rt@4,0", rollouts=2000)
    assert "Leaves the red line in row 0 short of the red clover" in verdict.played.why
    assert lit_cells(position, verdict.played.move) == [(x, 0) for x in range(5)]
    assert lit_cells(position, position.move("Gs@1,1")) == []


def test_what_is_true_of_every_move_is_left_out():
    position = qwirkle.Position.parse("hand: Gs Bs Yd Od\nboard:\nRc Rs Rd Rx Rt")
    assert "short of the red clover" in qwirkle.hint(position, rollouts=50, top=1)[0].why
    assert not any("short of" in entry.why for entry in qwirkle.hint(position, rollouts=50, top=3))
