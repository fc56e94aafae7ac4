//! The best turns of a position: proven where one wins by force, and otherwise by simulation.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::card::Cards;
use super::forced::Prover;
use super::game::Pile;
use super::judge::{self, Judge};
use super::moves::Move;
use super::plans::{Plan, Planner};
use super::position::Position;
use super::rules::Rules;
use super::table::{MAX_PLAYERS, Phase, Table};
use crate::net::POINT;
use crate::random::Rng;
use crate::search::{Entry, Estimate, Outcome, Racing, Searcher, Simulation, race};

/// A box of the built-in sheet is worth about twenty points.
pub const SETTINGS: Racing = Racing { prior_weight: 16, spread_weight: 1e-4 };
/// The plans that go on from each depth of a turn, for each first move.
const BEAM: usize = 4;
/// For each first move.
const PROOF_NODES: u32 = 20_000;
/// The plans that race, besides those that must be reported.
const WIDTH: usize = 8;
/// After every so many deals, rollouts go on for another turn of the searcher's. A short search
/// could not average out the luck of that, and a long one has little else to gain.
const DEEPEN_EVERY: u64 = 64;
const MOST_TURNS: u64 = 3;

/// The best plan of each of the `top` best moves and of the legal moves to `consider`, best first.
/// An estimate's notes are how often the next player takes from the row, and how often the round
/// ends within a turn of each.
pub fn advise(
    position: &Position,
    top: usize,
    consider: &[Move],
    Searcher { weights, settings, budget }: Searcher<'_, Racing>,
) -> Vec<(Vec<Move>, Estimate)> {
    let Some(hand) = position.hand_to_move() else { return Vec::new() };
    let (rules, table) = (&*position.rules, &position.table);
    let judge = Judge::new(weights, table.players);
    let planner = Planner { judge, rules, table, hand };
    let (mut advice, mut plans) = (Vec::new(), Vec::new());
    for first in table.moves(hand) {
        match forced_win(&planner, first) {
            Some(win) => advice.push(win),
            None => plans.extend(planner.plans(first, BEAM)),
        }
    }
    advice.sort_by_key(|(_, estimate)| Reverse(estimate.spread as i64));

    let left = top.saturating_sub(advice.len());
    let entries = contenders(&mut plans, left, consider, |plan| {
        judge.calibration.outcome(&judge.forecast(rules, &plan.table, position.seat, plan.hand))
    });
    if !entries.is_empty() {
        let stage = judge::rounds_to_come(rules, table);
        let raced =
            race(&Rollouts { position, judge, plans: &plans }, &entries, left, settings, budget);
        let unit = judge::to_points(rules, POINT);
        advice.extend(raced.into_iter().map(|(index, found)| {
            let found = Estimate { unit, ..found }.corrected(judge.calibration, stage);
            (plans[index].moves.clone(), found)
        }));
    }
    let mut reported = HashSet::new();
    advice.retain(|(plan, _)| {
        reported.insert(plan[0]) && (reported.len() <= top || consider.contains(&plan[0]))
    });
    advice
}

/// The plan that is sure of the widest win after `first`, if any is sure of one.
fn forced_win(planner: &Planner<'_>, first: Move) -> Option<(Vec<Move>, Estimate)> {
    let mut prover = Prover::new(planner.rules, PROOF_NODES);
    let spread = prover.widest_win(planner.table, planner.hand, first)?;
    let mut plan = planner.begin(first);
    while plan.is_open() {
        let mut moves = plan.table.moves(plan.hand).into_iter();
        let next = moves.find(|&legal| prover.wins_with(&plan.table, plan.hand, legal))?;
        plan = planner.then(&plan, next);
    }
    Some((plan.moves, Estimate::proven_win(spread)))
}

/// Entries for the best few plans that end differently, and for the best plan of each of the first
/// `2 * top - 1` moves and of those to `consider`.
fn contenders(
    plans: &mut [Plan],
    top: usize,
    consider: &[Move],
    prior: impl Fn(&Plan) -> Outcome,
) -> Vec<Entry<usize>> {
    plans.sort_by(Plan::order);
    let (mut firsts, mut ends, mut entries) = (Vec::new(), HashSet::new(), Vec::new());
    for (index, plan) in plans.iter().enumerate() {
        let known = firsts.iter().position(|&first| first == plan.moves[0]);
        let idea = known.unwrap_or(firsts.len());
        firsts.extend(known.is_none().then_some(plan.moves[0]));
        let is_pinned = known.is_none() && consider.contains(&plan.moves[0]);
        let is_close = top > 0 && ends.len() < WIDTH && ends.insert(plan.table.turn_key(plan.hand));
        if is_pinned || is_close || known.is_none() && idea + 1 < top.saturating_mul(2) {
            entries.push(Entry { first: index, prior: prior(plan), idea, is_pinned });
        }
    }
    entries
}

