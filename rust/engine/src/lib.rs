//! Movewright's engine: move generation, scoring and search, with no Python in it.

mod bits;
pub mod qwirkle;
pub mod random;
pub mod simd;
