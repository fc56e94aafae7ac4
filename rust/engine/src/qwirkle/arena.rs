//! Qwirkle in the arena.

use arrayvec::ArrayVec;

use super::expert::{Advice, Question, Settings, Turn, advise};
use super::game::Game;
use super::judge::{self, Judge, SHIPPED};
use super::moves::Move;
use super::policy::choose;
use super::table::MAX_PLAYERS;
use super::tiles::Tiles;
use crate::arena::measure::Measurable;
use crate::arena::{Playable, Standing};
use crate::chance::Forecast;
use crate::net::points;
use crate::policy::Policy;
use crate::search::{Budget, Estimate, Searcher};
use crate::weights::Weights;

/// A game, and its last round, from which `expert` infers the other hands.
#[derive(Clone)]
pub struct Contest {
    pub(super) game: Game,
    /// By seat.
    last_moves: [Option<Move>; MAX_PLAYERS],
}

impl From<Game> for Contest {
    fn from(game: Game) -> Self {
        Self { game, last_moves: [None; _] }
    }
}

impl Contest {
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The advice for the mover.
    pub fn advise(&self, top: usize, searcher: Searcher<'_, Settings>) -> Vec<Advice> {
        let (seat, origin) = (self.game.table.tally.to_move, self.game.table.board.origin());
        let moves = (1..self.players())
            .filter_map(|ahead| self.last_moves[(seat + ahead) % self.players()]);
        let turns = moves.map(|made| {
            let cells = made.as_play().into_iter().flat_map(|play| play.placements());
            Turn {
                tiles: made.tiles().len(),
                cells: cells.map(|(_, cell)| cell.point(origin)).collect(),
            }
        });
        let recent: ArrayVec<_, MAX_PLAYERS> = turns.collect();
        let position = self.game.view(seat).expect("the mover has a seat");
        advise(&position, Question { top, consider: &[], recent: &recent }, searcher)
    }
}

impl Playable for Contest {
    type Move = Move;

    fn shipped() -> &'static Weights {
        &SHIPPED
    }

    fn players(&self) -> usize {
        self.game.table.tally.players
    }

    fn to_move(&self) -> Option<usize> {
        let tally = &self.game.table.tally;
        (!tally.is_over).then_some(tally.to_move)
    }

    fn moves(&self) -> Vec<Move> {
        self.game.table.moves(self.game.hand_to_move())
    }

    #[inline]
    fn choose(&mut self, policy: Policy, seed: u64) -> Move {
        let hand = self.game.hand_to_move();
        choose(policy, &mut self.game.table, hand, seed)
    }

    #[inline]
    fn choose_noting(&mut self, weights: &Weights, mut note: impl FnMut(Move, f64)) -> Move {
        let (hand, tally) = (self.game.hand_to_move(), self.game.table.tally);
        let lead = || tally.leads(tally.to_move).sum::<i64>() as f64 / (tally.players - 1) as f64;
        let note = |legal, worth| note(legal, lead() + points(worth));
        Judge::new(weights, tally.players).choose_noting(&mut self.game.table, hand, note)
    }

    fn best_moves(&self, weights: &Weights, top: usize, budget: &Budget) -> Vec<(Move, Estimate)> {
        let searcher = Searcher { weights, settings: Settings::TUNED, budget };
        self.advise(top, searcher).into_iter().map(|each| (each.legal, each.estimate)).collect()
    }

    #[inline]
    fn step(&mut self, legal: Move) {
        self.last_moves[self.game.table.tally.to_move % MAX_PLAYERS] = Some(legal);
        self.game.step(legal);
    }

    fn standing(&self, seat: usize) -> Standing {
        let tally = &self.game.table.tally;
        Standing::by_score(tally.scores[seat], tally.leads(seat))
    }
}

impl Measurable for Contest {
    type Hand = Tiles;

    fn hand(&self, seat: usize) -> Tiles {
        self.game.hands[seat]
    }

    fn reseed(&mut self, seed: u64) {
        self.game.reseed(seed);
    }

    fn redeal(&mut self, seed: u64) {
        let view = self.game.view(self.game.table.tally.to_move).expect("the mover has a seat");
        self.game = view.sample(seed);
    }

    fn forecast(&mut self, weights: &Weights, legal: Move) -> Forecast {
        let (hand, judge) = (self.game.hand_to_move(), Judge::new(weights, self.players()));
        let table = &mut self.game.table;
        let before = *table.tally();
        table.step(legal);
        let outlook = judge.outlook(table, before.to_move, hand.without(legal.tiles()));
        let forecast = judge::forecast(table, before.to_move, outlook);
        table.rewind(before);
        forecast
    }
}
