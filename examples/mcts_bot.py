"""Monte Carlo tree search on `sample` and `playout`, for Qwirkle, Split or GameOne.

movewright qwirkle tournament examples/mcts_bot.py:Mcts:iterations=100 greedy --games 100

Each iteration deals the hidden pieces anew and walks one shared tree, by the moves that are legal
in that deal. This is information set MCTS (Cowling, Powley and Whitehouse, 2012).
"""

import random
from collections import defaultdict
from heapq import nlargest
from math import inf, log, sqrt, tanh
from time import monotonic


class Node:
    """A move in the tree. Its rewards are those of the seat that makes it."""

    def __init__(self):
        self.children = defaultdict(Node)
        self.reward = 0.0
        self.visits = 0
        self.offers = 0  # How often the move was legal, which stands in for its parent's visits.

    def promise(self, c):
        if not self.visits:
            return inf
        return self.reward / self.visits + c * sqrt(log(self.offers) / self.visits)


class Mcts:
    """It tries the `width` moves that `evaluate` likes best. `c` is the weight of exploration, and
    a lead of `scale` points is worth most of a win."""

    def __init__(self, iterations=200, c=0.5, width=4, scale=40, policy="greedy"):
        self.iterations = iterations
        self.c = c
        self.width = width
        self.scale = scale
        self.policy = policy
        self.start(seat=0, seed=0, move_time=None)

    def start(self, *, seat, seed, move_time):
        self.random = random.Random(seed)
        self.seconds = move_time / 2 if move_time else inf

    def choose(self, position):
        deadline = monotonic() + self.seconds
        root, moves = Node(), self.candidates(position)
        for _ in range(self.iterations):
            if len(moves) == 1 or monotonic() > deadline:
                break
            self.iterate(root, moves, position.sample(self.random.getrandbits(64)))
        return max(moves, key=lambda move: root.children[move].visits)

    def candidates(self, position):
        return nlargest(self.width, position.moves(), key=position.evaluate)

    def iterate(self, node, moves, world):
        """Walk down to a move not yet tried, play the game out, and credit each move on the way."""
        path = []
        while True:
            children = {move: node.children[move] for move in moves}
            for child in children.values():
                child.offers += 1
            move, node = max(children.items(), key=lambda item: item[1].promise(self.c))
            path.append((world.to_move, node))
            world.play(move)
            if world.is_over or not node.visits:
                break
            moves = self.candidates(world.view(world.to_move))

        scores = world.playout(self.policy, seed=self.random.getrandbits(64))
        for seat, node in path:
            best_rival = max(scores[side[0]] for side in world.sides if seat not in side)
            node.reward += tanh((scores[seat] - best_rival) / self.scale)
            node.visits += 1
