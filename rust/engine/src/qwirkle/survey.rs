//! One vector pass over the frontier: what a hand can do where.
//!
//! It scores every lone tile, and finds the *leads*: the anchors and axes where two or more tiles
//! might go. Each lead then gets a bound on its score.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use fearless_simd::{i16x8, mask16x16, prelude::*, u16x8, u16x16};

use super::board::{Board, Slot};
use super::cell::{Axis, Cell};
use super::generate::Rack;
use super::run::{BONUS, FULL, Run, line_points};
use crate::bits::set_bits;

pub const LANES: usize = 16;
/// An entry for each axis of each slot.
const LINES: usize = 2 * 256;

// The fields of `start` and `gain`. Tiles have a bit for each kind in the hand. Adding two entries
// adds their points and their lengths.
const POINTS: u32 = 0x7f;
const LENGTH_SHIFT: u32 = 7;
const TILES_SHIFT: u32 = 10;
const TILES: u32 = 0x3f << TILES_SHIFT;

const _: () =
    assert!(TILES_SHIFT as usize + FULL == 16, "a lane has a bit for each tile of a hand");

/// Scratch space, which each survey overwrites. Arrays are by [`Lead::line`].
pub struct Survey {
    /// For an anchor: the tiles that could join one laid there, the length that they could make it, and the
    /// points of the crossing line.
    start: [u16; LINES],
    /// For a later cell of a play: the tiles that fit, the length of the run that it joins ahead,
    /// and the points of the crossing line.
    gain: [u16; LINES],
    /// The bucket of the next empty cell ahead.
    next: [u16; LINES],
    singles: [u16; 256],
    leads: [u16; LINES],
    lead_count: usize,
}

impl Survey {
    pub const fn new() -> Self {
        let mut gain = [0; LINES];
        gain[Slot::OPEN.index()] = TILES as u16;
        gain[Slot::OPEN.index() + 256] = TILES as u16;
        let zeros = [0; LINES];
        Self { start: zeros, gain, next: zeros, singles: [0; 256], leads: zeros, lead_count: 0 }
    }

    /// Returns the most that a lone tile scores, or 0 if none fits.
    #[inline(always)] // Like all vector code, compiled into its caller once for each CPU level.
    pub fn fill<S: Simd>(&mut self, simd: S, board: &Board, rack: Rack) -> u32 {
        let mut runs = [Run::SPOILED.0; 8];
        for (run, tile) in runs.iter_mut().zip(rack.kinds) {
            *run = Run::EMPTY.with(tile).0;
        }
        let runs = u16x8::load_array(simd, runs);
        let mut hand = ArrayVec::<_, FULL>::new();
        for (index, tile) in rack.kinds.enumerate() {
            let [colour, shape] = Run::barring(tile);
            let [same_colour, same_shape] = tile.families().map(|set| (set & rack.kinds).len());
            let partners = (runs & colour).min(runs & shape).simd_eq(0).to_bitmask() as u16;
            let longest_set = same_colour.max(same_shape);
            // Sizes are written in ones, so that OR takes the larger.
            let company = partners << TILES_SHIFT | ((1 << longest_set) - 1);
            let facts = [colour, shape, 1 << TILES_SHIFT << index, company];
            hand.push(facts.map(|fact| u16x16::splat(simd, fact)));
        }

        let zero = u16x16::splat(simd, 0);
        let (mut best_single, mut lead_count) = (zero, 0);
        let mut slots = u16x16::from_fn(simd, |lane| lane as u16);
        for chunk in board.chunks::<LANES>() {
            let lines = chunk.lines.map(|lines| u16x16::load_array_ref(simd, lines));
            let (mut admitted, mut company) = ([zero; 2], zero);
            for &[colour, shape, bit, its_company] in &hand {
                let admits = lines.map(|line| (line & colour).min(line & shape).simd_eq(0));
                admitted = [0, 1].map(|axis| admitted[axis] | keep(admits[axis], bit));
                company |= keep(admits[0] & admits[1], its_company);
            }
            let fitting = admitted[0] & admitted[1];
            let longest = (company & !TILES as u16).count_ones();
            let points = lines.map(points_for_next);
            let single = fitting.simd_eq(0).select(zero, points[0] + points[1]);
            single.store_slice(&mut self.singles[chunk.first..][..LANES]);
            best_single = best_single.max(single);

            let cells = u16x16::load_array_ref(simd, chunk.cells);
            let buckets = (cells & 0xff) + (cells >> 8) * Cell::BUCKET_STEPS[1];
            for axis in 0..2 {
                let lanes = 256 * axis + chunk.first..256 * axis + chunk.first + LANES;
                let mates = admitted[axis] & company;
                let reach = longest.min((mates | fitting).count_ones());
                let length = ((lines[axis] >> Run::LENGTH_SHIFT) + reach).min(FULL as u16);
                let joined = u16x16::load_array_ref(simd, chunk.ahead[axis]) >> Run::LENGTH_SHIFT;
                let start = mates | length << LENGTH_SHIFT | points[1 - axis];
                let gain = fitting | joined << LENGTH_SHIFT | points[1 - axis];
                let next = buckets + (joined + 1) * Cell::BUCKET_STEPS[axis];
                start.store_slice(&mut self.start[lanes.clone()]);
                gain.store_slice(&mut self.gain[lanes.clone()]);
                next.store_slice(&mut self.next[lanes]);

                let leads = slots | ((axis as u16) << 8) | reach << Lead::VALUE_SHIFT;
                for leads in <[_; 2]>::from(leads.split()) {
                    let is_lead = leads.bitcast::<i16x8<S>>().simd_ge(2 << Lead::VALUE_SHIFT);
                    leads.compress(is_lead).store_slice(&mut self.leads[lead_count..][..8]);
                    lead_count += is_lead.to_bitmask().count_ones() as usize;
                }
            }
            slots += LANES as u16;
        }
        self.lead_count = lead_count;
        best_single.reduce_max().into()
    }

