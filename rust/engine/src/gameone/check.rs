//! The door for moves that the generator did not make. It asks the generator's own masks what is
//! legal, a step at a time, and finds the words for why something is not.

use super::card::{Card, Cards, SPLITS};
use super::fault::{Fault, Reason};
use super::generate::{may_enter, plays};
use super::moves::{Action, Move, Step, unheard};
use super::pawns::Pawns;
use super::ring::{Colour, Ring, Rules, Square, bit, each};
use super::table::{Table, colour_of};
use crate::fault::Reason as _;

/// A legal move.
#[derive(Clone, Copy, Debug)]
pub struct Checked {
    /// As it was named, less a second step that the end of the game drops.
    pub given: Move,
    /// As the generator spells it.
    pub listed: Move,
}

impl Table {
    /// Checks the mover's move, against their hand if it is known.
    pub fn check(&self, rules: &Rules, named: Move, hand: Option<Cards>) -> Result<Checked, Fault> {
        Reason::GameOver.unless(!self.is_over, &[], 0)?;
        let (mover, colour) = (self.mover(), colour_of(self.mover()));
        match named {
            Move::Fold => {
                if let Move::Play(card, _) = self.moves(rules, hand.unwrap_or_default())[0] {
                    return Err(Reason::MustPlay.fault(&[], card as usize));
                }
            }
            Move::Redraw => {
                Reason::NoRedraw.unless(self.can_redraw(), &[], (!self.may_redraw[mover]).into())?
            }
            Move::Play(card, action) => {
                Reason::NotInHand.unless(
                    hand.unwrap_or(self.unshown(mover)).count(card) > 0,
                    &[],
                    card as usize,
                )?;
                let given =
                    Move::Play(card, check_action(rules, self.pawns, colour, card, action)?);
                let after = |legal| self.pawns.after(&rules.ring, colour, legal);
                let mut listed = given;
                plays(rules, &self.pawns, colour, Cards::NONE.with(card), |legal| {
                    listed = if after(legal) == after(given) { legal } else { listed };
                });
                return Ok(Checked { given, listed });
            }
        }
        Ok(Checked { given: named, listed: named })
    }

    /// Checks steps that their card does not allow, but that were made all the same. Each pawn
    /// must still land on a square that is open to it.
    pub fn check_miscount(
        &self,
        rules: &Rules,
        named: Move,
        hand: Option<Cards>,
    ) -> Result<(), Fault> {
        let (ring, mut pawns, own) = (&rules.ring, self.pawns, colour_of(self.mover()));
        let refusal = self.check(rules, named, hand).err();
        let Some(fault) = refusal else { return Ok(()) };
        let (colour, steps) = match (named, fault.reason) {
            (_, reason) if !matches!(reason, Reason::WrongSteps | Reason::WrongColour) => {
                return Err(fault);
            }
            (Move::Play(_, Action::Go(step)), _) => {
                (pawns.colour_on(step[0]).unwrap_or(own), vec![step])
            }
            (Move::Play(_, Action::Split(first, second)), _) => (own, vec![first, second]),
            _ => return Err(fault),
        };
        if !steps.as_flattened().iter().all(|&square| ring.contains(square)) {
            return Err(fault);
        }
        steps.into_iter().try_for_each(|step| take_step(ring, &mut pawns, colour, step))
    }
}

