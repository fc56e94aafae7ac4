//! Qwirkle's self-play: what each game teaches.

use movewright_engine::chance::share;
use movewright_engine::net::{Model, POINT, Shape, Worth, points};
use movewright_engine::qwirkle::judge::{self, Care, Judge};
use movewright_engine::qwirkle::{Game, HouseRules, Move, Tally};
use movewright_engine::random::Rng;

use crate::learner::Sample;
use crate::scale::Forecast;
use crate::training::{Lessons, SelfPlay, Step, WILD_ODDS, targets};

/// Noise on the worth of the other turns' moves, which tries the close seconds.
const NOISE: Worth = POINT;
/// Wider than that of `fast`, so that the sketch learns what it is missing.
const MARGIN: Worth = 9 * POINT;
/// For the games that fit the scales, where time matters less than it does to `fast`.
const BEST_EFFORT: Care = Care { margin: 6 * POINT, close: 3 * POINT };
/// One turn in this many teaches the sketch.
const SKETCH_ODDS: usize = 8;
/// A game has few late turns, so more of them do.
const LATE_SKETCH_ODDS: usize = 2;

pub struct Qwirkle {
    pub players: usize,
}

impl SelfPlay for Qwirkle {
    type Judge = Judge;
    const SHAPE: Shape<'static> = judge::SHAPE;
    const BLAME: f32 = 0.4;

    fn judge(&self, model: Model) -> Judge {
        Judge(model)
    }

    fn learn_from_game(&self, judge: &Judge, seed: u64, lessons: &mut Lessons) {
        let mut game = self.deal(seed);
        let mut rng = Rng::new(seed, "exploration", 0);
        let mut steps = vec![Vec::new(); self.players];
        while !game.table().tally().is_over {
            let (mut table, hand) = (game.table().clone(), game.hand_to_move());
            let seat = table.tally().to_move;
            let mut moves: Vec<_> = judge
                .shortlist::<{ Judge::WIDTH }>(&table, hand, MARGIN)
                .down_to(Worth::MIN)
                .collect();
            let is_late = table.tally().bag_size <= judge::LATE_BAG;
            let odds = if is_late { LATE_SKETCH_ODDS } else { SKETCH_ODDS };
            let (is_wild, teaches) = (rng.below(WILD_ODDS) == 0, rng.below(odds) == 0);
            if is_wild || teaches {
                let (all, plays) = (table.moves(hand), table.plays(hand));
                moves.extend([&all, &plays, &plays].map(|list| rng.pick(list)).iter().flatten());
            }
            let rated: Vec<_> =
                moves.iter().map(|&m| (m, judge.worth(&mut table, hand, m))).collect();
            if teaches {
                let sketcher = judge.sketcher(&table, hand);
                let samples = rated.iter().map(|&(legal, worth)| Sample {
                    features: sketcher.features(legal).into(),
                    target: outlook(legal, worth),
                });
                lessons.tables[judge::phase(&table)].push(samples.collect());
            }

            let best = rated.iter().map(|&(_, worth)| worth).max().unwrap_or(0);
            let noise = if is_wild { 100 * POINT } else { NOISE } as usize;
            let noisy = |&&(_, worth): &&(Move, Worth)| worth + rng.below(noise) as Worth;
            let &(chosen, worth) = rated.iter().max_by_key(noisy).expect("there is a move");
            let best_forecast = lead(table.tally(), seat) + points(best) as f32;
            game.step(chosen);
            let after = game.table();
            let leave = hand.without(chosen.tiles());
            steps[seat].push(Step {
                net: judge::phase(after),
                features: (!after.tally().is_over)
                    .then(|| judge::features(after, seat, leave)[..].into()),
                lead: lead(after.tally(), seat),
                outlook: outlook(chosen, worth),
                best_forecast,
            });
        }
        for (seat, steps) in steps.into_iter().enumerate() {
            targets(steps, lead(game.table().tally(), seat), Self::BLAME, lessons);
        }
    }

    fn forecast_game(&self, judge: &Judge, seed: u64) -> Vec<Forecast> {
        let mut game = self.deal(seed);
        let mut moments = Vec::new();
        while !game.table().tally().is_over {
            let (mut table, hand) = (game.table().clone(), game.hand_to_move());
            let seat = table.tally().to_move;
            let chosen = judge.choose_with(BEST_EFFORT, &mut table, hand);
            let worth = judge.worth(&mut table, hand, chosen);
            game.step(chosen);
            let leads =
                table.tally().leads(seat).map(|lead| lead * i64::from(POINT) + i64::from(worth));
            if !game.table().tally().is_over {
                moments.push((seat, game.table().board().off_board().len(), leads.collect()));
            }
        }
        Forecast::judged(moments, |seat| share(game.table().tally().leads(seat)))
    }
}

impl Qwirkle {
    fn deal(&self, seed: u64) -> Game {
        Game::deal(&HouseRules::standard(self.players), seed).expect("two to four players")
    }
}

fn outlook(legal: Move, worth: Worth) -> f32 {
    points(worth) as f32 - legal.score() as f32
}

/// A seat's lead over the mean of the others.
fn lead(tally: &Tally, seat: usize) -> f32 {
    tally.leads(seat).sum::<i64>() as f32 / (tally.players - 1) as f32
}
