//! GameOne, a race with cards.
//!
//! A [`Layout`], a [`Setup`] or a named [`Move`] is checked once, at the door. Inside, search
//! trusts its own moves.

mod arena;
mod card;
mod check;
pub mod expert;
mod fault;
mod game;
mod generate;
pub mod judge;
mod moves;
pub mod outlook;
mod pawns;
mod policy;
mod position;
mod ring;
mod setup;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod threats;

pub use arena::Contest;
pub use card::{Card, Cards};
pub use check::Checked;
pub use fault::{Fault, Reason};
pub use game::Game;
pub use moves::{Action, Move};
pub use pawns::{Event, Pawns};
pub use policy::choose;
pub use position::Position;
pub use ring::{Layout, Ring, Rules, Squares, each};
pub use setup::Setup;
pub use table::{MAX_PLAYERS, Table, colour_of};
