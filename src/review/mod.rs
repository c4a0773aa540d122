//! Judging the moves of a game for two, in moves lost, and explaining its errors. docs/learning.md
//! gives the method.

mod contrast;
mod course;
mod decision;
mod future;
mod gauge;
mod glance;
mod moment;
mod reason;
mod report;
mod story;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "lab"))]
mod truth;
mod verdict;

pub use course::Course;
pub use decision::Decision;
pub use gauge::Gauge;
pub use moment::{LONG_LOOK, Moment, look, moments, weigh};
pub use reason::{Explanation, Habit, Reason};
pub use report::Review;
pub use story::{CostlyHabit, Story, habits};
#[cfg(feature = "lab")]
pub use truth::false_claims;
pub use verdict::{Judgement, Verdict, in_moves};

/// Four times a usual game, and about ten seconds of a core.
pub const MOST_TURNS: usize = 500;

fn tenths(moves: f64) -> f64 {
    (10.0 * moves).round() / 10.0
}

pub fn is_short_enough(play: &crate::rules::Play) -> bool {
    play.turns().len() <= MOST_TURNS
}
