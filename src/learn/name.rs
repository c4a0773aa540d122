//! The names of the exercises.

use super::{Exercise, Goal, lessons, puzzles};
use crate::rules::{Camp, Holes, Position};

/// A solitaire that takes longer than this has lost its way.
const LONGEST_SOLITAIRE: usize = 200;

/// Which exercise, as the API and the database call it: `lesson-1`, `puzzle-1` or `solitaire`.
#[derive(Clone, Copy, PartialEq)]
pub enum Name {
    Lesson(usize),
    Puzzle(usize),
    Solitaire,
}

impl Name {
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once('-') {
            Some(("lesson", number)) => number.parse().ok().map(Self::Lesson),
            Some(("puzzle", number)) => number.parse().ok().map(Self::Puzzle),
            _ => (text == "solitaire").then_some(Self::Solitaire),
        }
    }

    pub fn exercise(self) -> Option<Exercise> {
        match self {
            Self::Lesson(number) => lessons::exercise(number),
            Self::Puzzle(number) => puzzles::get(number).map(|puzzle| puzzle.exercise.clone()),
            Self::Solitaire => Some(Exercise {
                start: Position::sketch(Camp::ALL[0].holes(), Holes::NONE),
                goal: Goal::Fill,
                most_moves: LONGEST_SOLITAIRE,
                solution: Vec::new(),
            }),
        }
    }
}

impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Lesson(number) => write!(f, "lesson-{number}"),
            Self::Puzzle(number) => write!(f, "puzzle-{number}"),
            Self::Solitaire => write!(f, "solitaire"),
        }
    }
}
