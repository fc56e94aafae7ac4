//! Players who overlook things as people do.

use super::board::Board;
use super::moves::Play;
use super::table::Table;
use super::tiles::Tiles;
use crate::bits::mix;

/// Out of 100, how often a player sees a play.
#[derive(Clone, Copy)]
pub struct Eye {
    /// By the tiles laid, less one.
    by_length: [u64; 6],
    /// A further test for a play that makes more than one line.
    crossing: u64,
}

impl Eye {
    pub const EASY: Self = Self { by_length: [45, 25, 12, 8, 5, 5], crossing: 30 };
    pub const MEDIUM: Self = Self { by_length: [90, 65, 45, 35, 30, 30], crossing: 55 };

    /// The best play that the player sees. One who sees none looks on until they find the least.
    pub fn best_seen(self, table: &Table, hand: Tiles, luck: u64) -> Option<Play> {
        let (mut best, mut least) = (None, None);
        table.for_each_play(hand, |play| {
            least = least.max(Some(play));
            if best.is_none_or(|best| play < best) && self.sees(table.board(), play, luck) {
                best = Some(play);
            }
        });
        best.or(least)
    }

    fn sees(self, board: &Board, play: Play, luck: u64) -> bool {
        let tiles = play.kinds().len();
        let has_line = |cell, axis| !board.line(board.slot(cell), axis).is_empty();
        let crosses = play.placements().any(|(_, cell)| has_line(cell, play.axis().other()));
        let makes_two = crosses && (tiles > 1 || has_line(play.first(), play.axis()));
        let chance = self.by_length[tiles - 1] * if makes_two { self.crossing } else { 100 };
        // Every order of the tiles gets the same roll. The board's origin must not affect it.
        let first = play.first().point(board.origin());
        let facts = [play.kinds().0, first.x as u64, first.y as u64, play.axis() as u64];
        facts.into_iter().fold(luck, |roll, fact| mix(roll ^ fact)) % 10_000 < chance
    }
}
