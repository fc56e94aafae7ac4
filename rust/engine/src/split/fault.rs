//! Why a move is refused or a position is impossible.

use super::card::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    // Refusals, in the order in which they are reported.
    GameOver,
    WrongPhase,
    NoSuchPlayer,
    NotInHand,
    RowTooShort,
    CannotPlay,
    NotAMatch,
    NoSuchMatch,
    NoUpgrade,
    GradesDiffer,
    MustPlay,
    LastCards,
    // Faults of a set-up, which can also be `NotAMatch` or `MustPlay`.
    Players,
    Seat,
    ThirdCopy,
    HandSizes,
    NotHeld,
    EmptyPile,
    Bonus,
    Round,
    BetweenRounds,
}

pub type Fault = crate::fault::Fault<Reason, Card>;

impl crate::fault::Reason for Reason {}
