//! Qwirkle.
//!
//! A [`Setup`] or a [`Proposal`] is checked once, at the door. Inside, search trusts its own moves.
//!
//! ```
//! use movewright_engine::policy::Policy;
//! use movewright_engine::qwirkle::{Game, HouseRules};
//!
//! let mut game = Game::deal(&HouseRules::standard(2), 7).unwrap();
//! game.play_out(&[Policy::Greedy, Policy::Random], 7);
//! let [greedy, random, ..] = game.table().tally().scores;
//! assert!(greedy > random);
//! ```

mod actions;
mod arena;
mod best;
mod board;
mod casual;
mod cell;
mod check;
pub mod endgame;
pub mod expert;
mod fault;
mod forced;
mod game;
mod generate;
pub mod judge;
mod lines;
mod moves;
mod policy;
mod position;
mod ranking;
mod run;
mod setup;
mod standing;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod tile;
mod tiles;

pub use arena::Contest;
pub use board::Board;
pub use cell::Point;
pub use check::{Checked, Proposal};
pub use fault::{Fault, Reason};
pub use game::{First, Game, HouseRules, WrongDraw};
pub use lines::Placement;
pub use moves::{Move, Play, Trade};
pub use policy::choose;
pub use position::Position;
pub use run::line_points;
pub use setup::{Setup, take_hand};
pub use table::{MAX_PLAYERS, Table, Tally};
pub use tile::{Tile, TileSet};
pub use tiles::Tiles;
