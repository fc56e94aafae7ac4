//! The rules on small positions, and what must hold all through random games.

use std::sync::Arc;

use super::*;
use crate::perft::Tree;
use crate::random::Rng;

/// Each rank's boxes add 10, 20 and 30, and each minus box costs 1.
pub(crate) fn rules(rounds: u8, half_to_row: bool) -> Arc<Rules> {
    let mut sheet = vec![vec![0, 10, 30, 60]; ROWS];
    sheet[MINUS] = (0..100).collect();
    Arc::new(Rules::new(&sheet, rounds, half_to_row).unwrap())
}

pub(crate) fn deal(rules: Arc<Rules>, players: usize, seed: u64) -> Game {
    Game::deal(rules, players, seed).unwrap()
}

fn card(name: &str) -> Card {
    Cards::ALL.iter().find(|card| format!("{card:?}") == name).unwrap()
}

fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(card).collect()
}

fn pair(names: &str) -> [Card; 2] {
    cards(names).try_into().unwrap()
}

/// Seat 0 is to play a card, and everyone has had a turn. A seat is its hand and its matches.
fn setup(seats: &[(&str, &str)]) -> Setup {
    let seat = |&(hand, matches)| SeatSetup {
        matches: cards(matches).as_chunks().0.to_vec(),
        hand_size: cards(hand).len(),
        ..SeatSetup::default()
    };
    Setup {
        seats: seats.iter().map(seat).collect(),
        row: Vec::new(),
        phase: Phase::Play,
        round: 1,
        dealer: seats.len() - 1,
        turns: seats.len(),
        to_move: 0,
    }
}

fn resume(rules: Arc<Rules>, seats: &[(&str, &str)], change: impl FnOnce(&mut Setup)) -> Game {
    let mut setup = setup(seats);
    change(&mut setup);
    let table = setup.check(&rules).unwrap();
    let hands: Vec<_> = seats.iter().map(|(hand, _)| cards(hand)).collect();
    Game::resume(&Position::new(rules, table, 0, None).unwrap(), &hands, 0).unwrap()
}

fn game_of(seats: &[(&str, &str)]) -> Game {
    resume(rules(1, false), seats, |_| {})
}

fn check(game: &Game, proposal: Proposal) -> Result<Move, Reason> {
    game.table().check(proposal, Some(game.hand_to_move())).map_err(|fault| fault.reason)
}

#[track_caller]
fn play(game: &mut Game, proposal: Proposal) {
    game.step(check(game, proposal).unwrap());
}

#[test]
fn a_match_is_graded_by_suit_and_then_by_colour() {
    let grade = |one, other| Match::of(card(one), card(other)).map(Match::grade);
    assert_eq!(grade("7h", "7h"), Some(Grade::Perfect));
    assert_eq!(grade("7h", "7d"), Some(Grade::Strong));
    assert_eq!(grade("7s", "7c"), Some(Grade::Strong));
    assert_eq!(grade("7h", "7s"), Some(Grade::Weak));
    assert_eq!(grade("7h", "8h"), None);
}

#[test]
fn the_oldest_card_taken_must_be_played_first() {
    let mut game = resume(rules(1, false), &[("7h 4c 4d", ""), ("Ks", "")], |setup| {
        (setup.row, setup.phase) = (cards("7d 2s"), Phase::Take);
    });
    assert_eq!(game.moves(), [Move::Draw, Move::Take(2)]);
    assert_eq!(check(&game, Proposal::Take(1)), Err(Reason::CannotPlay));
    assert_eq!(check(&game, Proposal::Take(3)), Err(Reason::RowTooShort));
    play(&mut game, Proposal::Take(2));
    assert_eq!(check(&game, Proposal::Match(pair("4c 4d"))), Err(Reason::MustPlay));
    assert_eq!(check(&game, Proposal::Discard(card("2s"))), Err(Reason::MustPlay));
    play(&mut game, Proposal::Match(pair("7d 7h")));
    assert_eq!(game.table().mover().known.iter().collect::<Vec<_>>(), cards("2s"));
}

#[test]
fn a_match_must_leave_a_card_to_discard() {
    let game = game_of(&[("7h 7d", ""), ("Ks", "")]);
    assert_eq!(check(&game, Proposal::Match(pair("7h 7d"))), Err(Reason::LastCards));
}

#[test]
fn a_perfect_match_must_penalize_another_player() {
    let mut game = game_of(&[("7h 7h 2c", ""), ("Ks", ""), ("Qs", "")]);
    play(&mut game, Proposal::Match(pair("7h 7h")));
    assert_eq!(game.moves(), [Move::Penalize(1), Move::Penalize(2)]);
    play(&mut game, Proposal::Penalize(2));
    assert_eq!(game.scores().collect::<Vec<_>>(), [0, 0, -1]);
}

