//! What a hand is likely to hold, given that its player laid what they could on their last turn.

use super::card::{Cards, any_in_rank};
use super::game::Pile;
use super::position::Position;
use super::table::MAX_PLAYERS;
use crate::random::Rng;

/// Out of 256, how likely an unseen card is to be held if it could have been played, beside one
/// that could not. The test below holds them to the hands of `fast`.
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

#[cfg(test)]
mod tests {
    use super::super::judge::SHIPPED;
    use super::super::{Phase, tests};
    use super::*;
    use crate::policy::Policy;

    #[test]
    fn a_likely_hand_could_have_played_as_often_as_a_real_one() {
        let (mut counts, rng) = ([[0.0; 3]; 2], &mut Rng::new(0, "test", 0));
        for seed in 0..400 {
            let mut game = tests::deal(tests::rules(1, false), 2, seed);
            while !game.is_over() {
                let (table, rival) = (game.table(), usize::from(1 - game.table().to_move));
                let position = game.view(1 - rival).unwrap();
                if table.phase == Phase::Take && table.turns > 0 {
                    let row = table.row().iter().fold(0, |cards, card| cards | card.bit());
                    let deals = [likely_deal(&position, rng).0, position.sample(rng).0];
                    let hands = [game.hands()[rival], deals[0][rival], deals[1][rival]];
                    for (count, cards) in
                        counts.iter_mut().zip([table.upgraders(), 0xf * any_in_rank(row)])
                    {
                        for (count, hand) in count.iter_mut().zip(hands) {
                            let hidden = hand.once & !table.seats[rival].known.once;
                            *count += f64::from((hidden & cards).count_ones());
                        }
                    }
                }
                game.step(position.choose(Policy::Fast, &SHIPPED, 0).unwrap());
            }
        }
        for [real, likely, blind] in counts {
            assert!((likely - real).abs() < (blind - real) / 4.0, "{counts:?}");
        }
    }
}
