//! What a hand is likely to hold, given that its player laid what they could on their last turn.

use super::card::{Cards, any_in_rank};
use super::game::Pile;
use super::position::Position;
use super::table::MAX_PLAYERS;
use crate::random::Rng;

/// Out of 256, how likely an unseen card is to be held if it could have been played, beside one
/// that could not. They are counts from games of `fast`.
const UPGRADES: usize = 16;
const MATCHES_ROW: usize = 110;
/// Where hardly any other card is left, one of those is dealt after all.
const TRIES: usize = 16;

/// Hands for every seat, and the pile that is left.
pub fn likely_deal(position: &Position, rng: &mut Rng) -> ([Cards; MAX_PLAYERS], Pile) {
    let table = &position.table;
    let ranks = |cards: u64| 0xf * any_in_rank(cards);
    let upgraders = table.upgraders();
    let mut pile = Pile::new(position.unseen());
    let hands = std::array::from_fn(|index| {
        let seat = &table.seats[index];
        let mut hand = position.hand.filter(|_| index == position.seat).unwrap_or(seat.known);
        let turns_ago = (usize::from(table.to_move + table.players)
            - index % usize::from(table.players))
            % usize::from(table.players);
        let has_played = turns_ago <= table.turns.into();
        // Their own discard was in the row by then, and the later ones were not.
        let row = table.row().iter().rev().skip(turns_ago.saturating_sub(1));
        let in_row = ranks(row.fold(0, |cards, card| cards | card.bit()));
        while hand.len() < seat.hand_size.into() {
            let mut card = pile.draw(rng);
            for _ in 0..if has_played { TRIES } else { 0 } {
                let odds = match [upgraders, ranks(hand.once), in_row]
                    .map(|cards| cards & card.bit() != 0)
                {
                    [true, false, _] => UPGRADES,
                    [_, false, true] => MATCHES_ROW,
                    _ => break,
                };
                if rng.below(256) < odds {
                    break;
                }
                pile.put_back(card);
                card = pile.draw(rng);
            }
            hand.insert(card);
        }
        hand
    });
    (hands, pile)
}
