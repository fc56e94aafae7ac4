//! The solver's short cuts against a search that has none.

use super::Endgame;
use crate::policy::Policy;
use crate::qwirkle::expert::{Question, Settings, advise, solve_last_tiles};
use crate::qwirkle::judge::SHIPPED;
use crate::qwirkle::{Game, HouseRules, Move, Position, Table, Tally, Tiles, choose};
use crate::search::{Budget, Effort, Searcher};

/// What a move gains, if that lies between `alpha` and `beta`. The mover's hand holds its draw.
fn minimax(table: &mut Table, mut hands: [Tiles; 2], first: Move, alpha: i32, beta: i32) -> i32 {
    let before = *table.tally();
    hands[before.to_move].remove_each(table.step(first).0);
    let mut value = if table.tally().is_over { first.score() as i32 } else { beta };
    let points = first.score() as i32;
    for reply in table.moves(hands[1 - before.to_move]) {
        if table.tally().is_over || value <= alpha {
            break;
        }
        value = value.min(points - minimax(table, hands, reply, points - value, points - alpha));
    }
    table.rewind(before);
    value
}

/// The first turn of each game that `is_wanted`. Random play leaves many tiles with no place.
fn positions(is_wanted: impl Fn(&Tally) -> bool + Copy) -> impl Iterator<Item = Position> {
    (0..).filter_map(move |seed| {
        let mut game = Game::deal(&HouseRules::standard(2), seed).unwrap();
        let policy = [Policy::Greedy, Policy::Random, Policy::Easy][seed as usize % 3];
        while !game.table().tally().is_over {
            if is_wanted(game.table().tally()) {
                return game.view(game.table().tally().to_move).ok();
            }
            game.step(choose(policy, &mut game.table().clone(), game.hand_to_move(), seed));
        }
        None
    })
}

fn unlimited() -> Budget {
    Budget::new(Effort::Rollouts(u64::MAX), 1, 0)
}

#[test]
fn an_endgame_has_the_value_that_minimax_gives() {
    let is_small =
        |tally: &Tally| tally.bag_size == 0 && tally.hand_sizes.iter().sum::<usize>() <= 7;
    for position in positions(is_small).take(250) {
        let (endgame, mut table) =
            (Endgame::of(&position, &SHIPPED).unwrap(), position.table().clone());
        let moves = table.moves(position.hand().unwrap()).into_iter();
        let best = moves.fold(-999, |best, first| {
            best.max(minimax(&mut table, endgame.hands(), first, best, 999))
        });
        let solution = endgame.solve(&unlimited());
        assert_eq!((solution.is_proven, solution.spread), (true, endgame.lead() + i64::from(best)));

        solution.line.iter().for_each(|&next| _ = table.step(next));
        assert!(table.tally().is_over);
        assert_eq!(table.tally().leads(position.seat()).sum::<i64>(), solution.spread);
    }
}

/// The chance of a play that empties the bag, from every order in which it could draw.
fn enumerated(position: &Position, first: Move, drawn: Tiles) -> f64 {
    let (mut table, rest) = (position.table().clone(), position.unseen().without(drawn));
    if drawn.len() < table.tally().bag_size {
        let each = rest
            .iter()
            .map(|tile| enumerated(position, first, drawn.iter().chain([tile]).collect()));
        return each.sum::<f64>() / rest.len() as f64;
    }
    let mut hands = [rest; 2];
    hands[position.seat()] = table.board().off_board().without(rest);
    let level = -table.tally().leads(position.seat()).sum::<i64>() as i32;
    let gain = minimax(&mut table, hands, first, level - 1, level + 1);
    f64::from((gain - level).signum() + 1) / 2.0
}

#[test]
fn the_last_tiles_have_the_chances_that_enumeration_gives() {
    let mut doubtful = 0;
    for bag_size in 1..=3 {
        for mut position in positions(|tally| tally.bag_size == bag_size).take(4) {
            // A level game with three turns left is close, and small enough to enumerate.
            position.table.tally.turns_left = Some(3);
            position.table.tally.scores = [0; _];
            position.table.tally.scores[1 - position.seat] = 4;
            let budget = Budget::new(Effort::Rollouts(100_000), 1, 0);
            let searcher =
                Searcher { weights: &SHIPPED, settings: Settings::TUNED, budget: &budget };
            for advice in
                advise(&position, Question { top: 3, consider: &[], recent: &[] }, searcher)
            {
                let empties_bag =
                    advice.legal.as_play().is_some() && advice.legal.tiles().len() >= bag_size;
                assert_eq!(advice.draws.is_empty(), !empties_bag);
                if empties_bag {
                    let chance = enumerated(&position, advice.legal, Tiles::NONE);
                    assert!(
                        (advice.estimate.win - chance).abs() < 1e-9,
                        "{advice:?} is not {chance}"
                    );
                    doubtful += usize::from(0.0 < chance && chance < 1.0);
                }
            }
            if bag_size == 1 {
                let budget = Budget::new(Effort::Rollouts(100_000), 1, 0);
                let best =
                    solve_last_tiles(&position, Searcher { budget: &budget, ..searcher }).unwrap();
                let plays = position.table().plays(position.hand().unwrap()).into_iter();
                let most =
                    plays.map(|play| enumerated(&position, play, Tiles::NONE)).fold(0.0, f64::max);
                assert!(best.is_proven && (best.advice.estimate.win - most).abs() < 1e-9);
            }
        }
    }
    assert!(doubtful >= 5, "only {doubtful} plays depend on their draws");
}
