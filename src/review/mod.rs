//! Judging the moves of a game for two, in moves lost. docs/learning.md gives the method.

mod moment;
mod reason;
mod report;
mod verdict;

pub use moment::{Moment, NODES, moments, weigh};
pub use reason::Reason;
pub use report::Review;
pub use verdict::{Judgement, Verdict, in_moves};
