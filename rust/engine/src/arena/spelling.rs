//! Actions for a game with few enough moves to list them at every step.

use arrayvec::ArrayVec;

use super::{Actions, Learnable, Observation, Playable, Progress};

const LONGEST_WORD: usize = 5;
/// The actions that make up a move, in order.
pub type Word = ArrayVec<u16, LONGEST_WORD>;

/// A game that spells each move as a word. No legal move's word may begin another's.
pub trait Spelled: Playable {
    const LETTERS: usize;
    const FACTS: usize;

    fn spell(legal: Self::Move) -> Word;
    /// Writes what `seat` knows.
    fn facts(&self, seat: usize, observation: &mut Observation<'_>);
    /// The same for the mover after a legal move, with any new cards counted but not seen.
    fn facts_after(&self, legal: Self::Move, observation: &mut Observation<'_>);
}

/// The observation ends with the actions of the draft, each plus one.
impl<G: Spelled> Learnable for G {
    const ACTIONS: usize = G::LETTERS;
    const OBSERVATION: usize = G::FACTS + LONGEST_WORD - 1;
    type Draft = Word;

    fn observe(
        &self,
        draft: &Word,
        seat: usize,
        observation: &mut Observation<'_>,
        mask: &mut [i8],
    ) {
        self.facts(seat, observation);
        if self.to_move() == Some(seat) && !mask.is_empty() {
            observation.put(LONGEST_WORD - 1, draft.iter().map(|&action| i64::from(action) + 1));
            for word in
                self.moves().into_iter().map(G::spell).filter(|word| word.starts_with(draft))
            {
                mask[usize::from(word[draft.len()])] = 1;
            }
        }
    }

    fn act(&mut self, draft: &mut Word, action: usize) -> Option<Progress<G::Move>> {
        let mut longer = draft.clone();
        longer.push(action as u16);
        let legal = self.moves().into_iter().find(|&legal| G::spell(legal).starts_with(&longer))?;
        let is_whole = G::spell(legal) == longer;
        *draft = if is_whole { Word::new() } else { longer };
        Some(if is_whole { Progress::Finished(legal) } else { Progress::Unfinished })
    }

    fn actions(&mut self, legal: G::Move) -> Actions {
        G::spell(legal).into_iter().collect()
    }

    fn afterstate(&mut self, legal: G::Move, observation: &mut Observation<'_>) {
        self.facts_after(legal, observation);
    }
}
