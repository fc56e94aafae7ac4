//! Movewright's engine: move generation, scoring and search, with no Python in it.

mod bits;
pub mod chance;
pub mod net;
pub mod qwirkle;
pub mod random;
pub mod search;
pub mod shortlist;
pub mod simd;
