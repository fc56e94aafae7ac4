//! What the net sees: the table after a move, from the seat that made it.
//!
//! No feature names a square. Each is about distances and roles on the board in use, so one net
//! serves any board.

use arrayvec::ArrayVec;

use super::card::{Card, Cards};
use super::pawns::{PAWNS, Pawns};
use super::ring::{Colour, Ring, Rules, Square, Squares, bit, each};
use super::table::{HAND, Table, colour_of};
use super::threats::Threats;
use crate::net::Block;

const RANKS: usize = Card::ALL.len();
/// The values of [`distance_step`].
const DISTANCES: usize = 22;

/// By the pawns home of each colour, and who has the first row.
const SCORE: Block<3> = Block::new(0, [PAWNS + 1, PAWNS + 1, 3]);
/// For a colour: the pawns in its fuller and its emptier row.
const ROWS: Block<3> = Block::new(SCORE.end(), [2, 6, 6]);
/// For a colour: its loose pawns, and those that it has yet to bring home.
const FORCE: Block<3> = Block::new(ROWS.end(), [2, 8, 7]);
/// For a row that a parked pawn stands in: whose, how far past its next square, and its pawns.
const BLOCKED: Block<3> = Block::new(FORCE.end(), [2, 5, 5]);
/// For a loose pawn: whose, how far to its next home square, its footing, and how many pawns of
/// its colour are nearer.
const PAWN: Block<4> = Block::new(BLOCKED.end(), [2, DISTANCES, 4, 3]);
/// For a loose pawn: how far to the other row's next square, and whether it is safe.
const SECOND: Block<3> = Block::new(PAWN.end(), [2, DISTANCES, 2]);
/// For an exposed pawn: whose, how near home, the enemies within ten and five behind, and whether
/// the other side has cards left.
const DANGER: Block<5> = Block::new(SECOND.end(), [2, 4, 4, 3, 2]);
/// For a loose pawn: whose, how far home, and the cards of a player of the other side.
const TEMPO: Block<3> = Block::new(DANGER.end(), [2, DISTANCES, HAND + 1]);
/// For a loose pawn: whose, how near home, whether a 6 and whether a joker would put it on red, and
/// how likely the other colour is to hold a 6.
const PUSH: Block<5> = Block::new(TEMPO.end(), [2, 3, 2, 2, 4]);
/// For an exposed pawn: whose, how near home, and how likely one card of the other colour takes it.
const SHOT: Block<3> = Block::new(PUSH.end(), [2, 3, 8]);
/// For an exposed pawn: whose, how near home, how far behind the nearest enemy is, and the other
/// colour's cards.
const HUNT: Block<4> = Block::new(SHOT.end(), [2, 3, DISTANCES, 4]);
/// For an exposed pawn: whose, how far it is from the other colour's home, and how likely that
/// colour is to hold a jack.
const BAIT: Block<3> = Block::new(HUNT.end(), [2, DISTANCES, 4]);
/// For an exposed pawn: whose, how far back the worst swap would put it, and the same odds.
const SWAP: Block<3> = Block::new(BAIT.end(), [2, 8, 4]);
/// For a rank in hand: its copies, and the best that it can do now.
const CARD: Block<3> = Block::new(SWAP.end(), [RANKS, 2, USES]);
/// By the cards in hand, those of the other side, and those in hand that can do no harm.
const HANDS: Block<3> = Block::new(CARD.end(), [HAND + 1, HAND + 1, HAND + 1]);
/// For a loose pawn of the seat's: how far home, and how few cards in hand take it there.
const ROUTE: Block<3> = Block::new(HANDS.end(), [DISTANCES, 4, 2]);
/// For a pawn near home: whose, and how many of the other side's unseen cards go that far.
const ODDS: Block<3> = Block::new(ROUTE.end(), [2, 6, 2]);
/// By the seat's right to redraw, whether it just did, and the pawns yet to come home.
const REDRAW: Block<3> = Block::new(ODDS.end(), [2, 2, 4]);
/// By the length of the ring, and who moves next.
const TURN: Block<2> = Block::new(REDRAW.end(), [6, 4]);
pub const FEATURES: usize = TURN.end();

/// A card has no move, only a harmful one, a plain one, a capture or an entry, or a homecoming.
const USES: usize = 5;

pub type Features = ArrayVec<u16, { 2 * 11 * PAWNS + HAND + 16 }>;

/// One net for the whole game, and one for the short game.
pub const NETS: usize = 2;

pub fn net_for(rules: &Rules) -> usize {
    rules.first_row_wins.into()
}

/// Exact as far as one card goes, and then ever coarser.
fn distance_step(distance: usize) -> usize {
    const STEPS: [u8; 64] = {
        let (mut steps, mut far) = ([0; 64], 1);
        while far < steps.len() {
            steps[far] = match far {
                ..=13 => far - 1,
                14..=25 => 13 + (far - 14) / 3,
                _ => 17 + (far - 26) / 8,
            } as u8;
            far += 1;
        }
        steps
    };
    STEPS[distance.min(63)].into()
}

