//! The score sheet and the house rules.

use super::card::RANKS;
use super::outlook::price;

/// A sheet has a row for each rank, and then this one.
pub const MINUS: usize = RANKS;
pub const ROWS: usize = RANKS + 1;

/// The boxes marked in each row.
pub type Marks = [u16; ROWS];

#[derive(Clone, Debug)]
pub struct Rules {
    /// Each row is filled out with its last value.
    values: [[i32; Self::MOST_BOXES]; ROWS],
    pub(super) rounds: u8,
    /// An upgrade's replaced half goes to the row, not to the hand.
    pub(super) half_to_row: bool,
    /// The mean of what the first boxes of the rank rows add: the sheet's own measure of a match.
    pub(super) usual_gain: f32,
    /// What each box adds, on the scale that the net sees.
    prices: [[u8; Self::MOST_BOXES]; ROWS],
}

impl Rules {
    pub const MOST_BOXES: usize = 128;
    pub const MOST_POINTS: i32 = 1_000_000;
    pub const MOST_ROUNDS: u8 = 100;

    /// `None` if a row, a value or the number of rounds is out of range.
    pub fn new(sheet: &[Vec<i32>], rounds: u8, half_to_row: bool) -> Option<Self> {
        let is_row = |row: &Vec<i32>| {
            (1..=Self::MOST_BOXES).contains(&row.len())
                && row.iter().all(|value| (0..=Self::MOST_POINTS).contains(value))
        };
        if sheet.len() != ROWS
            || !sheet.iter().all(is_row)
            || !(1..=Self::MOST_ROUNDS).contains(&rounds)
        {
            return None;
        }
        let values: [[i32; _]; ROWS] = std::array::from_fn(|row| {
            std::array::from_fn(|marks| sheet[row][marks.min(sheet[row].len() - 1)])
        });
        // Few players mark more than four boxes of a row, and a minus box sets the least scale.
        let first_boxes = |row: &[i32; Self::MOST_BOXES]| -> i64 {
            row[..5].windows(2).map(|pair| i64::from(pair[1].abs_diff(pair[0]))).sum()
        };
        let ranks = values[..RANKS].iter().map(first_boxes).sum::<i64>() as f32 / RANKS as f32;
        let usual_gain = ranks.max(first_boxes(&values[MINUS]) as f32).max(0.5) / 4.0;
        let prices = values.map(|row| {
            std::array::from_fn(|at| {
                price(row.get(at + 1).map_or(0, |next| next - row[at]), usual_gain)
            })
        });
        Some(Self { values, rounds, half_to_row, usual_gain, prices })
    }

    pub fn value(&self, row: usize, marks: usize) -> i32 {
        self.values[row][marks.min(Self::MOST_BOXES - 1)]
    }

    /// What one more mark adds to the value of a row.
    pub fn gain(&self, row: usize, marks: usize) -> i32 {
        self.value(row, marks + 1) - self.value(row, marks)
    }

    /// [`Rules::gain`] on the net's scale.
    pub(super) fn price(&self, row: usize, marks: usize) -> usize {
        self.prices[row][marks.min(Self::MOST_BOXES - 1)].into()
    }

    pub fn total(&self, marks: &Marks) -> i32 {
        let value = |row| self.value(row, marks[row].into());
        (0..RANKS).map(value).sum::<i32>() - value(MINUS)
    }
}
