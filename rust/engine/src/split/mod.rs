//! Split, the card edition.
//!
//! A [`Setup`] or a [`Proposal`] is checked once, at the door. Inside, search trusts its own moves.

mod arena;
mod card;
mod check;
pub mod expert;
mod fault;
mod forced;
mod game;
mod inference;
pub mod judge;
mod matches;
mod moves;
pub mod outlook;
mod plans;
mod policy;
mod position;
mod rules;
mod setup;
mod table;
#[cfg(test)]
pub(crate) mod tests;

pub use card::{Card, Cards};
pub use check::Proposal;
pub use fault::{Fault, Reason};
pub use game::{Deal, Game, Misplay, Played};
pub use matches::{Grade, Match};
pub use moves::Move;
pub use policy::choose;
pub use position::Position;
pub use rules::{MINUS, Marks, ROWS, Rules};
pub use setup::{SeatSetup, Setup};
pub use table::{MAX_PLAYERS, Phase, Seat, Table};
