//! The best moves of a position, by simulation.

use super::card::Cards;
use super::judge::Judge;
use super::moves::Move;
use super::outlook::net_for;
use super::position::Position;
use super::table::{HAND, MAX_PLAYERS, Table, colour_of};
use crate::net::POINT;
use crate::random::Rng;
use crate::search::{Estimate, Outcome, Racing, Searcher, Simulation, contenders, race};

pub const SETTINGS: Racing = Racing { prior_weight: 4, spread_weight: 1e-3 };

/// The `top` best moves and the legal moves to `consider`, best first, each with its plan. An
/// estimate's notes are how often the seat has to fold before the next deal, and the pawns that its colour loses by then.
pub fn advise(
    position: &Position,
    top: usize,
    consider: &[Move],
    Searcher { weights, settings, budget }: Searcher<'_, Racing>,
) -> Vec<(Vec<Move>, Estimate)> {
    let Some(hand) = position.hand_to_move() else { return Vec::new() };
    let (rules, table) = (&*position.rules, &position.table);
    let judge = Judge::new(weights, table.players);
    let rollouts = Rollouts { position, judge };
    let after = |first| {
        let mut after = *table;
        let hand = after.step(rules, first, hand);
        (after, hand)
    };
    let colour = colour_of(position.seat);
    let (wins, others): (Vec<_>, Vec<_>) = (judge.ranked(rules, table, hand).into_iter())
        .partition(|&(first, _)| after(first).0.winner(rules) == Some(colour));
    let wins =
        wins.iter().enumerate().filter(|(place, win)| *place < top || consider.contains(&win.0));
    let mut advice: Vec<_> = wins
        .map(|(_, &(first, _))| (first, Estimate::proven_win(after(first).0.lead(colour))))
        .collect();

    let left = top.saturating_sub(advice.len());
    let prior = |first| {
        let (after, hand) = after(first);
        rollouts.outcome(&after, position.seat, hand)
    };
    let entries = contenders(&others, left, consider, prior);
    if !entries.is_empty() {
        let raced = race(&rollouts, &entries, left, settings, budget).into_iter();
        let stage = net_for(rules);
        advice
            .extend(raced.map(|(first, found)| (first, found.corrected(judge.calibration, stage))));
    }
    let planned = |(first, estimate)| (judge.plan(rules, *table, hand, first), estimate);
    advice.into_iter().map(planned).collect()
}

struct Rollouts<'a> {
    position: &'a Position,
    judge: Judge<'a>,
}

#[derive(Default)]
struct World {
    hands: [Cards; MAX_PLAYERS],
    /// What each seat would get for its bad hand.
    redrawn: [Cards; MAX_PLAYERS],
    moves: Vec<Move>,
}

impl Rollouts<'_> {
    /// The searcher's outcome, as `viewer` judges it just after its own move.
    fn outcome(&self, table: &Table, viewer: usize, hand: Cards) -> Outcome {
        let (rules, colour) = (&*self.position.rules, colour_of(self.position.seat));
        let forecast = self.judge.forecast(rules, table, viewer, hand);
        let outcome = self.judge.calibration.outcome_for(&forecast, colour ^ colour_of(viewer));
        // The short game is won whatever the score.
        let spread =
            if table.is_over { (table.lead(colour) * POINT).into() } else { outcome.spread };
        Outcome { spread, ..outcome }
    }
}

impl Simulation for Rollouts<'_> {
    type Move = Move;
    type World = World;

    fn world(&self) -> World {
        World::default()
    }

    fn deal(&self, world: &mut World, seed: u64, number: u64) {
        let (table, rng) = (&self.position.table, &mut Rng::new(seed, "rollout", number));
        world.hands = self.position.sample(rng);
        for seat in (0..MAX_PLAYERS)
            .filter(|&seat| table.may_redraw[seat] && usize::from(table.hand_sizes[seat]) == HAND)
        {
            world.redrawn[seat] = table.unshown(seat).draw(HAND, rng);
        }
    }

    /// Plays to the end of the deal, where nobody has anything left to hide. Every seat, the
    /// partner too, chooses from its own hand alone.
    fn rollout(&self, world: &mut World, first: Move) -> Outcome {
        let (rules, seat) = (&*self.position.rules, self.position.seat);
        let (mut table, mut hands, mut chosen) = (self.position.table, world.hands, first);
        let mut notes = [0; 2];
        loop {
            let (mover, reserve) = (table.mover(), table.pawns.reserve(colour_of(seat)));
            let rest = table.step(rules, chosen, hands[mover]);
            hands[mover] = if chosen == Move::Redraw { world.redrawn[mover] } else { rest };
            notes[0] += i64::from(mover == seat && chosen == Move::Fold);
            notes[1] += table.pawns.reserve(colour_of(seat)).saturating_sub(reserve) as i64;
            if table.is_over || table.awaits_deal() {
                return Outcome { notes, ..self.outcome(&table, mover, hands[mover]) };
            }
            table.list_moves(rules, hands[table.mover()], &mut world.moves);
            chosen = self.judge.choose(rules, &table, hands[table.mover()], &world.moves);
        }
    }
}
