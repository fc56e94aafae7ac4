//! What a move is worth without search: its points, and the lead that the mover can expect to
//! gain from then on. Every weight is fitted by self-play.

// The features count bits all the time, so they are inlined into code compiled for this CPU.
mod ending;
mod facts;
mod next_turn;
mod outlook;
pub(super) mod repertoire;
mod sketch;

use std::cell::RefCell;
use std::sync::LazyLock;

use arrayvec::ArrayVec;

pub use ending::LATE_BAG;
pub use outlook::{Features, features};
use sketch::{Candidate, Sketcher, Tables};

use super::generate;
use super::moves::Move;
use super::table::Table;
use super::tiles::Tiles;
use crate::chance::{Calibration, Forecast};
use crate::net::{POINT, Worth};
use crate::shortlist::Shortlist;
use crate::simd::tuned;
use crate::weights::{Model, Shape, Weights};

/// The phases of a game, each with its own net and its own sketch.
pub const PHASES: usize = 3;
pub static SHAPE: Shape = Shape {
    game: "qwirkle",
    features: 1,
    models: 3,
    nets: &[outlook::FEATURES; PHASES],
    tables: &[sketch::FEATURES; 2 * PHASES],
    players: &[2, 3, 4],
    odds: Tiles::IN_GAME.isqrt() + 2,
    corrections: super::expert::STAGES,
};
pub static SHIPPED: LazyLock<Weights> =
    LazyLock::new(|| Weights::shipped(&SHAPE, include_bytes!("../../../weights/qwirkle.weights")));

/// A trade is hardly ever better than a play of more points than this, and there are up to 63.
const TRADE_CEILING: usize = 4;

pub fn phase(table: &Table) -> usize {
    [0, LATE_BAG].iter().filter(|&&size| table.tally().bag_size > size).count()
}

/// Which moves get a closer look.
#[derive(Clone, Copy, Debug)]
pub struct Care {
    /// How far behind a play may be in points and leave, for its lines to be sketched.
    pub margin: Worth,
    /// How far behind its sketch may be, for the net to see it.
    pub close: Worth,
    /// The most moves that the net sees, up to [`Care::WIDEST`].
    pub width: usize,
    /// How many other orders of the best play it sees after those.
    pub orders: usize,
}

impl Care {
    pub const WIDEST: usize = 48;
    /// Against the net's 16 best sketches within 3 points, this loses 0.3 ±0.2 points a game in
    /// under half the time. Within 1.25 points it would lose 0.2 more, and within 0.75, 0.9 more.
    const FAST: Self = Self { margin: 5 * POINT, close: 7 * POINT / 4, width: 8, orders: 1 };
    /// With the bag empty the sketch misses too much for any margin. Only the width bounds the time:
    /// the net on every move gains 0.05 points a game, and makes a game half as long again.
    const LAST: Self =
        Self { margin: Worth::MAX / 4, close: Worth::MAX / 4, width: Self::WIDEST, orders: 3 };
}

/// The evaluation for one number of players.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    model: &'a Model,
    pub calibration: &'a Calibration,
}

impl<'a> Judge<'a> {
    pub fn new(weights: &'a Weights, players: usize) -> Self {
        Self { model: &weights.models[players - 2], calibration: weights.calibration(players) }
    }

    /// The lead over the others' mean that `seat`, having moved and kept `leave`, will yet gain.
    pub fn outlook(self, table: &Table, seat: usize, leave: Tiles) -> Worth {
        if table.tally().is_over {
            return 0;
        }
        self.model.nets[phase(table)].worth(&features(table, seat, leave))
    }

    /// A legal move's points and outlook. The table is left as it was.
    pub fn worth(self, table: &mut Table, hand: Tiles, legal: Move) -> Worth {
        let before = *table.tally();
        table.step(legal);
        let outlook = self.outlook(table, before.to_move, hand.without(legal.tiles()));
        table.rewind(before);
        legal.score() as Worth * POINT + outlook
    }

    /// Every move with its worth, best first.
    pub fn ranked(self, table: &mut Table, hand: Tiles) -> Vec<(Move, Worth)> {
        let moves = table.moves(hand).into_iter();
        let mut ranked: Vec<_> =
            moves.map(|legal| (legal, self.worth(table, hand, legal))).collect();
        ranked.sort_by_key(|&(_, worth)| -worth);
        ranked
    }

