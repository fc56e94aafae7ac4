//! Qwirkle's self-play: what each game teaches.

use movewright_engine::net::{POINT, Worth, points};
use movewright_engine::qwirkle::judge::{self, Care, Judge};
use movewright_engine::qwirkle::{Contest, Game, HouseRules, Move, Table, Tally, Tiles};
use movewright_engine::random::Rng;
use movewright_engine::weights::{Shape, Weights};

use crate::calibration::Hints;
use crate::learner::Sample;
use crate::targets::{Step, targets};
use crate::training::{Course, Lessons, SelfPlay, WILD_ODDS};

const LAMBDA: f32 = 0.4;
/// Noise on the worth of the moves, which tries the close seconds.
const NOISE: Worth = POINT;
/// The net rates this many of the best sketches, of the plays within this margin.
const WIDTH: usize = 6;
const MARGIN: Worth = 4 * POINT;
/// One turn in this many teaches the sketch. A game has few late turns, so more of them do.
const SKETCH_ODDS: usize = 10;
const LATE_SKETCH_ODDS: usize = 3;
/// One turn in this many is a comparison, and every late one.
const COMPARISON_ODDS: usize = 3;
/// How the players of a comparison choose, while there is a bag and once it is empty.
const POLICY: Care = Care { margin: 2 * POINT, close: 0, width: 1, orders: 0 };
const LAST_POLICY: Care = Care { margin: 4 * POINT, close: 3 * POINT, width: 5, orders: 0 };

pub struct Qwirkle;

impl SelfPlay for Qwirkle {
    type Game = Contest;
    const SHAPE: &Shape = &judge::SHAPE;
    const COURSES: &[Course] = &[
        Course { players: &[2], rounds: 130 },
        Course { players: &[3], rounds: 25 },
        Course { players: &[4], rounds: 25 },
    ];
    const GAMES_A_ROUND: u64 = 2_000;
    // An unproven endgame is far surer than its forecast, and there are games enough to show it.
    const HINTS: Hints = Hints { games: 1000, rollouts: &[100, 400], doubt: f64::INFINITY };
    const RATE: f32 = 0.18;
    const DAMPING: f32 = 30_000.0;

    fn deal(&self, players: usize, seed: u64) -> Contest {
        Game::deal(&HouseRules::standard(players), seed).expect("two to four players").into()
    }

    /// Late in a game a search gains the most, so there every player has one.
    fn hint_odds(contest: &Contest) -> usize {
        if contest.game().table().tally().bag_size <= 2 * judge::LATE_BAG { 1 } else { 4 }
    }

    fn learn_from_game(contest: Contest, weights: &Weights, rng: &mut Rng, lessons: &mut Lessons) {
        let (mut game, mut steps) = (contest.game().clone(), Vec::new());
        let (mut table, players) = (game.table().clone(), game.hands().len());
        let judge = Judge::new(weights, players);
        while !table.tally().is_over {
            let (seat, hand) = (table.tally().to_move, game.hand_to_move());
            let is_late = table.tally().bag_size <= judge::LATE_BAG;
            if rng.below(if is_late { LATE_SKETCH_ODDS } else { SKETCH_ODDS }) == 0 {
                lessons.sketches.extend(sketches(judge, &mut table, hand, rng));
            }
            let shortlist = judge.shortlist::<WIDTH>(&table, hand, MARGIN);
            let mut moves: Vec<_> = shortlist.down_to(Worth::MIN).collect();
            let is_wild = rng.below(WILD_ODDS) == 0;
            if is_wild {
                moves.extend(strays(&table, hand, rng));
            }
            let mut rated: Vec<_> =
                moves.iter().map(|&legal| (legal, judge.worth(&mut table, hand, legal))).collect();
            rated.sort_by_key(|&(_, worth)| -worth);
            if is_wild || is_late || rng.below(COMPARISON_ODDS) == 0 {
                let moves = rated.iter().map(|&(legal, _)| legal);
                lessons.comparisons.push(compare(judge, &mut table, game.hands(), moves, rng));
            }

            let noise = if is_wild { 100 * POINT } else { NOISE } as usize;
            let noisy = |&&(_, worth): &&(Move, Worth)| worth + rng.below(noise) as Worth;
            let &(chosen, worth) = rated.iter().max_by_key(noisy).expect("there is a move");
            let best_forecast = lead(table.tally(), seat) + points(rated[0].1) as f32;
            game.step(chosen);
            table.step(chosen);
            steps.push(Step {
                seat,
                net: judge::phase(&table),
                features: features(&table, seat, hand.without(chosen.tiles())),
                lead: lead(table.tally(), seat),
                outlook: outlook(chosen, worth),
                best_forecast,
            });
        }
        let leads = (0..players).map(|seat| lead(table.tally(), seat)).collect();
        lessons.values.extend(targets(steps, leads, players, LAMBDA));
    }
}

