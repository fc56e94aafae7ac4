//! Fits the engine's weights by self-play.

pub mod gameone;
mod learner;
pub mod qwirkle;
mod scale;
pub mod split;
pub mod training;
