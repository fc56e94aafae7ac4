//! What the other players' last turns say about their hands.

use crate::net::POINT;
use crate::qwirkle::best::best_play;
use crate::qwirkle::cell::Point;
use crate::qwirkle::check::Proposal;
use crate::qwirkle::generate::Rack;
use crate::qwirkle::judge::Judge;
use crate::qwirkle::moves::Move;
use crate::qwirkle::run::FULL;
use crate::qwirkle::setup::build_board;
use crate::qwirkle::table::Table;
use crate::qwirkle::tile::TileSet;
use crate::qwirkle::tiles::Tiles;
use crate::random::Rng;

/// What everyone saw of a turn: how many tiles it used, and where they went if it was a play.
#[derive(Clone, Debug)]
pub struct Turn {
    pub tiles: usize,
    pub cells: Vec<Point>,
}

/// A turn that a player chose over everything else in their hand.
pub struct Clue {
    pub seat: usize,
    /// How many of the player's tiles they already held then.
    pub kept: usize,
    before: Table,
    /// If it was a play.
    made: Option<Move>,
    laid: TileSet,
    points: u32,
}

impl Clue {
    /// Someone who trades is taken to have had no play of more points.
    const TRADE_POINTS: u32 = 3;
    /// Out of 256, how plausible a hand is by how many points worse than its best play the turn
    /// was. None is ruled out, as people overlook plays. Half or twice the steepness plays as well.
    const PLAUSIBLE: [usize; 8] = [256, 128, 64, 40, 24, 16, 12, 8];

    /// The clues of the last round, latest first. They stop at a turn that does not fit the board.
    pub fn from_turns(table: &Table, recent: &[Turn]) -> Vec<Self> {
        let (tally, mut placements) = (table.tally(), table.board().placements());
        let (mut standing, mut then) = (table.board().standing(), *tally);
        let clues = recent.iter().rev().zip(1..tally.players).map_while(|(turn, ago)| {
            let seat = (tally.to_move + tally.players - ago) % tally.players;
            let play: Vec<_> =
                placements.extract_if(.., |(_, at)| turn.cells.contains(at)).collect();
            standing.retain(|point| !turn.cells.contains(point));
            let before = build_board(&placements, &standing).ok()?;
            let points =
                if play.is_empty() { Self::TRADE_POINTS } else { before.points_of(&play)? };
            let laid = play.iter().fold(TileSet::EMPTY, |kinds, (tile, _)| kinds | tile.alone());
            let kept = FULL.saturating_sub(turn.tiles.max(play.len())).min(tally.hand_sizes[seat]);
            let held = FULL.min(then.hand_sizes[seat] + play.len());
            then.bag_size += then.hand_sizes[seat] + play.len() - held;
            (then.hand_sizes[seat], then.to_move) = (held, seat);
            let before = Table::new(before, then);
            let made = before.check(&Proposal::Play(play), None).ok().map(|checked| checked.legal);
            let made = made.filter(|made| made.as_play().is_some());
            Some(Self { seat, kept, before, made, laid, points })
        });
        clues.collect()
    }

    /// Whether to believe that the player kept these tiles. A play is judged by its sketch: by its
    /// points alone, every good tile that was saved would count against the hand, and late in a
    /// game the searcher would expect 0.7 points too many.
    pub fn accepts(&self, judge: Judge<'_>, kept: Tiles, rng: &mut Rng) -> bool {
        let mut hand = kept;
        hand.insert_each(self.laid);
        let regret = match self.made {
            Some(made) => (judge.sketch_regret(&self.before, hand, made) / POINT).max(0) as usize,
            None => self.missed(kept.kinds()),
        };
        rng.below(256) < Self::PLAUSIBLE[regret.min(Self::PLAUSIBLE.len() - 1)]
    }

    /// Whether a player who now holds `hand` may have taken the most points that they could.
    pub fn was_greedy(&self, hand: Tiles) -> bool {
        hand.iter().filter(|&tile| self.missed(tile.alone()) == 0).count() >= self.kept
    }

    /// The points that the turn left untaken, if the player kept these tiles.
    fn missed(&self, kept: TileSet) -> usize {
        let kinds = kept | self.laid;
        let best =
            best_play(crate::simd::level(), self.before.board(), Rack { kinds, going_out: 0 });
        best.map_or(0, |play| play.score().saturating_sub(self.points)) as usize
    }
}
