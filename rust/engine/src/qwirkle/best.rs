//! The highest-scoring play, found without listing the others: the generator runs only on the
//! leads whose bound could beat the best play so far.

use std::cell::RefCell;

use fearless_simd::{Level, Simd, dispatch};

use super::board::{Board, Slot};
use super::cell::Axis;
use super::generate::{self, Rack};
use super::moves::{Play, Row};
use super::run::FULL;
use super::survey::{Lead, Survey};

thread_local! {
    static SURVEY: RefCell<Survey> = const { RefCell::new(Survey::new()) };
}

/// The first play in the documented order.
pub fn best_play(level: Level, board: &Board, rack: Rack) -> Option<Play> {
    let mut best = Play::NONE;
    if board.is_empty() {
        generate::plays::<false>(board, rack, |play| best = best.min(play));
    } else {
        best = SURVEY
            .with_borrow_mut(|survey| dispatch!(level, simd => search(simd, survey, board, rack)));
    }
    (best != Play::NONE).then_some(best)
}

#[inline(always)]
fn search<S: Simd>(simd: S, survey: &mut Survey, board: &Board, rack: Rack) -> Play {
    let mut best = Play::NONE;
    let best_single = survey.fill(simd, board, rack);
    if best_single == 0 {
        return best;
    }
    let floor = best_single + rack.bonus(1);
    let top = survey.bound_leads(board, rack);
    if top.value() >= floor {
        follow(top, board, rack, &mut best);
        survey.visit_leads(
            simd,
            floor.max(best.score()),
            #[inline(always)]
            |lead| {
                if (hope(lead, board) < best) & (lead != top) {
                    follow(lead, board, rack, &mut best);
                }
                floor.max(best.score())
            },
        );
    }
    if floor >= best.score() {
        survey.visit_singles(simd, board, best_single, |slot| {
            if let Some(tile) = (board.fits(slot) & rack.kinds).next() {
                best = best.min(generate::single(board, rack, slot, tile));
            }
        });
    }
    best
}

/// Sorts no later than any play from `lead`, so a tie is followed only if it could come first.
fn hope(lead: Lead, board: &Board) -> Play {
    let anchor = board.cell(lead.slot());
    let has_room = board.slot(anchor.behind(lead.axis(), 1)) == Slot::OPEN;
    let first = anchor.behind(lead.axis(), usize::from(has_room) * (FULL - 1));
    Play::new(lead.value(), first, Axis::Across, Row::default())
}

#[inline(always)]
fn follow(lead: Lead, board: &Board, rack: Rack, best: &mut Play) {
    let mut found = |play| *best = Play::min(*best, play);
    for tile in board.fits(lead.slot()) & rack.kinds {
        generate::longer::<false>(board, rack, lead.slot(), lead.axis(), tile, &mut found);
    }
}
