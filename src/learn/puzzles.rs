//! The puzzles, which `sternhalma lab puzzles` mined and proved.
//!
//! A puzzle's number is its line in `puzzles.txt`. Links and players' progress go by it, so lines
//! are only ever added.

use super::notation::{holes, moves};
use super::{Exercise, Goal};
use crate::rules::Position;
use std::sync::LazyLock;

/// So many of the puzzles nearest a player's rating are drawn from.
const CHOICE: usize = 12;
/// The daily puzzles are among the first so many, so that adding more changes no day's.
const DAILY_AMONG: usize = 600;

pub struct Puzzle {
    pub number: usize,
    pub rating: f64,
    pub exercise: Exercise,
}

#[derive(
    Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize, strum::EnumIter, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Chain,
    Ladder,
    Block,
    Finish,
}

impl Puzzle {
    fn kind(&self) -> Kind {
        match (self.exercise.goal, self.exercise.most_moves) {
            (Goal::Gain(_), 1) => Kind::Chain,
            (Goal::Gain(_), _) => Kind::Ladder,
            (Goal::Block(_), _) => Kind::Block,
            _ => Kind::Finish,
        }
    }
}

/// Reads `GOAL|RATING|OWN PEGS|RIVAL PEGS|SOLUTION`.
fn read((number, line): (usize, &str)) -> Option<Puzzle> {
    let [goal, rating, own, rivals, solution] = line.split('|').collect::<Vec<_>>()[..] else {
        return None;
    };
    let goal = match goal.split_once(' ') {
        Some(("gain", steps)) => Goal::Gain(steps.parse().ok()?),
        Some(("block", steps)) => Goal::Block(steps.parse().ok()?),
        _ => Goal::Fill,
    };
    let start = Position::sketch(holes(own).collect(), holes(rivals).collect());
    let solution = moves(solution);
    let exercise = Exercise {
        start,
        goal,
        most_moves: solution.len(),
        solution,
    };
    Some(Puzzle {
        number,
        rating: rating.parse().ok()?,
        exercise,
    })
}

pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Option<Vec<Puzzle>>> = LazyLock::new(|| {
        (1..)
            .zip(include_str!("puzzles.txt").lines())
            .map(read)
            .collect()
    });
    ALL.as_ref().expect("the puzzles can be read")
}

pub fn get(number: usize) -> Option<&'static Puzzle> {
    all().get(number.checked_sub(1)?)
}

/// The puzzle of a day since 1970: neither the easiest nor the hardest, and no repeat until all
/// those have come.
pub fn daily(day: i64) -> &'static Puzzle {
    let is_middling = |puzzle: &&Puzzle| (1200.0..1900.0).contains(&puzzle.rating);
    let middling: Vec<_> = all().iter().take(DAILY_AMONG).filter(is_middling).collect();
    middling[day.rem_euclid(middling.len() as i64) as usize]
}

/// One of the puzzles nearest `rating`, and one that has not been `tried` while there is any.
pub fn suited(
    rating: f64,
    kind: Option<Kind>,
    tried: impl Fn(&Puzzle) -> bool,
    luck: usize,
) -> &'static Puzzle {
    let is_wanted = |puzzle: &&Puzzle| kind.is_none_or(|kind| puzzle.kind() == kind);
    let wanted: Vec<_> = all().iter().filter(is_wanted).collect();
    let mut nearest: Vec<_> = wanted
        .iter()
        .copied()
        .filter(|puzzle| !tried(puzzle))
        .collect();
    if nearest.is_empty() {
        return wanted[luck % wanted.len()];
    }
    nearest.sort_by_key(|puzzle| (puzzle.rating - rating).abs() as u32);
    nearest[luck % CHOICE.min(nearest.len())]
}
