//! The one move generator. It gives one move for each board that a card can leave.

use arrayvec::ArrayVec;

use super::card::{Card, Cards, SPLITS};
use super::moves::{Action, Move, unheard};
use super::pawns::{Landings, PAWNS, Pawns};
use super::ring::{Colour, Ring, Rules, Square, Squares, bit, each};

/// Gives `found` every play of `hand` by `colour`, a card at a time.
#[inline]
pub fn plays(
    rules: &Rules,
    pawns: &Pawns,
    colour: Colour,
    hand: Cards,
    mut found: impl FnMut(Move),
) {
    let ring = &rules.ring;
    let own = pawns.landings(ring, colour);
    for card in hand.ranks() {
        let mut found = |action| found(Move::Play(card, action));
        let [own_strides, other_strides] = card.strides();
        match card {
            Card::Five => Fives::find(rules, pawns, colour, own, &mut found),
            Card::Jack => {
                let [own, others] = pawns.swappable(ring, colour);
                each(own).for_each(|own| {
                    each(others).for_each(|other| found(Action::Swap([own, other])))
                });
            }
            Card::Three | Card::Six | Card::Joker => {
                steps(ring, own, own_strides, &mut found);
                if !other_strides.is_empty() {
                    steps(ring, pawns.landings(ring, 1 - colour), other_strides, &mut found);
                }
            }
            _ => {
                if card.start().is_some_and(|start| may_enter(ring, pawns, colour, start)) {
                    found(Action::Enter);
                }
                let stride = own_strides[0];
                each(own.movers(ring, stride))
                    .for_each(|from| found(Action::Go([from, ring.after(from, stride)])));
            }
        }
    }
}

pub(super) fn may_enter(ring: &Ring, pawns: &Pawns, colour: Colour, start: usize) -> bool {
    pawns.on_ring[colour] & bit(ring.starts[colour][start]) == 0 && pawns.reserve(colour) > 0
}

/// The single steps of one colour's pawns.
#[inline]
fn steps(ring: &Ring, landings: Landings, strides: &[i8], found: &mut impl FnMut(Action)) {
    // Landing on red or on one's own pawn only takes the moved pawn off, whatever the stride.
    let (fatal, mut gone) = (ring.red | landings.pawns & ring.track, 0);
    for &stride in strides {
        let (movers, doomed) = (landings.movers(ring, stride), ring.before(fatal, stride));
        each(movers & !(doomed & gone))
            .for_each(|from| found(Action::Go([from, ring.after(from, stride)])));
        gone |= movers & doomed;
    }
}

/// The plays of a 5, many of which leave the same board.
struct Fives<'a, F> {
    rules: &'a Rules,
    pawns: &'a Pawns,
    colour: Colour,
    /// The boards left so far by plays that could have a twin: single steps, and splits whose
    /// steps could affect each other.
    boards: ArrayVec<[Squares; 2], { PAWNS * (1 + SPLITS.len() * PAWNS) }>,
    found: &'a mut F,
}

impl<'a, F: FnMut(Action)> Fives<'a, F> {
    /// Pawns further apart than this cannot reach each other, or one square, with a split.
    const NEAR: i8 = 5;

    #[inline]
    fn find(rules: &'a Rules, pawns: &'a Pawns, colour: Colour, own: Landings, found: &'a mut F) {
        let ring = &rules.ring;
        let mut fives = Self { rules, pawns, colour, boards: ArrayVec::new(), found };
        for from in each(own.movers(ring, 5)) {
            let to = ring.after(from, 5);
            fives.offer(fives.stepped(*pawns, from, to), Action::Go([from, to]));
        }
        if own.pawns & own.pawns.wrapping_sub(1) != 0 || pawns.filled[colour].contains(&4) {
            fives.splits(own);
        }
    }

    fn splits(&mut self, own: Landings) {
        let ring = &self.rules.ring;
        // A step onto a free square of the track changes nothing for a pawn that is far away.
        let plain =
            Landings { open: own.open & ring.track & !ring.red & !own.pawns, parked: 0, ..own };
        let [plain_1, plain_2, plain_3, plain_4, plain_back] =
            [1, 2, 3, 4, -3].map(|stride| plain.movers(ring, stride));
        let plain_movers =
            |stride| [plain_back, plain_1, plain_2, plain_3, plain_4][i8::max(stride, 0) as usize];
        let open = [-3, 1, 2, 3, 4].map(|stride| own.movers(ring, stride));
        for from in each(own.pawns) {
            let far =
                own.pawns & !ring.span(ring.after(from, -Self::NEAR), 2 * Self::NEAR as u32 + 1);
            for (first, second) in SPLITS {
                if open[first.max(0) as usize] & bit(from) == 0 {
                    continue;
                }
                let step = [from, ring.after(from, first)];
                // Such a pair leaves a board that only its own reverse does, so it is given once,
                // lower pawn first, and needs no comparing.
                let is_plain = plain_movers(first) & bit(from) != 0;
                let quiet = if is_plain { plain_movers(second) & far } else { 0 };
                for other in each(quiet & !(bit(from) - 1)) {
                    (self.found)(Action::Split(step, [other, ring.after(other, second)]));
                }
                let rest = own.pawns & !quiet & !bit(from);
                if rest != 0 || !is_plain {
                    self.second_steps(step, second, rest);
                }
            }
        }
    }

    /// Offers each of `candidates` a step of `stride` on the board that `first` leaves.
    fn second_steps(&mut self, first: [Square; 2], stride: i8, candidates: Squares) {
        let (ring, [from, to]) = (&self.rules.ring, first);
        let between = self.stepped(*self.pawns, from, to);
        if between.end_the_game(self.rules) {
            return self.offer(between, Action::Go(first));
        }
        for other in
            each(between.landings(ring, self.colour).movers(ring, stride) & candidates & !bit(to))
        {
            let second = [other, ring.after(other, stride)];
            self.offer(self.stepped(between, other, second[1]), Action::Split(first, second));
        }
    }

    fn stepped(&self, mut pawns: Pawns, from: Square, to: Square) -> Pawns {
        pawns.step(&self.rules.ring, self.colour, from, to, &mut unheard);
        pawns
    }

    fn offer(&mut self, after: Pawns, action: Action) {
        if !self.boards.contains(&after.on_ring) {
            self.boards.push(after.on_ring);
            (self.found)(action);
        }
    }
}
