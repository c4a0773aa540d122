//! Lessons, puzzles and solitaire. What they do to a rating is left to the server.

use super::Result;
use crate::game::{Refusal, holes};
use crate::learn::{self, Exercise, Name, puzzles};
use crate::protocol::{ExerciseStanding, ExerciseState, Solution};
use crate::rating::Pool;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Wanted {
    Number(usize),
    /// That of a day since 1970.
    Daily(i64),
    Suited {
        rating: Option<f64>,
        tried: Vec<usize>,
        luck: usize,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Posed {
    number: usize,
    /// The most that the rival could gain.
    threat: i32,
    state: ExerciseState,
}

fn find(name: &str) -> Result<(Name, Exercise)> {
    let found = Name::parse(name).and_then(|name| Some((name, name.exercise()?)));
    Ok(found.ok_or(Refusal::NeedsLine)?)
}

pub fn attempt(name: &str, moves: &[Vec<usize>]) -> Result<ExerciseState> {
    let (name, exercise) = find(name)?;
    let paths: Vec<_> = moves
        .iter()
        .map(|path| holes(path))
        .collect::<std::result::Result<_, _>>()?;
    let attempt = exercise
        .attempt(&paths)
        .map_err(|(_, why)| Refusal::from(why))?;
    Ok(ExerciseState::new(
        name,
        &exercise,
        &attempt,
        ExerciseStanding::default(),
    ))
}

pub fn solution(name: &str) -> Result<Solution> {
    let (_, exercise) = find(name)?;
    let solved = exercise
        .attempt(&exercise.solution)
        .map_err(|(_, why)| Refusal::from(why))?;
    Ok(Solution::new(&solved, ExerciseStanding::default()))
}

pub fn pose(wanted: &Wanted) -> Result<Posed> {
    let puzzle = match *wanted {
        Wanted::Number(number) => puzzles::get(number).ok_or(Refusal::NeedsLine)?,
        Wanted::Daily(day) => puzzles::daily(day),
        Wanted::Suited {
            rating,
            ref tried,
            luck,
        } => {
            let rating = rating.unwrap_or(Pool::Puzzles.start().rating);
            puzzles::suited(rating, None, |puzzle| tried.contains(&puzzle.number), luck)
        }
    };
    Ok(Posed {
        number: puzzle.number,
        threat: learn::threat(&puzzle.exercise.start),
        state: attempt(&Name::Puzzle(puzzle.number).to_string(), &[])?,
    })
}
