//! Every message and answer that the server sends, as a struct of facts. docs/api.md describes
//! them.
//!
//! A field that holds a sentence is an `Option`, and is `None` here. `words` fills it in at the
//! edge, so the same message can be made where there is no catalogue.

mod cause;
pub mod club;
mod device;
mod exercise;
mod feed;
mod lists;
mod message;
mod player;
mod review;
mod seat;
mod state;
mod study;
#[cfg(test)]
mod typescript;
mod variant;
mod view;

pub use cause::Cause;
pub use device::{DevicePlayer, Uploaded};
pub use exercise::{Daily, ExerciseStanding, ExerciseState, Solution};
pub use feed::{FeedMessage, LiveBoard, Reading};
pub use lists::{GameEntry, HistoryPage, Lobby};
pub use message::{Hinted, Message};
pub use player::{NewGuest, People, PersonEntry, PlayerRatings, PushKey, Subscribed};
pub use review::{Analysis, ExplainedVerdict, LegalMoves, PracticeResult, Report, ReviewProgress};
pub use seat::{Occupant, SeatState};
pub use state::State;
pub use study::{FlatTree, ListedStudy, SavedStudy, StudyList};
pub use variant::VariantFacts;
pub use view::View;

use crate::rules::Hole;

pub fn ids(path: &[Hole]) -> Vec<usize> {
    path.iter().map(|hole| hole.id()).collect()
}

/// Rounds to two decimal places. Adding zero turns -0 into 0.
fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0 + 0.0
}
