//! Split's self-play: what each game teaches.

use std::sync::Arc;

use movewright_engine::net::{POINT, points};
use movewright_engine::random::Rng;
use movewright_engine::split::judge::{self, Judge};
use movewright_engine::split::{Game, MINUS, Rules, outlook};
use movewright_engine::weights::{Shape, Weights};

use crate::calibration::Hints;
use crate::targets::{Step, targets};
use crate::training::{Course, Lessons, SelfPlay, explore};

const ROW_NAMES: [&str; 14] =
    ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "minus"];

/// A turn is several decisions, so much is passed back at each.
const LAMBDA: f32 = 0.75;

pub struct Split {
    sheet: Vec<Vec<i32>>,
}

impl Default for Split {
    fn default() -> Self {
        Self { sheet: built_in_sheet() }
    }
}

/// The rows of the sheet that the Python package ships.
pub fn built_in_sheet() -> Vec<Vec<i32>> {
    let file = include_str!("../../../python/movewright/split/sheet.toml").parse::<toml::Table>();
    let rows = &file.expect("the built-in sheet is TOML")["rows"];
    ROW_NAMES.map(|name| rows[name].clone().try_into().expect("a row of numbers")).to_vec()
}

/// Each row's boxes add a first step that then grows or shrinks, until the row ends.
fn random_sheet(rng: &mut Rng) -> Vec<Vec<i32>> {
    let (trend, unevenness) = (rng.below(31) as i32 - 10, 1 + rng.below(40));
    let row = |boxes, first: usize, trend: i32| {
        let steps = (0..boxes).map(|index| (first as i32 + trend * index).max(0));
        let values = steps.scan(0, |value, step| Some(std::mem::replace(value, *value + step)));
        values.collect::<Vec<_>>()
    };
    let mut sheet: Vec<_> = (0..MINUS)
        .map(|_| {
            row(4 + rng.below(5) as i32, 10 + rng.below(unevenness), trend * rng.below(3) as i32)
        })
        .collect();
    let dearest = [8, 30][rng.below(2)];
    sheet.push(row(60, rng.below(dearest), 0));
    sheet
}

impl SelfPlay for Split {
    type Game = Game;
    const SHAPE: &Shape = &judge::SHAPE;
    const COURSES: &[Course] =
        &[Course { players: &[2], rounds: 1_000 }, Course { players: &[3, 4, 5, 6], rounds: 250 }];
    const GAMES_A_ROUND: u64 = 400;
    const HINTS: Hints = Hints { games: 1_200, rollouts: &[60, 240], doubt: 0.15 };
    const RATE: f32 = 0.12;
    const DAMPING: f32 = 2_000.0;

    /// A third of the games are on a random sheet and under random house rules, so that the net
    /// learns from the numbers and not from habit.
    fn deal(&self, players: usize, seed: u64) -> Game {
        let mut rng = Rng::new(seed, "rules", 0);
        let rules = match rng.below(3) {
            0 => Rules::new(&random_sheet(&mut rng), 1 + rng.below(4) as u8, rng.below(4) == 0),
            _ => Rules::new(&self.sheet, 3, false),
        };
        Game::deal(Arc::new(rules.expect("the sheet is in range")), players, seed)
            .expect("two to six")
    }

    fn hint_odds(game: &Game) -> usize {
        12 * game.hands().len()
    }

    /// A search weighs a round that ends against one that goes on, so luck in their odds tilts it.
    /// Only the fit for two is quick enough to afford more.
    fn odds_effort(players: usize) -> usize {
        if players == 2 { 10 } else { 1 }
    }

    fn learn_from_game(mut game: Game, weights: &Weights, rng: &mut Rng, lessons: &mut Lessons) {
        let judge = Judge::new(weights, game.table().players);
        let rules = game.rules().clone();
        let mut steps = Vec::new();
        while !game.is_over() {
            let (table, hand) = (game.table(), game.hand_to_move());
            let seat = usize::from(table.to_move);
            let ranked = judge.ranked(&rules, table, hand);
            let (chosen, forecast) = explore(&ranked, POINT / 2, rng);
            let mut after = *table;
            let hand = judge::foresee(&rules, &mut after, hand, chosen);
            let lead = judge::lead(&rules, &after, seat);
            let is_open = !judge::is_settled(&rules, &after);
            steps.push(Step {
                seat,
                net: outlook::net_for(&after, seat),
                features: is_open.then(|| outlook::features(&rules, &after, seat, hand)[..].into()),
                lead: points(lead) as f32,
                outlook: points(forecast - lead) as f32,
                best_forecast: points(ranked[0].1) as f32,
            });
            game.step(chosen);
        }
        let players = game.hands().len();
        let leads = (0..players).map(|seat| points(judge::lead(&rules, game.table(), seat)) as f32);
        lessons.values.extend(targets(steps, leads.collect(), players, LAMBDA));
    }
}
