//! What a search for a goal finds.

use super::zone::Zone;
use crate::qwirkle::moves::Play;

/// A floor under a value if it reaches the goal of its search, and otherwise a ceiling.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    /// The lead, in points, that the mover will gain.
    pub value: i32,
    /// No guess at a horizon went into it.
    pub is_proven: bool,
    /// [`Play::NONE`] for a pass.
    pub best: Play,
    /// It holds with more tiles on the board, if they lie outside this and can share no line with
    /// the losing side's.
    pub zone: Zone,
}

impl Found {
    pub const fn proven(value: i32, best: Play, zone: Zone) -> Self {
        Self { value, is_proven: true, best, zone }
    }

    /// What this reply makes of the play before it.
    #[inline(always)]
    pub fn after(self, play: Play) -> Self {
        Self { value: play.score() as i32 - self.value, best: play, ..self }
    }

    /// Takes in the ceiling of another move.
    #[inline(always)]
    pub fn include(&mut self, other: Self) {
        (self.is_proven, self.zone) = (self.is_proven && other.is_proven, self.zone | other.zone);
        if other.value > self.value {
            (self.value, self.best) = (other.value, other.best);
        }
    }
}
