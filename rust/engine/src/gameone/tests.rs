//! The rules on small positions, and what must hold all through random games.

use std::collections::HashSet;
use std::sync::Arc;

use super::Action::{Enter, Go, Split, Swap};
use super::Card::{Ace, Five, Four, Jack, King, Six, Ten, Three, Two};
use super::*;
use crate::perft::Tree;
use crate::random::Rng;

/// The stand-in board.
fn layout() -> Layout {
    let row = |first: u8| std::array::from_fn(|at| first + at as u8);
    Layout {
        size: 64,
        red: vec![7, 23, 39, 55],
        starts: [[0, 1], [32, 33]],
        safe: [vec![4, 20, 48], vec![36, 52, 16]],
        rows: [[row(42), row(57)], [row(10), row(25)]],
    }
}

pub(crate) fn rules() -> Rules {
    Rules { ring: Ring::new(&layout()).unwrap(), first_row_wins: false, max_deals: 1_000 }
}

pub(crate) fn deal(rules: Rules, players: usize, seed: u64) -> Game {
    Game::deal(Arc::new(rules), players, seed).unwrap()
}

/// White is to move, and each side has one card left.
fn setup(white: &[u8], grey: &[u8]) -> Setup {
    Setup {
        pawns: [white.to_vec(), grey.to_vec()],
        hand_sizes: vec![1, 1],
        seen: vec![Vec::new(); 2],
        may_redraw: vec![true; 2],
        deal: 1,
        ..Setup::default()
    }
}

fn played(rules: &Rules, setup: &Setup, card: Card, action: Action) -> Result<Table, Reason> {
    let (mut table, hand) = (setup.check(rules).unwrap(), Cards::NONE.with(card));
    let checked = table.check(rules, Move::Play(card, action), Some(hand));
    table.step(rules, checked.map_err(|fault| fault.reason)?.listed, hand);
    Ok(table)
}

/// The squares of each colour's pawns after white's play.
fn pawns_after(
    [white, grey]: [&[u8]; 2],
    card: Card,
    action: Action,
) -> Result<[Vec<u8>; 2], Reason> {
    let table = played(&rules(), &setup(white, grey), card, action)?;
    Ok(table.pawns.on_ring.map(|squares| each(squares).collect()))
}

#[test]
fn an_ace_and_a_king_enter_on_their_own_squares() {
    assert_eq!(pawns_after([&[], &[]], Ace, Enter), Ok([vec![0], vec![]]));
    assert_eq!(pawns_after([&[], &[1]], King, Enter), Ok([vec![1], vec![]]));
    assert_eq!(pawns_after([&[0], &[]], Ace, Enter), Err(Reason::SafeSquare));
    assert_eq!(pawns_after([&[], &[]], Two, Enter), Err(Reason::WrongSteps));
}

#[test]
fn a_landing_captures_either_colour_unless_it_is_safe() {
    assert_eq!(pawns_after([&[2], &[6]], Four, Go([2, 6])), Ok([vec![6], vec![]]));
    assert_eq!(pawns_after([&[2, 6], &[]], Four, Go([2, 6])), Ok([vec![6], vec![]]));
    assert_eq!(pawns_after([&[34], &[36]], Two, Go([34, 36])), Err(Reason::SafeSquare));
    assert_eq!(pawns_after([&[2], &[4]], Two, Go([2, 4])), Ok([vec![4], vec![]]));
}

#[test]
fn a_red_square_sends_a_pawn_back() {
    assert_eq!(pawns_after([&[3], &[]], Four, Go([3, 7])), Ok([vec![], vec![]]));
}

#[test]
fn a_three_may_go_back_past_square_zero() {
    assert_eq!(pawns_after([&[1], &[]], Three, Go([1, 62])), Ok([vec![62], vec![]]));
    assert_eq!(pawns_after([&[2], &[]], Four, Go([2, 62])), Err(Reason::WrongSteps));
}

#[test]
fn a_six_moves_the_other_colour() {
    assert_eq!(pawns_after([&[2], &[34]], Six, Go([34, 40])), Ok([vec![2], vec![40]]));
    assert_eq!(pawns_after([&[2], &[34]], Six, Go([2, 8])), Err(Reason::WrongColour));
}

