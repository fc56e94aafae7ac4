//! The fitted models: a small quantised network over sparse features, and the file that holds it.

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

/// How many nets and tables a model has, and how many features each has.
#[derive(Clone, Copy, Debug)]
pub struct Shape<'a> {
    pub nets: &'a [usize],
    pub tables: &'a [usize],
}

/// Everything that is fitted for one kind of game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    pub nets: Vec<Net>,
    pub tables: Vec<Vec<i16>>,
}

impl Model {
    /// Reads what [`Model::to_bytes`] wrote, unless it has another shape.
    pub fn from_bytes(shape: Shape<'_>, bytes: &[u8]) -> Option<Self> {
        let net_weights: usize = shape.nets.iter().map(|rows| (rows + 1) * HIDDEN).sum();
        if bytes.len() != 2 * (net_weights + shape.tables.iter().sum::<usize>()) {
            return None;
        }
        let mut weights = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut layer = || std::array::from_fn(|_| weights.next().unwrap_or(0));
        let nets = shape.nets.iter();
        let nets =
            nets.map(|&rows| Net { rows: (0..rows).map(|_| layer()).collect(), output: layer() });
        let nets = nets.collect();
        let tables = shape.tables.iter().map(|&size| weights.by_ref().take(size).collect());
        Some(Self { nets, tables: tables.collect() })
    }

    /// Reads weights that are compiled in.
    pub(crate) fn shipped(shape: Shape<'_>, bytes: &[u8]) -> Self {
        Self::from_bytes(shape, bytes).expect("the weights were fitted for these features")
    }

    /// Little-endian 16-bit weights: each net's rows and then its output, and then the tables.
    pub fn to_bytes(&self) -> Vec<u8> {
        let layers = self.nets.iter().flat_map(|net| net.rows.iter().chain([&net.output]));
        let weights = layers.flatten().chain(self.tables.iter().flatten());
        weights.flat_map(|weight| weight.to_le_bytes()).collect()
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

    fn model() -> Model {
        let row =
            |first, second| std::array::from_fn(|u| [first, second].get(u).copied().unwrap_or(0));
        let net = Net { rows: vec![row(-256, -256), row(0, 768)], output: row(256, 512) };
        Model { nets: vec![net], tables: vec![vec![-7, 8, 9]] }
    }

    #[test]
    fn only_the_first_unit_goes_below_zero() {
        let net = &model().nets[0];
        assert_eq!(net.worth(&[0]), -POINT);
        assert_eq!(net.worth(&[0, 1]), 3 * POINT);
    }

    #[test]
    fn a_model_is_read_back_only_with_its_own_shape() {
        let bytes = model().to_bytes();
        assert_eq!(Model::from_bytes(Shape { nets: &[2], tables: &[3] }, &bytes), Some(model()));
        assert_eq!(Model::from_bytes(Shape { nets: &[2], tables: &[4] }, &bytes), None);
    }
}
