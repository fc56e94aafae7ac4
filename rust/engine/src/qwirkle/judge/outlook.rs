//! What the net sees: the table after a move, and the leave, before the draw.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use fearless_simd::{dispatch, prelude::*, u16x16};

use super::ending::{self, LATE_BAG};
use super::facts::{self, GRADES, LEAVE_FEATURES, PROSPECTS, Spots};
use super::next_turn;
use crate::bits::set_bits;
use crate::net::Block;
use crate::qwirkle::board::{Board, Slot};
use crate::qwirkle::cell::{Axis, Cell, Side};
use crate::qwirkle::run::{FULL, Run};
use crate::qwirkle::table::Table;
use crate::qwirkle::tile::TileSet;
use crate::qwirkle::tiles::Tiles;

/// By the bag's size, in ones while it is small, and the leave's.
const BAG: Block<2> = Block::new(LEAVE_FEATURES, [BAG_STEPS, 7]);
/// By the sizes of the mover's hand and the next.
const HANDS: Block<2> = Block::new(BAG.end(), [7, 7]);
/// By grade, and the share of the unseen tiles that fit a cell of that grade.
const THREAT: Block<2> = Block::new(HANDS.end(), [GRADES, 16]);
/// By a line's prospect, the room at its ends, whether a kept tile fits one, and whether the
/// kept tiles that it needs have unseen copies.
const LINE: Block<4> = Block::new(THREAT.end(), [PROSPECTS, 3, 2, 2]);
const CLOSED_LINE: Block<0> = Block::new(LINE.end(), []);
/// By the tiles drawn, and the unseen ones that would complete a Qwirkle with the leave.
const OUTS: Block<2> = Block::new(CLOSED_LINE.end(), [6, 12]);
const NEXT_TURN: Block<1> = Block::new(OUTS.end(), [next_turn::FEATURES]);
const ENDING: Block<1> = Block::new(NEXT_TURN.end(), [ending::FEATURES]);
pub const FEATURES: usize = ENDING.end();

pub const BAG_STEPS: usize = 24;

pub fn bag_step(bag_size: usize) -> usize {
    if bag_size < 14 { bag_size } else { 13 + (bag_size - 6) / 8 }
}

/// A tile ends at most two lines of two or more, and each line has two tiles: one line a tile.
pub type Features = ArrayVec<u16, { Tiles::IN_GAME + 48 }>;

/// The features for `seat`, who has just moved and kept `leave`.
pub fn features(table: &Table, seat: usize, leave: Tiles) -> Features {
    dispatch!(crate::simd::level(), simd => features_with(simd, table, seat, leave))
}

#[inline(always)]
fn features_with<S: Simd>(simd: S, table: &Table, seat: usize, leave: Tiles) -> Features {
    let (board, tally) = (table.board(), table.tally());
    let (kept, unseen) = (leave.kinds(), board.off_board().without(leave));
    let spots = Spots::on(board);
    let mut features = Features::new();
    features.push(BAG.at([bag_step(tally.bag_size), leave.len()]));
    features.push(HANDS.at([tally.hand_sizes[seat], tally.hand_sizes[tally.to_move]]));
    features.push(facts::copies_feature(leave));
    for kind in kept.map(|tile| tile.alone()) {
        features.push(facts::kind_feature(kind, leave.count(kind), unseen, &spots));
    }
    let sets = facts::sets_in(kept);
    let mut outs = TileSet::EMPTY;
    for &family in &sets {
        features.push(facts::family_feature(family, kept, unseen));
        outs = outs | last_missing(family, kept);
    }
    let per_tile = (SHARES << 16) / unseen.len().max(1);
    for (grade, &fitting) in spots.0.iter().enumerate() {
        let share = (unseen.count(fitting) * per_tile) >> 16;
        features.push(THREAT.at([grade, ROOTS[share].into()]));
    }
    let next = next_turn::features(board, table.rack_of(seat, leave), leave, unseen, |fact| {
        features.push(NEXT_TURN.at([fact.into()]))
    });
    if tally.bag_size <= LATE_BAG {
        ending::features(table, seat, leave, &sets, next, |fact| {
            features.push(ENDING.at([fact.into()]))
        });
    }
    // Once the bag is empty, a short line matters only to the plays that the features above see.
    let shortest = if tally.bag_size == 0 { 4 } else { 2 };
    for axis in Axis::BOTH {
        // Each line is met once, from the cell behind it.
        let mut starts = [0; 4];
        for chunk in board.chunks::<16>() {
            let lengths =
                u16x16::load_array_ref(simd, chunk.ahead[axis as usize]) >> Run::LENGTH_SHIFT;
            let is_line = lengths.simd_ge(shortest) & lengths.simd_lt(FULL as u16);
            starts[chunk.first / 64] |= is_line.to_bitmask() << (chunk.first % 64);
        }
        for (word, bits) in starts.into_iter().enumerate() {
            for slot in set_bits(bits).map(|bit| Slot((64 * word + bit) as u8)) {
                let feature = line_feature(board, slot, axis, kept, unseen);
                features.push(feature);
                let last = last_missing(board.ahead(slot, axis).admits(), kept);
                outs = select_unpredictable(feature == CLOSED_LINE.at([]), outs, outs | last);
            }
        }
    }
    features.push(OUTS.at([tally.hand_sizes[seat] - leave.len(), unseen.count(outs)]));
    features
}

/// The one kind of those `needed` that is not kept, if there is only one.
#[inline(always)]
fn last_missing(needed: TileSet, kept: TileSet) -> TileSet {
    select_unpredictable((needed - kept).len() == 1, needed - kept, TileSet::EMPTY)
}

/// Shares are told apart by their square roots, as a few tiles more matter most when few fit.
const SHARES: usize = 255;
const ROOTS: [u8; SHARES + 1] = {
    let mut table = [0; SHARES + 1];
    let mut share = 0;
    while share <= SHARES {
        table[share] = share.isqrt() as u8;
        share += 1;
    }
    table
};

/// The feature of the line ahead of `slot`.
#[inline(always)]
fn line_feature(board: &Board, slot: Slot, axis: Axis, kept: TileSet, unseen: Tiles) -> u16 {
    let line = board.ahead(slot, axis);
    let wanted = line.admits() & board.off_board().kinds();
    let fitting = |cell: Cell| board.fits(board.slot(cell)) & wanted;
    let ends = [
        (Side::Behind, board.cell(slot)),
        (Side::Ahead, board.cell(slot).ahead(axis, line.len() + 1)),
    ];
    let (mut room, mut fits) = (0, TileSet::EMPTY);
    for (side, end) in ends {
        let (first, second) = (fitting(end), fitting(side.walk(end, axis, 1)));
        room += usize::from(!first.is_empty()) * (1 + usize::from(!second.is_empty()));
        fits = fits | first;
    }
    let is_contested = unseen.kinds().meets(wanted & kept);
    let prospect = facts::prospect(line, kept, unseen);
    let open = LINE.at([prospect, room.max(1) - 1, fits.meets(kept).into(), is_contested.into()]);
    select_unpredictable(room > 0, open, CLOSED_LINE.at([]))
}
