//! What a learner is taught from: a position's moves and afterstates, and games of self-play.

use movewright_engine::arena::self_play::Rows;
use movewright_engine::arena::{Bot, Halt, Learnable, Observation};

use super::Deal;

/// The first two are about the game of seed 0.
pub trait Lessons {
    /// Those of the move at this place.
    fn actions(&self, place: usize) -> Option<Vec<u16>>;
    fn afterstates(&self) -> Vec<i16>;
    fn self_play(
        &self,
        rows: &mut Rows,
        bot: &Bot,
        seed: u64,
        number: u32,
        halt: &Halt,
    ) -> Option<()>;
}

impl<G: Learnable> Lessons for Deal<G> {
    fn actions(&self, place: usize) -> Option<Vec<u16>> {
        let mut game = self(0);
        let legal = *game.to_move().map(|_| game.moves())?.get(place)?;
        Some(game.actions(legal).to_vec())
    }

    fn afterstates(&self) -> Vec<i16> {
        let mut game = self(0);
        let moves = game.to_move().map(|_| game.moves()).unwrap_or_default();
        let mut rows = vec![0; moves.len() * G::OBSERVATION];
        for (legal, row) in moves.into_iter().zip(rows.chunks_mut(G::OBSERVATION)) {
            game.afterstate(legal, &mut Observation(row));
        }
        rows
    }

    fn self_play(
        &self,
        rows: &mut Rows,
        bot: &Bot,
        seed: u64,
        number: u32,
        halt: &Halt,
    ) -> Option<()> {
        let seed = seed.wrapping_add(number.into());
        rows.add_game(self(seed), seed, number, bot, halt)
    }
}
