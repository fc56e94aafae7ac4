//! The tiles on the table, and the frontier: what each empty cell beside them admits.

use arrayvec::ArrayVec;

use super::cell::{Axis, Cell, DIRECTIONS, Point, Side};
use super::run::Run;
use super::tile::{Tile, TileSet};
use super::tiles::Tiles;
use crate::bits::set_bits;

/// An index into the frontier's arrays. They have an entry for any byte, so none is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub(super) u8);

impl Slot {
    /// Stands for every empty cell that touches no tile: it has no runs, and admits anything.
    pub const OPEN: Self = Self(255);
    /// Stands for every cell with a tile, and admits nothing.
    pub const TAKEN: Self = Self(254);
    /// The real slots. `n` connected tiles have at most `2n + 2` cells beside them.
    pub const COUNT: usize = 240;

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

const _: () = assert!(2 * Tiles::IN_GAME + 2 <= Slot::COUNT, "every frontier fits");
const _: () = assert!(Tiles::IN_GAME < Cell::REACH as usize, "no two cells share a bucket");

/// The runs around a cell, in the order of [`DIRECTIONS`].
type Sides = [Run; 4];
const NO_SIDES: Sides = [Run::EMPTY; 4];

#[derive(Clone, Copy, Debug)]
pub struct Laid {
    pub tile: Tile,
    pub cell: Cell,
    /// Laid illegally and left there.
    pub standing: bool,
    /// The runs that the tile joined, which are all that is needed to lift it again.
    sides: Sides,
}

#[derive(Clone)]
#[repr(align(32))]
pub struct Board {
    /// By axis, the runs that a tile in the slot would join. Unused slots are spoiled.
    lines: [[u16; 256]; 2],
    fits: [TileSet; 256],
    /// By axis and side, the runs that touch the slot.
    sides: [[[u16; 256]; 2]; 2],
    cells: [u16; 256],
    slots: [Slot; Cell::BUCKETS],
    /// From `in_use` on, the free slots: the latest freed first, which keeps the arrays dense.
    free: [Slot; 256],
    in_use: u8,
    /// No slot from here on has ever been used.
    extent: u8,
    laid: ArrayVec<Laid, { Tiles::IN_GAME }>,
    off_board: Tiles,
    origin: Point,
}

impl Board {
    /// An empty board, whose first tile will lie near `origin`.
    pub fn new(origin: Point) -> Box<Self> {
        let mut board = Box::new(Self {
            lines: [[Run::SPOILED.0; 256]; 2],
            fits: [TileSet::EMPTY; 256],
            sides: [[[Run::EMPTY.0; 256]; 2]; 2],
            cells: [Cell::ORIGIN.0; 256],
            slots: [Slot::OPEN; Cell::BUCKETS],
            free: std::array::from_fn(|index| Slot(index as u8)),
            in_use: 0,
            extent: 0,
            laid: ArrayVec::new(),
            off_board: Tiles::ALL,
            origin,
        });
        board.set_sides(Slot::OPEN, NO_SIDES);
        board
    }

    /// A board with tiles that need not be legal. They must be within the limits that
    /// [`super::setup`] checks.
    pub(super) fn with_tiles(
        origin: Point,
        tiles: impl IntoIterator<Item = (Tile, Cell, bool)>,
    ) -> Box<Self> {
        let mut board = Self::new(origin);
        for (tile, cell, standing) in tiles {
            board.put(Laid { tile, cell, standing, sides: NO_SIDES });
        }
        for Laid { cell, .. } in board.laid.clone() {
            for beside in DIRECTIONS.map(|(axis, side)| side.walk(cell, axis, 1)) {
                let sides = DIRECTIONS.map(|(axis, side)| {
                    Run::of((1..).map_while(|far| board.tile_in(side.walk(beside, axis, far))))
                });
                if board.slot(beside) == Slot::OPEN {
                    board.add_cell(beside, sides);
                }
            }
        }
        board
    }

    /// The same board, on which no scan of the frontier visits the cells that are dead already:
    /// late in a game, most of them. The tiles that are on it now can no longer be lifted.
    pub(super) fn narrowed(&self) -> Box<Self> {
        let mut board = Self::new(self.origin);
        self.laid.iter().for_each(|&laid| board.put(laid));
        let mut last_slots = (0..Slot::COUNT as u8).rev().map(Slot);
        for slot in (0..Slot::COUNT as u8).map(Slot).filter(|&s| self.slot(self.cell(s)) == s) {
            let (cell, sides) = (self.cell(slot), self.sides(slot));
            if self.fits(slot).meets(self.off_board.kinds()) {
                board.add_cell(cell, sides);
            } else if let Some(last) = last_slots.next() {
                board.claim(cell, last);
                board.set_sides(last, sides);
            }
        }
        board
    }

    pub fn origin(&self) -> Point {
        self.origin
    }

