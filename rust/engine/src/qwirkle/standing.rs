//! Plays that stay on a real table though they break the rules.

use super::cell::Axis;
use super::check::Proposal;
use super::fault::{Fault, Reason};
use super::lines::Placement;
use super::run::line_points;
use super::setup::build_board;
use super::table::Table;

impl Table {
    /// Makes a play whether it is legal or not, and returns its points. A line that breaks the
    /// rules scores its length.
    pub fn accept_standing(&mut self, named: &[Placement]) -> Result<u32, Fault> {
        match self.check(&Proposal::Play(named.to_vec()), None) {
            Ok(checked) => {
                self.accept(&checked);
                return Ok(checked.legal.score());
            }
            Err(fault) if matches!(fault.reason, Reason::GameOver | Reason::MustMove) => {
                return Err(fault);
            }
            Err(_) => {}
        }
        let placements = self.check_cells(named, None)?;
        let lines = self.board.lines_of(&placements, Axis::Across);
        let points = lines.iter().map(|line| {
            let is_valid = super::lines::check_lines(std::slice::from_ref(line), |_| false).is_ok();
            if is_valid { line_points(line.len()) } else { line.len() as u32 }
        });
        let points = points.sum::<u32>() + self.rack(Default::default()).bonus(placements.len());

        let mut standing = self.board.standing();
        standing.extend(placements.iter().map(|&(_, point)| point));
        self.board = build_board(&[self.board.placements(), placements].concat(), &standing)?;
        self.end_play(named.len(), points);
        Ok(points)
    }
}
