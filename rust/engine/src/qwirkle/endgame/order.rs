//! The order in which the solver tries plays. Any play that wins will do, and the one that goes
//! out soonest leaves the least to prove.

use crate::qwirkle::board::{Board, Slot};
use crate::qwirkle::judge::repertoire::{Brief, PARTS, Repertoire};
use crate::qwirkle::moves::Play;
use crate::qwirkle::tiles::Tiles;

/// The points that count as much as a turn. With 6 the solver visits 15% more nodes.
const TURN: i32 = 20;

/// Sorts the plays of `hand` by their points and those of the best plan for the rest, as if
/// nobody else played. The numbers beside them are scratch space.
#[inline(always)]
pub fn sort(plays: &mut [(i32, Play)], board: &Board, hand: Tiles) {
    if hand.len() > 2 {
        let mut repertoire = Repertoire::new(hand.kinds());
        for (part, play) in &mut *plays {
            *part = repertoire.add(board, Slot::OPEN, *play).part() as i32;
        }
        let (whole, mut plans) = ((1 << hand.kinds().len()) - 1, [0; PARTS]);
        for part in 1..=whole {
            let plan = |first: Brief| first.points() as i32 + plans[(part - first.part()) % PARTS];
            let with_one_stuck = plans[part & (part - 1)];
            plans[part] = repertoire.within(part).map(plan).fold(with_one_stuck, i32::max) - TURN;
        }
        let copies = repertoire.part_of(hand.layers()[1]);
        for (rank, play) in &mut *plays {
            let part = *rank as usize;
            let spares = (copies & !part).count_ones() as i32;
            *rank = TURN * spares - play.score() as i32 - plans[(whole & !part | copies) % PARTS];
        }
    }
    plays.sort_unstable();
}