#[test]
fn a_strong_match_may_draw_a_card() {
    let mut game = game_of(&[("7h 7d 2c", ""), ("Ks", "")]);
    play(&mut game, Proposal::Match(pair("7h 7d")));
    assert_eq!(game.moves(), [Move::BonusDraw, Move::Skip]);
    assert_eq!(game.after(Move::BonusDraw).hand_to_move().len(), 2);
    assert_eq!(game.after(Move::Skip).hand_to_move().len(), 1);
}

#[test]
fn a_weak_match_may_swap_matches_of_one_grade() {
    let weak = Proposal::Match(pair("7h 7s"));
    let mut game = game_of(&[("7h 7s 2c", ""), ("Ks", "Ac Ad Qh Qh")]);
    play(&mut game, weak);
    let swap = |theirs| Proposal::Swap { with: 1, mine: pair("7h 7s"), theirs: pair(theirs) };
    assert_eq!(check(&game, swap("Qh Qh")), Err(Reason::GradesDiffer));
    play(&mut game, swap("Ac Ad"));
    let boxes = |name| game.table().seats().iter().map(move |seat| seat.boxes(card(name).rank()));
    assert!(boxes("Ac").eq([1, 0]) && boxes("7h").eq([0, 1]));

    let mut with_no_swap = game_of(&[("7h 7s 2c", ""), ("Ks", "Qh Qh")]);
    play(&mut with_no_swap, weak);
    assert_eq!(with_no_swap.table().phase, Phase::Play);
}

#[test]
fn an_upgrade_takes_the_match_and_frees_its_worse_half() {
    let upgrade = |name| Proposal::Upgrade { owner: 1, pair: pair("Kc Kh"), card: card(name) };
    for (half_to_row, held, row) in [(false, "2c Kh", ""), (true, "2c", "Kh")] {
        let mut game = resume(rules(1, half_to_row), &[("Kc 2c", ""), ("3s", "Kc Kh")], |_| {});
        assert_eq!(check(&game, upgrade("2c")), Err(Reason::NoUpgrade));
        play(&mut game, upgrade("Kc"));
        let table = game.table();
        assert_eq!(table.phase, Phase::Bonus(Grade::Perfect));
        assert!(table.seats().iter().map(|seat| seat.matches.iter().count()).eq([1, 0]));
        assert_eq!(
            (game.hand_to_move().iter().collect(), table.row()),
            (cards(held), &*cards(row))
        );
    }
}

#[test]
fn going_out_marks_the_matches_and_the_cards_left() {
    let seats = [("2c", "7h 7d 7c 7s"), ("Ks Kh 3d", "Ac Ad")];
    let mut game = game_of(&seats);
    play(&mut game, Proposal::Discard(card("2c")));
    assert!(game.is_over());
    assert_eq!(game.scores().collect::<Vec<_>>(), [30, 10 - 3]);

    // Whoever has had no turn may still lay the pairs in hand.
    let mut early = resume(rules(2, false), &seats, |setup| setup.turns = 0);
    play(&mut early, Proposal::Discard(card("2c")));
    assert_eq!(early.scores().collect::<Vec<_>>(), [30, 20 - 1]);
    let table = early.table();
    assert_eq!((table.round, table.dealer, table.to_move), (2, 0, 1));
}

#[test]
fn an_impossible_setup_is_refused() {
    let fault = |change: fn(&mut Setup)| {
        let mut setup = setup(&[("2c", "7h 7h"), ("Ks", "")]);
        change(&mut setup);
        setup.check(&rules(1, false)).err().map(|fault| fault.reason)
    };
    assert_eq!(fault(|_| {}), None);
    assert_eq!(fault(|setup| setup.seats.truncate(1)), Some(Reason::Players));
    assert_eq!(fault(|setup| setup.to_move = 2), Some(Reason::Seat));
    assert_eq!(fault(|setup| setup.round = 2), Some(Reason::Round));
    assert_eq!(fault(|setup| setup.row = cards("7h")), Some(Reason::ThirdCopy));
    assert_eq!(
        fault(|setup| setup.seats[1].matches = vec![pair("2d 3d")]),
        Some(Reason::NotAMatch)
    );
    assert_eq!(fault(|setup| setup.seats[1].hand_size = 0), Some(Reason::HandSizes));
    assert_eq!(fault(|setup| setup.seats[1].hand_size = 101), Some(Reason::EmptyPile));
    assert_eq!(fault(|setup| setup.phase = Phase::Bonus(Grade::Strong)), Some(Reason::Bonus));
}

