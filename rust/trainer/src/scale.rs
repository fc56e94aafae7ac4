//! Fits how much a lead says about who wins.

use movewright_engine::chance::{CERTAIN, to_win};
use movewright_engine::net::POINT;

/// The leads that a side expected at some moment, and its share of the win in the end.
pub struct Forecast {
    pub stage: usize,
    pub leads: Vec<i64>,
    pub won: i64,
}

impl Forecast {
    /// From a game's moments, each a side, a stage and the leads expected, and what each side won.
    pub fn judged(moments: Vec<(usize, usize, Vec<i64>)>, won: impl Fn(usize) -> i64) -> Vec<Self> {
        moments
            .into_iter()
            .map(|(side, stage, leads)| Self { stage, leads, won: won(side) })
            .collect()
    }
}

/// For each stage, the scale under which the outcomes are likeliest. A stage with few forecasts
/// takes that of the nearest stage that has enough.
pub fn fit(forecasts: &[Forecast], stages: usize) -> Vec<i16> {
    const ENOUGH: usize = 2_000;
    let mut by_stage = vec![Vec::new(); stages];
    forecasts.iter().for_each(|forecast| by_stage[forecast.stage].push(forecast));
    let known = by_stage.iter().enumerate().filter(|(_, forecasts)| forecasts.len() >= ENOUGH);
    let fitted: Vec<_> = known.map(|(stage, forecasts)| (stage, best_scale(forecasts))).collect();
    let nearest = |stage: usize| fitted.iter().min_by_key(|(other, _)| stage.abs_diff(*other));
    (0..stages).map(|stage| nearest(stage).map_or(POINT, |&(_, scale)| scale) as i16).collect()
}

fn best_scale(forecasts: &[&Forecast]) -> i32 {
    let surprise = |scale: i32| -> f64 {
        let each = forecasts.iter().map(|forecast| {
            let chance = to_win(forecast.leads.iter().copied(), scale).clamp(1, CERTAIN - 1);
            let [chance, won] = [chance, forecast.won].map(|share| share as f64 / CERTAIN as f64);
            -won * libm::log(chance) - (1.0 - won) * libm::log(1.0 - chance)
        });
        each.sum()
    };
    let (mut low, mut high) = (POINT / 16, i32::from(i16::MAX));
    while high - low > 8 {
        let third = (high - low) / 3;
        if surprise(low + third) < surprise(high - third) {
            high -= third;
        } else {
            low += third;
        }
    }
    (low + high) / 2
}
