//! GameOne's hot paths, without Python, on the stand-in board.

mod cycle;

use std::sync::Arc;

use divan::Bencher;
use divan::counter::ItemsCount;
use movewright_engine::gameone::{Cards, Game, Move, Ring, Rules, Table, choose};
use movewright_engine::policy::Policy;
use movewright_trainer::gameone::built_in_board;

use cycle::{POSITIONS, in_turn};

fn main() {
    divan::main();
}

fn rules() -> Arc<Rules> {
    let ring = Ring::new(&built_in_board()).expect("the board is valid");
    Arc::new(Rules { ring, first_row_wins: false, max_deals: 1_000 })
}

/// The turns of two-player games at which the mover holds six cards, each with the move made.
fn full_hands(policy: Policy) -> impl Iterator<Item = (Table, Cards, Move)> {
    let turns = (0..).flat_map(move |seed| {
        let mut game = Game::deal(rules(), 2, seed).expect("two can play");
        std::iter::from_fn(move || {
            let (table, hand) = (*game.table(), game.hand_to_move());
            let made = (!table.is_over)
                .then(|| choose(policy, game.rules(), &table, hand, seed, &mut Vec::new()))?;
            game.step(made);
            Some((table, hand, made))
        })
    });
    turns.filter(|(_, hand, _)| hand.len() == 6)
}

#[divan::bench(sample_size = POSITIONS, args = [Policy::Random, Policy::Greedy, Policy::Fast])]
fn all_moves_of_six_cards(bencher: Bencher, policy: Policy) {
    let (rules, mut moves) = (rules(), Vec::new());
    in_turn(bencher, full_hands(policy), |(table, hand, made)| {
        table.list_moves(&rules, *hand, &mut moves);
        assert!(matches!(made, Move::Fold | Move::Redraw) || matches!(moves[0], Move::Play(..)));
    });
}

/// The items are turns.
#[divan::bench]
fn random_play(bencher: Bencher) {
    let rules = rules();
    let play = |seed| {
        Game::deal(rules.clone(), 2, seed)
            .expect("two can play")
            .play_out(&[Policy::Random; 2], seed)
    };
    let turns = || (0..20).map(play).sum::<usize>();
    let expected = turns();
    bencher.counter(ItemsCount::new(expected)).bench_local(|| assert_eq!(turns(), expected));
}