/// Every decision of random games, for each number of players and each house rule.
fn decisions() -> impl Iterator<Item = Game> {
    (0..40).flat_map(|seed| {
        let mut rng = Rng::new(seed, "test", 0);
        let first = deal(rules(2, seed % 2 == 1), 2 + seed as usize % 5, seed);
        let next = move |game: &Game| {
            let next = game.after(rng.pick(&game.moves()).expect("a move is due"));
            (!next.is_over()).then_some(next)
        };
        std::iter::successors(Some(first), next)
    })
}

fn proposal_of(legal: Move) -> Proposal {
    match legal {
        Move::Draw => Proposal::Draw,
        Move::Take(count) => Proposal::Take(count.into()),
        Move::Match(pair) => Proposal::Match(pair.cards()),
        Move::Upgrade { owner, pair, card } => {
            Proposal::Upgrade { owner: owner.into(), pair: pair.cards(), card }
        }
        Move::Penalize(whom) => Proposal::Penalize(whom.into()),
        Move::BonusDraw => Proposal::BonusDraw,
        Move::Swap { with, mine, theirs } => {
            Proposal::Swap { with: with.into(), mine: mine.cards(), theirs: theirs.cards() }
        }
        Move::Skip => Proposal::Skip,
        Move::Discard(card) => Proposal::Discard(card),
    }
}

#[test]
fn every_card_is_in_one_place() {
    for game in decisions() {
        let table = game.table();
        let laid = table.seats().iter().flat_map(|seat| seat.matches.iter().flat_map(Match::cards));
        let held = game.hands().iter().flat_map(|hand| hand.iter());
        let pile = Cards::ALL.take(laid.chain(held).chain(table.row().iter().copied())).unwrap();
        assert_eq!(pile.len(), table.pile_size.into());
        assert!(Cards::ALL.iter().all(|card| game.can_draw(card) == pile.contains(card)));
        for (seat, hand) in table.seats().iter().zip(game.hands()) {
            assert_eq!(hand.len(), seat.hand_size.into());
            assert!(hand.take(seat.known.iter()).is_ok());
        }
    }
}

#[test]
fn moves_are_listed_in_order_and_pass_the_check_with_or_without_the_hand() {
    for game in decisions() {
        let moves = game.moves();
        assert!(moves.is_sorted_by(|one, next| one < next), "{moves:?}");
        for legal in moves {
            for hand in [Some(game.hand_to_move()), None] {
                assert_eq!(game.table().check(proposal_of(legal), hand), Ok(legal));
            }
        }
    }
}

#[test]
fn a_sample_fits_what_the_seat_knows() {
    let mut rng = Rng::new(0, "test", 0);
    for game in decisions().step_by(3) {
        let seat = usize::from(game.table().to_move);
        let position = game.view(seat).unwrap();
        let (hands, pile) = position.sample(&mut rng);
        assert_eq!(hands[seat], game.hand_to_move());
        assert_eq!(pile.items().len(), game.table().pile_size.into());
        let dealt: Vec<_> =
            hands[..game.hands().len()].iter().map(|h| h.iter().collect()).collect();
        assert_eq!(Game::resume(&position, &dealt, 0).unwrap().moves(), game.moves());
    }
}

#[test]
fn later_deals_do_not_depend_on_the_play() {
    let second_round = |choices| {
        let (mut game, mut rng) = (deal(rules(2, false), 3, 5), Rng::new(choices, "test", 0));
        while game.table().round == 1 {
            game.step(rng.pick(&game.moves()).unwrap());
        }
        (game.scores().collect::<Vec<_>>(), game.hands().to_vec())
    };
    let (one, other) = (second_round(1), second_round(2));
    assert_ne!(one.0, other.0);
    assert_eq!(one.1, other.1);
}

#[test]
fn a_recorded_move_tells_what_the_early_seats_laid() {
    let seats = [("2c", ""), ("7d 7h 7s Kc Kc", ""), ("3c 4c", "")];
    let mut game = resume(rules(2, false), &seats, |setup| setup.turns = 0);
    let played = game.play(Proposal::Discard(card("2c")), None, None).unwrap();
    assert!(played.ends_round);
    assert_eq!(played.laid, [(1, vec![pair("7d 7h"), pair("Kc Kc")])]);
    assert_eq!(played.deal.unwrap().hands[..3], *game.hands());
}

#[test]
fn a_draw_or_a_deal_that_is_not_due_changes_nothing() {
    let mut game = game_of(&[("2c 2c", ""), ("3c", "")]);
    let (before, discard) = (format!("{game:?}"), Proposal::Discard(card("2c")));
    assert_eq!(game.play(discard, Some(card("2c")), None), Err(Misplay::NotInPile));
    assert_eq!(game.play(discard, Some(card("9h")), None), Err(Misplay::NoDrawDue));
    assert_eq!(game.play(discard, None, Some((&[], card("9h")))), Err(Misplay::NoDealDue));
    assert_eq!(format!("{game:?}"), before);
}
