//! Plays that end the game and win it.

use super::moves::Move;
use super::run::FULL;
use super::table::Table;
use super::tiles::Tiles;

impl Table {
    /// The mover's lead over the runner-up, if a legal move ends the game with them alone ahead.
    pub fn win_by(&mut self, legal: Move) -> Option<i32> {
        let before = self.tally;
        self.step(legal);
        let lead = self.tally.leads(before.to_move).min().filter(|_| self.tally.is_over);
        self.rewind(before);
        lead.filter(|&lead| lead > 0).map(|lead| lead.min(i32::MAX.into()) as i32)
    }

    /// The first play in the documented order that wins at once.
    pub fn winning_play(&mut self, hand: Tiles) -> Option<Move> {
        if !self.may_end() {
            return None;
        }
        self.plays(hand).into_iter().find(|&play| self.win_by(play).is_some())
    }

    /// Whether the mover might go out, has the last turn, or might close a square of six by six.
    fn may_end(&self) -> bool {
        let (board, unlaid) = (&self.board, self.board.off_board().kinds());
        let mut open = board.frontier().rev().filter(|&slot| board.fits(slot).meets(unlaid));
        // A play closes at most both ends of its own line and of each that it crosses.
        let may_close = board.laid().len() >= FULL * (FULL - 1) && open.nth(2 * FULL + 2).is_none();
        self.tally.bag_size == 0 || self.tally.turns_left == Some(1) || may_close
    }
}