    pub fn is_empty(&self) -> bool {
        self.laid.is_empty()
    }

    pub fn laid(&self) -> &[Laid] {
        &self.laid
    }

    /// The tiles and their points, row by row from the top left.
    pub fn placements(&self) -> Vec<(Tile, Point)> {
        let mut all: Vec<_> =
            self.laid.iter().map(|l| (l.tile, l.cell.point(self.origin))).collect();
        all.sort_unstable_by_key(|&(_, point)| point);
        all
    }

    /// The points of the standing tiles, row by row from the top left.
    pub fn standing(&self) -> Vec<Point> {
        // Only a set-up has standing tiles, and it lists its tiles in that order.
        self.laid.iter().filter(|l| l.standing).map(|l| l.cell.point(self.origin)).collect()
    }

    pub fn off_board(&self) -> Tiles {
        self.off_board
    }

    pub fn tile_at(&self, point: Point) -> Option<Tile> {
        self.tile_in(Cell::at(point, self.origin)?)
    }

    fn tile_in(&self, cell: Cell) -> Option<Tile> {
        if self.slot(cell) != Slot::TAKEN {
            return None;
        }
        self.laid.iter().rfind(|laid| laid.cell == cell).map(|laid| laid.tile)
    }

    /// Every slot that may be in use. The others among them admit nothing.
    pub fn frontier(&self) -> impl DoubleEndedIterator<Item = Slot> + use<> {
        (0..self.extent).map(Slot)
    }

    /// Visits the slots in use that one of `kinds` fits.
    #[inline(always)]
    pub(super) fn visit_slots(&self, kinds: TileSet, mut visit: impl FnMut(Slot)) {
        let extent = usize::from(self.extent);
        for (fits, first) in self.fits.as_chunks::<64>().0.iter().zip((0..extent).step_by(64)) {
            // This compiles to vector code, and spares a mispredicted branch for each slot.
            let bits = (0..64).fold(0, |bits, at| bits | u64::from(fits[at].meets(kinds)) << at);
            for bit in set_bits(bits & !0 >> (first + 64).saturating_sub(extent)) {
                visit(Slot((first + bit) as u8));
            }
        }
    }

    pub fn slot(&self, cell: Cell) -> Slot {
        self.slot_in(cell.bucket())
    }

    pub(super) fn slot_in(&self, bucket: usize) -> Slot {
        self.slots[bucket % Cell::BUCKETS]
    }

    pub fn cell(&self, slot: Slot) -> Cell {
        Cell(self.cells[slot.index()])
    }

    /// The tiles that may be laid alone in a slot.
    pub fn fits(&self, slot: Slot) -> TileSet {
        self.fits[slot.index()]
    }

    pub fn line(&self, slot: Slot, axis: Axis) -> Run {
        Run(self.lines[axis as usize][slot.index()])
    }

    pub fn behind(&self, slot: Slot, axis: Axis) -> Run {
        self.side(slot, axis, Side::Behind)
    }

    pub fn ahead(&self, slot: Slot, axis: Axis) -> Run {
        self.side(slot, axis, Side::Ahead)
    }

    pub fn side(&self, slot: Slot, axis: Axis, side: Side) -> Run {
        Run(self.sides[axis as usize][side as usize][slot.index()])
    }

    fn sides(&self, slot: Slot) -> Sides {
        DIRECTIONS.map(|(axis, side)| self.side(slot, axis, side))
    }

    /// The frontier, `N` slots at a time.
    pub(super) fn chunks<const N: usize>(&self) -> impl Iterator<Item = Chunk<'_, N>> {
        (0..usize::from(self.extent).div_ceil(N)).map(|index| Chunk {
            first: index * N,
            lines: [0, 1].map(|axis| &self.lines[axis].as_chunks().0[index]),
            ahead: [0, 1].map(|axis| &self.sides[axis][Side::Ahead as usize].as_chunks().0[index]),
            cells: &self.cells.as_chunks().0[index],
        })
    }

    /// Whether any of `tiles` can be laid.
    pub fn has_room_for(&self, tiles: TileSet) -> bool {
        // New slots are the likeliest to be alive.
        self.is_empty() || self.frontier().rev().any(|slot| self.fits(slot).meets(tiles))
    }

    /// What a lone tile scores in a slot.
    pub fn single_points(&self, slot: Slot) -> u32 {
        Axis::BOTH.map(|axis| self.line(slot, axis).points_for_next()).iter().sum()
    }

