//! GameOne's self-play: what each game teaches.

use std::sync::Arc;

use movewright_engine::chance::share;
use movewright_engine::gameone::judge::{self, Judge};
use movewright_engine::gameone::{Game, Layout, Ring, Rules, colour_of, outlook};
use movewright_engine::net::{Model, POINT, Shape, points};
use movewright_engine::random::Rng;

use crate::scale::Forecast;
use crate::training::{Lessons, SelfPlay, Step, explore, targets};

/// Untrained players can go round for ever, and trained ones need a fraction of this.
const MAX_DEALS: u16 = 120;

pub struct GameOne(Layout);

impl Default for GameOne {
    fn default() -> Self {
        Self(built_in_board())
    }
}

/// The stand-in board that the Python package ships.
pub fn built_in_board() -> Layout {
    fn read<T: for<'de> serde::Deserialize<'de>>(value: &toml::Value) -> T {
        value.clone().try_into().expect("the built-in board is well formed")
    }

    let file = include_str!("../../../python/movewright/gameone/board.toml").parse::<toml::Table>();
    let file = file.expect("the built-in board is TOML");
    let colours = [&file["white"], &file["grey"]];
    Layout {
        size: read(&file["squares"]),
        red: read(&file["red"]),
        starts: colours.map(|colour| read(&colour["start"])),
        safe: colours.map(|colour| read(&colour["safe"])),
        rows: colours.map(|colour| read(&colour["home"])),
    }
}

/// A board whose second half is its first with the colours swapped, and its parts in any order.
fn random_board(rng: &mut Rng) -> Layout {
    #[derive(Clone, Copy)]
    enum Part {
        Row(usize),
        Starts,
        Safe,
        Red,
        Plain,
    }

    let (half, safe, red) = (20 + rng.below(45), rng.below(5), rng.below(4));
    let mut parts = vec![Part::Row(0), Part::Row(1), Part::Starts];
    for (part, count) in
        [(Part::Safe, safe), (Part::Red, red), (Part::Plain, half - 12 - safe - red)]
    {
        parts.extend(std::iter::repeat_n(part, count));
    }
    rng.shuffle(&mut parts);
    let mut layout = Layout { size: 2 * half, ..Layout::default() };
    let mut squares = 0..;
    for part in parts {
        let owner = rng.below(2);
        let mut next = || {
            squares
                .next()
                .map_or([0; 2], |at: u8| [0, 1].map(|colour| at + (half * (colour ^ owner)) as u8))
        };
        match part {
            Part::Row(row) => {
                (0..5).for_each(|at| [layout.rows[0][row][at], layout.rows[1][row][at]] = next())
            }
            Part::Starts => {
                (0..2).for_each(|at| [layout.starts[0][at], layout.starts[1][at]] = next())
            }
            Part::Safe => {
                layout.safe.iter_mut().zip(next()).for_each(|(safe, square)| safe.push(square))
            }
            Part::Red => layout.red.extend(next()),
            Part::Plain => _ = next(),
        }
    }
    layout
}

impl GameOne {
    /// Every real set has another board than ours, so half of the games are on a random one.
    fn deal(&self, seed: u64) -> Game {
        let mut rng = Rng::new(seed, "rules", 0);
        let layout = if rng.below(2) == 0 { &random_board(&mut rng) } else { &self.0 };
        let ring = Ring::new(layout).expect("the board is valid");
        let (players, first_row_wins) =
            [(2, false), (2, false), (4, false), (4, false), (2, true)][rng.below(5)];
        Game::deal(Arc::new(Rules { ring, first_row_wins, max_deals: MAX_DEALS }), players, seed)
            .expect("two or four")
    }
}

impl SelfPlay for GameOne {
    type Judge = Judge;
    const SHAPE: Shape<'static> = judge::SHAPE;
    const BLAME: f32 = 0.7;

    fn judge(&self, model: Model) -> Judge {
        Judge(model)
    }

    fn learn_from_game(&self, judge: &Judge, seed: u64, lessons: &mut Lessons) {
        let mut game = self.deal(seed);
        let rules = game.rules().clone();
        let mut rng = Rng::new(seed, "exploration", 0);
        let mut steps = vec![Vec::new(); game.hands().len()];
        while !game.table().is_over {
            let (mut table, hand) = (*game.table(), game.hand_to_move());
            let (seat, ranked) = (table.mover(), judge.ranked(&rules, &table, hand));
            let (chosen, forecast) = explore(&ranked, POINT / 2, &mut rng);
            let hand = table.step(&rules, chosen, hand);
            let lead = judge::lead(&rules, &table, colour_of(seat));
            steps[seat].push(Step {
                net: outlook::net_for(&rules, &table),
                features: (!table.is_over)
                    .then(|| outlook::features(&rules, &table, seat, hand)[..].into()),
                lead: points(lead) as f32,
                outlook: points(forecast - lead) as f32,
                best_forecast: points(ranked[0].1) as f32,
            });
            game.step(chosen);
        }
        for (seat, steps) in steps.into_iter().enumerate() {
            let lead = judge::lead(&rules, game.table(), colour_of(seat));
            targets(steps, points(lead) as f32, Self::BLAME, lessons);
        }
    }

    fn forecast_game(&self, judge: &Judge, seed: u64) -> Vec<Forecast> {
        let mut game = self.deal(seed);
        let rules = game.rules().clone();
        let mut moments = Vec::new();
        while !game.table().is_over {
            let (mut table, hand) = (*game.table(), game.hand_to_move());
            let (seat, (chosen, forecast)) = (table.mover(), judge.ranked(&rules, &table, hand)[0]);
            table.step(&rules, chosen, hand);
            // Rollouts end with a deal, so only those moments count.
            if table.awaits_deal() {
                moments.push((
                    colour_of(seat),
                    judge::stage(&rules, &table),
                    vec![forecast.into()],
                ));
            }
            game.step(chosen);
        }
        Forecast::judged(moments, |colour| {
            share(std::iter::once(judge::lead(&rules, game.table(), colour).into()))
        })
    }
}
