//! The highest-scoring play, found without listing the others.
//!
//! One vector pass over the frontier scores every lone tile and counts the tiles that each line
//! could take. That gives each longer play's anchor a bound, and the generator runs only on
//! anchors whose bound reaches the best play so far.

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch, prelude::*, u16x16};

use super::board::{Board, Slot};
use super::cell::Axis;
use super::generate::{self, Rack};
use super::moves::Play;
use super::run::{BONUS, FULL, Run, line_points};

const LANES: usize = 16;

/// The first play in the documented order.
pub fn best_play(board: &Board, rack: Rack) -> Option<Play> {
    best_play_with(crate::simd::level(), board, rack)
}

pub(super) fn best_play_with(level: Level, board: &Board, rack: Rack) -> Option<Play> {
    let mut best = Play::NONE;
    if board.is_empty() {
        generate::plays::<false>(board, rack, |play| best = best.min(play));
    } else {
        best = dispatch!(level, simd => search(simd, board, rack));
    }
    (best != Play::NONE).then_some(best)
}

#[inline(always)] // Compiled once for each instruction set.
fn search<S: Simd>(simd: S, board: &Board, rack: Rack) -> Play {
    let mut survey = Survey::new();
    survey.fill(simd, board, rack);
    if survey.best_single == 0 {
        return Play::NONE;
    }
    let floor = survey.best_single + rack.bonus(1);

    let mut leads = [Lead(0); 2 * 256];
    let (mut count, mut top) = (0, Lead(0));
    for axis in Axis::BOTH {
        for slot in slots_in(survey.has_longer[axis as usize]) {
            let reach = usize::from(survey.reach[axis as usize][slot.index()]);
            let lead = Lead::new(bound(board, rack, slot, axis, reach), slot, axis);
            leads[count % leads.len()] = lead;
            count += usize::from(lead.bound() >= floor);
            top = top.max(lead);
        }
    }

    let mut best = Play::NONE;
    if count > 0 {
        top.follow(board, rack, &mut best);
        for &lead in &leads[..count] {
            if lead.bound() >= best.score() && lead != top {
                lead.follow(board, rack, &mut best);
            }
        }
    }
    if floor >= best.score() {
        for slot in slots_in(survey.best_single_slots(simd, board)) {
            if let Some(tile) = (board.fits(slot) & rack.kinds).next() {
                best = best.min(generate::single(board, rack, slot, tile));
            }
        }
    }
    best
}

/// A bit for each slot.
type SlotSet = [u64; 4];

#[inline(always)]
fn slots_in(set: SlotSet) -> impl Iterator<Item = Slot> {
    let (mut word, mut bits) = (0, set[0]);
    std::iter::from_fn(move || {
        while bits == 0 {
            word += 1;
            bits = *set.get(word)?;
        }
        let slot = Slot((64 * word) as u8 + bits.trailing_zeros() as u8);
        bits &= bits - 1;
        Some(slot)
    })
}

/// What a hand can do on each slot.
struct Survey {
    /// By axis, at least as many as the tiles of any play through the slot.
    reach: [[u16; 256]; 2],
    /// By axis, the slots whose reach is two or more.
    has_longer: [SlotSet; 2],
    /// What a lone tile scores, or 0 if none fits.
    singles: [u16; 256],
    best_single: u32,
}

