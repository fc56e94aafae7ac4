//! Why a move is refused, or a board or a position is impossible.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    // Refusals, in the order in which they are reported.
    GameOver,
    NotInHand,
    MustPlay,
    NoRedraw,
    WrongSteps,
    NoReserve,
    SamePawn,
    NoPawn,
    WrongColour,
    PawnHome,
    CannotSwap,
    SafeSquare,
    HomeOrder,
    CannotPark,
    // Faults of a set-up, which can also be `HomeOrder`.
    RingSize,
    OffRing,
    TwoRoles,
    Players,
    Seat,
    TooManyPawns,
    SharedSquare,
    OnRed,
    TwoParked,
    FirstRow,
    HandSizes,
    TooManyCards,
    TooManySeen,
    Deal,
}

/// Its items are squares.
pub type Fault = crate::fault::Fault<Reason, u8>;

impl crate::fault::Reason for Reason {}