fn check_action(
    rules: &Rules,
    mut pawns: Pawns,
    colour: Colour,
    card: Card,
    action: Action,
) -> Result<Action, Fault> {
    let ring = &rules.ring;
    let squares = match action {
        Action::Enter => Vec::new(),
        Action::Go(squares) | Action::Swap(squares) => squares.to_vec(),
        Action::Split(first, second) => [first, second].concat(),
    };
    let wrong_steps = || Reason::WrongSteps.fault(&squares, card as usize);
    if !squares.iter().all(|&square| ring.contains(square)) {
        return Err(wrong_steps());
    }
    let is_stride = |[from, to]: Step, stride| ring.after(from, stride) == to;
    match action {
        Action::Enter => {
            let start = card.start().ok_or_else(wrong_steps)?;
            Reason::NoReserve.unless(pawns.reserve(colour) > 0, &[], 0)?;
            Reason::SafeSquare.unless(
                may_enter(ring, &pawns, colour, start),
                &[ring.starts[colour][start]],
                0,
            )?;
        }
        Action::Swap(squares) if card == Card::Jack => check_swap(ring, &pawns, colour, squares)?,
        Action::Go(step) => {
            let allows =
                card.strides().map(|strides| strides.iter().any(|&stride| is_stride(step, stride)));
            let is_half =
                card == Card::Five && SPLITS.iter().any(|&(first, _)| is_stride(step, first));
            let moved = match allows {
                [true, true] => pawns.colour_on(step[0]).unwrap_or(colour),
                [false, true] => 1 - colour,
                [true, false] => colour,
                // Half of a split is a whole move only if it ends the game.
                [false, false] => {
                    let ends = is_half
                        && take_step(ring, &mut pawns, colour, step).is_ok()
                        && pawns.end_the_game(rules);
                    return if ends { Ok(action) } else { Err(wrong_steps()) };
                }
            };
            take_step(ring, &mut pawns, moved, step)?;
        }
        Action::Split(first, second)
            if card == Card::Five
                && SPLITS
                    .iter()
                    .any(|&(one, other)| is_stride(first, one) && is_stride(second, other)) =>
        {
            take_step(ring, &mut pawns, colour, first)?;
            if pawns.end_the_game(rules) {
                return Ok(Action::Go(first));
            }
            if second[0] == first[1] {
                let fell = pawns.colour_on(first[1]).is_none();
                return Err(if fell { Reason::NoPawn } else { Reason::SamePawn }
                    .fault(&[first[1]], fell.into()));
            }
            take_step(ring, &mut pawns, colour, second)?;
        }
        Action::Swap(_) | Action::Split(..) => return Err(wrong_steps()),
    }
    Ok(action)
}

fn check_pawn(ring: &Ring, pawns: &Pawns, colour: Colour, square: Square) -> Result<(), Fault> {
    let found = pawns.colour_on(square).ok_or_else(|| Reason::NoPawn.about(&[square]))?;
    Reason::WrongColour.unless(found == colour, &[square], colour)?;
    Reason::PawnHome.unless(pawns.loose(ring, colour) & bit(square) != 0, &[square], 0)
}

fn check_swap(
    ring: &Ring,
    pawns: &Pawns,
    colour: Colour,
    squares: [Square; 2],
) -> Result<(), Fault> {
    check_pawn(ring, pawns, colour, squares[0])?;
    check_pawn(ring, pawns, 1 - colour, squares[1])?;
    squares.into_iter().zip(pawns.swappable(ring, colour)).try_for_each(|(square, swappable)| {
        let is_safe = ring.track & bit(square) != 0;
        Reason::CannotSwap.unless(swappable & bit(square) != 0, &[square], is_safe.into())
    })
}

/// Makes a step of a stride that the card allows, if the pawn may land there.
fn take_step(
    ring: &Ring,
    pawns: &mut Pawns,
    colour: Colour,
    [from, to]: Step,
) -> Result<(), Fault> {
    check_pawn(ring, pawns, colour, from)?;
    let landings = pawns.landings(ring, colour);
    let berths = if landings.parked == bit(from) { landings.berths } else { 0 };
    if (landings.open | berths) & bit(to) != 0 {
        pawns.step(ring, colour, from, to, &mut unheard);
        return Ok(());
    }
    let (reason, cause) = match ring.row_squares[colour].iter().position(|row| row & bit(to) != 0) {
        Some(row) => {
            (Reason::HomeOrder, pawns.next_homes(ring, colour)[row].filter(|&next| next != to))
        }
        None if ring.track & bit(to) != 0 => (Reason::SafeSquare, None),
        None => {
            (Reason::CannotPark, each(landings.parked).find(|_| landings.berths & bit(to) != 0))
        }
    };
    Err(reason.about(&[to].into_iter().chain(cause).collect::<Vec<_>>()))
}