/// Any move and two plays, so that bad moves are known to be bad.
fn strays(table: &Table, hand: Tiles, rng: &mut Rng) -> impl Iterator<Item = Move> + use<> {
    let (all, plays) = (table.moves(hand), table.plays(hand));
    [&all, &plays, &plays].map(|list| rng.pick(list)).into_iter().flatten()
}

/// The net's view of many moves, for the glance and for the sketch. The margin is far wider than
/// that of `fast`, so that they learn what they are missing.
fn sketches(judge: Judge<'_>, table: &mut Table, hand: Tiles, rng: &mut Rng) -> [Vec<Sample>; 2] {
    let shortlist = judge.shortlist::<{ 3 * WIDTH }>(table, hand, 2 * MARGIN);
    let moves: Vec<_> = shortlist.down_to(Worth::MIN).chain(strays(table, hand, rng)).collect();
    let outlooks: Vec<_> = moves.iter().map(|&m| outlook(m, judge.worth(table, hand, m))).collect();
    [false, true].map(|with_lines| {
        let (part, features) =
            judge.sketch_features(table, hand, moves.iter().copied(), with_lines);
        let sample =
            |(features, &target): (Vec<_>, _)| Sample { part, features: features.into(), target };
        features.into_iter().zip(&outlooks).map(sample).collect()
    })
}

/// Each move with the outlook that it turns out to have had a round later, against the same hands
/// and with the same draws. That has a fifth of the variance of a target from the game itself.
fn compare(
    judge: Judge<'_>,
    table: &mut Table,
    hands: &[Tiles],
    moves: impl Iterator<Item = Move>,
    rng: &mut Rng,
) -> Vec<Sample> {
    let (start, seat) = (*table.tally(), table.tally().to_move);
    let bag = hands.iter().fold(table.board().off_board(), |rest, &hand| rest.without(hand));
    let mut bag: Vec<_> = bag.iter().collect();
    let draws = rng.shuffle_last(&mut bag, start.bag_size.min(hands[seat].len()));
    let sample = |first: Move| {
        let (leave, drawn) = (hands[seat].without(first.tiles()), table.step(first).1);
        let (part, features) = (judge::phase(table), features(table, seat, leave));
        let own = leave.iter().chain(draws[..drawn].iter().copied()).collect();
        let mut target = -lead(table.tally(), seat);
        for mover in (seat + 1..start.players).chain(0..=seat) {
            if table.tally().is_over {
                break;
            }
            let hand = if mover == seat { own } else { hands[mover] };
            let care = if table.tally().bag_size == 0 { LAST_POLICY } else { POLICY };
            let chosen = judge.choose_with(care, table, hand);
            table.step(chosen);
            if mover == seat {
                target += points(judge.outlook(table, seat, hand.without(chosen.tiles()))) as f32;
            }
        }
        target += lead(table.tally(), seat);
        table.rewind(start);
        Some(Sample { part, features: features?, target })
    };
    moves.filter_map(sample).collect()
}

fn features(table: &Table, seat: usize, leave: Tiles) -> Option<Box<[u16]>> {
    (!table.tally().is_over).then(|| judge::features(table, seat, leave)[..].into())
}

fn outlook(legal: Move, worth: Worth) -> f32 {
    points(worth) as f32 - legal.score() as f32
}

/// A seat's lead over the mean of the others.
fn lead(tally: &Tally, seat: usize) -> f32 {
    tally.leads(seat).sum::<i64>() as f32 / (tally.players - 1) as f32
}
