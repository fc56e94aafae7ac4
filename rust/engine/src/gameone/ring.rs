//! The board: a ring of squares, and bitboards of it.

use super::fault::{Fault, Reason};
use crate::fault::Reason as _;

/// A bit for each square.
pub type Squares = u128;
pub type Square = u8;
/// 0 is white and 1 is grey.
pub type Colour = usize;

pub const ROW: usize = 5;

pub const fn bit(square: Square) -> Squares {
    1 << (square % 128)
}

/// A bit for each step from 3 back to 12 forward. Those back come last, as they do on a card.
pub type Strides = u16;

pub const fn stride_bit(stride: i8) -> Strides {
    1 << (stride & 15)
}

/// The squares, lowest first.
pub fn each(mut squares: Squares) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        (squares != 0).then(|| {
            let square = squares.trailing_zeros() as Square;
            squares &= squares - 1;
            square
        })
    })
}

/// A board as someone describes it, possible or not. Pairs are by colour.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub size: usize,
    pub red: Vec<Square>,
    pub starts: [[Square; 2]; 2],
    pub safe: [Vec<Square>; 2],
    pub rows: [[[Square; ROW]; 2]; 2],
}

/// Pairs are by colour.
#[derive(Clone, Debug)]
pub struct Ring {
    size: u8,
    all: Squares,
    pub(super) red: Squares,
    pub(super) starts: [[Square; 2]; 2],
    /// With the start squares.
    pub(super) safe: [Squares; 2],
    pub(super) rows: [[[Square; ROW]; 2]; 2],
    pub(super) row_squares: [[Squares; 2]; 2],
    pub(super) homes: [Squares; 2],
    /// The squares outside the home rows.
    pub(super) track: Squares,
}

impl Ring {
    /// Room for the home rows and the start squares.
    pub const LEAST: usize = 4 * ROW + 4;
    pub const MOST: usize = Squares::BITS as usize;

    pub fn new(layout: &Layout) -> Result<Self, Fault> {
        let Layout { size, red, starts, safe, rows } = layout;
        Reason::RingSize.unless((Self::LEAST..=Self::MOST).contains(size), &[], *size)?;
        let mut used = 0;
        let homes = rows.as_flattened().as_flattened();
        for &square in [red, starts.as_flattened(), &safe[0], &safe[1], homes].into_iter().flatten()
        {
            Reason::OffRing.unless(usize::from(square) < *size, &[square], 0)?;
            Reason::TwoRoles.unless(used & bit(square) == 0, &[square], 0)?;
            used |= bit(square);
        }
        let set = |squares: &[Square]| squares.iter().copied().map(bit).sum::<Squares>();
        let all = Squares::MAX >> (Self::MOST - size);
        Ok(Self {
            size: *size as u8,
            all,
            red: set(red),
            starts: *starts,
            safe: [0, 1].map(|colour| set(&starts[colour]) | set(&safe[colour])),
            rows: *rows,
            row_squares: rows.map(|rows| rows.map(|row| set(&row))),
            homes: rows.map(|rows| set(rows.as_flattened())),
            track: all & !set(homes),
        })
    }

    pub fn size(&self) -> usize {
        self.size.into()
    }

    pub fn contains(&self, square: Square) -> bool {
        square < self.size
    }

    /// The square that a step of `stride` from `square` lands on.
    pub fn after(&self, square: Square, stride: i8) -> Square {
        let (sum, size) = (i16::from(square) + i16::from(stride), i16::from(self.size));
        (sum + if sum < 0 { size } else { 0 } - if sum >= size { size } else { 0 }) as Square
    }

    /// The steps forward from one square to another.
    pub fn distance(&self, from: Square, to: Square) -> usize {
        usize::from(to) + if to < from { self.size() } else { 0 } - usize::from(from)
    }

    /// The squares from which a step of `stride` lands on one of `targets`.
    #[inline]
    pub fn before(&self, targets: Squares, stride: i8) -> Squares {
        // What wraps round is at most twelve squares, so it fits a machine word.
        let far = u32::from(stride.unsigned_abs() % 16);
        let last = u32::from(self.size) - far;
        if stride >= 0 {
            targets >> far | Squares::from(targets as u64 & ((1 << far) - 1)) << (last % 128)
        } else {
            (targets << far | targets >> (last % 128)) & self.all
        }
    }

    /// The strides that take a pawn on `from` to one of `targets`.
    #[inline]
    pub fn around(&self, targets: Squares, from: Square) -> Strides {
        let first = self.after(from, -3) % 128;
        let turned = targets >> first | targets << ((self.size - first - 1) % 128) << 1;
        (turned as Strides).rotate_right(3)
    }

    /// The `length` squares from `first` on.
    #[inline]
    pub fn span(&self, first: Square, length: u32) -> Squares {
        let squares: Squares = (1 << length) - 1;
        (squares << (first % 128) | squares >> (self.size - first - 1) >> 1) & self.all
    }
}

/// The board and the house rules.
#[derive(Clone, Debug)]
pub struct Rules {
    pub ring: Ring,
    pub first_row_wins: bool,
    pub max_deals: u16,
}
