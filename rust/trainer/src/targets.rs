//! The targets of TD(λ): what each position of a game would have come to without exploration.

use crate::learner::Sample;

/// A move. All values are the lead of the mover's side over the others' mean, in points.
#[derive(Clone)]
pub struct Step {
    pub seat: usize,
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

/// Turns a game's steps into samples, given each seat's final lead. A step looks to that seat's own
/// next one, because only its own view knows what it kept. `lambda` is how much of a later surprise
/// is blamed on an earlier move.
pub fn targets(
    steps: Vec<Step>,
    mut forecasts: Vec<f32>,
    sides: usize,
    lambda: f32,
) -> Vec<Sample> {
    let mut samples = Vec::new();
    for step in steps.into_iter().rev() {
        let target = forecasts[step.seat] - step.lead;
        samples.extend(step.features.map(|features| Sample { part: step.net, features, target }));
        // What an exploring move gives away is taken back from everyone. If the others kept it, the
        // net would expect such gifts in real games too.
        let regret = step.best_forecast - step.lead - step.outlook;
        for (seat, forecast) in forecasts.iter_mut().enumerate() {
            let is_ally = seat % sides == step.seat % sides;
            *forecast += if is_ally { regret } else { -regret / (sides - 1) as f32 };
        }
        forecasts[step.seat] = step.best_forecast + lambda * (target - step.outlook);
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In a level game, seat 0 moves well, and then `blunderer` throws six points away.
    fn first_target(blunderer: usize, final_leads: &[f32], sides: usize) -> f32 {
        let step = |seat, lead| Step {
            seat,
            net: 0,
            features: Some([].into()),
            lead,
            outlook: 0.0,
            best_forecast: 0.0,
        };
        let samples =
            targets(vec![step(0, 0.0), step(blunderer, -6.0)], final_leads.into(), sides, 0.5);
        samples[1].target
    }

    #[test]
    fn nobody_gains_or_loses_by_an_exploring_move() {
        assert_eq!(first_target(0, &[-6.0, 6.0], 2), 0.0);
        assert_eq!(first_target(1, &[6.0, -6.0], 2), 0.0);
        assert_eq!(first_target(1, &[3.0, -6.0, 3.0], 3), 0.0);
        assert_eq!(first_target(2, &[-6.0, 6.0, -6.0, 6.0], 2), 0.0);
    }
}
