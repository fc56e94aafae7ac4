//! What a leave can do on its owner's next turn, if the board stays as it is.

use super::facts::POINTS_STEPS;
use super::facts::points_step;
use super::repertoire::{Brief, PARTS, Repertoire};
use crate::bits::set_bits;
use crate::net::Block;
use crate::qwirkle::board::Board;
use crate::qwirkle::generate::{self, Rack};
use crate::qwirkle::run::FULL;
use crate::qwirkle::tiles::Tiles;

/// By the points and the tiles of the best play, and the tiles that it leaves.
const BEST: Block<3> = Block::new(0, [POINTS_STEPS, 5, 4]);
/// The same for the best play of what then remains.
const REST: Block<3> = Block::new(BEST.end(), [POINTS_STEPS, 4, 2]);
/// By the share of the unseen tiles that could take the best play's place, and the points that
/// this would cost.
const RISK: Block<2> = Block::new(REST.end(), [8, 12]);
/// By the most that a kept kind scores, whether it is in the best play, and its copies unseen.
const USE: Block<3> = Block::new(RISK.end(), [POINTS_STEPS, 2, 3]);
pub const FEATURES: usize = USE.end();

/// Gives `found` the features, and returns the best play.
#[inline(always)]
pub fn features(
    board: &Board,
    rack: Rack,
    leave: Tiles,
    unseen: Tiles,
    mut found: impl FnMut(u16),
) -> Brief {
    let mut repertoire = Repertoire::new(leave.kinds());
    let (mut best, mut elsewhere) = (Brief::NONE, Brief::NONE);
    generate::anchored::<false>(board, rack, |anchor, play| {
        let brief = repertoire.add(board, anchor, play);
        // Both ends of a line admit the same tiles, and one of those spoils them both.
        let is_apart = board.fits(anchor) != board.fits(best.anchor());
        let loser = std::hint::select_unpredictable(is_apart, brief.min(best), elsewhere);
        (best, elsewhere) = (best.max(brief), elsewhere.max(loser));
    });

    let laid = best.part().count_ones() as usize;
    found(BEST.at([points_step(best.points()), laid, leave.len() - laid]));
    let rest = repertoire.best(!best.part() | repertoire.part_of(leave.layers()[1]));
    let more = rest.part().count_ones() as usize;
    found(REST.at([points_step(rest.points()), more, (laid + more == leave.len()).into()]));
    let takers = unseen.count(board.fits(best.anchor()));
    let share = (256 * takers).div_ceil(unseen.len().max(1)).isqrt();
    found(RISK.at([share * 2 / 3, best.points() - elsewhere.points()]));

    let mut most = [0; FULL];
    for play in repertoire.within(PARTS - 1) {
        for bit in set_bits(play.part() as u64) {
            most[bit % FULL] = most[bit % FULL].max(play.points());
        }
    }
    for ((bit, tile), points) in leave.kinds().enumerate().zip(most) {
        found(USE.at([points_step(points), best.part() >> bit & 1, unseen.count(tile.alone())]));
    }
    best
}