    fn tables(self, table: &Table) -> Tables<'a> {
        let [glance, sketch] = [0, 1].map(|which| &self.model.tables[2 * phase(table) + which][..]);
        Tables { glance, sketch }
    }

    /// For the trainer: the table of the glance or of the sketch, and what it sees of each move.
    pub fn sketch_features(
        self,
        table: &Table,
        hand: Tiles,
        moves: impl Iterator<Item = Move>,
        with_lines: bool,
    ) -> (usize, Vec<Vec<u16>>) {
        let sketcher = Sketcher::new(table, hand, self.tables(table), &mut Vec::new());
        let features = |legal| {
            let mut features = Vec::new();
            sketcher.features(legal, with_lines, |feature| features.push(feature));
            features
        };
        (2 * phase(table) + usize::from(with_lines), moves.map(features).collect())
    }

    /// How far the sketch puts `made` behind the best play of `hand`.
    pub fn sketch_regret(self, table: &Table, hand: Tiles, made: Move) -> Worth {
        PLAYS.with_borrow_mut(|plays| {
            tuned(
                #[inline(always)]
                || {
                    let sketcher = Sketcher::new(table, hand, self.tables(table), plays);
                    let (own, mut best) = (sketcher.worth(made), Worth::MIN / 2);
                    sketcher.sketch(plays, POINT, |_, worth| best = best.max(worth));
                    best - own
                },
            )
        })
    }

    /// The `N` moves with the best sketches, of those whose points and leave come within `margin`
    /// of the best. It is never empty.
    pub fn shortlist<const N: usize>(
        self,
        table: &Table,
        hand: Tiles,
        margin: Worth,
    ) -> Shortlist<Move, N> {
        let mut shortlist = Shortlist::new();
        PLAYS.with_borrow_mut(|plays| {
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
        self,
        table: &Table,
        hand: Tiles,
        plays: &mut Vec<Candidate>,
        margin: Worth,
        shortlist: &mut Shortlist<Move, N>,
    ) {
        let sketcher = Sketcher::new(table, hand, self.tables(table), plays);
        sketcher.sketch(plays, margin, |play, worth| shortlist.offer(Move::Play(play), worth));
        if (N > 1 || plays.is_empty()) && sketcher.most_points() <= TRADE_CEILING {
            let mut trades = ArrayVec::<_, 63>::new();
            generate::trades(hand, table.trade_limit(), |trade| trades.push(Move::Trade(trade)));
            for trade in trades {
                shortlist.offer(trade, sketcher.worth(trade));
            }
        }
    }

    /// The move of `fast`.
    pub fn choose(self, table: &mut Table, hand: Tiles) -> Move {
        self.choose_noting(table, hand, |_, _| {})
    }

    /// The same, and `note` is given each move that the net sees, with its worth.
    pub fn choose_noting(
        self,
        table: &mut Table,
        hand: Tiles,
        note: impl FnMut(Move, Worth),
    ) -> Move {
        let care = if table.tally().bag_size > 0 { Care::FAST } else { Care::LAST };
        table.winning_play(hand).unwrap_or_else(|| self.weigh(care, table, hand, note))
    }

    /// The net's choice among the best sketches.
    pub fn choose_with(self, care: Care, table: &mut Table, hand: Tiles) -> Move {
        if care.width == 1 {
            return self.shortlist::<1>(table, hand, care.margin).first().0;
        }
        self.weigh(care, table, hand, |_, _| {})
    }

    fn weigh(
        self,
        care: Care,
        table: &mut Table,
        hand: Tiles,
        note: impl FnMut(Move, Worth),
    ) -> Move {
        // A long list costs time even where few of its moves are close.
        if care.width <= 8 {
            self.weigh_among::<8>(care, table, hand, note)
        } else {
            self.weigh_among::<{ Care::WIDEST }>(care, table, hand, note)
        }
    }

    fn weigh_among<const N: usize>(
        self,
        care: Care,
        table: &mut Table,
        hand: Tiles,
        mut note: impl FnMut(Move, Worth),
    ) -> Move {
        let shortlist = self.shortlist::<N>(table, hand, care.margin);
        let (favourite, sketch) = shortlist.first();
        let close = || shortlist.down_to(sketch - care.close).take(care.width);
        if close().count() == 1 && care.orders == 0 {
            return favourite;
        }
        let best = self.best_of(table, hand, close(), &mut note);
        let swaps = best.1.as_play().map(|play| generate::swaps(table.board(), play));
        let swaps = swaps.into_iter().flatten().take(care.orders).map(Move::Play);
        best.min(self.best_of(table, hand, swaps, note)).1
    }

    /// The first of the best `moves`, after its worth negated.
    fn best_of(
        self,
        table: &mut Table,
        hand: Tiles,
        moves: impl IntoIterator<Item = Move>,
        mut note: impl FnMut(Move, Worth),
    ) -> (Worth, Move) {
        let rated = moves.into_iter().map(|legal| (-self.worth(table, hand, legal), legal));
        rated.inspect(|&(cost, legal)| note(legal, -cost)).min().unwrap_or((Worth::MAX, Move::Pass))
    }
}

/// What `seat` expects, just after its own move, if it will yet gain `outlook`.
pub fn forecast(table: &Table, seat: usize, outlook: Worth) -> Forecast {
    let tally = table.tally();
    let leads = tally.leads(seat).map(|lead| lead * i64::from(POINT) + i64::from(outlook));
    // The luck that is still to come grows as the square root of the tiles that are.
    let stage = (!tally.is_over).then(|| (table.board().off_board().len() as f32).sqrt());
    Forecast { leads: leads.collect(), point: POINT as f32, stage }
}

thread_local! {
    static PLAYS: RefCell<Vec<Candidate>> = const { RefCell::new(Vec::new()) };
}
