//! The one move generator. It gives one move for each board that a card can leave.

use arrayvec::ArrayVec;

use super::card::{Card, Cards, SPLITS};
use super::moves::{Action, Move, unheard};
use super::pawns::{Landings, PAWNS, Pawns};
use super::ring::{Colour, Ring, Rules, Square, Squares, bit, each, stride_bit};
use crate::bits::set_bits;

/// Gives `found` every play of `hand` by `colour`.
#[inline(always)]
pub fn plays(
    rules: &Rules,
    pawns: &Pawns,
    colour: Colour,
    hand: Cards,
    mut found: impl FnMut(Move),
) {
    let ring = &rules.ring;
    let holds = |card| hand.count(card) > 0;
    let own = pawns.landings(ring, colour);
    steps(ring, own, &Lanes::OWN, hand, &mut found);
    if holds(Card::Six) | holds(Card::Joker) {
        steps(ring, pawns.landings(ring, 1 - colour), &Lanes::OTHER, hand, &mut found);
    }
    for (start, card) in [Card::Ace, Card::King].into_iter().enumerate() {
        if holds(card) & may_enter(ring, pawns, colour, start) {
            found(Move::Play(card, Action::Enter));
        }
    }
    if holds(Card::Five) {
        Fives::find(rules, pawns, colour, own, &mut |action| found(Move::Play(Card::Five, action)));
    }
    if holds(Card::Jack) {
        let [own, others] = pawns.swappable(ring, colour);
        for own in each(own) {
            each(others)
                .for_each(|other| found(Move::Play(Card::Jack, Action::Swap([own, other]))));
        }
    }
}

pub(super) fn may_enter(ring: &Ring, pawns: &Pawns, colour: Colour, start: usize) -> bool {
    (pawns.on_ring[colour] & bit(ring.starts[colour][start]) == 0) & (pawns.reserve(colour) > 0)
}

/// The single steps of all cards side by side in one word, so that a pawn meets the whole hand at
/// once. Each 16 bits are a set of strides, and cards that share a stride lie in different ones.
struct Lanes {
    by_card: [u64; Card::ALL.len()],
    steps: [(Card, i8); 64],
}

impl Lanes {
    const OWN: Self = Self::new(0);
    const OTHER: Self = Self::new(1);
    const EACH: u64 = 0x0001_0001_0001_0001;
    /// The lanes of the cards that have a choice of strides.
    const CHOICES: u64 = !0 << 32;

    const fn new(whose: usize) -> Self {
        let mut lanes = Self { by_card: [0; _], steps: [(Card::Two, 0); _] };
        let mut rank = 0;
        while rank < Card::ALL.len() {
            let (card, mut index) = (Card::ALL[rank], 0);
            let (lane, strides) = match card {
                Card::Five => (0, [].as_slice()),
                Card::King => (1, card.strides()[whose]),
                Card::Three => (2, card.strides()[whose]),
                Card::Joker => (3, card.strides()[whose]),
                _ => (0, card.strides()[whose]),
            };
            while index < strides.len() {
                let place = 16 * lane + stride_bit(strides[index]).trailing_zeros() as usize;
                lanes.by_card[rank] |= 1 << place;
                lanes.steps[place] = (card, strides[index]);
                index += 1;
            }
            rank += 1;
        }
        lanes
    }
}

/// The single steps of one colour's pawns, but for a 5's.
#[inline(always)]
fn steps(
    ring: &Ring,
    landings: Landings,
    lanes: &Lanes,
    hand: Cards,
    found: &mut impl FnMut(Move),
) {
    let held = Card::ALL.map(|card| u64::from(hand.count(card) > 0) * lanes.by_card[card as usize]);
    let held = held.into_iter().fold(0, |all, card| all | card);
    // Landing on red or on one's own pawn only takes the moved pawn off, whatever the stride, so
    // a card's first such stride stands for them all.
    let fatal = ring.red | landings.pawns & ring.track;
    for from in each(landings.pawns) {
        let legal = held & (Lanes::EACH * u64::from(landings.strides(ring, from)));
        let doomed = legal & Lanes::CHOICES & (Lanes::EACH * u64::from(ring.around(fatal, from)));
        // No stride has a lane's top bit, so that can stop the borrow of an empty lane.
        let repeats = doomed & (doomed | Lanes::EACH << 15).wrapping_sub(Lanes::EACH);
        for place in set_bits(legal & !repeats) {
            let (card, stride) = lanes.steps[place % 64];
            found(Move::Play(card, Action::Go([from, ring.after(from, stride)])));
        }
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

    #[inline(always)]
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

    #[inline(always)]
    fn splits(&mut self, own: Landings) {
        let ring = &self.rules.ring;
        // A step onto a free square of the track changes nothing for a pawn that is far away.
        let plain =
            Landings { open: own.open & ring.track & !ring.red & !own.pawns, parked: 0, ..own };
        let [plain_1, plain_2, plain_3, plain_4, plain_back] =
            [1, 2, 3, 4, -3].map(|stride| plain.movers(ring, stride));
        let plain_movers =
            |stride| [plain_back, plain_1, plain_2, plain_3, plain_4][i8::max(stride, 0) as usize];
        for from in each(own.pawns) {
            let far =
                own.pawns & !ring.span(ring.after(from, -Self::NEAR), 2 * Self::NEAR as u32 + 1);
            let open = own.strides(ring, from);
            for (first, second) in SPLITS {
                if open & stride_bit(first) == 0 {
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
                if rest != 0 || bit(step[1]) & ring.homes[self.colour] != 0 {
                    self.second_steps(step, second, rest);
                }
            }
        }
    }

    /// Offers each of `candidates` a step of `stride` on the board that `first` leaves.
    #[inline(always)]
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
