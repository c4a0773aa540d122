//! The lessons, for someone who has never played. The catalogues have their words, by number.

use super::notation::{holes, moves};
use super::{Exercise, Goal};
use crate::rules::{Jumps, Position, Variant};

pub struct Lesson {
    own: &'static str,
    rivals: &'static str,
    /// The hole to reach. With none, the target has to be filled.
    ring: Option<&'static str>,
    /// It is also as many moves as are allowed.
    solution: &'static str,
}

/// So many lessons are the course for a beginner.
pub const COURSE: usize = 7;
/// The number of the lesson that has long jumps.
pub const LONG_JUMPS: usize = 8;

pub const LESSONS: [Lesson; 8] = [
    Lesson { own: "g6", rivals: "", ring: Some("i5"), solution: "g6-h6 h6-i5" },
    Lesson { own: "h5", rivals: "i5", ring: Some("j6"), solution: "h5-j6" },
    Lesson { own: "e7", rivals: "f6 h5 j6 k6", ring: Some("k5"), solution: "e7-k5" },
    Lesson { own: "d2 h6", rivals: "e7 g6 k6", ring: Some("l6"), solution: "h6-i5 d2-l6" },
    Lesson { own: "g4", rivals: "h5 j5 l6", ring: Some("m7"), solution: "g4-g5 g5-m7" },
    Lesson { own: "j6 k6 m7", rivals: "", ring: None, solution: "j6-n3 k6-l7 l7-n2 m7-o1" },
    Lesson { own: "p1 p2 o1 o2 o3 n1 n3 n4 l7 m7", rivals: "", ring: None, solution: "o1-q1 l7-n2 m7-o1" },
    Lesson { own: "d2", rivals: "g7 l7", ring: Some("o1"), solution: "d2-e7 e7-o1" },
];

/// Lessons count from 1.
pub fn exercise(number: usize) -> Option<Exercise> {
    let lesson = LESSONS.get(number.checked_sub(1)?)?;
    let (solution, jumps) = (moves(lesson.solution), if number == LONG_JUMPS { Jumps::Long } else { Jumps::Short });
    let pegs = Position::sketch(holes(lesson.own).collect(), holes(lesson.rivals).collect());
    Some(Exercise {
        start: pegs.under(Variant { jumps, ..Variant::default() }),
        goal: lesson.ring.and_then(|ring| holes(ring).next()).map_or(Goal::Fill, Goal::Reach),
        most_moves: solution.len(),
        solution,
    })
}
