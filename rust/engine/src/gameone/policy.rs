//! GameOne's bots that do not search.

use super::card::{Card, Cards};
use super::judge::{Judge, SHIPPED};
use super::moves::{Action, Move};
use super::ring::Rules;
use super::table::{Table, colour_of};
use crate::bits::mix;
use crate::policy::Policy;

/// The move for the mover's hand in a game that is not over. `moves` is scratch space. The same
/// seed, table and hand give the same move.
#[inline]
pub fn choose(
    policy: Policy,
    rules: &Rules,
    table: &Table,
    hand: Cards,
    seed: u64,
    moves: &mut Vec<Move>,
) -> Move {
    table.list_moves(rules, hand, moves);
    // No two turns of a seat have the same deal, hand size and right to redraw.
    let turn = [table.deal.into(), hand.len() as u64, table.can_redraw().into()];
    let luck = mix(seed ^ mix(turn[0] << 4 | turn[1] << 1 | turn[2]));
    match policy {
        _ if moves.len() == 1 => moves[0],
        Policy::Random => moves[(((luck >> 32) * moves.len() as u64) >> 32) as usize],
        Policy::Easy => casual(Eye::EASY, rules, table, moves, luck),
        Policy::Medium => casual(Eye::MEDIUM, rules, table, moves, luck),
        Policy::Greedy => greediest(moves, |legal| appeal(rules, table, legal)),
        Policy::Fast => Judge::new(&SHIPPED, table.players).choose(rules, table, hand, moves),
    }
}

/// Out of 100, how often a player thinks of each kind of move.
struct Eye {
    plain: u64,
    /// A split, a swap or a joker.
    tricky: u64,
}

impl Eye {
    const EASY: Self = Self { plain: 35, tricky: 5 };
    const MEDIUM: Self = Self { plain: 70, tricky: 25 };
}

/// Plays as `greedy` does among the moves that it thinks of.
fn casual(eye: Eye, rules: &Rules, table: &Table, moves: &[Move], mut luck: u64) -> Move {
    greediest(moves, |legal| {
        let is_tricky = matches!(
            legal,
            Move::Play(Card::Joker | Card::Jack, _) | Move::Play(_, Action::Split(..))
        );
        luck = mix(luck.wrapping_add(1));
        let is_seen =
            legal != Move::Redraw && luck % 100 < if is_tricky { eye.tricky } else { eye.plain };
        // What is overlooked is what a move would gain. Nobody overlooks losing a pawn.
        let (appeal, no_move) = (appeal(rules, table, legal), appeal(rules, table, Move::Fold));
        if is_seen { appeal } else { appeal.min(no_move) }
    })
}

/// The first move with the most appeal. It never gives up a hand.
fn greediest<A: Ord>(moves: &[Move], mut appeal: impl FnMut(Move) -> A) -> Move {
    let plays = moves.iter().copied().filter(|&legal| legal != Move::Redraw);
    plays.min_by_key(|&legal| (std::cmp::Reverse(appeal(legal)), legal)).expect("a move is due")
}

/// The lead in pawns home after the move, and then in pawns on the ring.
fn appeal(rules: &Rules, table: &Table, legal: Move) -> (isize, isize) {
    let colour = colour_of(table.mover());
    let after = table.pawns.after(&rules.ring, colour, legal);
    let lead = |[own, other]: [usize; 2]| own as isize - other as isize;
    let colours = [colour, 1 - colour];
    (
        lead(colours.map(|colour| after.home_count(colour))),
        -lead(colours.map(|colour| after.reserve(colour))),
    )
}