impl Survey {
    fn new() -> Self {
        Self { reach: [[0; 256]; 2], has_longer: [[0; 4]; 2], singles: [0; 256], best_single: 0 }
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, board: &Board, rack: Rack) {
        let mut hand = ArrayVec::<_, FULL>::new();
        for tile in rack.kinds {
            let [colour, shape] = Run::barring(tile);
            let [colour_set, shape_set] =
                [tile.same_colour(), tile.same_shape()].map(|set| (set & rack.kinds).len() as u16);
            hand.push([colour, shape, colour_set, shape_set].map(|n| u16x16::splat(simd, n)));
        }

        let zero = u16x16::splat(simd, 0);
        let mut best_single = zero;
        for (chunk, lines) in board.line_chunks::<LANES>().enumerate() {
            let lines = lines.map(|lines| u16x16::load_array_ref(simd, lines));
            let (mut takers, mut largest_set) = ([zero; 2], [zero; 2]);
            for &[colour, shape, colour_set, shape_set] in &hand {
                let by_colour = lines.map(|line| (line & colour).simd_eq(0));
                let by_shape = lines.map(|line| (line & shape).simd_eq(0));
                let takes = [by_colour[0] | by_shape[0], by_colour[1] | by_shape[1]];
                for axis in 0..2 {
                    let set = by_colour[axis]
                        .select(colour_set, zero)
                        .max(by_shape[axis].select(shape_set, zero));
                    largest_set[axis] = largest_set[axis].max(takes[1 - axis].select(set, zero));
                    takers[axis] += takes[axis].select(zero + 1, zero);
                }
            }

            let lanes = chunk * LANES..(chunk + 1) * LANES;
            let mut single = zero;
            for axis in 0..2 {
                let reach = largest_set[axis].min(takers[axis]);
                reach.store_slice(&mut self.reach[axis][lanes.clone()]);
                self.has_longer[axis][chunk / 4] |=
                    reach.simd_gt(1).to_bitmask() << (chunk % 4 * LANES);
                single += points_for_next(lines[axis]);
            }
            let single = largest_set[0].simd_eq(0).select(zero, single);
            single.store_slice(&mut self.singles[lanes]);
            best_single = best_single.max(single);
        }
        self.best_single = best_single.reduce_max().into();
    }

    #[inline(always)]
    fn best_single_slots<S: Simd>(&self, simd: S, board: &Board) -> SlotSet {
        let mut slots = [0; 4];
        let singles = self.singles.as_chunks::<LANES>().0.iter().zip(board.line_chunks::<LANES>());
        for (chunk, (singles, _)) in singles.enumerate() {
            let is_best = u16x16::load_array_ref(simd, singles).simd_eq(self.best_single as u16);
            slots[chunk / 4] |= is_best.to_bitmask() << (chunk % 4 * LANES);
        }
        slots
    }
}

/// [`Run::points_for_next`] for a vector of runs.
#[inline(always)]
fn points_for_next<S: Simd>(lines: u16x16<S>) -> u16x16<S> {
    let length = (lines >> Run::LENGTH_SHIFT) + 1;
    let points = length.simd_eq(FULL as u16).select(length + BONUS as u16, length);
    length.simd_eq(1).select(length - 1, points)
}

/// At least the score of any play of up to `reach` tiles that is anchored on `slot`.
#[inline(always)]
fn bound(board: &Board, rack: Rack, mut slot: Slot, axis: Axis, reach: usize) -> u32 {
    let line = board.line(slot, axis);
    let mates = line.admits() & rack.kinds;
    let mut length = line.len() + reach;
    let mut points = board.line(slot, axis.other()).points_for_next();
    let mut cell = board.cell(slot);
    let mut is_open = true;
    for _ in 1..reach {
        cell = cell.ahead(axis, 1 + board.ahead(slot, axis).len());
        slot = board.slot(cell);
        is_open &= board.fits(slot).meets(mates);
        slot = std::hint::select_unpredictable(is_open, slot, Slot::OPEN);
        points += board.line(slot, axis.other()).points_for_next();
        length += board.ahead(slot, axis).len();
    }
    points + line_points(length.min(FULL)) + rack.bonus(reach.min(rack.going_out).max(1))
}

/// An anchor and an axis that may hold the best play. Leads sort by their bound.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead(u16);

impl Lead {
    fn new(bound: u32, slot: Slot, axis: Axis) -> Self {
        Self((bound as u16) << 9 | (axis as u16) << 8 | u16::from(slot.0))
    }

    fn bound(self) -> u32 {
        u32::from(self.0 >> 9)
    }

    fn follow(self, board: &Board, rack: Rack, best: &mut Play) {
        let (slot, axis) = (Slot(self.0 as u8), Axis::BOTH[usize::from(self.0 >> 8 & 1)]);
        for tile in board.fits(slot) & rack.kinds {
            generate::longer::<false>(board, rack, slot, axis, tile, &mut |play| {
                *best = play.min(*best);
            });
        }
    }
}
