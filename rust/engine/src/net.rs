//! A small quantised network over sparse features.

use fearless_simd::{dispatch, i16x32, prelude::*};

/// A worth in points, in fixed point. Sums of integers are the same in any order on any machine.
pub type Worth = i32;
/// One point, and also the scale of every weight.
pub const POINT: Worth = 256;

pub fn points(worth: Worth) -> f64 {
    f64::from(worth) / f64::from(POINT)
}

/// The hidden units: two AVX2 registers.
pub const HIDDEN: usize = 32;
pub type Layer = [i16; HIDDEN];

/// Each active feature adds its row to the hidden layer. Unit 0 is linear, and the others are
/// rectified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net {
    pub rows: Vec<Layer>,
    pub output: Layer,
}

impl Net {
    pub fn worth(&self, features: &[u16]) -> Worth {
        dispatch!(crate::simd::level(), simd => self.worth_with(simd, features))
    }

    #[inline(always)]
    fn worth_with<S: Simd>(&self, simd: S, features: &[u16]) -> Worth {
        let mut hidden = i16x32::splat(simd, 0);
        for &feature in features {
            hidden += i16x32::load_array_ref(simd, &self.rows[usize::from(feature)]);
        }
        let floors = i16x32::from_fn(simd, |unit| if unit == 0 { i16::MIN } else { 0 });
        let units = hidden.max(floors).to_array();
        let products = units.iter().zip(&self.output).map(|(&a, &b)| i32::from(a) * i32::from(b));
        products.fold(0, i32::wrapping_add) / POINT
    }
}

/// A range of features that exclude each other, with an entry for each combination of `N` facts.
#[derive(Clone, Copy, Debug)]
pub struct Block<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Block<N> {
    pub const fn new(start: usize, sizes: [usize; N]) -> Self {
        Self { start, sizes }
    }

    /// Where the next block starts.
    pub const fn end(self) -> usize {
        let (mut size, mut fact) = (1, 0);
        while fact < N {
            size *= self.sizes[fact];
            fact += 1;
        }
        self.start + size
    }

    /// The feature for these facts. A fact past its range counts as the last in it.
    #[inline]
    pub fn at(self, facts: [usize; N]) -> u16 {
        let index = (0..N).fold(0, |index, fact| {
            index * self.sizes[fact] + facts[fact].min(self.sizes[fact] - 1)
        });
        (self.start + index) as u16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_unit_goes_below_zero() {
        let row =
            |first, second| std::array::from_fn(|u| [first, second].get(u).copied().unwrap_or(0));
        let net = Net { rows: vec![row(-256, -256), row(0, 768)], output: row(256, 512) };
        assert_eq!(net.worth(&[0]), -POINT);
        assert_eq!(net.worth(&[0, 1]), 3 * POINT);
    }
}
