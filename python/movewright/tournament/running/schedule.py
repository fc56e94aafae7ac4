"""Who sits where in each game, and on which deal. Both follow from the game's number alone.

Stored tournaments are read by this schedule, so any change to it is a new format.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb, gcd

import numpy as np
from numpy.typing import NDArray

from movewright._engine import derive_seed
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import SHORT_SEED_BITS

MOST_LINEUPS = 5_000


class Schedule:
    """Each deal goes to the next lineup of entrants, which plays it once in every order.

    An order gives each side a role, and a lineup gives each role an entrant. With more sides than
    entrants, a role takes several sides.
    """

    def __init__(
        self,
        entrants: int,
        sides: Sequence[Sequence[int]],
        *,
        seed: int,
        gauntlet: bool,
        balanced: bool,
        twins: bool = False,
        seed_bits: int = SHORT_SEED_BITS,
    ) -> None:
        self._seed, self._spare_bits = seed, np.uint64(64 - seed_bits)
        if gauntlet:
            roles = [0] + [1] * (len(sides) - 1)
            lineups = [[0, rival] for rival in range(1, entrants)]
        else:
            roles = [side % entrants for side in range(len(sides))]
            lineups = _round_robin(entrants, len(sides))
            if not balanced and entrants < len(sides):
                del lineups[1:]
        if twins:
            # A replay would be the same game, so each deal is played once, from turned seats.
            turned = (each[n:] + each[:n] for each in lineups for n in range(len(each)))
            lineups, balanced = list(map(list, dict.fromkeys(map(tuple, turned)))), False
        self.lineups = np.array(lineups, np.uint8)
        self.orders = np.array(_orders_of(roles) if balanced else [roles], np.uint8)
        side_of = {seat: side for side, seats in enumerate(sides) for seat in seats}
        self.side_of_seat = np.array([side_of[seat] for seat in sorted(side_of)])
        self.replays = len(self.orders)
        self._seatings = np.concatenate(self.lineups[:, self.orders[:, self.side_of_seat]])
        self.cycle = len(self._seatings)
        """After this many games, every lineup has played in every order."""

    def seating(self, games: NDArray[np.int64]) -> NDArray[np.uint8]:
        """Each game's entrants, by seat."""
        return self._seatings.take(games % self.cycle, axis=0)

    def seeds(self, games: range) -> NDArray[np.uint64]:
        first, skipped = divmod(games.start, self.replays)
        deals = range(first, -(-games.stop // self.replays))
        seeds = np.array([derive_seed(self._seed, "deal", deal) for deal in deals], np.uint64)
        return (seeds >> self._spare_bits).repeat(self.replays)[skipped : skipped + len(games)]


def balanced_orders(size: int) -> Iterator[list[int]]:
    """Orders in which everyone takes each place, and follows each other, equally often.

    The first place follows the last. There are size * (size - 1), which is the fewest possible.
    """
    # Walecki's circles: one guest stays put, and the others zigzag through the remainders.
    zigzag = [(step + 1) // 2 * (1 if step % 2 else -1) for step in range(size - 1)]
    for shift in range(size - 1):
        circle = [0, *(1 + (guest + shift) % (size - 1) for guest in zigzag)]
        for start in range(size):
            # Only for an odd size do the shifts walk each circle both ways by themselves.
            way = -1 if size % 2 == 0 and start % 2 else 1
            yield [circle[(start + way * place) % size] for place in range(size)]


def _orders_of(roles: Sequence[int]) -> list[tuple[int, ...]]:
    """The balanced orders, less the repeats that a role on several sides makes needless."""
    counts = Counter(tuple(roles[n] for n in order) for order in balanced_orders(len(roles)))
    common = gcd(*counts.values())
    return [order for order, count in counts.items() for _ in range(count // common)]


def _round_robin(entrants: int, sides: int) -> list[list[int]]:
    """Every choice of who gets the sides that are left when all have had an equal share."""
    share, spare = divmod(sides, entrants)
    if (count := comb(entrants, spare)) > MOST_LINEUPS:
        cause = msg("a round robin of {} bots on {} sides has {:,} lineups", entrants, sides, count)
        limit = msg(", and the limit is {:,}; enter fewer bots, or run a gauntlet", MOST_LINEUPS)
        raise OptionError(cause + limit)
    everyone = range(entrants)
    return [
        [*chosen, *(entrant for entrant in everyone if share and entrant not in chosen)]
        for chosen in combinations(everyone, spare)
    ]
