//! Runs of touching tiles: what they admit, and what they score.

use super::tile::{Tile, TileSet};

/// The length of a Qwirkle, and of a full hand.
pub const FULL: usize = 6;
/// The bonus for a Qwirkle, and for going out.
pub const BONUS: u32 = 6;

/// What a valid line of `length` tiles scores. One tile is no line.
pub const fn line_points(length: usize) -> u32 {
    // A nibble for each length, which spares the hot paths two branches.
    const POINTS: u64 = 0x0543200 | (FULL as u64 + BONUS as u64) << (4 * FULL);
    debug_assert!(length <= FULL);
    (POINTS >> (4 * length)) as u32 & 0xf
}

/// The tiles of a row or column, summed up in 16 bits: a mark for each shape and each colour that
/// occurs, then the length. The order of the tiles does not matter to the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Run(pub(super) u16);

const _: () = assert!(
    Tile::KINDS == FULL * FULL && 2 * FULL == Run::LENGTH_SHIFT as usize,
    "a run has six marks for shapes and six for colours"
);

impl Run {
    const SHAPES: u16 = 0o0077;
    const COLOURS: u16 = 0o7700;
    const MARKS: u16 = Self::SHAPES | Self::COLOURS;
    pub(super) const LENGTH_SHIFT: u32 = 12;

    pub const EMPTY: Self = Self(0);
    /// Admits nothing, whatever it is joined to.
    pub const SPOILED: Self = Self(Self::MARKS);

    /// The run of any tiles, even ones that may not share a line.
    pub fn of(tiles: impl IntoIterator<Item = Tile>) -> Self {
        tiles.into_iter().fold(Self::EMPTY, |run, tile| {
            if run.admits().contains(tile) { run.with(tile) } else { Self::SPOILED }
        })
    }

    pub const fn len(self) -> usize {
        (self.0 >> Self::LENGTH_SHIFT) as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// What the line scores once a tile is added.
    pub const fn points_for_next(self) -> u32 {
        POINTS_FOR_NEXT[self.len()] as u32
    }

    /// The run with a tile that it admits.
    pub const fn with(self, tile: Tile) -> Self {
        Self((self.0 | marks(tile)) + (1 << Self::LENGTH_SHIFT))
    }

    /// The tiles of two runs that one more tile would join.
    pub const fn join(self, other: Self) -> Self {
        let shared = self.0 & other.0 & Self::MARKS;
        // Two parts of a line share its colour or its shape. A second shared mark is a duplicate.
        let spoiled = if shared & shared.wrapping_sub(1) != 0 { Self::MARKS } else { 0 };
        Self((self.0 - shared + other.0) | spoiled)
    }

    /// The tiles that may be added.
    pub const fn admits(self) -> TileSet {
        let shapes = BY_SHAPES[(self.0 & Self::SHAPES) as usize];
        let colours = BY_COLOURS[((self.0 & Self::COLOURS) >> 6) as usize];
        TileSet((colours.kept & shapes.new) | (shapes.kept & colours.new))
    }

    /// [`Run::admits`] turned round for vector code: a run takes `tile` as one of its colour if it
    /// has none of the first marks, and as one of its shape if it has none of the second.
    pub(super) const fn barring(tile: Tile) -> [u16; 2] {
        [marks(tile) ^ Self::COLOURS, marks(tile) ^ Self::SHAPES]
    }
}

const fn marks(tile: Tile) -> u16 {
    // Sized for any byte, so that the lookup needs no bounds check.
    const MARKS: [u16; 256] = {
        let mut table = [0; 256];
        let mut index = 0;
        while let Some(tile) = Tile::new(index) {
            table[index as usize] = 1 << tile.shape() | 1 << (6 + tile.colour());
            index += 1;
        }
        table
    };
    MARKS[tile.index()]
}

const POINTS_FOR_NEXT: [u8; 16] = {
    let mut table = [0; 16];
    let mut length = 0;
    while length < FULL {
        table[length] = line_points(length + 1) as u8;
        length += 1;
    }
    table
};

/// What the colours of a run, or its shapes, say about the next tile.
#[derive(Clone, Copy)]
struct Options {
    /// The tiles that keep to the run's one colour or shape.
    kept: u64,
    /// The tiles that bring a new one.
    new: u64,
}

static BY_COLOURS: [Options; 64] = options(0);
static BY_SHAPES: [Options; 64] = options(6);

const fn options(first_family: usize) -> [Options; 64] {
    let mut table = [Options { kept: TileSet::ALL.0, new: TileSet::ALL.0 }; 64];
    let mut marks: usize = 1;
    while marks < table.len() {
        let family = TileSet::FAMILIES[first_family + marks.trailing_zeros() as usize].0;
        let rest = table[marks & (marks - 1)];
        table[marks] = Options { kept: rest.kept & family, new: rest.new & !family };
        marks += 1;
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every valid run of up to six tiles.
    fn valid_runs() -> impl Iterator<Item = TileSet> {
        TileSet::FAMILIES.into_iter().flat_map(|family| {
            (0..64).map(move |chosen| {
                let tiles = family.enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
                tiles.fold(TileSet::EMPTY, |set, (_, tile)| set | tile.alone())
            })
        })
    }

    #[test]
    fn a_gap_admits_the_partners_of_all_its_tiles_if_they_are_partners() {
        for (left, right) in valid_runs().flat_map(|left| valid_runs().map(move |r| (left, r))) {
            let agree = left.into_iter().all(|tile| (right - tile.partners()).is_empty());
            let partners = (left | right).fold(TileSet::ALL, |set, tile| set & tile.partners());
            let expected = if agree { partners } else { TileSet::EMPTY };
            assert_eq!(Run::of(left).join(Run::of(right)).admits(), expected, "{left:?} {right:?}");
        }
    }

    #[test]
    fn barring_marks_agree_with_admits() {
        for run in (0..=Run::MARKS).map(Run) {
            for tile in TileSet::ALL {
                let passes = Run::barring(tile).iter().any(|marks| run.0 & marks == 0);
                assert_eq!(passes, run.admits().contains(tile));
            }
        }
    }
}
