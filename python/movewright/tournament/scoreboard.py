"""From batches in order to `Results`."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from movewright._engine import VERSION
from movewright.core.errors import MovewrightError
from movewright.core.play.protocols import Json
from movewright.tournament.replays import replayed, seating_of
from movewright.tournament.results import Forfeit, Results, Standing
from movewright.tournament.running.batch import WHOLE_WIN, Batch
from movewright.tournament.running.plan import Plan
from movewright.tournament.stats.head_to_head import HeadToHead
from movewright.tournament.stats.intervals import mean_interval, ratio_variance, share_interval
from movewright.tournament.stats.losses import WorstLosses
from movewright.tournament.stats.summary import Loss
from movewright.tournament.stats.tally import Fact, Tally

FORFEITS_KEPT_A_BOT = 10


class Scoreboard:
    def __init__(self, plan: Plan, version: str = VERSION, *, is_own_engine: bool = True) -> None:
        self.tally = Tally(plan, None if plan.luck else plan.sprt)
        self.forfeits: list[Forfeit] = []
        self._tested = Tally(plan, plan.sprt, less_luck=True) if plan.luck else self.tally
        self._losses = WorstLosses(plan)
        self._plan, self._version, self._is_own_engine = plan, version, is_own_engine
        self._kept: Counter[int] = Counter()

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def is_settled(self) -> bool:
        return self._tested.is_settled

    def add(self, whole: Batch) -> Batch:
        """Gives the games that count, which end with the deal that settles the SPRT."""
        self._tested.add(whole.rows)
        batch = whole.before(self._tested.games)
        if self._plan.luck:
            self.tally.add(batch.rows)
        self._losses.add(whole, len(batch.rows))
        for game, fault in batch.faults.items():
            entrant = seating_of(self._plan, game)[fault.seat]
            if self._kept[entrant] < FORFEITS_KEPT_A_BOT:
                self._kept[entrant] += 1
                self.forfeits.append(self.forfeit(batch, game))
        return batch

    def forfeit(self, batch: Batch, game: int) -> Forfeit:
        plan, (seat, reason, _) = self._plan, batch.faults[game]
        record = self._record(batch, game - batch.rows["game"][0])
        return Forfeit(game, plan.entrants[seating_of(plan, game)[seat]].name, seat, reason, record)

    def _record(self, batch: Batch, index: int = 0) -> str:
        """Empty if this engine cannot give it."""
        try:
            return replayed(self._plan, batch, index, is_own_engine=self._is_own_engine).dumps()
        except MovewrightError:
            return ""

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
        entrants, seats, turn_order = tally.groups(plan)
        bots, openers = [], []
        for (name, lineups, roles), rating in zip(entrants, head_to_head.ratings(), strict=True):
            elo, interval = rating or (None, None)
            standing = _standing(tally, name, lineups, roles)
            bots.append(standing._replace(rating=elo, rating_interval=interval))
            openers.append(_standing(tally, name, lineups, tally.roles + roles))
        less_luck = None
        if plan.luck:
            adjusted = self._tested.closed()
            less_luck = [_without_scores(_standing(adjusted, *group), bots) for group in entrants]
        losses = [
            Loss(game, bot.name, seat, spread, self._record(played))
            for bot, defeats in zip(plan.entrants, self._losses.by_bot, strict=True)
            for spread, game, seat, played in defeats
        ]
        return Results(
            games=tally.games,
            deals=-(-tally.games // schedule.replays),
            cycle=schedule.cycle,
            bots=bots,
            seats=[_standing(tally, *group) for group in seats],
            turn_order=[_standing(tally, *group) for group in turn_order],
            openers=openers,
            cross_table=head_to_head.cross_table(),
            sprt=self._tested.test.verdict if self._tested.test else None,
            faults=list(self.forfeits),
            settings=plan.to_dict(),
            version=self._version,
            _caveats=plan.setup.new_game(0).view(0).caveats,
            losses=losses,
            less_luck=less_luck,
        )


def _without_scores(standing: Standing, bots: list[Standing]) -> Standing:
    """Scores are not adjusted, and luck need not average zero in only the games that finished."""
    standing = standing._replace(mean_score=None, score_interval=None, seconds_per_move=None)
    has_forfeits = any(bot.forfeits for bot in bots)
    return standing._replace(mean_spread=None, spread_interval=None) if has_forfeits else standing


def _standing(
    tally: Tally, name: str, lineups: NDArray[np.intp] | slice, groups: NDArray[np.intp] | int
) -> Standing:
    """`lineups` and `groups` index the tally."""
    products = tally.products[lineups, groups]
    sums = tally.sums[lineups, groups].sum(axis=0).tolist()
    deals, games, finished = sums[Fact.DEALS], sums[Fact.GAMES], sums[Fact.FINISHED]
    figures: Json = {}
    if games:
        won = min(max(sums[Fact.WINS] / WHOLE_WIN, 0), games)  # Less luck, it may stray.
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
