//! Facts about a leave (the tiles kept) that both the sketch and the net use.

use arrayvec::ArrayVec;

use crate::net::Block;
use crate::qwirkle::board::Board;
use crate::qwirkle::run::{FULL, Run, line_points};
use crate::qwirkle::tile::TileSet;
use crate::qwirkle::tiles::Tiles;

/// By leave size and second copies.
const COPIES: Block<2> = Block::new(0, [7, 4]);
/// By a kind's copies kept, its copies unseen, and the best grade at which it fits.
const KIND: Block<3> = Block::new(COPIES.end(), [2, 3, GRADES + 1]);
/// By the kinds kept of a colour or shape, the others that have run out, and their copies unseen.
const FAMILY: Block<3> = Block::new(KIND.end(), [7, 3, 13]);
pub const LEAVE_FEATURES: usize = FAMILY.end();

pub const POINTS_STEPS: usize = 20;

/// Points, in ones while they are few.
#[inline(always)]
pub fn points_step(points: usize) -> usize {
    points.min(8 + points / 2)
}

/// The least that a lone tile scores in each grade of cell.
const GRADE_POINTS: [u32; 8] = [3, 4, 5, 6, 7, 9, 12, 15];
pub const GRADES: usize = GRADE_POINTS.len();

/// By grade, the kinds that fit a cell of that grade or a better one.
#[derive(Clone, Copy)]
pub struct Spots(pub [TileSet; GRADES]);

impl Spots {
    #[inline(always)]
    pub fn on(board: &Board) -> Self {
        use crate::qwirkle::cell::Axis::{Across, Down};

        // The entries past the grades take the cells that are below them all.
        let mut kinds = [TileSet::EMPTY; 2 * GRADES];
        for slot in board.frontier() {
            let lengths = board.line(slot, Across).len() << 4 | board.line(slot, Down).len();
            let grade = usize::from(GRADE_BY_LENGTHS[lengths]) % kinds.len();
            kinds[grade] = kinds[grade] | board.fits(slot);
        }
        for grade in (1..GRADES).rev() {
            kinds[grade - 1] = kinds[grade - 1] | kinds[grade];
        }
        Self(std::array::from_fn(|grade| kinds[grade]))
    }
}

const GRADE_BY_LENGTHS: [u8; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    while index < FULL * FULL {
        let (across, down) = (index / FULL, index % FULL);
        let (points, mut grade) = (line_points(across + 1) + line_points(down + 1), 0);
        while grade + 1 < GRADES && GRADE_POINTS[grade + 1] <= points {
            grade += 1;
        }
        table[across << 4 | down] = if points < GRADE_POINTS[0] { GRADES } else { grade } as u8;
        index += 1;
    }
    table
};

/// The colours and shapes of which `kinds` has two or more. Six kinds have at most six.
#[inline(always)]
pub fn sets_in(kinds: TileSet) -> ArrayVec<TileSet, 12> {
    let mut sets = ArrayVec::from(TileSet::FAMILIES);
    let mut count = 0;
    for family in TileSet::FAMILIES {
        sets[count] = family;
        count += usize::from((family & kinds).len() > 1);
    }
    sets.truncate(count);
    sets
}

#[inline(always)]
pub fn copies_feature(leave: Tiles) -> u16 {
    COPIES.at([leave.len(), leave.len() - leave.kinds().len()])
}

/// The feature of one kind, of which `copies` are kept.
#[inline(always)]
pub fn kind_feature(kind: TileSet, copies: usize, unseen: Tiles, spots: &Spots) -> u16 {
    let grade = spots.0.iter().filter(|fitting| fitting.meets(kind)).count();
    KIND.at([copies - 1, unseen.count(kind), grade])
}

#[inline(always)]
pub fn family_feature(family: TileSet, kept: TileSet, unseen: Tiles) -> u16 {
    let wanted = family - kept;
    FAMILY.at([FULL - wanted.len(), (wanted - unseen.kinds()).len(), unseen.count(wanted)])
}

/// The values of [`prospect`].
pub const PROSPECTS: usize = 14 * 7;

/// How a line of two to five tiles could become a Qwirkle: its length, how many of the tiles that
/// it needs are kept, and how many copies of the others are unseen.
#[inline(always)]
pub fn prospect(line: Run, kept: TileSet, unseen: Tiles) -> usize {
    const FIRST_BY_LENGTH: [usize; 8] = [0, 0, 0, 5, 9, 12, 0, 0];
    let (needed, [one, two, three]) = (line.admits(), unseen.layers());
    let missing = needed - kept;
    let spare_copies = (missing & two).len() + (missing & three).len();
    let supply = usize::from((missing - one).is_empty()) * (1 + spare_copies.min(5));
    (FIRST_BY_LENGTH[line.len() % 8] + (needed & kept).len()) * 7 + supply
}
