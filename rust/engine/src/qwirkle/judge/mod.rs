//! What a move is worth without search: its points, and the lead that the mover can expect to
//! gain from then on. Every weight is fitted by self-play.

// The features count bits all the time, so they are inlined into code compiled for this CPU.
mod ending;
mod facts;
mod outlook;
mod sketch;

use std::cell::RefCell;
use std::sync::OnceLock;

use arrayvec::ArrayVec;

pub use ending::LATE_BAG;
pub use outlook::{Features, features};
pub use sketch::Sketcher;

use super::generate;
use super::moves::{Move, Play};
use super::table::{MAX_PLAYERS, Table};
use super::tiles::Tiles;
use crate::net::{Model, POINT, Shape, Worth};
use crate::shortlist::Shortlist;
use crate::simd::tuned;

/// The phases of a game, each with its own net and its own sketch.
pub const PHASES: usize = 4;
/// After the sketches comes a table of the scale of a lead, by the tiles off the board.
pub const SCALES: usize = PHASES;
pub const SHAPE: Shape<'static> = {
    const SKETCH: usize = sketch::FEATURES;
    Shape {
        nets: &[outlook::FEATURES; PHASES],
        tables: &[SKETCH, SKETCH, SKETCH, SKETCH, Tiles::IN_GAME + 1],
    }
};

/// A trade is hardly ever better than a play of more points than this, and there are up to 63.
const TRADE_CEILING: u32 = 4;

pub fn phase(table: &Table) -> usize {
    [0, LATE_BAG, 40].iter().filter(|&&size| table.tally().bag_size > size).count()
}

/// How far behind a move may be and still get a closer look.
#[derive(Clone, Copy)]
pub struct Care {
    /// In points and leave, for its lines to be sketched.
    pub margin: Worth,
    /// In its sketch, for the net to see it.
    pub close: Worth,
}

impl Care {
    /// Half as much again gains under half a point a game, and takes a quarter longer.
    const FAST: Self = Self { margin: 4 * POINT, close: 7 * POINT / 4 };
}

/// A model for one number of players.
pub struct Judge(pub Model);

impl Judge {
    /// How many of the best sketches `fast` shows to the net.
    pub const WIDTH: usize = 8;

    /// The judge that ships with the engine.
    pub fn fitted(players: usize) -> &'static Self {
        static FILES: [&[u8]; MAX_PLAYERS - 1] = [
            include_bytes!("../../../weights/qwirkle-2.bin"),
            include_bytes!("../../../weights/qwirkle-3.bin"),
            include_bytes!("../../../weights/qwirkle-4.bin"),
        ];
        static JUDGES: [OnceLock<Judge>; MAX_PLAYERS - 1] = [const { OnceLock::new() }; _];
        JUDGES[players - 2].get_or_init(|| Self(Model::shipped(SHAPE, FILES[players - 2])))
    }

    /// The lead over the others' mean that `seat`, having moved and kept `leave`, will yet gain.
    pub fn outlook(&self, table: &Table, seat: usize, leave: Tiles) -> Worth {
        if table.tally().is_over {
            return 0;
        }
        self.0.nets[phase(table)].worth(&features(table, seat, leave))
    }

    /// The lead that multiplies the odds of winning by e.
    pub fn scale(&self, table: &Table) -> Worth {
        self.0.tables[SCALES][table.board().off_board().len()].into()
    }

    /// A legal move's points and outlook. The table is left as it was.
    pub fn worth(&self, table: &mut Table, hand: Tiles, legal: Move) -> Worth {
        let before = *table.tally();
        table.step(legal);
        let outlook = self.outlook(table, before.to_move, hand.without(legal.tiles()));
        table.rewind(before);
        legal.score() as Worth * POINT + outlook
    }

    /// Every move with its worth, best first.
    pub fn ranked(&self, table: &mut Table, hand: Tiles) -> Vec<(Move, Worth)> {
        let moves = table.moves(hand).into_iter();
        let mut ranked: Vec<_> =
            moves.map(|legal| (legal, self.worth(table, hand, legal))).collect();
        ranked.sort_by_key(|&(_, worth)| -worth);
        ranked
    }

    #[inline(always)]
    pub fn sketcher<'a>(&'a self, table: &'a Table, hand: Tiles) -> Sketcher<'a> {
        Sketcher::new(table, hand, &self.0.tables[phase(table)])
    }

    /// The `N` moves with the best sketches, of those whose points and leave come within `margin`
    /// of the best. It is never empty.
    pub fn shortlist<const N: usize>(
        &self,
        table: &Table,
        hand: Tiles,
        margin: Worth,
    ) -> Shortlist<Move, N> {
        let mut shortlist = Shortlist::new();
        PLAYS.with_borrow_mut(|plays| {
            plays.clear();
            generate::plays::<false>(table.board(), table.rack(hand), |play| plays.push((play, 0)));
            tuned(
                #[inline(always)]
                || self.sketch(table, hand, plays, margin, &mut shortlist),
            );
        });
        if shortlist.is_empty() {
            shortlist.offer(Move::Pass, 0);
        }
        shortlist
    }

    #[inline(always)]
    fn sketch<const N: usize>(
        &self,
        table: &Table,
        hand: Tiles,
        plays: &mut [(Play, Worth)],
        margin: Worth,
        shortlist: &mut Shortlist<Move, N>,
    ) {
        let mut sketcher = self.sketcher(table, hand);
        let (mut most_points, mut best_base) = (0, Worth::MIN / 2);
        for (play, base) in plays.iter_mut() {
            *base = sketcher.base_worth(*play);
            (most_points, best_base) = (most_points.max(play.score()), best_base.max(*base));
        }
        let mut close = 0;
        for index in 0..plays.len() {
            plays[close] = plays[index];
            close += usize::from(plays[index].1 >= best_base - margin);
        }
        for &(play, base) in &plays[..close] {
            shortlist.offer(Move::Play(play), base + sketcher.lines_worth(play));
        }
        if most_points <= TRADE_CEILING && (N > 1 || plays.is_empty()) {
            let mut trades = ArrayVec::<_, 63>::new();
            generate::trades(hand, table.trade_limit(), |trade| trades.push(Move::Trade(trade)));
            for trade in trades {
                shortlist.offer(trade, sketcher.leave_worth(hand.without(trade.tiles()), true));
            }
        }
    }

    /// The move of `fast`.
    pub fn choose(&self, table: &mut Table, hand: Tiles) -> Move {
        self.choose_with(Care::FAST, table, hand)
    }

    /// The net's choice among the best sketches.
    pub fn choose_with(&self, care: Care, table: &mut Table, hand: Tiles) -> Move {
        let shortlist = self.shortlist::<{ Self::WIDTH }>(table, hand, care.margin);
        let (favourite, sketch) = shortlist.first();
        let close: ArrayVec<_, { Self::WIDTH }> = shortlist.down_to(sketch - care.close).collect();
        if close.len() == 1 {
            return favourite;
        }
        let rated = close.into_iter().map(|legal| (-self.worth(table, hand, legal), legal));
        rated.min().map_or(favourite, |(_, legal)| legal)
    }
}

thread_local! {
    /// A hand's plays, each with its base worth.
    static PLAYS: RefCell<Vec<(Play, Worth)>> = const { RefCell::new(Vec::new()) };
}
