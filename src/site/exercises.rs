//! What a try at a lesson, a puzzle or solitaire earns.

use super::{Result, Site};
use crate::game::{DAY, Date, MINUTE, PlayerId};
use crate::learn::{Name, puzzles};
use crate::protocol::ExerciseStanding;
use crate::rating::{Outcome, PoolRating, Rating, shown_change};
use crate::store::{NewTry, Try};
use crate::system_time::now;

/// A day's puzzle that was opened before midnight can be finished for this long after it.
const LATE: i64 = DAY / 24;
/// For so long after a puzzle's answer was shown, making its moves is copying.
const REMEMBERED: i64 = DAY;

/// A try that was made offline counts for its own day, up to so long ago.
const OLDEST_TRY: i64 = 30 * DAY;

/// What a player's own clock shows. Their day's puzzle changes at their own midnight.
#[derive(Clone, Copy)]
pub struct LocalTime(Date);

impl LocalTime {
    /// An offset that no place on Earth has is taken for none.
    pub fn now(minutes_east: i64) -> Self {
        let is_real = (-12 * 60..=14 * 60).contains(&minutes_east);
        Self(now() + if is_real { minutes_east * MINUTE } else { 0 })
    }

    /// What the same clock showed at an earlier `date`, as far as a device is believed.
    pub fn back_at(self, date: Option<Date>) -> Self {
        let now = now();
        let ago = date.map_or(0, |date| now - date.clamp(now - OLDEST_TRY, now));
        Self(self.0 - ago)
    }

    /// Since 1970.
    pub fn day(self) -> i64 {
        let Self(Date(milliseconds)) = self;
        milliseconds / DAY
    }

    /// How many of this clock's midnights have passed since `date`.
    pub fn days_since(self, date: Date) -> i64 {
        self.day() - Self(self.0 - (now() - date)).day()
    }

    pub fn daily(self) -> &'static puzzles::Puzzle {
        puzzles::daily(self.day())
    }

    /// The day whose puzzle this is now, if it is one's.
    fn day_of(self, name: Name) -> Option<i64> {
        [self, Self(self.0 - LATE)]
            .into_iter()
            .find(|time| name == Name::Puzzle(time.daily().number))
            .map(Self::day)
    }
}

/// The puzzle rating after a first try. Nothing else is rated.
fn rated(old: PoolRating, name: Name, outcome: Outcome) -> Option<PoolRating> {
    let Name::Puzzle(number) = name else {
        return None;
    };
    Some(old.after(&[(Rating::anchor(puzzles::get(number)?.rating), outcome)]))
}

fn change([old, new]: [PoolRating; 2]) -> f64 {
    shown_change(new.rating.rating, new.rating.rating - old.rating.rating)
}

/// Whoever was shown the answer after this time would only be copying it.
fn copied_after(name: Name) -> Date {
    if matches!(name, Name::Puzzle(_)) {
        now() - REMEMBERED
    } else {
        Date(i64::MAX)
    }
}

impl Site {
    pub async fn standing(
        &self,
        player: Option<&PlayerId>,
        name: Name,
        time: LocalTime,
    ) -> Result<ExerciseStanding> {
        let learner = self.store.learner(player, now()).await?;
        let lowered =
            rated(learner.rating, name, Outcome::Loss).filter(|_| !learner.has_tried(name));
        Ok(ExerciseStanding {
            best: learner.best(name),
            rating: learner.rating.rating.rating.round(),
            rating_change: None,
            solution_price: lowered.map(|new| change([learner.rating, new])),
            was_shown: learner
                .shown_at(name)
                .is_some_and(|at| at > copied_after(name)),
            daily: match time.day_of(name) {
                Some(day) => Some(self.store.daily(player, day).await?),
                None => None,
            },
        })
    }

    /// The first try at a puzzle is rated, and returns the change.
    pub async fn note_try(
        &self,
        player: &PlayerId,
        name: Name,
        end: Try,
        time: LocalTime,
        key: Option<&str>,
    ) -> Result<Option<f64>> {
        let outcome = if matches!(end, Try::Solved { .. }) {
            Outcome::Win
        } else {
            Outcome::Loss
        };
        let rate = |old| rated(old, name, outcome);
        let tried = NewTry {
            name,
            day: time.day_of(name),
            end,
            key,
        };
        let added = self
            .store
            .add_try(player, tried, now(), copied_after(name), rate);
        Ok(added.await?.map(change))
    }
}
