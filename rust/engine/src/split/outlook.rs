//! What the net sees: the table after a decision, from the seat that made it.
//!
//! No feature names a rank or a number of points. Each is about what boxes are worth on the sheet
//! in use, measured against that sheet's usual gain, so one net serves any sheet.

use arrayvec::ArrayVec;

use super::card::{CLUBS, Cards, RANKS, any_in_rank, nibble};
use super::matches::{Grade, MatchSet};
use super::rules::{MINUS, Rules};
use super::table::{MAX_PLAYERS, Phase, Seat, Table};
use crate::bits::set_bits;
use crate::net::Block;

const SIZES: usize = 12;
/// By the phase, the cards in hand, and how many of them have no partner there.
const HAND: Block<3> = Block::new(0, [8, SIZES, 7]);
/// By the sizes of the hand and of the smallest other.
const RACE: Block<2> = Block::new(HAND.end(), [SIZES, SIZES]);
/// By the cost of a minus box and the cards in hand, for the seat and for each other.
const BURDEN: Block<3> = Block::new(RACE.end(), [2, PRICES, SIZES]);
const PILE: Block<2> = Block::new(BURDEN.end(), [12, 6]);
/// By the players and the rounds to come.
const GAME: Block<2> = Block::new(PILE.end(), [MAX_PLAYERS + 1, 3]);
/// For a row of a sheet: whose it is, the rounds to come, and what its next two boxes add.
const BOXES: Block<4> = Block::new(GAME.end(), [2, 3, PRICES, PRICES]);
/// For a rank in hand: what is held, its unseen cards, its place in the row, and its next box.
const HELD: Block<4> = Block::new(BOXES.end(), [7, 4, 3, PRICES]);
/// For a match that can be upgraded: whose, its grade, what its box adds, who is known to hold an
/// upgrade, and the unseen ones.
const EXPOSED: Block<5> = Block::new(HELD.end(), [2, 2, PRICES, 4, 4]);
/// For a card that is held and would upgrade another's match: the grade, and what the seat gains.
const RAID: Block<2> = Block::new(EXPOSED.end(), [2, PRICES]);
/// For a rank in the row: its depth, whether the next player surely can take it and otherwise
/// their partners unseen, and what their next box adds.
const OFFERED: Block<3> = Block::new(RAID.end(), [5, 5, PRICES]);
/// For a match while a swap is open or in prospect: whose, its grade, and the prices of its box on
/// the two sheets together.
const SWAP: Block<3> = Block::new(OFFERED.end(), [2, 3, 2 * PRICES]);
/// For a grade: who would swap, the most that a match of it would bring them, and whether they
/// have one to give.
const LOOT: Block<4> = Block::new(SWAP.end(), [2, 3, PRICES, 2]);
/// For the best swap on the table: who would make it, how ready they are, and what it gains.
const THEFT: Block<3> = Block::new(LOOT.end(), [2, 5, PRICES]);
/// For a rank: its matches on the table, and its next box for the seat and for the next player.
const CHASE: Block<3> = Block::new(THEFT.end(), [4, PRICES, PRICES]);
/// For a rank that the next player is known to hold: whether the seat does, its unseen cards, and
/// their next box.
const WANTED: Block<3> = Block::new(CHASE.end(), [2, 4, PRICES]);
/// For a rank in the row: how likely the next player is to hold a partner, whether the seat does,
/// and their next box.
const RISK: Block<3> = Block::new(WANTED.end(), [8, 2, PRICES]);
/// By the next player's cards, those of them that are known, and the length of the row.
const RIVAL: Block<3> = Block::new(RISK.end(), [8, 5, 6]);
/// By whether the next player is nearly out, the loose cards in hand, those that the row or the
/// table would take, and the pairs.
const OUT: Block<4> = Block::new(RIVAL.end(), [2, 6, 4, 4]);
pub const FEATURES: usize = OUT.end();

/// A rank has at most four matches, each of which gives three features.
pub type Features = ArrayVec<u16, { RANKS * (MAX_PLAYERS + 5 + 3 * 4) + MAX_PLAYERS + 14 }>;

const PRICES: usize = 12;
/// Points, in eighths of the usual gain, to a scale that is finer where they are few.
const PRICE_BY_EIGHTHS: [u8; 64] = {
    const STEPS: [usize; PRICES] = [0, 1, 2, 4, 6, 8, 11, 14, 18, 24, 34, 50];
    let (mut table, mut eighths, mut price) = ([0; 64], 0, 0);
    while eighths < table.len() {
        price += (price + 1 < PRICES && STEPS[price + 1] == eighths) as usize;
        table[eighths] = price as u8;
        eighths += 1;
    }
    table
};

pub(super) fn price(points: i32, usual_gain: f32) -> u8 {
    PRICE_BY_EIGHTHS[((8.0 * points as f32 / usual_gain + 0.25) as usize).min(63)]
}