#[test]
fn a_five_splits_between_two_pawns() {
    let pawns: [&[u8]; 2] = [&[2, 18], &[]];
    assert_eq!(pawns_after(pawns, Five, Split([2, 3], [18, 22])), Ok([vec![3, 22], vec![]]));
    assert_eq!(pawns_after(pawns, Five, Split([2, 4], [18, 15])), Ok([vec![4, 15], vec![]]));
    assert_eq!(pawns_after(pawns, Five, Split([18, 19], [19, 23])), Err(Reason::SamePawn));
    assert_eq!(pawns_after(pawns, Five, Go([2, 3])), Err(Reason::WrongSteps));
}

#[test]
fn a_ten_sweeps_all_but_the_safe_and_the_home_rows() {
    let after = pawns_after([&[8, 9], &[10, 15, 16, 19]], Ten, Go([8, 18]));
    assert_eq!(after, Ok([vec![18], vec![10, 16, 19]]));
}

#[test]
fn a_jack_swaps_with_a_pawn_that_is_not_safe() {
    assert_eq!(pawns_after([&[4], &[40]], Jack, Swap([4, 40])), Ok([vec![40], vec![4]]));
    assert_eq!(pawns_after([&[4], &[36]], Jack, Swap([4, 36])), Err(Reason::CannotSwap));
}

#[test]
fn a_home_row_fills_in_order_and_its_pawns_stay() {
    assert_eq!(pawns_after([&[40], &[]], Three, Go([40, 43])), Err(Reason::HomeOrder));
    assert_eq!(pawns_after([&[40, 42], &[]], Three, Go([40, 43])), Ok([vec![42, 43], vec![]]));
    assert_eq!(pawns_after([&[42], &[]], Ace, Go([42, 43])), Err(Reason::PawnHome));
}

#[test]
fn only_one_pawn_parks_in_the_other_colours_rows() {
    assert_eq!(pawns_after([&[8], &[]], Four, Go([8, 12])), Ok([vec![12], vec![]]));
    assert_eq!(pawns_after([&[8, 26], &[]], Four, Go([8, 12])), Err(Reason::CannotPark));
}

#[test]
fn the_first_row_scores_a_point_and_ends_the_short_game() {
    let setup = setup(&[41, 42, 43, 44, 45], &[10, 11, 12, 13, 25, 26, 27]);
    for (first_row_wins, winner) in [(false, None), (true, Some(0))] {
        let rules = Rules { first_row_wins, ..rules() };
        let table = played(&rules, &setup, Five, Go([41, 46])).unwrap();
        assert_eq!(table.scores().collect::<Vec<_>>(), [6, 7]);
        assert_eq!((table.is_over, table.winner(&rules)), (first_row_wins, winner));
    }
}

#[test]
fn a_hand_folds_only_if_it_cannot_play() {
    let (rules, table) = (rules(), setup(&[], &[]).check(&rules()).unwrap());
    assert_eq!(table.moves(&rules, Cards::NONE.with(Two)), [Move::Fold]);
    let refusal = table.check(&rules, Move::Fold, Some(Cards::NONE.with(Ace))).unwrap_err();
    assert_eq!(refusal.reason, Reason::MustPlay);
}

#[test]
fn a_seat_redraws_once_and_keeps_the_turn() {
    let game = deal(rules(), 2, 7);
    assert_eq!(game.moves().last(), Some(&Move::Redraw));
    let after = game.after(Move::Redraw);
    assert_ne!(after.hands()[0], game.hands()[0]);
    assert_eq!((after.table().mover(), after.hands()[1]), (0, game.hands()[1]));
    assert!(!after.moves().contains(&Move::Redraw));
}

#[test]
fn an_impossible_board_or_setup_is_refused() {
    let of_board = |layout| Ring::new(&layout).unwrap_err().reason;
    assert_eq!(of_board(Layout { size: 129, ..layout() }), Reason::RingSize);
    assert_eq!(of_board(Layout { red: vec![64], ..layout() }), Reason::OffRing);
    assert_eq!(of_board(Layout { red: vec![42], ..layout() }), Reason::TwoRoles);

    let of_pawns = |white, grey| setup(white, grey).check(&rules()).unwrap_err().reason;
    assert_eq!(of_pawns(&[2], &[2]), Reason::SharedSquare);
    assert_eq!(of_pawns(&[7], &[]), Reason::OnRed);
    assert_eq!(of_pawns(&[10, 25], &[]), Reason::TwoParked);
    assert_eq!(of_pawns(&[43], &[]), Reason::HomeOrder);
    assert_eq!(of_pawns(&[42, 43, 44, 45, 46], &[]), Reason::FirstRow);
}

