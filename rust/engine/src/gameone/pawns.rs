//! The pawns on the ring: where they may land, and what a landing does.

use std::hint::select_unpredictable;

use super::ring::{Colour, ROW, Ring, Rules, Square, Squares, Strides, bit};

pub const PAWNS: usize = 2 * ROW;

/// What befalls a pawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Red,
    Captured,
    Swept,
    Parked,
    Home,
    FirstRow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pawns {
    /// By colour. The others are in reserve.
    pub on_ring: [Squares; 2],
    /// By colour and row, the pawns home.
    pub(super) filled: [[u8; 2]; 2],
    /// The colour that first filled a row.
    pub first_row: Option<u8>,
}

/// Where the pawns of one colour may land.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landings {
    pub pawns: Squares,
    /// Open to them all.
    pub open: Squares,
    /// The colour's parked pawn, if it has one.
    pub parked: Squares,
    /// Open to that pawn alone.
    pub berths: Squares,
}

impl Landings {
    /// The pawns that can make a step of `stride`.
    #[inline]
    pub fn movers(&self, ring: &Ring, stride: i8) -> Squares {
        let mut movers = self.pawns & ring.before(self.open, stride);
        if self.parked != 0 {
            movers |= self.parked & ring.before(self.berths, stride);
        }
        movers
    }

    /// The strides that the pawn on `from` can make.
    #[inline]
    pub fn strides(&self, ring: &Ring, from: Square) -> Strides {
        let is_parked = self.parked == bit(from);
        ring.around(self.open | select_unpredictable(is_parked, self.berths, 0), from)
    }
}

impl Pawns {
    pub(super) fn at_start(ring: &Ring) -> Self {
        let on_ring = ring.starts.map(|[first, second]| bit(first) | bit(second));
        Self { on_ring, filled: [[0; 2]; 2], first_row: None }
    }

    pub fn home(&self, ring: &Ring, colour: Colour) -> Squares {
        self.on_ring[colour] & ring.homes[colour]
    }

    pub fn parked(&self, ring: &Ring, colour: Colour) -> Squares {
        self.on_ring[colour] & ring.homes[1 - colour]
    }

    /// The pawns that are not home.
    pub fn loose(&self, ring: &Ring, colour: Colour) -> Squares {
        self.on_ring[colour] & !ring.homes[colour]
    }

    pub fn reserve(&self, colour: Colour) -> usize {
        PAWNS - self.on_ring[colour].count_ones() as usize
    }

    pub fn home_count(&self, colour: Colour) -> usize {
        usize::from(self.filled[colour][0] + self.filled[colour][1])
    }

    pub fn score(&self, colour: Colour) -> i32 {
        self.home_count(colour) as i32 + i32::from(self.first_row == Some(colour as u8))
    }

    pub(super) fn end_the_game(&self, rules: &Rules) -> bool {
        self.first_row.is_some()
            && (rules.first_row_wins || (0..2).any(|colour| self.home_count(colour) == PAWNS))
    }

    pub(super) fn safe(&self, ring: &Ring) -> Squares {
        self.on_ring[0] & ring.safe[0] | self.on_ring[1] & ring.safe[1]
    }

    pub(super) fn colour_on(&self, square: Square) -> Option<Colour> {
        (0..2).find(|&colour| self.on_ring[colour] & bit(square) != 0)
    }

    /// The square that each of a colour's rows is to be filled on next.
    pub(super) fn next_homes(&self, ring: &Ring, colour: Colour) -> [Option<Square>; 2] {
        [0, 1].map(|row| ring.rows[colour][row].get(usize::from(self.filled[colour][row])).copied())
    }

    #[inline]
    pub(super) fn landings(&self, ring: &Ring, colour: Colour) -> Landings {
        let empty = !(self.on_ring[0] | self.on_ring[1]);
        let next_homes: Squares =
            self.next_homes(ring, colour).map(|next| next.map_or(0, bit)).iter().sum();
        let (parked, berths) = (self.parked(ring, colour), ring.homes[1 - colour] & empty);
        let open = ring.track & !self.safe(ring)
            | next_homes & empty
            | if parked == 0 { berths } else { 0 };
        Landings { pawns: self.loose(ring, colour), open, parked, berths }
    }

    /// Moves a pawn to a square that is open to it, and reports what happens.
    #[inline]
    pub(super) fn step(
        &mut self,
        ring: &Ring,
        colour: Colour,
        from: Square,
        to: Square,
        report: &mut impl FnMut(Event, Colour, Squares),
    ) {
        self.on_ring[colour] &= !bit(from);
        self.land(ring, colour, to, report);
    }

    #[inline]
    pub(super) fn land(
        &mut self,
        ring: &Ring,
        colour: Colour,
        square: Square,
        report: &mut impl FnMut(Event, Colour, Squares),
    ) {
        let here = bit(square);
        self.send_back(here, Event::Captured, report);
        self.on_ring[colour] |= here & !ring.red;
        report(Event::Red, colour, here & ring.red);
        report(Event::Parked, colour, here & ring.homes[1 - colour]);
        if here & ring.homes[colour] != 0 {
            report(Event::Home, colour, here);
            let filled =
                &mut self.filled[colour][usize::from(here & ring.row_squares[colour][1] != 0)];
            *filled += 1;
            if usize::from(*filled) == ROW && self.first_row.is_none() {
                self.first_row = Some(colour as u8);
                report(Event::FirstRow, colour, here);
            }
        }
    }

    /// Clears the nine squares that a 10 from `from` passes.
    pub(super) fn sweep(
        &mut self,
        ring: &Ring,
        from: Square,
        report: &mut impl FnMut(Event, Colour, Squares),
    ) {
        let passed = ring.span(ring.after(from, 1), 9);
        self.send_back(passed & ring.track & !self.safe(ring), Event::Swept, report);
    }

    #[inline]
    fn send_back(
        &mut self,
        squares: Squares,
        event: Event,
        report: &mut impl FnMut(Event, Colour, Squares),
    ) {
        for (colour, pawns) in self.on_ring.iter_mut().enumerate() {
            report(event, colour, *pawns & squares);
            *pawns &= !squares;
        }
    }

    /// The pawns of `colour` and of the other that a jack of `colour` may swap.
    pub(super) fn swappable(&self, ring: &Ring, colour: Colour) -> [Squares; 2] {
        let other = 1 - colour;
        [self.on_ring[colour] & ring.track, self.on_ring[other] & ring.track & !ring.safe[other]]
    }
}