struct View<'a> {
    ring: &'a Ring,
    table: &'a Table,
    pawns: &'a Pawns,
    seat: usize,
    hand: Cards,
    /// By the cards needed, less one: a bit for each distance that the hand adds up to.
    reach: [u64; 3],
    features: &'a mut Features,
}

#[inline(always)]
pub fn features(rules: &Rules, table: &Table, seat: usize, hand: Cards) -> Features {
    let mut features = Features::new();
    let (ring, pawns) = (&rules.ring, &table.pawns);
    let mut view =
        View { ring, table, pawns, seat, hand, reach: reach(hand), features: &mut features };
    view.overall(hand);
    view.colour(colour_of(seat));
    view.colour(1 - colour_of(seat));
    view.cards(hand);
    features
}

/// Distances are biased by this, so that a step back is a shift too.
const REACH_ZERO: usize = 9;

#[inline(always)]
fn reach(hand: Cards) -> [u64; 3] {
    let mut reach = [1 << REACH_ZERO, 0, 0, 0_u64];
    for card in hand.iter() {
        // With a second pawn to take the rest, a 5 goes as far as a joker.
        let strides = if card == Card::Five { Card::Joker.strides()[1] } else { card.strides()[0] };
        for cards in (1..reach.len()).rev() {
            for &stride in strides {
                reach[cards] |= reach[cards - 1].rotate_left(stride as u32);
            }
        }
    }
    [reach[1], reach[2], reach[3]]
}

