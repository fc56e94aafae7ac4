//! Facts about the race to go out, which both the sketch and the net use near the end.

use std::hint::select_unpredictable;

use super::facts::{POINTS_STEPS, points_step, sets_in};
use super::repertoire::Brief;
use crate::net::Block;
use crate::qwirkle::moves::Play;
use crate::qwirkle::table::{MAX_PLAYERS, Table, Tally};
use crate::qwirkle::tile::TileSet;
use crate::qwirkle::tiles::Tiles;

/// With more tiles than this in the bag, nobody is racing yet.
pub const LATE_BAG: usize = 10;

/// By the turns that the leave takes to lay, the tiles drawn to it, and the shortest other hand.
const PACE: Block<3> = Block::new(0, [7, 7, 7]);
/// The sketch has only these.
pub const PACE_FEATURES: usize = PACE.end();
/// By another player's place in the round, their hand's size, and the turns that the leave takes.
const RIVAL: Block<3> = Block::new(PACE.end(), [MAX_PLAYERS - 1, 7, 7]);
/// Where the only other hand is known: by its best play's points, and the turns that the rest takes.
const REPLY: Block<2> = Block::new(RIVAL.end(), [26, 7]);
/// Likewise: by the turns that each hand takes, and whether the leave's best play goes out.
const DUEL: Block<3> = Block::new(REPLY.end(), [7, 7, 2]);
/// Likewise: by the points of the leave's best play, whether that goes out, and whether the other
/// hand goes out first, can take its place, or neither.
const CONTEST: Block<3> = Block::new(DUEL.end(), [POINTS_STEPS, 2, 3]);
pub const FEATURES: usize = CONTEST.end();

/// About how many plays it takes to lay a hand, if the board has room for its longest sets.
/// `families` must include those of which the hand has two kinds.
#[inline(always)]
pub fn turns_to_lay(mut hand: Tiles, families: &[TileSet]) -> usize {
    let mut turns = 0;
    loop {
        let mut longest = TileSet::EMPTY;
        for set in families.iter().map(|&family| family & hand.kinds()) {
            longest = select_unpredictable(set.len() >= longest.len(), set, longest);
        }
        if longest.len() < 2 {
            return turns + hand.len();
        }
        hand.remove_each(longest);
        turns += 1;
    }
}

/// The sizes of the other hands, in the order in which they play after `seat`.
#[inline(always)]
fn rival_hands(tally: &Tally, seat: usize) -> impl Iterator<Item = usize> {
    let sizes = &tally.hand_sizes[..tally.players];
    sizes[seat + 1..].iter().chain(&sizes[..seat]).copied()
}

#[inline(always)]
pub fn shortest_rival(tally: &Tally, seat: usize) -> usize {
    rival_hands(tally, seat).min().unwrap_or(0)
}

#[inline(always)]
pub fn pace_feature(turns: usize, draws: usize, shortest_rival: usize) -> u16 {
    PACE.at([turns, draws, shortest_rival])
}

/// The features for `seat`, who has just moved and kept `leave`, which has these `sets` and
/// this `next` play.
#[inline(always)]
pub fn features(
    table: &Table,
    seat: usize,
    leave: Tiles,
    sets: &[TileSet],
    next: Brief,
    mut found: impl FnMut(u16),
) {
    let (board, tally) = (table.board(), table.tally());
    let (held, turns) = (tally.hand_sizes[seat], turns_to_lay(leave, sets));
    found(pace_feature(turns, held - leave.len(), shortest_rival(tally, seat)));
    for (place, size) in rival_hands(tally, seat).enumerate() {
        found(RIVAL.at([place, size, turns]));
    }

    let unseen = board.off_board().without(leave);
    if unseen.len() == tally.hand_sizes[tally.to_move] {
        let (points, replied) = summary(table.best_play(unseen));
        let families = sets_in(unseen.kinds());
        found(REPLY.at([points, turns_to_lay(unseen.without(replied), &families)]));
        let goes_out = usize::from(next.part().count_ones() as usize == held);
        found(DUEL.at([turns, turns_to_lay(unseen, &families), goes_out]));
        let can_take = board.fits(next.anchor()).meets(unseen.kinds());
        let danger = if replied == unseen { 2 } else { can_take.into() };
        found(CONTEST.at([points_step(next.points()), goes_out, danger]));
    }
}

/// A play's points and tiles.
#[inline(always)]
fn summary(play: Option<Play>) -> (usize, Tiles) {
    play.map_or((0, Tiles::NONE), |play| (play.score() as usize, Tiles::one_of_each(play.kinds())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::qwirkle::{Game, HouseRules};

    #[test]
    fn a_set_takes_one_turn_and_a_second_copy_another() {
        let set = Tiles::one_of_each(TileSet::FAMILIES[0]);
        let twice: Tiles = set.iter().take(3).chain(set.iter().take(2)).collect();
        assert_eq!(
            [Tiles::NONE, set, twice].map(|hand| turns_to_lay(hand, &TileSet::FAMILIES)),
            [0, 1, 2]
        );
    }

    #[test]
    fn rivals_come_in_the_order_in_which_they_play() {
        let game = Game::deal(&HouseRules::standard(3), 0).unwrap();
        let tally = Tally { hand_sizes: [3, 4, 5, 0], ..*game.table().tally() };
        assert_eq!(rival_hands(&tally, 1).collect::<Vec<_>>(), [5, 3]);
    }
}
