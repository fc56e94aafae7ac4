//! The plays with which the other player is about to go out.

use super::found::Found;
use super::zone::Zone;
use crate::qwirkle::board::Board;
use crate::qwirkle::generate::{self, Rack};
use crate::qwirkle::moves::Play;
use crate::qwirkle::tile::TileSet;

/// A play that does not go out is worth at most its points less those of a threat that it leaves
/// alone. That bound spares the solver most of its leaves.
pub struct Threats {
    /// The best few, best first, and then [`Play::NONE`].
    plays: [Play; 3],
    /// That of the best.
    zone: Zone,
    /// Where one tile is left, the tiles that could give it a better place.
    helpers: Option<TileSet>,
}

impl Threats {
    /// `rack` must be a set.
    #[inline(always)]
    pub fn of(board: &Board, rack: Rack) -> Option<Self> {
        let mut plays = [Play::NONE; _];
        generate::ways_out(
            board,
            rack,
            #[inline(always)]
            |mut play| {
                for kept in &mut plays {
                    (*kept, play) = (play.min(*kept), play.max(*kept));
                }
            },
        );
        let helpers = rack
            .kinds
            .into_iter()
            .next()
            .filter(|_| rack.going_out == 1)
            .map(|tile| tile.partners());
        if plays[0] == Play::NONE {
            None
        } else {
            Some(Self { plays, zone: Zone::of(board, plays[0]), helpers })
        }
    }

    /// Whether the other player has one tile, and so no choice but to go out.
    pub fn are_forced(&self) -> bool {
        self.helpers.is_some()
    }

    #[inline(always)]
    pub fn ceiling(&self, board: &Board, play: Play) -> Option<Found> {
        let after =
            |threat: Play, zone| Found::proven(threat.score() as i32, threat, zone).after(play);
        if !self.zone.meets(play) {
            return Some(after(self.plays[0], self.zone));
        }
        let others = self.plays[1..].iter().take_while(|&&threat| threat != Play::NONE);
        others
            .map(|&threat| after(threat, Zone::of(board, threat)))
            .find(|found| !found.zone.meets(play))
    }

    /// Whether the best threat is sure to be the reply to `play`, whose ceiling is then its value.
    #[inline(always)]
    pub fn answer(&self, play: Play) -> bool {
        self.helpers.is_some_and(|helpers| !helpers.meets(play.kinds())) && !self.zone.meets(play)
    }
}