impl View<'_> {
    #[inline(always)]
    fn cards_of(&self, colour: Colour) -> usize {
        usize::from(self.table.hand_sizes[colour] + self.table.hand_sizes[colour + 2])
    }

    #[inline(always)]
    fn overall(&mut self, hand: Cards) {
        let (own, table) = (colour_of(self.seat), self.table);
        let [home, their_home] = [own, 1 - own].map(|colour| self.pawns.home_count(colour));
        let first_row = self.pawns.first_row.map_or(0, |colour| 1 + (usize::from(colour) ^ own));
        self.features.push(SCORE.at([home, their_home, first_row]));
        let has_redrawn = hand.len() < table.hand_sizes[self.seat].into();
        let to_go = (PAWNS - home.max(their_home)) / 2;
        self.features.push(REDRAW.at([
            table.may_redraw[self.seat].into(),
            has_redrawn.into(),
            to_go,
        ]));
        let next =
            if table.awaits_deal() { 2 + usize::from(table.deal) % 2 } else { table.mover() % 2 };
        self.features.push(TURN.at([(self.ring.size() - Ring::LEAST) / 16, next ^ own]));
    }

    #[inline(always)]
    fn colour(&mut self, colour: Colour) {
        let (ring, pawns) = (self.ring, self.pawns);
        let (whose, loose) = (colour ^ colour_of(self.seat), pawns.loose(ring, colour));
        let [first, second] = pawns.filled[colour].map(usize::from);
        self.features.push(ROWS.at([whose, first.max(second), first.min(second)]));
        self.features.push(FORCE.at([whose, loose.count_ones() as usize, PAWNS - first - second]));
        let intruder = pawns.parked(ring, 1 - colour);
        for (row, filled) in ring.rows[colour].iter().zip([first, second]) {
            if let Some(past) = row[filled..].iter().position(|&square| bit(square) == intruder) {
                self.features.push(BLOCKED.at([whose, past, filled]));
            }
        }

        let homes = pawns.next_homes(ring, colour);
        let distances = |square| {
            let [one, other] =
                homes.map(|home| home.map_or(Ring::MOST, |home| ring.distance(square, home)));
            (one.min(other), one.max(other), square)
        };
        let all: ArrayVec<_, PAWNS> = each(loose).map(distances).collect();
        // The seat knows its own cards. Of the other colour's, it counts those unseen.
        let rival = self.next_rival();
        let (cards, held) = match whose {
            0 => (self.table.unshown(rival), self.table.hand_sizes[rival].into()),
            _ => (self.hand, self.hand.len()),
        };
        let threats = Threats::new(ring, pawns, colour, cards, held);
        for &(near, far, square) in &all {
            self.threats(&threats, whose, square, near);
            let nearer = all.iter().filter(|other| other.0 < near).count();
            self.pawn(colour, square, [near, far], nearer);
        }
    }

    #[inline(always)]
    fn pawn(&mut self, colour: Colour, square: Square, [near, far]: [usize; 2], nearer: usize) {
        let (ring, whose) = (self.ring, colour ^ colour_of(self.seat));
        let is_on = |squares: Squares| usize::from(squares & bit(square) != 0);
        let [start, other_start] = ring.starts[1 - colour].map(bit);
        let footing = is_on(ring.safe[colour])
            + 2 * is_on(ring.homes[1 - colour])
            + 3 * is_on(start | other_start);
        let is_sheltered = footing == 1 || footing == 2;
        self.features.push(PAWN.at([whose, distance_step(near), footing, nearer]));
        self.features.push(SECOND.at([whose, distance_step(far), is_sheltered.into()]));
        let are_armed = self.cards_of(1 - colour) > 0;
        if !is_sheltered {
            let enemies = self.pawns.loose(ring, 1 - colour);
            let [ten, five] = [10, 5].map(|far| {
                (enemies & ring.span(ring.after(square, -far), far as u32)).count_ones() as usize
            });
            self.features.push(DANGER.at([whose, near / 8, ten, five, are_armed.into()]));
        }
        if whose == 0 {
            let cards =
                self.reach.iter().position(|reach| reach >> (REACH_ZERO + near).min(63) & 1 == 1);
            self.features.push(ROUTE.at([
                distance_step(near),
                cards.unwrap_or(3),
                are_armed.into(),
            ]));
        }
        if near <= 12 {
            // Whoever of that colour is next to play, other than the seat, from a hand unseen.
            let player = if whose == 0 {
                self.seat ^ (usize::from(self.table.players) / 4 * 2)
            } else {
                self.next_rival()
            };
            let deck = self.table.unshown(player);
            let outs = deck.going_exactly(1 << near).len();
            let holds = self.table.hand_sizes[player] > 0 && player != self.seat;
            self.features.push(ODDS.at([
                whose,
                (16 * outs).div_ceil(deck.len().max(1)),
                holds.into(),
            ]));
        }
    }

    #[inline(always)]
    fn threats(&mut self, threats: &Threats<'_>, whose: usize, square: Square, near: usize) {
        let (stretch, [six, joker]) = (near / 13, threats.pushes_onto_red(square));
        self.features.push(TEMPO.at([whose, distance_step(near), self.rival_cards()]));
        self.features.push(PUSH.at([whose, stretch, six.into(), joker.into(), threats.six]));
        if threats.exposed & bit(square) != 0 {
            let (hunter, jack) = (distance_step(threats.nearest_enemy(square)), threats.jack);
            self.features.push(SHOT.at([whose, stretch, threats.shot(square)]));
            self.features.push(HUNT.at([whose, stretch, hunter, threats.held.div_ceil(2)]));
            self.features.push(BAIT.at([
                whose,
                distance_step(threats.to_their_home(square)),
                jack,
            ]));
            self.features.push(SWAP.at([
                whose,
                threats.worst_swap.saturating_sub(near).div_ceil(7),
                jack,
            ]));
        }
    }

    /// The cards that a player of the other side has left.
    #[inline(always)]
    fn rival_cards(&self) -> usize {
        self.cards_of(1 - colour_of(self.seat)).div_ceil(usize::from(self.table.players) / 2)
    }

    #[inline(always)]
    fn next_rival(&self) -> usize {
        let last = usize::from(self.table.players) - 1;
        let next = (self.seat + 1) & last;
        if self.table.hand_sizes[next] > 0 { next } else { (next + 2) & last }
    }

    #[inline(always)]
    fn cards(&mut self, hand: Cards) {
        let (ring, pawns, own) = (self.ring, self.pawns, colour_of(self.seat));
        let mut harmless = 0;
        if !hand.is_empty() {
            let landings = [own, 1 - own].map(|colour| pawns.landings(ring, colour));
            for card in hand.ranks() {
                let mut best = 0;
                for (whose, strides) in card.strides().into_iter().enumerate() {
                    let (landings, moved) = (&landings[whose], own ^ whose);
                    for &stride in strides {
                        let targets = ring.before(landings.movers(ring, stride), -stride);
                        let (home, lost) =
                            (targets & ring.homes[moved], targets & (ring.red | landings.pawns));
                        let taken = targets & pawns.on_ring[1 - moved];
                        let (harmful, good) =
                            if whose == 0 { (lost, taken) } else { (home | taken, lost) };
                        let uses =
                            [targets, targets & !harmful, good, if whose == 0 { home } else { 0 }];
                        best = best.max(
                            uses.iter().filter(|&&squares| squares != 0).count()
                                + usize::from(whose == 0 && home != 0 && good == 0),
                        );
                    }
                }
                if card
                    .start()
                    .is_some_and(|start| super::generate::may_enter(ring, pawns, own, start))
                {
                    best = best.max(3);
                } else if card == Card::Jack {
                    best = self.best_swap();
                }
                harmless += hand.count(card) * usize::from(best > 1);
                self.features.push(CARD.at([card as usize, hand.count(card) - 1, best]));
            }
        }
        let theirs = self.rival_cards();
        self.features.push(HANDS.at([self.table.hand_sizes[self.seat].into(), theirs, harmless]));
    }

    /// How near home a jack could put a pawn, on the scale of a card's uses.
    #[inline(always)]
    fn best_swap(&self) -> usize {
        let own = colour_of(self.seat);
        let [ours, theirs] = self.pawns.swappable(self.ring, own);
        let homes = self.pawns.next_homes(self.ring, own).into_iter().flatten();
        let near_home =
            homes.fold(0, |near, home| near | self.ring.span(self.ring.after(home, -12), 12));
        usize::from(ours != 0 && theirs != 0) * (2 + usize::from(theirs & near_home != 0))
    }
}
