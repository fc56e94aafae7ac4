//! Qwirkle in the arena.

use arrayvec::ArrayVec;

use super::expert::{Question, Turn, advise};
use super::game::Game;
use super::moves::Move;
use super::policy::choose;
use super::table::MAX_PLAYERS;
use crate::arena::{Playable, Standing};
use crate::policy::Policy;
use crate::search::Budget;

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

impl Playable for Contest {
    type Move = Move;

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

    fn search(&self, budget: &Budget) -> Move {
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
        advise(&position, Question { top: 1, consider: &[], recent: &recent }, budget)[0].0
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
