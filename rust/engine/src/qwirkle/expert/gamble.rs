//! Practical chances in an endgame that best play would lose: most players take the most points
//! on offer, and a line that counts on that can still win.

use crate::chance::{CERTAIN, share};
use crate::net::{POINT, Worth};
use crate::policy::Policy;
use crate::qwirkle::judge::Judge;
use crate::qwirkle::moves::Move;
use crate::qwirkle::policy::choose;
use crate::qwirkle::table::Table;
use crate::qwirkle::tiles::Tiles;

/// How many first moves are tried, and how many second ones. Each later turn has half as many,
/// which bounds the search to a few milliseconds. Wider finds little more.
const FIRST_WIDTH: usize = 48;
const SECOND_WIDTH: usize = 4;
/// A tile that is laid for nothing can pay off a turn later, so hardly any play is ruled out.
const MARGIN: Worth = 12 * POINT;

/// The move that fares best against greedy replies.
pub struct Gamble<'a> {
    judge: Judge<'a>,
    table: Table,
    hands: [Tiles; 2],
    first: Move,
    won: i64,
}

impl<'a> Gamble<'a> {
    /// Of equals among `moves`, the first.
    pub fn find(
        judge: Judge<'a>,
        table: &Table,
        hands: [Tiles; 2],
        moves: impl Iterator<Item = Move>,
    ) -> Self {
        let mut table = table.clone();
        let (first, won) =
            best_of(judge, &mut table, hands, &mut moves.take(FIRST_WIDTH), SECOND_WIDTH);
        Self { judge, table, hands, first, won }
    }

    /// The gamble's move, unless `sound` fares as well.
    pub fn or(mut self, sound: Move) -> Move {
        let (_, won) = best_of(
            self.judge,
            &mut self.table,
            self.hands,
            &mut [sound].into_iter(),
            SECOND_WIDTH,
        );
        if self.won > won { self.first } else { sound }
    }
}

/// The first of `moves` that gives the mover the largest share of the win, and that share.
fn best_of(
    judge: Judge<'_>,
    table: &mut Table,
    hands: [Tiles; 2],
    moves: &mut dyn Iterator<Item = Move>,
    next_width: usize,
) -> (Move, i64) {
    let (before, mut best) = (*table.tally(), (Move::Pass, -1));
    let (seat, other) = (before.to_move, 1 - before.to_move);
    for chosen in moves {
        let mut hands = hands;
        hands[seat].remove_each(table.step(chosen).0);
        if !table.tally().is_over {
            let reply = choose(Policy::Greedy, table, hands[other], 0);
            hands[other].remove_each(table.step(reply).0);
        }
        let won = if table.tally().is_over {
            share(table.tally().leads(seat))
        } else {
            let next = judge.shortlist::<SECOND_WIDTH>(table, hands[seat], MARGIN);
            let mut next = next.down_to(Worth::MIN).take(next_width);
            best_of(judge, table, hands, &mut next, next_width.div_ceil(2)).1
        };
        table.rewind(before);
        if won > best.1 {
            best = (chosen, won);
        }
        if won == CERTAIN {
            break;
        }
    }
    best
}
