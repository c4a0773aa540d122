//! What a try at a lesson, a puzzle or solitaire earns.

use super::{Club, Result};
use crate::game::PlayerId;
use crate::learn::{Name, puzzles};
use crate::rating::{Outcome, PoolRating, Rating};
use crate::system_time::now;

impl Club {
    /// Notes a try that took so many `moves`, or failed. The first try at a puzzle is rated, and returns the change.
    pub async fn note_try(&self, player: &PlayerId, name: Name, moves: Option<u32>) -> Result<Option<f64>> {
        let rate = |old: PoolRating| {
            let Name::Puzzle(number) = name else { return None };
            let outcome = if moves.is_some() { Outcome::Win } else { Outcome::Loss };
            Some(old.after(&[(Rating::anchor(puzzles::get(number)?.rating), outcome)]))
        };
        Ok(self.store.add_try(player, name, moves, now(), rate).await?)
    }
}
