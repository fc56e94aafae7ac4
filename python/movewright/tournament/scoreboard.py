"""From batches in order to `Results`."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from movewright.core.errors import MovewrightError
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Json
from movewright.core.text.names import LONGEST_NAME
from movewright.tournament.results import Forfeit, Results, Standing
from movewright.tournament.running.batch import WHOLE_WIN, Batch
from movewright.tournament.running.loop import game_after
from movewright.tournament.running.plan import Plan
from movewright.tournament.stats.head_to_head import HeadToHead
from movewright.tournament.stats.intervals import mean_interval, ratio_variance, share_interval
from movewright.tournament.stats.tally import Fact, Tally

FORFEITS_KEPT_A_BOT = 10


class Scoreboard:
    def __init__(self, plan: Plan, version: str) -> None:
        self.tally = Tally(plan)
        self.forfeits: list[Forfeit] = []
        self._plan = plan
        self._version = version
        self._kept: Counter[int] = Counter()

    def add(self, batch: Batch) -> Batch:
        """Gives the games that count, which end with the deal that settles the SPRT."""
        self.tally.add(batch.rows)
        batch = batch.before(self.tally.games)
        for game, fault in batch.faults.items():
            entrant = seating_of(self._plan, game)[fault.seat]
            if self._kept[entrant] < FORFEITS_KEPT_A_BOT:
                self._kept[entrant] += 1
                self.forfeits.append(self.forfeit(batch, game))
        return batch

    def forfeit(self, batch: Batch, game: int) -> Forfeit:
        plan, (seat, reason, _) = self._plan, batch.faults[game]
        seed = int(batch.rows["seed"][game - batch.rows["game"][0]])
        try:
            record = named_game(plan, game, seed, batch.moves[game]).dumps()
        except MovewrightError:
            # Another version of the engine may have dealt otherwise from this seed.
            record = ""
        return Forfeit(game, plan.entrants[seating_of(plan, game)[seat]].name, seat, reason, record)

    def win_rates(self) -> dict[str, float]:
        """Of the bots that have played a whole deal. Far quicker than `results`."""
        entrants = self._plan.schedule.lineups.ravel()
        sums = self.tally.sums[:, : self.tally.roles].reshape(len(entrants), -1)
        games, wins = (np.bincount(entrants, sums[:, fact]) for fact in (Fact.GAMES, Fact.WINS))
        return {
            bot.name: float(wins[number] / games[number] / WHOLE_WIN)
            for number, bot in enumerate(self._plan.entrants)
            if games[number]
        }

    def results(self) -> Results:
        plan, tally, schedule = self._plan, self.tally.closed(), self._plan.schedule
        head_to_head = HeadToHead(tally, schedule.lineups, len(plan.entrants))
        bots, openers = [], []
        for number, rating in enumerate(head_to_head.ratings()):
            name = plan.entrants[number].name
            lineups, roles = np.nonzero(schedule.lineups == number)
            elo, interval = rating or (None, None)
            standing = _standing(name, tally, lineups, roles)
            bots.append(standing._replace(rating=elo, rating_interval=interval))
            openers.append(_standing(name, tally, lineups, tally.roles + roles))
        first_side = 2 * tally.roles
        first_place, everyone = first_side + tally.sides, slice(None)
        return Results(
            games=tally.games,
            deals=-(-tally.games // schedule.replays),
            cycle=schedule.cycle,
            bots=bots,
            seats=[
                _standing(f"seat {seat}", tally, everyone, first_side + side)
                for seat, side in enumerate(schedule.side_of_seat)
            ],
            turn_order=[
                _standing(f"opener +{n}" if n else "opener", tally, everyone, first_place + n)
                for n in range(tally.sides)
            ],
            openers=openers,
            cross_table=head_to_head.cross_table(),
            sprt=tally.test.verdict if tally.test else None,
            faults=list(self.forfeits),
            settings=plan.to_dict(),
            version=self._version,
            _caveats=plan.setup.new_game(0).view(0).caveats,
        )


def seating_of(plan: Plan, game: int) -> list[int]:
    seating: list[int] = plan.schedule.seating(np.array([game]))[0].tolist()
    return seating


def named_game(plan: Plan, game: int, seed: int, moves: Sequence[str]) -> AnyGame:
    """Each name ends with its seat, since a record's names must differ."""
    names = [
        f"{plan.entrants[entrant].name[4 - LONGEST_NAME :]} {seat}"
        for seat, entrant in enumerate(seating_of(plan, game))
    ]
    return game_after(plan.setup, seed, moves, names)


def _standing(
    name: str, tally: Tally, lineups: NDArray[np.intp] | slice, groups: NDArray[np.intp] | int
) -> Standing:
    """`lineups` and `groups` index the tally."""
    products = tally.products[lineups, groups]
    sums = tally.sums[lineups, groups].sum(axis=0).tolist()
    deals, games, finished = sums[Fact.DEALS], sums[Fact.GAMES], sums[Fact.FINISHED]
    figures: Json = {}
    if games:
        won = sums[Fact.WINS] / WHOLE_WIN
        variance = ratio_variance(products, Fact.WINS, Fact.GAMES) / WHOLE_WIN**2
        figures["win_rate"] = won / games
        figures["win_interval"] = share_interval(won, games, deals, variance)
    for key, fact, squared in (
        ("score", Fact.SCORE, Fact.SCORE_SQUARED),
        ("spread", Fact.SPREAD, Fact.SPREAD_SQUARED),
    ):
        if finished:
            variance = ratio_variance(products, fact, Fact.FINISHED)
            figures[f"mean_{key}"] = sums[fact] / finished
            figures[f"{key}_interval"] = mean_interval(
                sums[fact], sums[squared], finished, deals * finished / games, variance
            )
    if sums[Fact.TIMED_DECISIONS]:
        figures["seconds_per_move"] = sums[Fact.NANOSECONDS] / sums[Fact.TIMED_DECISIONS] / 1e9
    return Standing(name, int(games), int(sums[Fact.FORFEITS]), **figures)