struct Rollouts<'a> {
    position: &'a Position,
    judge: Judge<'a>,
    plans: &'a [Plan],
}

/// A guess at everything hidden.
#[derive(Clone)]
struct Deal {
    hands: [Cards; MAX_PLAYERS],
    pile: Pile,
    /// By seat, so that one player's taking instead of drawing does not change another's draws.
    luck: [Rng; MAX_PLAYERS],
}

impl Rollouts<'_> {
    /// From a move of the searcher, lets `fast` play to the end of its next turn, or of the round.
    /// Returns the notes.
    fn play_on(&self, Deal { hands, pile, luck }: &mut Deal, table: &mut Table) -> [i64; 2] {
        let rules = &*self.position.rules;
        let (mut turns, mut next_takes) = (u8::from(table.phase == Phase::Take), false);
        loop {
            let mover = usize::from(table.to_move);
            if table.phase == Phase::Drawing {
                table.finish_draw();
                hands[mover].insert(pile.draw(&mut luck[mover]));
            }
            if table.phase == Phase::Scoring || turns > table.players {
                break;
            }
            let chosen = self.judge.choose(rules, table, hands[mover]);
            table.step(rules, chosen, &mut hands[mover]);
            next_takes |= turns == 1 && matches!(chosen, Move::Take(_));
            turns += u8::from(matches!(chosen, Move::Discard(_)));
        }
        [next_takes.into(), (table.phase == Phase::Scoring).into()]
    }

    /// The outcome over the searcher's next `turns`, of which the first counts most.
    fn outcome(&self, deal: &mut Deal, table: &mut Table, turns: u64) -> Outcome {
        let (notes, Position { rules, seat, .. }) = (self.play_on(deal, table), self.position);
        let outcome = Outcome { notes, ..expected(self.judge, rules, *table, &deal.hands, *seat) };
        if turns == 1 || table.phase != Phase::Take {
            return outcome;
        }
        outcome.mean_with(self.outcome(deal, table, turns - 1))
    }
}

/// What `seat` can expect after its own turn, or at the end of a round. The net and the odds know
/// that end only as its last mover sees it, so the others get what that leaves them.
fn expected(
    judge: Judge<'_>,
    rules: &Rules,
    mut table: Table,
    hands: &[Cards; MAX_PLAYERS],
    seat: usize,
) -> Outcome {
    let (players, mut viewer) = (usize::from(table.players), seat);
    if table.phase == Phase::Scoring {
        viewer = table.to_move.into();
        table.score_round(rules, hands);
    }
    let forecast = judge.forecast(rules, &table, viewer, hands[viewer]);
    judge.calibration.outcome_for(&forecast, (seat + players - viewer) % players)
}

impl Simulation for Rollouts<'_> {
    /// The index of a plan.
    type Move = usize;
    /// With the searcher's turns to play on it.
    type World = Option<(Deal, u64)>;

    fn world(&self) -> Self::World {
        None
    }

    fn deal(&self, world: &mut Self::World, seed: u64, number: u64) {
        let mut rng = Rng::new(seed, "rollout", number);
        let (hands, pile) = super::inference::likely_deal(self.position, &mut rng);
        let seed = rng.bits();
        let luck = std::array::from_fn(|seat| Rng::new(seed, "draws", seat as u64));
        *world = Some((Deal { hands, pile, luck }, MOST_TURNS.min(1 + number / DEEPEN_EVERY)));
    }

    fn rollout(&self, world: &mut Self::World, index: usize) -> Outcome {
        let (mut deal, turns) = world.clone().expect("a deal comes first");
        let Plan { mut table, hand, .. } = self.plans[index];
        deal.hands[self.position.seat] = hand;
        self.outcome(&mut deal, &mut table, turns)
    }
}

#[cfg(test)]
mod tests {
    use super::super::judge::SHIPPED;
    use super::super::tests;
    use super::*;
    use crate::chance::CERTAIN;

    #[test]
    fn at_the_end_of_a_round_the_chances_of_all_seats_add_up_to_one() {
        for (seed, players) in (0..).zip([2, 2, 3, 4, 6]) {
            let game = tests::deal(tests::rules(3, false), players, seed);
            let position = game.view(game.table().to_move.into()).unwrap();
            let judge = Judge::new(&SHIPPED, players as u8);
            let (rollouts, mut world) = (Rollouts { position: &position, judge, plans: &[] }, None);
            rollouts.deal(&mut world, seed, 0);
            let (mut deal, mut table) = (world.unwrap().0, position.table);
            while table.phase != Phase::Scoring {
                rollouts.play_on(&mut deal, &mut table);
            }
            let chance = |seat| expected(judge, &position.rules, table, &deal.hands, seat).win;
            assert!(((0..players).map(chance).sum::<i64>() - CERTAIN).abs() < 8, "{players}");
        }
    }
}