/// Which of the nets judges this table for `seat`: one during its turn, one after, and one
/// between rounds.
pub fn net_for(table: &Table, seat: usize) -> usize {
    match table.phase {
        Phase::Scoring | Phase::Over => 2,
        _ => usize::from(usize::from(table.to_move) != seat),
    }
}
pub const NETS: usize = 3;

struct View<'a> {
    rules: &'a Rules,
    table: &'a Table,
    own: &'a Seat,
    next: &'a Seat,
    hand: Cards,
    unseen: Cards,
    features: &'a mut Features,
}

#[inline(always)]
pub fn features(rules: &Rules, table: &Table, seat: usize, hand: Cards) -> Features {
    let mut features = Features::new();
    let (own, next) = (&table.seats[seat], &table.seats[usize::from(table.after(seat as u8, 1))]);
    let mut view = View {
        rules,
        table,
        own,
        next,
        hand,
        unseen: table.unseen(seat, hand),
        features: &mut features,
    };
    view.sheets(seat);
    if table.phase != Phase::Scoring {
        view.pace(seat);
        view.ranks();
        view.matches(seat);
        view.swaps(seat);
        view.chase();
    }
    features
}

impl View<'_> {
    /// The price of the box that is `ahead` of the last that a seat would mark.
    #[inline(always)]
    fn price(&self, seat: &Seat, rank: usize, ahead: usize) -> usize {
        self.rules.price(rank, seat.boxes(rank) + ahead - 1)
    }

    /// A bit for each rank of which the hand has an odd card over.
    #[inline(always)]
    fn loose(&self) -> u64 {
        self.hand.rank_counts() & CLUBS
    }

    #[inline(always)]
    fn sheets(&mut self, own: usize) {
        let to_come = usize::from(self.rules.rounds - self.table.round);
        self.features.push(GAME.at([self.table.players.into(), to_come]));
        for (index, seat) in self.table.seats().iter().enumerate() {
            for rank in 0..RANKS {
                let [first, second] = [1, 2].map(|ahead| self.price(seat, rank, ahead));
                self.features.push(BOXES.at([(index == own).into(), to_come, first, second]));
            }
        }
    }

    #[inline(always)]
    fn pace(&mut self, own: usize) {
        let phase = match self.table.phase {
            Phase::Drawing => 1,
            Phase::MustPlay(_) => 2,
            Phase::Play => 3,
            Phase::Bonus(grade) => 4 + grade as usize,
            _ => 0,
        };
        let size = usize::from(self.own.hand_size);
        let loose = self.loose().count_ones() as usize;
        let mut smallest = SIZES;
        for (index, seat) in self.table.seats().iter().enumerate() {
            let cards = usize::from(seat.hand_size);
            let cost = self.rules.price(MINUS, usize::from(seat.marks[MINUS]) + cards / 2);
            self.features.push(BURDEN.at([(index == own).into(), cost, cards]));
            smallest = if index == own { smallest } else { smallest.min(cards) };
        }
        let pile = usize::from(self.table.pile_size);
        self.features.push(HAND.at([phase, size, loose]));
        self.features.push(RACE.at([size, smallest]));
        self.features.push(PILE.at([pile.min(5 + pile / 10), self.table.row().len() / 2]));
    }

    #[inline(always)]
    fn ranks(&mut self) {
        let (in_hand, upgraders) = (MatchSet::in_hand(self.hand), self.table.upgraders());
        // A card is offered at the depth of the latest copy that could be taken for its rank.
        let (mut depths, mut in_row, mut sure) = ([0; RANKS], 0, 0);
        let partnered = (0xf * any_in_rank(self.next.known.once)) | upgraders;
        for (depth, card) in self.table.row().iter().rev().enumerate() {
            let is_first = in_row & nibble(card.rank()) == 0;
            depths[card.rank()] = if is_first { depth + 1 } else { depths[card.rank()] };
            sure |= card.bit() & partnered | in_row & nibble(card.rank());
            in_row |= card.bit();
        }
        let blind = usize::from(self.next.hand_size) - self.next.known.len();
        for rank in ranks_in(in_row) {
            let (unseen, price) = (self.unseen.of_rank(rank), self.price(self.next, rank, 1));
            let [odds, risk] = if sure & nibble(rank) != 0 {
                [4, 7]
            } else {
                [unseen.div_ceil(2).min(3), (unseen * blind).div_ceil(6).min(6)]
            };
            let depth = depths[rank].min(2 + depths[rank] / 3) - 1;
            self.features.push(OFFERED.at([depth, odds, price]));
            self.features.push(RISK.at([risk, self.hand.of_rank(rank), price]));
        }
        self.going_out(in_row | upgraders);
        for rank in ranks_in(self.hand.once) {
            let held = match self.hand.of_rank(rank) {
                1 => usize::from(self.hand.once & upgraders & nibble(rank) != 0),
                2 => 2 + in_hand.best_grade(rank) as usize,
                more => more + 2,
            };
            let place = usize::from(depths[rank] > 0) + usize::from(depths[rank] > 3);
            let unseen = self.unseen.of_rank(rank).div_ceil(2);
            self.features.push(HELD.at([held, unseen, place, self.price(self.own, rank, 1)]));
        }
    }

    #[inline(always)]
    fn going_out(&mut self, partners: u64) {
        let loose = self.loose();
        let [loose, helped] =
            [loose, loose & any_in_rank(partners)].map(|ranks| ranks.count_ones() as usize);
        let pairs = (self.hand.len() - loose) / 2;
        self.features.push(OUT.at([(self.next.hand_size < 3).into(), loose, helped, pairs]));
    }

    /// What the next player is after.
    #[inline(always)]
    fn chase(&mut self) {
        let (own, next) = (self.own, self.next);
        for rank in 0..RANKS {
            let laid = self.table.seats().iter().map(|seat| seat.matches.of_rank(rank)).sum();
            let [ours, theirs] = [own, next].map(|seat| self.price(seat, rank, 1));
            self.features.push(CHASE.at([laid, ours, theirs]));
        }
        for rank in ranks_in(next.known.once) {
            let (held, unseen) = (self.hand.of_rank(rank), self.unseen.of_rank(rank).div_ceil(2));
            self.features.push(WANTED.at([held, unseen, self.price(next, rank, 1)]));
        }
        let row = self.table.row().len();
        self.features.push(RIVAL.at([next.hand_size.into(), next.known.len(), row]));
    }

    /// What the best swap would bring the seat, and what the best one against it would cost.
    #[inline(always)]
    fn swaps(&mut self, own: usize) {
        let rules = self.rules;
        // The least and the most that a lead moves if a match changes hands.
        let stakes = |from: &Seat, to: &Seat, grade| {
            let ranks = from.matches.set().of_grade(grade).map(|pair| pair.rank());
            let stakes = ranks.map(|rank| {
                rules.gain(rank, from.boxes(rank) - 1) + rules.gain(rank, to.boxes(rank))
            });
            stakes.fold((i32::MAX / 2, 0), |(least, most), one| (least.min(one), most.max(one)))
        };
        let price = |points| usize::from(price(points, rules.usual_gain));
        let mut best = [0; 2];
        for grade in Grade::ALL {
            let mut loot = [0; 2];
            for (_, rival) in self.table.seats().iter().enumerate().filter(|seat| seat.0 != own) {
                let (ours, theirs) =
                    (stakes(self.own, rival, grade), stakes(rival, self.own, grade));
                loot = [loot[0].max(theirs.1), loot[1].max(ours.1)];
                best = [best[0].max(theirs.1 - ours.0), best[1].max(ours.1 - theirs.0)];
            }
            for (who, seat) in [self.own, self.next].into_iter().enumerate() {
                let can_give = seat.matches.set().has(grade).into();
                self.features.push(LOOT.at([who, grade as usize, price(loot[who] / 2), can_give]));
            }
        }
        let ready = if self.table.phase == Phase::Bonus(Grade::Weak) {
            4
        } else if MatchSet::in_hand(self.hand).has(Grade::Weak) {
            3
        } else {
            usize::from(self.own.hand_size / 2).min(2)
        };
        self.features.push(THEFT.at([0, ready, price(best[0])]));
        self.features.push(THEFT.at([1, usize::from(self.next.hand_size / 2), price(best[1])]));
    }

    #[inline(always)]
    fn matches(&mut self, own: usize) {
        let others = self.table.seats().iter().enumerate().filter(|&(index, _)| index != own);
        let rivals_hold = others.fold(0, |cards, (_, seat)| cards | seat.known.once);
        let may_swap = self.table.phase == Phase::Bonus(Grade::Weak)
            || MatchSet::in_hand(self.hand).has(Grade::Weak);
        for (index, seat) in self.table.seats().iter().enumerate() {
            let (is_own, set) = (index == own, seat.matches.set());
            for pair in set.of_grade(Grade::Strong).chain(set.of_grade(Grade::Weak)) {
                let (rank, cards, grade) =
                    (pair.rank(), pair.upgraders(), pair.grade() as usize - 1);
                let [we_hold, they_hold] =
                    [self.hand.once, rivals_hold].map(|held| usize::from(held & cards != 0));
                let unseen = (self.unseen.once & cards).count_ones()
                    + (self.unseen.twice & cards).count_ones();
                let facts = [
                    is_own.into(),
                    grade,
                    self.price(seat, rank, 0),
                    2 * we_hold + they_hold,
                    unseen as usize,
                ];
                self.features.push(EXPOSED.at(facts));
                if !is_own && we_hold == 1 {
                    self.features.push(RAID.at([grade, self.price(self.own, rank, 1)]));
                }
            }
            if may_swap {
                for pair in set.iter() {
                    let taker = if is_own { self.next } else { self.own };
                    let [new, old] =
                        [self.price(taker, pair.rank(), 1), self.price(seat, pair.rank(), 0)];
                    self.features.push(SWAP.at([is_own.into(), pair.grade() as usize, new + old]));
                }
            }
        }
    }
}

#[inline(always)]
fn ranks_in(cards: u64) -> impl Iterator<Item = usize> {
    set_bits(any_in_rank(cards)).map(|bit| bit / 4)
}