    /// Lays a tile that the cell admits.
    #[inline]
    pub fn lay(&mut self, tile: Tile, cell: Cell) {
        let slot = self.slot(cell);
        debug_assert!(self.fits(slot).contains(tile));
        let sides = self.sides(slot);
        let [across, down] = Axis::BOTH.map(|axis| self.line(slot, axis).with(tile));
        self.put(Laid { tile, cell, standing: false, sides });
        if slot != Slot::OPEN {
            self.release(slot);
        }
        self.extend(cell, sides[0], DIRECTIONS[0], across);
        self.extend(cell, sides[1], DIRECTIONS[1], across);
        self.extend(cell, sides[2], DIRECTIONS[2], down);
        self.extend(cell, sides[3], DIRECTIONS[3], down);
        self.extent = self.extent.max(self.in_use);
    }

    /// Tells the empty cell beyond `past` that the line from `cell` to it is now `run`.
    #[inline(always)] // With a constant direction this is half the instructions.
    fn extend(&mut self, cell: Cell, past: Run, (axis, side): (Axis, Side), run: Run) {
        let end = side.walk(cell, axis, past.len() + 1);
        // A cell that is new to the frontier is read as `OPEN`, and needs no case of its own.
        let old = self.slot(end);
        let line = run.join(self.side(old, axis, side));
        let (cross, fits) = (self.line(old, axis.other()), self.fits(old) & line.admits());

        let slot = self.claim(end, old).index();
        self.sides[axis as usize][side.other() as usize][slot] = run.0;
        self.lines[axis as usize][slot] = line.0;
        self.lines[axis.other() as usize][slot] = cross.0;
        self.fits[slot] = fits;
    }

    /// Takes back the last tile that [`Board::lay`] laid.
    pub fn lift(&mut self) {
        let Laid { tile, cell, sides, .. } = self.laid.pop().expect("a tile was laid");
        self.off_board.insert(tile);
        self.retract(cell, sides[3], DIRECTIONS[3]);
        self.retract(cell, sides[2], DIRECTIONS[2]);
        self.retract(cell, sides[1], DIRECTIONS[1]);
        self.retract(cell, sides[0], DIRECTIONS[0]);
        if sides == NO_SIDES {
            self.slots[cell.bucket()] = Slot::OPEN;
        } else {
            self.add_cell(cell, sides);
        }
    }

    /// Undoes [`Board::extend`].
    #[inline(always)]
    fn retract(&mut self, cell: Cell, past: Run, (axis, side): (Axis, Side)) {
        let end = side.walk(cell, axis, past.len() + 1);
        let slot = self.slot(end);
        let (line, cross) = (past.join(self.side(slot, axis, side)), self.line(slot, axis.other()));
        if line.is_empty() && cross.is_empty() {
            self.release(slot);
            self.slots[end.bucket()] = Slot::OPEN;
        } else {
            self.sides[axis as usize][side.other() as usize][slot.index()] = past.0;
            self.lines[axis as usize][slot.index()] = line.0;
            self.fits[slot.index()] = line.admits() & cross.admits();
        }
    }

    fn put(&mut self, laid: Laid) {
        self.slots[laid.cell.bucket()] = Slot::TAKEN;
        self.off_board.remove(laid.tile);
        self.laid.push(laid);
    }

    /// The slot of an empty cell, which gets one if `known` is `OPEN`. That is a coin toss to the
    /// branch predictor, so both cases run the same instructions.
    fn claim(&mut self, cell: Cell, known: Slot) -> Slot {
        let is_new = known == Slot::OPEN;
        let slot = std::hint::select_unpredictable(is_new, self.free[self.in_use as usize], known);
        self.in_use += u8::from(is_new);
        self.slots[cell.bucket()] = slot;
        self.cells[slot.index()] = cell.0;
        slot
    }

    fn release(&mut self, slot: Slot) {
        self.store(slot, NO_SIDES, [Run::SPOILED; 2], TileSet::EMPTY);
        self.in_use -= 1;
        self.free[self.in_use as usize] = slot;
    }

    fn add_cell(&mut self, cell: Cell, sides: Sides) {
        let slot = self.claim(cell, Slot::OPEN);
        self.extent = self.extent.max(self.in_use);
        self.set_sides(slot, sides);
    }

    fn set_sides(&mut self, slot: Slot, sides: Sides) {
        let lines = [sides[0].join(sides[1]), sides[2].join(sides[3])];
        self.store(slot, sides, lines, lines[0].admits() & lines[1].admits());
    }

    fn store(&mut self, slot: Slot, sides: Sides, lines: [Run; 2], fits: TileSet) {
        for (runs, run) in self.sides.as_flattened_mut().iter_mut().zip(sides) {
            runs[slot.index()] = run.0;
        }
        self.lines[0][slot.index()] = lines[0].0;
        self.lines[1][slot.index()] = lines[1].0;
        self.fits[slot.index()] = fits;
    }
}

/// The raw runs and cells of neighbouring slots, for vector code. Pairs are by axis.
pub(super) struct Chunk<'a, const N: usize> {
    pub first: usize,
    pub lines: [&'a [u16; N]; 2],
    pub ahead: [&'a [u16; N]; 2],
    pub cells: &'a [u16; N],
}
