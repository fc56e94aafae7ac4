//! Temporal-difference learning: play a round of games, learn from them, and play again.

use movewright_engine::net::{Model, Shape, Worth};
use movewright_engine::random::{Rng, derive_seed};
use rayon::prelude::*;

use crate::learner::{NetLearner, Pace, Sample, TableLearner};
use crate::scale::{self, Forecast};

const GAMES_A_BATCH: u64 = 250;
const BATCHES_A_ROUND: u64 = 16;
const FIRST_RATE: f32 = 0.25;
/// One move in this many is made at random.
pub const WILD_ODDS: usize = 40;

/// What a game has to supply.
pub trait SelfPlay: Sync {
    type Judge: Sync;
    const SHAPE: Shape<'static>;
    /// The λ of TD(λ): how much of a later surprise is blamed on an earlier move.
    const BLAME: f32;

    fn judge(&self, model: Model) -> Self::Judge;
    /// Plays a game, with some exploration, and adds what it teaches.
    fn learn_from_game(&self, judge: &Self::Judge, seed: u64, lessons: &mut Lessons);
    /// Plays a game as well as it can.
    fn forecast_game(&self, judge: &Self::Judge, seed: u64) -> Vec<Forecast>;
}

/// Samples by net, and by table the samples of each position.
pub struct Lessons {
    pub nets: Vec<Vec<Sample>>,
    pub tables: Vec<Vec<Vec<Sample>>>,
}

/// One of a side's moves. All values are that side's lead, in points.
#[derive(Clone)]
pub struct Step {
    pub net: usize,
    /// `None` if the move ended the game.
    pub features: Option<Box<[u16]>>,
    /// Just after the move.
    pub lead: f32,
    /// What the net expected to be added to that.
    pub outlook: f32,
    /// The final lead that it expected after the best move, which may not be the one made.
    pub best_forecast: f32,
}

/// Turns one side's steps into samples. Each looks to that side's own next move, because only its
/// own view knows what it kept.
pub fn targets(steps: Vec<Step>, final_lead: f32, blame: f32, lessons: &mut Lessons) {
    let mut forecast = final_lead;
    for step in steps.into_iter().rev() {
        let target = forecast - step.lead;
        lessons.nets[step.net].extend(step.features.map(|features| Sample { features, target }));
        forecast = step.best_forecast + blame * (target - step.outlook);
    }
}

/// Mostly the best of the rated moves, but close seconds are tried, and now and then any move at
/// all, so that bad moves are known to be bad.
pub fn explore<M: Copy>(rated: &[(M, Worth)], noise: Worth, rng: &mut Rng) -> (M, Worth) {
    let noise = if rng.below(WILD_ODDS) == 0 { 1_000 * noise } else { noise };
    let noisy = |&&(_, worth): &&(M, Worth)| worth + rng.below(noise as usize) as Worth;
    *rated.iter().max_by_key(noisy).expect("there is a move")
}

/// A model in the making. Its last table holds the scales of a lead.
#[derive(Clone)]
pub struct Student {
    nets: Vec<NetLearner>,
    tables: Vec<TableLearner>,
    scales: Vec<i16>,
}

impl Student {
    pub fn new(shape: Shape<'_>) -> Self {
        let mut rng = Rng::new(0, "first weights", 0);
        let (&stages, tables) = shape.tables.split_last().expect("a model has a table of scales");
        Self {
            nets: shape.nets.iter().map(|&features| NetLearner::new(features, &mut rng)).collect(),
            tables: tables.iter().map(|&features| TableLearner::new(features)).collect(),
            scales: vec![0; stages],
        }
    }

    pub fn model(&self) -> Model {
        let tables = self.tables.iter().map(TableLearner::table).chain([self.scales.clone()]);
        Model { nets: self.nets.iter().map(NetLearner::net).collect(), tables: tables.collect() }
    }

    /// Learns from `rounds` rounds, ever more slowly, and then fits the scales.
    pub fn train(&mut self, game: &impl SelfPlay, name: &str, rounds: u64) {
        for round in 0..rounds {
            let left = 1.0 - round as f32 / rounds as f32;
            let pace = Pace { rate: FIRST_RATE * (left + 0.02), memory: 0.7 };
            let error = self.learn(self.play_round(game, name, round), pace);
            if (round + 1) % rounds.div_ceil(10) == 0 {
                eprintln!("{name}: round {} of {rounds}, error {error:.3} points", round + 1);
            }
        }
        let judge = game.judge(self.model());
        let games = (0..(rounds * 200).min(30_000)).into_par_iter();
        let seeds = games.map(|index| derive_seed(index, name, u64::MAX));
        let forecasts: Vec<_> =
            seeds.flat_map_iter(|seed| game.forecast_game(&judge, seed)).collect();
        self.scales = scale::fit(&forecasts, self.scales.len());
    }

    fn no_lessons(&self) -> Lessons {
        Lessons {
            nets: vec![Vec::new(); self.nets.len()],
            tables: vec![Vec::new(); self.tables.len()],
        }
    }

    fn play_round(&self, game: &impl SelfPlay, name: &str, round: u64) -> Lessons {
        let judge = game.judge(self.model());
        let play_batch = |batch| {
            let mut lessons = self.no_lessons();
            for index in batch * GAMES_A_BATCH..(batch + 1) * GAMES_A_BATCH {
                // No tournament's seed gives these deals, so strength is measured on fresh ones.
                game.learn_from_game(&judge, derive_seed(index, name, round), &mut lessons);
            }
            lessons
        };
        let mut all = self.no_lessons();
        for batch in (0..BATCHES_A_ROUND).into_par_iter().map(play_batch).collect::<Vec<_>>() {
            all.nets.iter_mut().zip(batch.nets).for_each(|(all, more)| all.extend(more));
            all.tables.iter_mut().zip(batch.tables).for_each(|(all, more)| all.extend(more));
        }
        all
    }

    /// Returns the root mean square error of the nets before they learnt.
    fn learn(&mut self, mut lessons: Lessons, pace: Pace) -> f64 {
        let count: usize = lessons.nets.iter().map(Vec::len).sum();
        let nets = self.nets.par_iter_mut().zip(&mut lessons.nets).map(|(net, samples)| {
            Rng::new(0, "order", 0).shuffle(samples);
            net.learn(samples, pace)
        });
        let squares: Vec<_> = nets.collect();
        let tables = self.tables.par_iter_mut().zip(&lessons.tables);
        tables.for_each(|(table, positions)| table.learn(positions, pace));
        (squares.iter().sum::<f64>() / count as f64).sqrt()
    }
}
