//! Why a move is refused or a position is impossible.

use super::cell::Point;
use super::lines::Placement;
use super::tile::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    // Refusals, in the order in which they are reported.
    GameOver,
    NotInHand,
    Occupied,
    NotOneLine,
    Gap,
    NotConnected,
    Duplicate,
    Mismatch,
    ShortOpening,
    BagTooSmall,
    MustMove,
    // Faults of a set-up, which can also be `Occupied`, `Duplicate` or `Mismatch`.
    Players,
    Seat,
    OutOfRange,
    FourthCopy,
    HandTooLarge,
    HandSizes,
    HandSizesNeeded,
    Disconnected,
    StandingEmpty,
    TooScattered,
}

/// A reason, with the facts that a sentence about it needs. The extension's stub lists them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub reason: Reason,
    pub tiles: Vec<Tile>,
    pub points: Vec<Point>,
    pub count: usize,
}

impl Fault {
    pub fn new(reason: Reason) -> Self {
        Self::at(reason, &[])
    }

    pub fn at(reason: Reason, placements: &[Placement]) -> Self {
        let (tiles, points) = placements.iter().copied().unzip();
        Self { reason, tiles, points, count: 0 }
    }

    pub fn with_count(self, count: usize) -> Self {
        Self { count, ..self }
    }
}
