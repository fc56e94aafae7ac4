//! Movewright's engine: move generation, scoring and search, with no Python in it.

pub mod arena;
mod bits;
pub mod chance;
pub mod fault;
pub mod gameone;
pub mod net;
pub mod pile;
pub mod policy;
pub mod qwirkle;
pub mod random;
pub mod search;
pub mod shortlist;
pub mod simd;
pub mod split;
pub mod weights;
