//! Fits the engine's weights by self-play.

pub mod calibration;
pub mod gameone;
mod learner;
pub mod qwirkle;
pub mod split;
mod targets;
pub mod training;
