//! A refusal, or the fault in a set-up, as data. Python makes the sentence.

/// A reason, with the facts that a sentence about it needs. The extension's stubs list them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault<R, T> {
    pub reason: R,
    pub items: Vec<T>,
    pub count: usize,
}

/// Ways for a game's reasons to make faults.
pub trait Reason: Sized {
    fn fault<T: Copy>(self, items: &[T], count: usize) -> Fault<Self, T> {
        Fault { reason: self, items: items.to_vec(), count }
    }

    fn about<T: Copy>(self, items: &[T]) -> Fault<Self, T> {
        self.fault(items, 0)
    }

    /// Fails with this reason unless `is_fine`.
    fn unless<T: Copy>(
        self,
        is_fine: bool,
        items: &[T],
        count: usize,
    ) -> Result<(), Fault<Self, T>> {
        if is_fine { Ok(()) } else { Err(self.fault(items, count)) }
    }
}
