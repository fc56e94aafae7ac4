//! Split's self-play: what each game teaches.

use std::ops::RangeInclusive;
use std::sync::Arc;

use movewright_engine::chance::share;
use movewright_engine::net::{Model, POINT, Shape, points};
use movewright_engine::random::Rng;
use movewright_engine::split::judge::{self, Judge};
use movewright_engine::split::{Game, MINUS, Rules, outlook};

use crate::scale::Forecast;
use crate::training::{Lessons, SelfPlay, Step, explore, targets};

const ROW_NAMES: [&str; 14] =
    ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "minus"];

pub struct Split {
    players: RangeInclusive<usize>,
    sheet: Vec<Vec<i32>>,
}

/// The rows of the sheet that the Python package ships.
pub fn built_in_sheet() -> Vec<Vec<i32>> {
    let file = include_str!("../../../python/movewright/split/sheet.toml").parse::<toml::Table>();
    let rows = &file.expect("the built-in sheet is TOML")["rows"];
    ROW_NAMES.map(|name| rows[name].clone().try_into().expect("a row of numbers")).to_vec()
}

impl Split {
    pub fn new(players: RangeInclusive<usize>) -> Self {
        Self { players, sheet: built_in_sheet() }
    }

    /// A third of the games are on a random sheet and under random house rules, so that the net
    /// learns from the numbers and not from habit.
    fn deal(&self, seed: u64) -> Game {
        let mut rng = Rng::new(seed, "rules", 0);
        let players = self.players.start() + rng.below(self.players.clone().count());
        let rules = match rng.below(3) {
            0 => Rules::new(&random_sheet(&mut rng), 1 + rng.below(4) as u8, rng.below(4) == 0),
            _ => Rules::new(&self.sheet, 3, false),
        };
        Game::deal(Arc::new(rules.expect("the sheet is in range")), players, seed)
            .expect("two to six")
    }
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
    type Judge = Judge;
    const SHAPE: Shape<'static> = judge::SHAPE;
    /// A turn is several decisions, so more is passed back at each.
    const BLAME: f32 = 0.75;

    fn judge(&self, model: Model) -> Judge {
        Judge(model)
    }

    fn learn_from_game(&self, judge: &Judge, seed: u64, lessons: &mut Lessons) {
        let mut game = self.deal(seed);
        let rules = game.rules().clone();
        let mut rng = Rng::new(seed, "exploration", 0);
        let mut steps = vec![Vec::new(); game.hands().len()];
        while !game.is_over() {
            let (table, hand) = (game.table(), game.hand_to_move());
            let seat = usize::from(table.to_move);
            let ranked = judge.ranked(&rules, table, hand);
            let (chosen, forecast) = explore(&ranked, POINT / 2, &mut rng);
            let mut after = *table;
            let hand = judge::foresee(&rules, &mut after, hand, chosen);
            let lead = judge::lead(&rules, &after, seat);
            let is_open = !judge::is_settled(&rules, &after);
            steps[seat].push(Step {
                net: outlook::net_for(&after, seat),
                features: is_open.then(|| outlook::features(&rules, &after, seat, hand)[..].into()),
                lead: points(lead) as f32,
                outlook: points(forecast - lead) as f32,
                best_forecast: points(ranked[0].1) as f32,
            });
            game.step(chosen);
        }
        for (seat, steps) in steps.into_iter().enumerate() {
            targets(
                steps,
                points(judge::lead(&rules, game.table(), seat)) as f32,
                Self::BLAME,
                lessons,
            );
        }
    }

    fn forecast_game(&self, judge: &Judge, seed: u64) -> Vec<Forecast> {
        let mut game = self.deal(seed);
        let rules = game.rules().clone();
        let mut moments = Vec::new();
        while !game.is_over() {
            let (table, hand) = (game.table(), game.hand_to_move());
            let (seat, chosen) = (usize::from(table.to_move), judge.choose(&rules, table, hand));
            let mut after = *table;
            let hand = judge::foresee(&rules, &mut after, hand, chosen);
            // Rollouts end with a turn, so only those moments count.
            if outlook::net_for(&after, seat) > 0 && !judge::is_settled(&rules, &after) {
                let outlook = judge.outlook(&rules, &after, seat, hand);
                let leads = judge::leads(&rules, &after, seat).into_iter();
                let leads = leads.map(|lead| i64::from(judge::to_worth(&rules, lead) + outlook));
                moments.push((seat, judge::stage(&rules, &after), leads.collect()));
            }
            game.step(chosen);
        }
        Forecast::judged(moments, |seat| {
            share(judge::leads(&rules, game.table(), seat).into_iter())
        })
    }
}
