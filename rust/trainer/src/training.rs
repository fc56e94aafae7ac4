//! Temporal-difference learning: play a round of games, learn from them, and play again.

use movewright_engine::arena::measure::Measurable;
use movewright_engine::chance::Calibration;
use movewright_engine::net::Worth;
use movewright_engine::random::{Rng, derive_seed};
use movewright_engine::weights::{Model, Shape, Weights};
use rayon::prelude::*;

use crate::calibration::Hints;
use crate::learner::{
    Learner, NetLearner, Pace, Sample, TableLearner, learn_differences, learn_value,
};

/// The share of the past gradients that still damps the next round's steps.
const MEMORY: f32 = 0.8;
/// How many times the variance of a comparison's target goes into that of a game's own.
const COMPARISON_WEIGHT: f32 = 4.0;
/// One move in this many is made at random.
pub const WILD_ODDS: usize = 40;

/// The training of one model. It starts from what the last one learnt.
pub struct Course {
    /// The games take these numbers of players in turn.
    pub players: &'static [usize],
    pub rounds: u64,
}

/// What a game has to supply.
pub trait SelfPlay: Sync {
    type Game: Measurable;
    const SHAPE: &Shape;
    const COURSES: &[Course];
    const GAMES_A_ROUND: u64;
    const HINTS: Hints;
    /// The learning rate at the start of a course.
    const RATE: f32;
    /// The squared errors that each of the nets' features counts as having met already.
    const DAMPING: f32;

    fn deal(&self, players: usize, seed: u64) -> Self::Game;
    /// In the games that calibrate the search, one move in this many is searched here.
    fn hint_odds(game: &Self::Game) -> usize;
    /// How many times the usual number of games fit the odds.
    fn odds_effort(_players: usize) -> usize {
        1
    }
    /// Plays a game, with some exploration, and adds what it teaches.
    fn learn_from_game(game: Self::Game, weights: &Weights, rng: &mut Rng, lessons: &mut Lessons);
}

#[derive(Default)]
pub struct Lessons {
    /// For the nets.
    pub values: Vec<Sample>,
    /// For the nets too: moves of one position that were played on with the same luck.
    pub comparisons: Vec<Vec<Sample>>,
    /// For the tables: moves of one position, as the nets rate them.
    pub sketches: Vec<Vec<Sample>>,
}

/// Mostly the best of the rated moves, but close seconds are tried, and now and then any move at
/// all, so that bad moves are known to be bad.
pub fn explore<M: Copy>(rated: &[(M, Worth)], noise: Worth, rng: &mut Rng) -> (M, Worth) {
    let noise = if rng.below(WILD_ODDS) == 0 { 1_000 * noise } else { noise };
    let noisy = |&&(_, worth): &&(M, Worth)| worth + rng.below(noise as usize) as Worth;
    *rated.iter().max_by_key(noisy).expect("there is a move")
}

/// No tournament's seed gives these deals, so strength is measured on fresh ones.
pub fn seed_of(purpose: &str, round: u64, game: u64) -> u64 {
    derive_seed(game, purpose, round)
}

/// The nets and tables of every course, with no calibration yet.
pub fn train<G: SelfPlay>(game: &G, courses: &[Course]) -> Weights {
    let mut student = Student::new(G::SHAPE, G::DAMPING);
    let models = courses.iter().map(|course| student.take(game, course)).collect();
    Weights { models, ..student.weights() }
}

/// A model in the making.
struct Student {
    shape: &'static Shape,
    nets: Vec<NetLearner>,
    tables: Vec<TableLearner>,
}

impl Student {
    fn new(shape: &'static Shape, damping: f32) -> Self {
        let mut rng = Rng::new(0, "first weights", 0);
        let nets = shape
            .nets
            .iter()
            .map(|&features| NetLearner::new(features, damping, &mut rng))
            .collect();
        Self { shape, nets, tables: shape.tables.iter().copied().map(TableLearner::new).collect() }
    }

    fn model(&self) -> Model {
        let tables = self.tables.iter().map(TableLearner::table).collect();
        Model { nets: self.nets.iter().map(NetLearner::net).collect(), tables }
    }

    /// With this model for every number of players.
    fn weights(&self) -> Weights {
        let shape = self.shape;
        let calibrations = vec![Calibration::neutral(shape); shape.players.len()];
        Weights { shape, models: vec![self.model(); shape.models], calibrations }
    }

    /// Learns ever more slowly. A round is played while the last one is learnt, so no core waits.
    fn take<G: SelfPlay>(&mut self, game: &G, course: &Course) -> Model {
        let Course { players, rounds } = *course;
        let name = format!("{} for {players:?}", self.shape.game);
        let play = |weights: &Weights, round| {
            let games = (0..if round < rounds { G::GAMES_A_ROUND } else { 0 }).into_par_iter();
            let lessons = games.map(|index| {
                let (seed, mut lessons) = (seed_of(&name, round, index), Lessons::default());
                let dealt = game.deal(players[index as usize % players.len()], seed);
                G::learn_from_game(
                    dealt,
                    weights,
                    &mut Rng::new(seed, "exploration", 0),
                    &mut lessons,
                );
                lessons
            });
            lessons.collect::<Vec<_>>()
        };
        let mut lessons = play(&self.weights(), 0);
        for round in 0..rounds {
            let left = 1.0 - round as f32 / rounds as f32;
            let (pace, weights) =
                (Pace { rate: G::RATE * (left + 0.02), memory: MEMORY }, self.weights());
            let errors;
            (errors, lessons) =
                rayon::join(|| self.learn(lessons, pace), || play(&weights, round + 1));
            if (round + 1) % rounds.div_ceil(5) == 0 {
                eprintln!("{name}: round {} of {rounds}, errors {errors:.3?}", round + 1);
            }
        }
        self.model()
    }

    /// Returns the root mean square error of each kind of lesson before it was learnt.
    fn learn(&mut self, games: Vec<Lessons>, pace: Pace) -> [f64; 3] {
        enum Lesson<'a> {
            Value(&'a Sample),
            Comparison(&'a [Sample]),
            Sketch(&'a [Sample]),
        }

        let mut lessons = Vec::new();
        for Lessons { values, comparisons, sketches } in &games {
            lessons.extend(values.iter().map(Lesson::Value));
            lessons.extend(comparisons.iter().map(|moves| Lesson::Comparison(moves)));
            lessons.extend(sketches.iter().map(|moves| Lesson::Sketch(moves)));
        }
        Rng::new(0, "order", 0).shuffle(&mut lessons);
        let Self { nets, tables, .. } = self;
        nets.iter_mut().for_each(|net| net.forget(pace));
        tables.iter_mut().for_each(|table| table.forget(pace));
        let mut sums = [(0.0, 0.0); 3];
        for lesson in lessons {
            let (kind, square) = match lesson {
                Lesson::Value(sample) => (0, learn_value(nets, sample, pace.rate)),
                Lesson::Comparison(moves) => {
                    (1, learn_differences(nets, moves, COMPARISON_WEIGHT, pace.rate))
                }
                Lesson::Sketch(moves) => (2, learn_differences(tables, moves, 1.0, pace.rate)),
            };
            sums[kind] = (sums[kind].0 + f64::from(square), sums[kind].1 + 1.0);
        }
        sums.map(|(squares, count): (f64, f64)| (squares / count.max(1.0)).sqrt())
    }
}
