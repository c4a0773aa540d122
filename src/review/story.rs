//! What one seat can learn from a game: its key moves, and its costliest habit.

use super::{Course, Decision, Habit, tenths};
use serde::Serialize;
use strum::IntoEnumIterator;

pub(super) const KEY_MOVES: usize = 3;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CostlyHabit {
    pub kind: Habit,
    pub times: usize,
    pub moves: f64,
}

/// The game as one seat should hear it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Story {
    pub habit: Option<CostlyHabit>,
    /// Its own errors from while the game was open, each with a reason, as indices into the moves.
    /// The most telling comes first.
    pub key_moves: Vec<usize>,
}

impl Story {
    pub fn of(seat: usize, course: &Course) -> Self {
        let habit = habits(seat, course)
            .filter(|habit| habit.times > 1)
            .max_by(|a, b| a.moves.total_cmp(&b.moves));
        Self {
            habit,
            key_moves: key_moves(seat, course),
        }
    }
}

/// What each habit cost a seat, of those that it showed at all.
pub fn habits(seat: usize, course: &Course) -> impl Iterator<Item = CostlyHabit> {
    let tally = move |kind| {
        let errors = course
            .explained(seat)
            .filter(|&at| course.habit(at) == Some(kind));
        let losses: Vec<f64> = errors.map(|at| course.moves[at].loss).collect();
        CostlyHabit {
            kind,
            times: losses.len(),
            moves: tenths(losses.iter().sum()),
        }
    };
    Habit::iter().map(tally).filter(|habit| habit.times > 0)
}

fn key_moves(seat: usize, course: &Course) -> Vec<usize> {
    let decision = Decision::of(course);
    let turned_it = |at: usize| match decision {
        Decision::Turned {
            seat: loser,
            number,
            ..
        } => (loser, number) == (seat, course.number(at)),
        _ => false,
    };
    let mut found: Vec<usize> = course
        .explained(seat)
        .filter(|&at| course.was_open(at))
        .collect();
    found.sort_by(|&a, &b| {
        let by_swing = course.swing(b).total_cmp(&course.swing(a));
        turned_it(b).cmp(&turned_it(a)).then(by_swing)
    });
    // A head start is there to make up for errors, so its game is open whatever the lead.
    if found.is_empty() && course.began_uneven() {
        found.extend(course.explained(seat).filter(|&at| !course.is_race[at]));
        found.sort_by(|&a, &b| course.moves[b].loss.total_cmp(&course.moves[a].loss));
    }
    found.truncate(KEY_MOVES);
    found
}