    /// Gives each lead its bound as its value, and returns the highest.
    #[inline(always)]
    pub fn bound_leads(&mut self, board: &Board, rack: Rack) -> Lead {
        let mut top = 0;
        for index in 0..self.lead_count.min(LINES) {
            let lead = Lead(self.leads[index]);
            let bound = self.bound(board, rack, lead);
            self.leads[index] = lead.with_value(bound).0;
            // Of equal leads, the one nearest the top left is the likeliest to win the tie.
            top = top.max(bound << 25 | u32::from(!board.cell(lead.slot()).0) << 9 | index as u32);
        }
        Lead(if top == 0 { 0 } else { self.leads[top as usize % LINES] })
    }

    /// At least the score of any play from `lead`, whose value is the most tiles that it takes.
    #[inline(always)]
    fn bound(&self, board: &Board, rack: Rack, lead: Lead) -> u32 {
        let start = u32::from(self.start[lead.line()]);
        let (mut mates, mut sum) = (start & TILES, start & !TILES);
        let mut bucket = usize::from(self.next[lead.line()]);
        // Cells behind the anchor touch nothing, so only those ahead can add to the points.
        let mut tiles = 1;
        loop {
            let slot = board.slot_in(bucket);
            let gain = u32::from(self.gain[lead.line() & 0x100 | slot.index()]);
            let is_open = gain & mates != 0;
            sum += select_unpredictable(is_open, gain & !TILES, 0);
            tiles += 1;
            if tiles >= lead.value() {
                break;
            }
            mates = select_unpredictable(is_open, mates, 0);
            let step = usize::from(Cell::BUCKET_STEPS[lead.axis() as usize]);
            bucket += step * (1 + ((gain & !TILES) >> LENGTH_SHIFT) as usize);
        }
        let length = FULL.min((sum >> LENGTH_SHIFT) as usize);
        let mut bound = (sum & POINTS) + line_points(length);
        if rack.going_out != 0 && rack.going_out <= lead.value() as usize {
            bound += BONUS;
        }
        bound
    }

    /// Visits the leads whose bound is at least `least`. The visitor returns a new least.
    #[inline(always)]
    pub fn visit_leads<S: Simd>(
        &self,
        simd: S,
        mut least: u32,
        mut visit: impl FnMut(Lead) -> u32,
    ) {
        let chunks = self.leads.as_chunks::<LANES>().0;
        for (leads, first) in chunks.iter().zip((0..self.lead_count).step_by(LANES)) {
            let is_good = u16x16::load_array_ref(simd, leads).simd_ge(Lead(0).with_value(least).0);
            let in_use = (1 << LANES.min(self.lead_count - first)) - 1;
            for lane in set_bits(is_good.to_bitmask() & in_use) {
                least = visit(Lead(leads[lane % LANES]));
            }
        }
    }

    /// Visits the slots where a lone tile scores `points`.
    #[inline(always)]
    pub fn visit_singles<S: Simd>(
        &self,
        simd: S,
        board: &Board,
        points: u32,
        mut visit: impl FnMut(Slot),
    ) {
        for chunk in board.chunks::<LANES>() {
            let singles = u16x16::from_slice(simd, &self.singles[chunk.first..][..LANES]);
            for lane in set_bits(singles.simd_eq(points as u16).to_bitmask()) {
                visit(Slot((chunk.first + lane) as u8));
            }
        }
    }
}

/// An anchor and an axis, under a value that leads sort by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lead(u16);

impl Lead {
    const VALUE_SHIFT: u32 = 9;

    pub fn slot(self) -> Slot {
        Slot(self.0 as u8)
    }

    pub fn axis(self) -> Axis {
        if self.0 & 0x100 == 0 { Axis::Across } else { Axis::Down }
    }

    pub fn value(self) -> u32 {
        u32::from(self.0 >> Self::VALUE_SHIFT)
    }

    fn line(self) -> usize {
        usize::from(self.0) % LINES
    }

    fn with_value(self, value: u32) -> Self {
        Self(self.line() as u16 | (value as u16) << Self::VALUE_SHIFT)
    }
}

/// `values` in the lanes of `mask`, and 0 in the others.
#[inline(always)]
fn keep<S: Simd>(mask: mask16x16<S>, values: u16x16<S>) -> u16x16<S> {
    values & mask.to_vector().bitcast::<u16x16<S>>()
}

/// [`Run::points_for_next`] for a vector of runs that admit a tile.
#[inline(always)]
fn points_for_next<S: Simd>(lines: u16x16<S>) -> u16x16<S> {
    let length = lines >> Run::LENGTH_SHIFT;
    let bonus = keep(length.simd_eq(FULL as u16 - 1), u16x16::splat(lines.simd, BONUS as u16));
    length + length.min(1) + bonus
}
