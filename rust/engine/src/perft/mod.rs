//! Counts of the move tree, which show any change to a move generator or to a step.
//!
//! Chance does not branch: after each move come the draws that the game's seed gives.
//!
//! ```
//! use movewright_engine::perft::{divide, perft};
//! use movewright_engine::qwirkle::{Game, HouseRules};
//!
//! let game = Game::deal(&HouseRules::standard(2), 7).unwrap();
//! assert_eq!(perft(&game, 2), 314);
//! assert_eq!(divide(&game, 1).len(), 6);
//! ```

#[cfg(test)]
mod tests;

use crate::{gameone, qwirkle, split};

/// A game as the root of a tree of moves.
pub trait Tree: Clone {
    type Move: Copy;

    /// In the documented order, and none once the game is over.
    fn moves(&self) -> Vec<Self::Move>;

    fn make(&mut self, legal: Self::Move);

    fn after(&self, legal: Self::Move) -> Self {
        let mut game = self.clone();
        game.make(legal);
        game
    }
}

/// The number of ways to make `depth` more moves.
pub fn perft(game: &impl Tree, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => game.moves().len() as u64,
        _ => divide(game, depth - 1).into_iter().map(|(_, count)| count).sum(),
    }
}

/// Each move with the [`perft`] of `depth` below it, to find where two generators part.
pub fn divide<T: Tree>(game: &T, depth: u32) -> Vec<(T::Move, u64)> {
    game.moves().into_iter().map(|legal| (legal, perft(&game.after(legal), depth))).collect()
}

impl Tree for qwirkle::Game {
    type Move = qwirkle::Move;

    fn moves(&self) -> Vec<Self::Move> {
        let table = self.table();
        if table.tally().is_over { Vec::new() } else { table.moves(self.hand_to_move()) }
    }

    fn make(&mut self, legal: Self::Move) {
        self.step(legal);
    }
}

impl Tree for split::Game {
    type Move = split::Move;

    fn moves(&self) -> Vec<Self::Move> {
        self.table().moves(self.hand_to_move())
    }

    fn make(&mut self, legal: Self::Move) {
        self.step(legal);
    }
}

impl Tree for gameone::Game {
    type Move = gameone::Move;

    fn moves(&self) -> Vec<Self::Move> {
        let table = self.table();
        if table.is_over { Vec::new() } else { table.moves(self.rules(), self.hand_to_move()) }
    }

    fn make(&mut self, legal: Self::Move) {
        self.step(legal);
    }
}
