//! The best moves of a position, by simulation.

use super::card::Cards;
use super::game::Game;
use super::judge::Judge;
use super::moves::Move;
use super::outlook::net_for;
use super::position::Position;
use super::table::{MAX_PLAYERS, Table, colour_of};
use crate::net::POINT;
use crate::random::Rng;
use crate::search::{Entry, Estimate, Outcome, Racing, Searcher, Simulation, race};

pub const SETTINGS: Racing = Racing { prior_weight: 6, spread_weight: 1e-3 };
/// After every so many guesses at the hidden cards, rollouts go a round further into the next deal.
/// A short search could not average out the luck of that, and a long one has little else to gain.
const DEEPEN_EVERY: u64 = 16;

/// The `top` best moves and the legal moves to `consider`, best first, each with its plan. An
/// estimate's notes are how often the seat has to fold before the next deal, and the pawns that its
/// colour loses by then.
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
    let entry = |(idea, &(first, _)): (usize, &(Move, _))| {
        let (after, hand) = after(first);
        let prior = rollouts.outcome(&after, position.seat, hand);
        Entry { first, prior, idea, is_pinned: consider.contains(&first) }
    };
    let entries = others.iter().enumerate().map(entry);
    let entries: Vec<_> = entries.filter(|entry| left > 0 || entry.is_pinned).collect();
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

struct World {
    game: Game,
    /// The guess that every rollout starts from.
    hands: [Cards; MAX_PLAYERS],
    /// How far rollouts go into the next deal.
    rounds: u64,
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

    /// Every seat, the partner too, chooses from its own hand alone.
    fn choose(&self, World { game, moves, .. }: &mut World) -> Move {
        let (rules, table, hand) = (&*self.position.rules, game.table(), game.hand_to_move());
        table.list_moves(rules, hand, moves);
        self.judge.choose(rules, table, hand, moves)
    }

    /// Plays from `chosen` to the end of the deal, but no more than so many `turns`.
    fn play(&self, world: &mut World, mut chosen: Move, mut turns: u64) -> Outcome {
        let (seat, mut notes) = (self.position.seat, [0; 2]);
        let reserve = |game: &Game| game.table().pawns.reserve(colour_of(seat));
        loop {
            let game = &mut world.game;
            let (mover, before) = (game.table().mover(), reserve(game));
            game.play(chosen);
            notes[0] += i64::from(mover == seat && chosen == Move::Fold);
            notes[1] += reserve(game).saturating_sub(before) as i64;
            turns -= 1;
            if turns == 0 || game.is_over() || game.table().awaits_deal() {
                return Outcome { notes, ..self.outcome(game.table(), mover, game.hands()[mover]) };
            }
            chosen = self.choose(world);
        }
    }
}

impl Simulation for Rollouts<'_> {
    type Move = Move;
    type World = World;

    fn world(&self) -> World {
        let (game, hands) = (Game::at(self.position), Default::default());
        World { game, hands, rounds: 0, moves: Vec::new() }
    }

    fn deal(&self, world: &mut World, seed: u64, number: u64) {
        let rng = &mut Rng::new(seed, "rollout", number);
        world.hands = self.position.sample(rng);
        world.game.reseed(rng.bits());
        world.rounds = number / DEEPEN_EVERY;
    }

    /// Plays to the end of the deal, where nobody has anything left to hide, and on into the next.
    fn rollout(&self, world: &mut World, first: Move) -> Outcome {
        let table = self.position.table;
        world.game.go_back(table, world.hands);
        let outcome = self.play(world, first, u64::MAX);
        if world.game.is_over() || world.rounds == 0 {
            return outcome;
        }
        world.game.next_deal();
        let opening = self.choose(world);
        outcome.mean_with(self.play(world, opening, world.rounds * u64::from(table.players)))
    }
}