/// Every turn of random games, which are long enough for the decks to be shuffled again.
fn turns() -> impl Iterator<Item = Game> {
    (0..12).flat_map(|seed| {
        let mut rng = Rng::new(seed, "test", 0);
        let rules = Rules { first_row_wins: seed % 3 == 0, max_deals: 40, ..rules() };
        let first = deal(rules, 2 + 2 * (seed as usize % 2), seed);
        let next = move |game: &Game| {
            let next = game.after(rng.pick(&game.moves()).expect("a move is due"));
            (!next.table().is_over).then_some(next)
        };
        std::iter::successors(Some(first), next)
    })
}

#[test]
fn every_table_reached_is_one_that_could_be_set_up() {
    for game in turns() {
        let (table, players) = (game.table(), game.hands().len());
        let setup = Setup {
            pawns: table.pawns.on_ring.map(|squares| each(squares).collect()),
            first_row: table.pawns.first_row.map(Into::into),
            hand_sizes: game.hands().iter().map(|hand| hand.len()).collect(),
            seen: table.seen[..players].iter().map(|seen| seen.iter().collect()).collect(),
            may_redraw: table.may_redraw[..players].to_vec(),
            deal: table.deal.into(),
            to_move: table.mover(),
        };
        assert_eq!(setup.check(game.rules()), Ok(*table));
        for (seat, &hand) in game.hands().iter().enumerate() {
            assert_eq!(table.check_hand(seat, &hand.iter().collect::<Vec<_>>()), Ok(hand));
        }
    }
}

#[test]
fn a_card_lists_each_board_once_and_takes_no_pawn_from_home() {
    for game in turns() {
        let (ring, table, mut boards) = (&game.rules().ring, game.table(), HashSet::new());
        for legal in game.moves() {
            let Move::Play(card, _) = legal else { continue };
            let after = game.after(legal).table().pawns;
            assert!(boards.insert((card, after.on_ring)), "{legal:?} at {table:?}");
            assert!(
                (0..2)
                    .all(|colour| table.pawns.home(ring, colour) & !after.home(ring, colour) == 0)
            );
        }
    }
}

#[test]
fn the_check_allows_just_the_listed_plays() {
    for game in turns().step_by(7) {
        let (rules, table, hand) = (game.rules(), game.table(), game.hand_to_move());
        let pawns = || table.pawns.on_ring.into_iter().flat_map(each);
        let steps =
            || pawns().flat_map(|from| (-3..=12).map(move |by| [from, rules.ring.after(from, by)]));
        let swaps = pawns().flat_map(|own| pawns().map(move |other| Swap([own, other])));
        let splits = steps().flat_map(|first| steps().map(move |second| Split(first, second)));
        let singles: Vec<_> = steps().map(Go).chain(swaps).chain([Enter]).collect();
        let named = (hand.ranks())
            .flat_map(|card| singles.iter().map(move |&action| Move::Play(card, action)))
            .chain(splits.map(|action| Move::Play(Five, action)))
            .chain([Move::Fold, Move::Redraw]);
        let allowed = named.filter_map(|named| table.check(rules, named, Some(hand)).ok());
        let allowed: HashSet<_> = allowed.map(|checked| checked.listed).collect();
        assert_eq!(allowed, game.moves().into_iter().collect(), "{table:?}");
    }
}

#[test]
fn a_sample_fits_what_the_seat_knows() {
    let mut rng = Rng::new(0, "test", 0);
    for game in turns().step_by(3) {
        let position = game.view(game.table().mover()).unwrap();
        let hands = position.sample(&mut rng);
        let dealt: Vec<_> =
            hands[..game.hands().len()].iter().map(|h| h.iter().collect()).collect();
        let sampled = Game::resume(&position, &dealt, 0).unwrap();
        assert_eq!(sampled.hand_to_move(), game.hand_to_move());
    }
}
