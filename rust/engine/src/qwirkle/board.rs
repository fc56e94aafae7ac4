//! The tiles on the table, and the frontier: what each empty cell beside them admits.

use arrayvec::ArrayVec;

use super::cell::{Axis, Cell, Point};
use super::run::Run;
use super::tile::{Tile, TileSet};
use super::tiles::Tiles;

/// An index into the frontier's arrays. They have an entry for any byte, so none is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub(super) u8);

impl Slot {
    /// Stands for every empty cell that touches no tile: it has no runs, and admits anything.
    pub const OPEN: Self = Self(255);
    const TAKEN: Self = Self(254);
    /// The real slots. `n` connected tiles have at most `2n + 2` cells beside them.
    pub const COUNT: usize = 240;

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The runs behind and ahead of a cell, by axis.
type Sides = [[Run; 2]; 2];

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
    sides: [Sides; 256],
    cells: [Cell; 256],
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
    pub fn new(origin: Point) -> Self {
        let mut board = Self {
            lines: [[Run::SPOILED.0; 256]; 2],
            fits: [TileSet::EMPTY; 256],
            sides: [Sides::default(); 256],
            cells: [Cell::ORIGIN; 256],
            slots: [Slot::OPEN; Cell::BUCKETS],
            free: std::array::from_fn(|index| Slot(index as u8)),
            in_use: 0,
            extent: 0,
            laid: ArrayVec::new(),
            off_board: Tiles::ALL,
            origin,
        };
        board.refresh(Slot::OPEN);
        board
    }

    /// A board with tiles that need not be legal. They must be within the limits that
    /// [`super::setup`] checks.
    pub(super) fn with_tiles(
        origin: Point,
        tiles: impl IntoIterator<Item = (Tile, Cell, bool)>,
    ) -> Self {
        let mut board = Self::new(origin);
        for (tile, cell, standing) in tiles {
            board.put(Laid { tile, cell, standing, sides: Sides::default() });
        }
        for Laid { cell, .. } in board.laid.clone() {
            for beside in
                Axis::BOTH.map(|axis| [cell.behind(axis, 1), cell.ahead(axis, 1)]).concat()
            {
                if board.slot(beside) == Slot::OPEN {
                    let sides = Axis::BOTH.map(|axis| {
                        [Cell::behind, Cell::ahead].map(|walk| {
                            Run::of((1..).map_while(|far| board.tile_in(walk(beside, axis, far))))
                        })
                    });
                    board.restore(beside, sides);
                }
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

    pub fn slot(&self, cell: Cell) -> Slot {
        self.slots[cell.bucket()]
    }

    pub fn cell(&self, slot: Slot) -> Cell {
        self.cells[slot.index()]
    }

    /// The tiles that may be laid alone in a slot.
    pub fn fits(&self, slot: Slot) -> TileSet {
        self.fits[slot.index()]
    }

    pub fn line(&self, slot: Slot, axis: Axis) -> Run {
        Run(self.lines[axis as usize][slot.index()])
    }

    pub fn behind(&self, slot: Slot, axis: Axis) -> Run {
        self.sides[slot.index()][axis as usize][0]
    }

    pub fn ahead(&self, slot: Slot, axis: Axis) -> Run {
        self.sides[slot.index()][axis as usize][1]
    }

    /// [`Board::line`] for the frontier in vectors, by axis.
    pub(super) fn line_chunks<const N: usize>(&self) -> impl Iterator<Item = [&[u16; N]; 2]> {
        let [across, down] = self.lines.each_ref().map(|lines| lines.as_chunks::<N>().0);
        let chunks = usize::from(self.extent).div_ceil(N);
        across.iter().zip(down).take(chunks).map(|(across, down)| [across, down])
    }

    /// Whether any of `tiles` can be laid.
    pub fn has_room_for(&self, tiles: TileSet) -> bool {
        // New slots are the likeliest to be alive.
        self.is_empty() || self.frontier().rev().any(|slot| self.fits(slot).meets(tiles))
    }

    /// Lays a tile that the cell admits.
    pub fn lay(&mut self, tile: Tile, cell: Cell) {
        let slot = self.slot(cell);
        debug_assert!(self.fits(slot).contains(tile));
        let sides = self.sides[slot.index()];
        let runs = Axis::BOTH.map(|axis| self.line(slot, axis).with(tile));
        if slot != Slot::OPEN {
            self.release(slot);
        }
        self.put(Laid { tile, cell, standing: false, sides });
        for axis in Axis::BOTH {
            for (side, end) in line_ends(cell, axis, sides) {
                let slot = self.claim(end);
                self.sides[slot.index()][axis as usize][1 - side] = runs[axis as usize];
                self.refresh(slot);
            }
        }
    }

    /// Takes back the last tile that [`Board::lay`] laid.
    pub fn lift(&mut self) {
        let Laid { tile, cell, sides, .. } = self.laid.pop().expect("a tile was laid");
        self.off_board.insert(tile);
        for axis in [Axis::Down, Axis::Across] {
            for (side, end) in line_ends(cell, axis, sides).into_iter().rev() {
                let slot = self.slot(end);
                self.sides[slot.index()][axis as usize][1 - side] = sides[axis as usize][side];
                if self.sides[slot.index()] == Sides::default() {
                    self.release(slot);
                    self.slots[end.bucket()] = Slot::OPEN;
                } else {
                    self.refresh(slot);
                }
            }
        }
        self.slots[cell.bucket()] = Slot::OPEN;
        if sides != Sides::default() {
            self.restore(cell, sides);
        }
    }

    fn put(&mut self, laid: Laid) {
        self.slots[laid.cell.bucket()] = Slot::TAKEN;
        self.off_board.remove(laid.tile);
        self.laid.push(laid);
    }

    fn restore(&mut self, cell: Cell, sides: Sides) {
        let slot = self.claim(cell);
        self.sides[slot.index()] = sides;
        self.refresh(slot);
    }

    /// The slot of an empty cell, which gets one if it has none. Whether it has one is a coin toss
    /// to the branch predictor, so both cases run the same instructions.
    fn claim(&mut self, cell: Cell) -> Slot {
        let known = self.slot(cell);
        let is_new = known == Slot::OPEN;
        let slot = std::hint::select_unpredictable(is_new, self.free[self.in_use as usize], known);
        self.in_use += u8::from(is_new);
        self.extent = self.extent.max(self.in_use);
        self.slots[cell.bucket()] = slot;
        self.cells[slot.index()] = cell;
        slot
    }

    fn release(&mut self, slot: Slot) {
        self.sides[slot.index()] = Sides::default();
        self.fits[slot.index()] = TileSet::EMPTY;
        self.lines.iter_mut().for_each(|lines| lines[slot.index()] = Run::SPOILED.0);
        self.in_use -= 1;
        self.free[self.in_use as usize] = slot;
    }

    fn refresh(&mut self, slot: Slot) {
        let [across, down] = self.sides[slot.index()].map(|[behind, ahead]| behind.join(ahead));
        self.lines[0][slot.index()] = across.0;
        self.lines[1][slot.index()] = down.0;
        self.fits[slot.index()] = across.admits() & down.admits();
    }
}

/// The empty cells at the two ends of the line through `cell`, each with the side it is on.
fn line_ends(cell: Cell, axis: Axis, sides: Sides) -> [(usize, Cell); 2] {
    let [behind, ahead] = sides[axis as usize];
    [(0, cell.behind(axis, behind.len() + 1)), (1, cell.ahead(axis, ahead.len() + 1))]
}
