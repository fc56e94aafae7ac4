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
}

/// A reason, with the facts that a sentence about it needs. The extension's stub lists them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub reason: Reason,
    pub cards: Vec<Card>,
    pub count: usize,
}

impl Reason {
    pub(super) fn fault(self, cards: &[Card], count: impl Into<usize>) -> Fault {
        Fault { reason: self, cards: cards.to_vec(), count: count.into() }
    }

    pub(super) fn about(self, cards: &[Card]) -> Fault {
        self.fault(cards, 0_usize)
    }

    /// Fails with this reason unless `is_fine`.
    pub(super) fn unless(
        self,
        is_fine: bool,
        cards: &[Card],
        count: impl Into<usize>,
    ) -> Result<(), Fault> {
        if is_fine { Ok(()) } else { Err(self.fault(cards, count)) }
    }
}
